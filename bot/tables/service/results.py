"""What a finished game adds to stats and ratings. It is saved with the last move, and so once."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from bot.tables.mail import outbox
from bot.tables.mail.notices import GameOver
from bot.tables.model import seats, verdict
from bot.tables.model.ratings import FIRST_RATING, Rival, rated
from bot.tables.model.seats import Holder
from bot.tables.model.table import Table
from bot.tables.play import SeatResult
from data import results
from data.database import Database, Statement
from data.rows import ERASED, Result

MOST_STAND_IN_TURNS = 2


async def statements(database: Database, table: Table) -> list[Statement]:
    """The caller keeps other games of this server from being rated until these are saved."""
    row = table.row
    if not table.kind.counts:
        return []
    by_seat = verdict.by_seat(table)
    found = by_person(table)
    saved = table.kind.finished(row, [*found.values()])
    rivals = [_rival(table, seat.number, by_seat) for seat in table.seats if not seat.level]
    if row.guild_id is not None and len(rivals) > 1 and not row.hints_allowed:
        before = await results.ratings(database, row.guild_id, row.game, found)
        for new in rated(row.guild_id, row.game, rivals, before):
            if new.user_id == ERASED:
                continue
            old = before[new.user_id].rating if new.user_id in before else FIRST_RATING
            found[new.user_id] = replace(
                found[new.user_id], rating=new.rating, rating_change=new.rating - old
            )
            saved.append(results.rate(new))
            if new.rating < old and not table.seat_of(new.user_id):
                outbox.add(table, GameOver(), user_id=new.user_id)
    table.stored.results = [*found.values()]
    return [*map(results.add, found.values()), *saved]


def by_person(table: Table) -> dict[int, Result]:
    """Before any rating."""
    by_seat = verdict.by_seat(table)
    # Release 0.1.0 let a leaver take another seat. The game is theirs for the seat they began in.
    people = sorted(seats.everybody(table), key=lambda each: (each.began_the_game, not each.left))
    return {
        each.user_id: _result(table, each, by_seat[each.seat.number])
        for each in people
        if each.user_id != ERASED
    }


def _result(table: Table, holder: Holder, result: SeatResult) -> Result:
    times = {m.turn: m.made_at - m.turn_began for m in holder.moves if m.made_by == "player"}
    return Result(
        table_id=table.row.id,
        user_id=holder.user_id,
        guild_id=table.row.guild_id,
        game=table.row.game,
        day=table.row.day,
        finished_at=table.now,
        seats=len(table.seats),
        score=None if holder.left else result.score,
        place=result.place,
        won=result.won,
        tier=result.tier,
        best=0 if holder.left else result.best,
        usual_seconds=median_low(times.values()) if times else None,
        hinted=bool(holder.hints),
        took_over=holder.seat.changed_hands and not holder.left,
        joined_late=not holder.began_the_game,
        covered=not played_enough(table, holder.seat.number),
    )


def played_enough(table: Table, seat: int) -> bool:
    """Whether the game was enough its player's own for their rating to rise."""
    missed, _ = seats.turns_missed(table, seat)
    covered, turns = seats.turns_missed(table, seat, forced_too=True)
    return missed <= MOST_STAND_IN_TURNS and 2 * covered < turns


def _rival(table: Table, number: int, by_seat: Sequence[SeatResult]) -> Rival:
    """Whoever began the game in a seat. One who has erased their data counts as a newcomer."""
    first, result = seats.holders(table, table.seats[number])[0], by_seat[number]
    may_gain = number not in verdict.unplaced(table) and played_enough(table, number)
    user_id = first.user_id if first.began_the_game else ERASED
    return Rival(user_id, first.name, result.place, may_gain, result.won)
