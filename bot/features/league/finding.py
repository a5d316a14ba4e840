"""Which season a command or a press means."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.league.standings import Standings
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.screens.parts import Control, number
from bot.tables.flow import entry
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.storage import Storage
from data import leagues
from data.leagues import Season
from render.language import say

# By server.
LEAGUES = Locks()


def venue_of(season: Season) -> Venue:
    return Venue(season.guild_id, season.channel_id)


def homeless(visitor: Visitor, season: Season) -> bool:
    return season.channel_gone or not visitor.require_server()[1].exists(season.channel_id)


async def _is_shown(storage: Storage, visitor: Visitor, season: Season) -> bool:
    """To those who can see its channel, and to its players and last season's."""
    managing = visitor.may_manage_server and visitor.guild_id == season.guild_id
    if entry.sees(visitor, venue_of(season)) or (managing and homeless(visitor, season)):
        return True
    if visitor.guild_id in (None, season.guild_id):
        for season_id in filter(None, (season.id, season.previous_id)):
            if any(
                e.user_id == visitor.id for e in await storage.read(leagues.entrants, season_id)
            ):
                return True
    return False


async def shown_to(storage: Storage, visitor: Visitor) -> list[Season]:
    """Of their server's seasons, latest first."""
    every = await storage.read(leagues.of_server, visitor.require_server()[0])
    return [each for each in every if await _is_shown(storage, visitor, each)]


async def pressed(storage: Storage, visitor: Visitor, control: Control) -> Season:
    season = await storage.read(leagues.season, number(control.value.partition(" ")[0]))
    if season is None or not await _is_shown(storage, visitor, season):
        raise Refusal(say("I have no record of that season here."))
    return season


async def managed(storage: Storage, visitor: Visitor, control: Control) -> Season:
    """A moderator manages each of their server's leagues."""
    guild_id, _ = visitor.require_moderator()
    season = await storage.read(leagues.season, number(control.value.partition(" ")[0]))
    if season is None or season.guild_id != guild_id:
        raise Refusal(say("I have no record of that season here."))
    return season


async def named(storage: Storage, visitor: Visitor, game: str | None) -> Season:
    """For a moderator's command, which need not name the game if there is one league."""
    guild_id, _ = visitor.require_moderator()
    every = await storage.read(leagues.of_server, guild_id)
    found = [each for each in every if each.going and game in (None, each.game)]
    if not found:
        raise Refusal(
            say("There is no such league here. A moderator opens one with `/league new`.")
        )
    if len(found) > 1:
        raise Refusal(say("This server has several leagues, so choose the `game`."))
    return found[0]


@asynccontextmanager
async def locked(storage: Storage, season: Season) -> AsyncIterator[Standings]:
    """A season that is not over, as it stands, to change."""
    async with LEAGUES[season.guild_id]:
        now = await storage.read(leagues.season, season.id)
        if now is None or not now.going:
            raise Refusal(say("That season is over."))
        yield await Standings.of(storage, now)


def require_opened(standings: Standings) -> None:
    if standings.unopened:
        raise Refusal(say("I am still opening the season's games. Try again in a few minutes."))
