"""The steps of a season. Each is saved whole, and the caller holds the server's leagues' lock."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from itertools import islice
from math import ceil

from bot.features.league import schedule
from bot.features.league.kind import LeagueTable, game_name
from bot.features.league.standings import Standings
from bot.games import GAMES
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.tables.flow import aside, ending, moderating, turns
from bot.tables.mail import outbox, posts, threads
from bot.tables.mail.notices import News
from bot.tables.model.ratings import FIRST_RATING
from bot.tables.model.seats import ANONYMOUS
from bot.tables.model.table import Table
from bot.tables.service.access import Tables
from bot.tables.service.opening import Location, Opener
from bot.tables.service.people import People
from bot.tables.service.storage import Agenda, Storage
from data import leagues, marks, results
from data.database import Statement
from data.leagues import Entrant, Fixture, Season
from data.rows import Seat

WEEK = 7 * DAY
SIGN_UP = WEEK
# Seconds between divisions, so that their threads stay well within Discord's limits.
BETWEEN_DIVISIONS = 30


class HeldUp(News, key="holds up a season"):
    """To the moderator who has paused one of its games."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.row.paused


def weeks_needed(game: str, pace: int) -> int:
    """If a turn takes half of the time allowed."""
    return ceil(GAMES[game].turns_at_four * pace / 2 / WEEK)


async def start(storage: Storage, season: Season) -> list[Statement]:
    """With too few players it is cancelled."""
    entrants, now = await storage.read(leagues.entrants, season.id), storage.clock()
    if len(entrants) < schedule.FEWEST:
        return [leagues.change_dates(season, status="cancelled", ends_at=now)]
    people = {each.user_id: each for each in entrants}
    rated = await storage.read(results.ratings, season.guild_id, season.game, people)
    ratings = {each: rated[each].rating if each in rated else FIRST_RATING for each in people}
    order = schedule.seeded(ratings, await _last_season(storage, season))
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
    return [
        *changes,
        leagues.change_dates(season, status="running", starts_at=now, ends_at=ends_at),
    ]


def _fixtures(season: Season, division: int, group: list[int]) -> Iterator[Fixture]:
    for number, game in enumerate(schedule.games(len(group)), 1):
        yield Fixture(season.id, division, number, [group[each] for each in game])


async def _last_season(storage: Storage, season: Season) -> dict[int, schedule.Finish]:
    previous = await storage.read(leagues.season, season.previous_id or 0)
    if not previous:
        return {}
    standings = await Standings.of(storage, previous)
    # Whoever was withdrawn is last, and so goes down if there is a division below.
    below = {each: each < len(standings.divisions) for each in standings.divisions}
    return {
        line.entrant.user_id: schedule.Finish(
            line.entrant.division,
            line.place or schedule.MOST,
            "down" if line.place is None and below[line.entrant.division] else line.move,
        )
        for line in standings.every_line
    }


async def open_division(
    opener: Opener, people: People, storage: Storage, standings: Standings
) -> None:
    """The next that has games to open. A table is saved in one with its fixture, and so once."""
    season, division = standings.season, standings.unopened[0].division
    await storage.write(leagues.change(season, opens_at=storage.clock() + BETWEEN_DIVISIONS))
    user_ids = {each.user_id for each in standings.entrants if each.division == division}
    async with AsyncExitStack() as locks:
        # Nobody erases their data between being read and being seated.
        for user_id in sorted(user_ids):
            await locks.enter_async_context(people.alone_with(user_id))
        entrants = {each.seed: each for each in await storage.read(leagues.entrants, season.id)}
        for fixture in standings.unopened:
            if fixture.division == division:
                await _open(opener, season, fixture, [entrants[seed] for seed in fixture.seeds])


async def _open(opener: Opener, season: Season, fixture: Fixture, order: list[Entrant]) -> None:
    parent_id = None if season.channel_gone else season.channel_id

    def prepare(table: Table) -> None:
        table.row.name = str(game_name(season.number, fixture.division, fixture.number))
        table.also.append(leagues.opened(fixture, table.row.id))

    await opener.open_game(
        season.game,
        [
            Seat(0, None, ANONYMOUS, vacated=True)
            if each.gone
            else Seat(0, each.user_id, each.name)
            for each in order
        ],
        Location(season.guild_id, None, season.channel_name, season.server_name, parent_id),
        options=season.options,
        pace=season.pace,
        kind=LeagueTable.key,
        prepare=prepare,
    )


def _running(standings: Standings) -> Iterator[tuple[int, int]]:
    """Each running table, with the seconds for which its last messages wait."""
    for fixture in standings.fixtures:
        if fixture.table_id in standings.running:
            yield fixture.table_id, (fixture.division - 1) * BETWEEN_DIVISIONS


def _close_quietly(table: Table, wait: int) -> None:
    """The season tells its own players, once. A substitute hears it from the table."""
    for seat in table.players:
        if not seat.changed_hands:
            posts.saw_the_result(table, seat.user_id or 0, in_dm=False)
    outbox.hold_back(table, wait)


async def end_games(tables: Tables, standings: Standings) -> None:
    """Of a season that is cancelled."""
    for table_id, wait in _running(standings):
        with suppress(Refusal):
            async with tables.change(table_id, even_aside=True) as table:
                if table.open:
                    aside.close(table) if table.aside else ending.finish(table, "ended")
                    _close_quietly(table, wait)


async def move(
    tables: Tables, agenda: Agenda, standings: Standings, place: Location, *also: Statement
) -> None:
    """From a channel that is gone. The games that were in it get new threads."""
    season = standings.season
    assert place.parent_id is not None
    for table_id, wait in _running(standings):
        with suppress(Refusal):
            async with tables.change(table_id) as table:
                if table.row.channel_id is None or table.row.parent_id == season.channel_id:
                    threads.start_anew(table, place.parent_id, place.channel_name, wait)
    await agenda.hasten(leagues.JOB, season.guild_id, *also)


async def _finish_game(table: Table, date: int, wait: int) -> None:
    if table.aside and table.open:
        # It cannot be played, and earns nobody points.
        aside.close(table)
    elif table.playing and table.row.paused:
        moderating.remind(table, HeldUp())
    elif table.playing and table.now >= date + table.row.paused_for:
        table.row.forced_after = len(table.moves)
        await asyncio.to_thread(turns.play_out, table)
        _close_quietly(table, wait)


async def finish(tables: Tables, opener: Opener, storage: Storage, standings: Standings) -> None:
    """Once its date has come. It waits for any game that was paused."""
    season = standings.season
    for table_id, wait in _running(standings):
        with suppress(Refusal):
            async with tables.change(table_id, even_aside=True) as table:
                await _finish_game(table, season.ends_at, wait)
    final = await Standings.of(storage, season)
    if final.running:
        return
    changes = [leagues.change(season, status="finished", ends_at=final.now)]
    changes += (
        leagues.change_entrant(line.entrant, place=line.place, sixths=line.sixths)
        for line in final.every_line
    )
    if season.repeats and not season.channel_gone:
        changes.append(leagues.add(await _next_season(opener, storage, final.season)))
    await storage.write(*changes)


async def _next_season(opener: Opener, storage: Storage, season: Season) -> Season:
    return replace(
        season,
        id=await opener.new_id(),
        number=season.number + 1,
        starts_at=storage.clock() + SIGN_UP,
        status="sign-up",
        ends_at=0,
        opens_at=0,
        previous_id=season.id,
        message_id=None,
        shown="",
    )
