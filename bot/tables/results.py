"""What a finished game adds to stats and ratings. It is saved with the last move, and so once."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from bot.tables.play import SeatResult
from bot.tables.ratings import FIRST_RATING, Rival, rated
from bot.tables.table import Table
from data import results
from data import tables as stored_tables
from data.database import Database, Statement
from data.rows import Departure, Result, Seat

MOST_STAND_IN_TURNS = 2


async def statements(database: Database, table: Table) -> list[Statement]:
    """The caller keeps other games of this server from being rated until these are saved."""
    row = table.row
    if not table.kind.counts:
        return []
    by_seat = table.play.results(table.view())
    departures = [*await stored_tables.departures(database, row.id), *table.stored.departures]
    last = SeatResult(0, len(by_seat), False, None, 0)
    found = {each.user_id: _result(table, each.user_id, last, None) for each in departures}
    for seat in table.players:
        assert seat.user_id is not None
        found[seat.user_id] = _result(table, seat.user_id, by_seat[seat.number], seat)
    saved = table.kind.finished(row, [*found.values()])
    rivals = _rivals(table, by_seat, departures)
    if row.guild_id is not None and len(rivals) > 1:
        before = await results.ratings(database, row.guild_id, row.game, found)
        for new in rated(row.guild_id, row.game, rivals, before):
            old = before[new.user_id].rating if new.user_id in before else FIRST_RATING
            found[new.user_id] = replace(
                found[new.user_id], rating=new.rating, rating_change=new.rating - old
            )
            saved.append(results.rate(new))
    table.stored.results = [*found.values()]
    return [*map(results.add, found.values()), *saved]


def _result(table: Table, user_id: int, result: SeatResult, seat: Seat | None) -> Result:
    own = [m for m in table.moves[seat.joined_after :] if m.seat == seat.number] if seat else []
    times = {move.turn: move.made_at - move.turn_began for move in own if move.made_by == "player"}
    return Result(
        table_id=table.row.id,
        user_id=user_id,
        guild_id=table.row.guild_id,
        game=table.row.game,
        day=table.row.day,
        finished_at=table.now,
        seats=len(table.seats),
        score=result.score if seat else None,
        place=result.place,
        won=result.won,
        tier=result.tier,
        best=result.best,
        usual_seconds=median_low(times.values()) if times else None,
        hinted=bool(seat and seat.hints),
    )


def _rivals(
    table: Table, by_seat: Sequence[SeatResult], departures: Sequence[Departure]
) -> list[Rival]:
    """The people who began the game. Whoever took over a seat is not rated on it."""
    rivals = {
        each.user_id: Rival(each.user_id, each.name, len(by_seat) + 1, False)
        for each in departures
        if not each.joined_after
    }
    for seat in table.players:
        assert seat.user_id is not None
        covered = {m.turn for m in table.moves if (m.seat, m.made_by) == (seat.number, "stand-in")}
        rival = Rival(
            seat.user_id, seat.name, by_seat[seat.number].place, len(covered) <= MOST_STAND_IN_TURNS
        )
        if not seat.joined_after:
            rivals.setdefault(seat.user_id, rival)
    return [*rivals.values()]
