"""The steps of a season. Each is saved whole, and the caller holds the server's leagues' lock."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from itertools import islice
from math import ceil

from bot.features.league import schedule
from bot.features.league.kind import LeagueTable
from bot.features.league.standings import Standings
from bot.games import GAMES
from bot.tables import outbox, turns
from bot.tables.ratings import FIRST_RATING
from bot.tables.seats import ANONYMOUS
from bot.tables.table import DAY, Refusal
from bot.tables.tables import Location, Tables
from data import leagues, marks, results
from data.database import Statement
from data.leagues import Entrant, Fixture, Season
from data.rows import ERASED, Seat
from render.language import say

WEEK = 7 * DAY
SIGN_UP = WEEK
# Seconds between divisions, so that their threads stay well within Discord's limits.
BETWEEN_DIVISIONS = 30


def weeks_needed(game: str, pace: int) -> int:
    """If a turn takes half of the time allowed."""
    return ceil(GAMES[game].turns_at_four * pace / 2 / WEEK)


async def start(tables: Tables, season: Season) -> list[Statement]:
    """With too few players it is cancelled."""
    entrants, now = await tables.read(leagues.entrants, season.id), tables.clock()
    if len(entrants) < schedule.FEWEST:
        return [leagues.change(season, status="cancelled")]
    people = {each.user_id: each for each in entrants}
    rated = await tables.read(results.ratings, season.guild_id, season.game, people)
    ratings = {each: rated[each].rating if each in rated else FIRST_RATING for each in people}
    order = schedule.seeded(ratings, await _last_season(tables, season))
    # A row is renumbered and not made anew, so that an erasure meanwhile is not undone.
    changes = [leagues.change_entrant(each, seed=-1 - each.seed) for each in entrants]
    changes.append(marks.remove_scope(season.id))
    seeds = iter(range(len(order)))
    for division, size in enumerate(schedule.sizes(len(order)), 1):
        group = [*islice(seeds, size)]
        for seed in group:
            moved = replace(people[order[seed]], seed=-1 - people[order[seed]].seed)
            changes.append(leagues.change_entrant(moved, seed=seed, division=division))
        changes += map(leagues.add, _fixtures(season, division, group))
    ends_at = now + season.weeks * WEEK
    return [*changes, leagues.change(season, status="running", starts_at=now, ends_at=ends_at)]


def _fixtures(season: Season, division: int, group: list[int]) -> Iterator[Fixture]:
    for number, game in enumerate(schedule.games(len(group)), 1):
        yield Fixture(season.id, division, number, [group[each] for each in game])


async def _last_season(tables: Tables, season: Season) -> dict[int, schedule.Finish]:
    previous = await tables.read(leagues.season, season.previous_id or 0)
    if not previous:
        return {}
    return {
        line.entrant.user_id: schedule.Finish(line.entrant.division, line.place, line.move)
        for line in (await Standings.of(tables, previous)).every_line
    }


async def open_division(tables: Tables, standings: Standings) -> None:
    """The next that has games to open. A table is saved in one with its fixture, and so once."""
    season, division = standings.season, standings.unopened[0].division
    await tables.write(leagues.change(season, opens_at=tables.clock() + BETWEEN_DIVISIONS))
    people = {each.user_id for each in standings.entrants if each.division == division}
    async with AsyncExitStack() as locks:
        # Nobody erases their data between being read and being seated.
        for user_id in sorted(people):
            await locks.enter_async_context(tables.alone_with_person(user_id))
        entrants = {each.seed: each for each in await tables.read(leagues.entrants, season.id)}
        for fixture in standings.unopened:
            if fixture.division == division:
                await _open(tables, season, fixture, [entrants[seed] for seed in fixture.seeds])


async def _open(tables: Tables, season: Season, fixture: Fixture, order: list[Entrant]) -> None:
    name = say(
        "Season {season}, division {division}, game {game}",
        season=season.number,
        division=fixture.division,
        game=fixture.number,
    )
    await tables.open_game(
        season.game,
        [
            Seat(0, None, ANONYMOUS, vacated=True)
            if each.user_id == ERASED
            else Seat(0, each.user_id, each.name)
            for each in order
        ],
        Location(season.guild_id, None, season.channel_name, season.server_name, season.channel_id),
        options=season.options,
        pace=season.pace,
        kind=LeagueTable.key,
        name=name,
        also=lambda table_id: [leagues.opened(fixture, table_id)],
    )


def closing_order(standings: Standings) -> Iterator[tuple[int, int]]:
    """Each running table, with the seconds for which its last messages wait."""
    for fixture in standings.fixtures:
        if fixture.table_id in standings.running:
            yield fixture.table_id, (fixture.division - 1) * BETWEEN_DIVISIONS


async def finish(tables: Tables, standings: Standings) -> None:
    season = standings.season
    for table_id, wait in closing_order(standings):
        # One that is set aside cannot be played, and earns nobody points.
        with suppress(Refusal):
            async with tables.change(table_id) as table:
                if table.playing:
                    await asyncio.to_thread(turns.force_finish, table)
                    outbox.hold_back(table, wait)
    final = await Standings.of(tables, season)
    changes = [leagues.change(season, status="finished")]
    changes += (
        leagues.change_entrant(line.entrant, place=line.place)
        for line in final.every_line
        if line.sixths
    )
    if season.repeats:
        changes.append(leagues.add(await _next_season(tables, season)))
    await tables.write(*changes)


async def _next_season(tables: Tables, season: Season) -> Season:
    return replace(
        season,
        id=await tables.new_id(),
        number=season.number + 1,
        starts_at=tables.clock() + SIGN_UP,
        status="sign-up",
        ends_at=0,
        opens_at=0,
        previous_id=season.id,
        message_id=None,
        shown="",
    )
