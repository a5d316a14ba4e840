"""What a finished game adds to stats and ratings. It is saved with the last move, and so once."""

from collections.abc import Sequence
from statistics import median_low

from bot.tables.play import Feat
from bot.tables.ratings import Rival, rated
from bot.tables.table import DAY, Table
from data import dailies, results
from data import tables as stored_tables
from data.database import Database, Statement
from data.rows import Departure, Result, Seat

MOST_STAND_IN_TURNS = 2


async def statements(database: Database, table: Table) -> list[Statement]:
    """The caller keeps other games of this server from being reckoned until these are saved."""
    row = table.row
    if row.kind == "tutorial":
        return []
    feats = table.play.feats(table.view())
    departures = [*await stored_tables.departures(database, row.id), *table.stored.departures]
    last = Feat(0, len(feats), False, None, 0)
    found = {each.user_id: _result(table, each.user_id, last, None) for each in departures}
    for seat in table.players:
        assert seat.user_id is not None
        found[seat.user_id] = _result(table, seat.user_id, feats[seat.number], seat)
    saved = [*map(results.add, found.values())]
    if row.day == table.now // DAY:
        saved += (dailies.rank(user_id, row.day, feats[0].score) for user_id in found)
    rivals = _rivals(table, feats, departures)
    if row.guild_id is not None and len(rivals) > 1:
        before = await results.ratings(database, row.guild_id, row.game, found)
        saved += map(results.rate, rated(row.guild_id, row.game, rivals, before))
    return saved


def _result(table: Table, user_id: int, feat: Feat, seat: Seat | None) -> Result:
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
        score=feat.score if seat else None,
        place=feat.place,
        won=feat.won,
        tier=feat.tier,
        best=feat.best,
        usual_seconds=median_low(times.values()) if times else None,
        hinted=bool(seat and seat.hints),
    )


def _rivals(table: Table, feats: Sequence[Feat], departures: Sequence[Departure]) -> list[Rival]:
    """The people who began the game. Whoever took over a seat is not rated on it."""
    rivals = {
        each.user_id: Rival(each.user_id, each.name, len(feats) + 1, False)
        for each in departures
        if not each.joined_after
    }
    for seat in table.players:
        assert seat.user_id is not None
        covered = {m.turn for m in table.moves if (m.seat, m.made_by) == (seat.number, "stand-in")}
        rival = Rival(
            seat.user_id, seat.name, feats[seat.number].place, len(covered) <= MOST_STAND_IN_TURNS
        )
        if not seat.joined_after:
            rivals.setdefault(seat.user_id, rival)
    return [*rivals.values()]
