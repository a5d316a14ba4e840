"""Which season a command or a press means."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.league.standings import Standings
from bot.screens.parts import Control, number
from bot.tables import entry
from bot.tables.surroundings import Venue
from bot.tables.table import Refusal, Visitor
from bot.tables.tables import Tables
from data import leagues
from data.leagues import Season
from render.language import say


def venue_of(season: Season) -> Venue:
    return Venue(season.guild_id, season.channel_id)


def homeless(visitor: Visitor, season: Season) -> bool:
    return season.channel_gone or not visitor.require_server()[1].exists(season.channel_id)


async def _is_shown(tables: Tables, visitor: Visitor, season: Season) -> bool:
    """To those who can see its channel, and to its players and last season's."""
    managing = visitor.may_manage_server and visitor.guild_id == season.guild_id
    if entry.sees(visitor, venue_of(season)) or (managing and homeless(visitor, season)):
        return True
    if visitor.guild_id in (None, season.guild_id):
        for season_id in filter(None, (season.id, season.previous_id)):
            if any(e.user_id == visitor.id for e in await tables.read(leagues.entrants, season_id)):
                return True
    return False


async def shown_to(tables: Tables, visitor: Visitor) -> list[Season]:
    """Of their server's seasons, latest first."""
    every = await tables.read(leagues.of_server, visitor.require_server()[0])
    return [each for each in every if await _is_shown(tables, visitor, each)]


async def pressed(tables: Tables, visitor: Visitor, control: Control) -> Season:
    season = await tables.read(leagues.season, number(control.value.partition(" ")[0]))
    if season is None or not await _is_shown(tables, visitor, season):
        raise Refusal(say("I have no record of that season here."))
    return season


async def managed(tables: Tables, visitor: Visitor, control: Control) -> Season:
    """A moderator manages each of their server's leagues."""
    guild_id, _ = visitor.require_moderator()
    season = await tables.read(leagues.season, number(control.value.partition(" ")[0]))
    if season is None or season.guild_id != guild_id:
        raise Refusal(say("I have no record of that season here."))
    return season


async def named(tables: Tables, visitor: Visitor, game: str | None) -> Season:
    """For a moderator's command, which need not name the game if there is one league."""
    guild_id, _ = visitor.require_moderator()
    every = await tables.read(leagues.of_server, guild_id)
    found = [each for each in every if each.going and game in (None, each.game)]
    if not found:
        raise Refusal(
            say("There is no such league here. A moderator opens one with `/league new`.")
        )
    if len(found) > 1:
        raise Refusal(say("This server has several leagues, so choose the `game`."))
    return found[0]


@asynccontextmanager
async def locked(tables: Tables, season: Season) -> AsyncIterator[Standings]:
    """A season that is not over, as it stands, to change."""
    async with tables.alone_with_leagues(season.guild_id):
        now = await tables.read(leagues.season, season.id)
        if now is None or not now.going:
            raise Refusal(say("That season is over."))
        yield await Standings.of(tables, now)


def require_opened(standings: Standings) -> None:
    if standings.unopened:
        raise Refusal(say("I am still opening the season's games. Try again in a few minutes."))
