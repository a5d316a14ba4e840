"""All that is stored about a person: to hand over, and to erase."""

from dataclasses import asdict

from bot.tables import ending, lobby, outbox, seats
from bot.tables.table import DAY, Table, Visitor
from bot.tables.tables import Tables
from data import dailies, people
from data import tables as stored_tables
from data.columns import delete
from engine.rules import Json

ANONYMOUS = "Anonymous"


async def everything(tables: Tables, user_id: int) -> Json:
    table_ids = await stored_tables.ever_of(tables.database, user_id)
    games = [_game(await tables.look(each), user_id) for each in table_ids]
    return {"user_id": user_id, **await people.everything(tables.database, user_id), "games": games}


def _game(table: Table, user_id: int) -> Json:
    """While the deal is a secret, it has only the seat's own moves and what the table can see."""
    row, seat = table.row, table.seat_of(user_id)
    facts = ("id", "game", "kind", "status", "guild_id", "channel_id", "options", "created_at")
    game: Json = {name: getattr(row, name) for name in facts} | {"host": row.host_id == user_id}
    if seat:
        game["seat"] = asdict(seat)
        game["own_moves"] = [asdict(move) for move in table.moves if move.seat == seat.number]
    if table.state is not None:
        game["in_the_open"] = table.play.rules.result(table.state)
        game |= {} if table.sealed else {"record": ending.record(table)}
    return game


async def erase(tables: Tables, visitor: Visitor) -> None:
    """A table at a time, and the rest last, so that after a crash it can simply be done again."""
    database = tables.database
    async with tables.lock(("person", visitor.id)):
        await database.write(dailies.spend(visitor.id, tables.clock() // DAY))
        for table_id in await stored_tables.ever_of(database, visitor.id):
            departures = await stored_tables.departures(database, table_id)
            left = {each.seat: each.user_id for each in departures}
            async with tables.change(table_id) as table:
                if table.row.kind != "table" or table.row.guild_id is None:
                    table.also.append(delete("tables", {"id": table_id}))
                else:
                    _make_anonymous(table, visitor, left)
        await database.write(*people.erase(visitor.id))
        await database.flush()


def _make_anonymous(table: Table, visitor: Visitor, last_to_leave: dict[int, int]) -> None:
    for seat in table.abandoned:
        if last_to_leave.get(seat.number) == visitor.id:
            seat.name = ANONYMOUS
    if own := table.seat_of(visitor.id):
        own.name = ANONYMOUS
        if table.playing:
            seats.abandon(table, own)
            if table.alone:
                ending.finish(table, "ended")
        elif table.open:
            lobby.leave(table, visitor)
        own.user_id = None
    if table.row.host_id == visitor.id:
        table.row.host_id = None
    if table.playing:
        outbox.refresh_table(table)
