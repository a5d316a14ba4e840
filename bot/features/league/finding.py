"""Which season a command or a press means."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.league.standings import Standings
from bot.screens.parts import Control, number
from bot.tables.table import Refusal, Visitor
from bot.tables.tables import Tables
from data import leagues
from data.leagues import Season
from render.language import say


async def pressed(tables: Tables, visitor: Visitor, control: Control) -> Season:
    """A season is shown in its own server, and in the DMs of its players and last season's."""
    season = await tables.read(leagues.season, number(control.value.partition(" ")[0]))
    if season and visitor.guild_id == season.guild_id:
        return season
    if season and visitor.guild_id is None:
        for season_id in filter(None, (season.id, season.previous_id)):
            if any(e.user_id == visitor.id for e in await tables.read(leagues.entrants, season_id)):
                return season
    raise Refusal(say("I have no record of that season here."))


async def current(tables: Tables, guild_id: int) -> list[Season]:
    every = await tables.read(leagues.of_server, guild_id)
    return [each for each in every if each.status in ("sign-up", "running")]


async def named(tables: Tables, visitor: Visitor, game: str | None) -> Season:
    """For a moderator's command, which need not name the game if there is one league."""
    guild_id, _ = visitor.require_moderator()
    found = [each for each in await current(tables, guild_id) if game in (None, each.game)]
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
        if now is None or now.status not in ("sign-up", "running"):
            raise Refusal(say("That season is over."))
        yield await Standings.of(tables, now)


def require_opened(standings: Standings) -> None:
    if standings.unopened:
        raise Refusal(say("I am still opening the season's games. Try again in a few minutes."))
