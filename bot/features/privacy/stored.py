"""All that is stored about a person or a server: to hand over, and to erase."""

import logging
from dataclasses import asdict

from bot.chat.messenger import Messenger
from bot.tables import ending, lobby, seats
from bot.tables.table import DAY, Table, Visitor
from bot.tables.tables import Tables
from data import dailies, guilds, people
from data import tables as stored_tables
from engine.rules import Json

log = logging.getLogger(__name__)


async def everything(tables: Tables, user_id: int) -> Json:
    table_ids = await tables.read(stored_tables.ever_of, user_id)
    games = [_game(await tables.look(each), user_id) for each in table_ids]
    return {"user_id": user_id, **await tables.read(people.everything, user_id), "games": games}


def _game(table: Table, user_id: int) -> Json:
    """While the deal is a secret, it has only the seat's own moves and what the table can see."""
    row, seat = table.row, table.seat_of(user_id)
    facts = ("id", "game", "kind", "status", "guild_id", "channel_id", "options", "created_at")
    game: Json = {name: getattr(row, name) for name in facts} | {"host": row.host_id == user_id}
    if seat:
        game["seat"] = asdict(seat)
        game["own_moves"] = [asdict(move) for move in table.moves if move.seat == seat.number]
    if table.state is not None:
        game["in_the_open"] = table.rules.result(table.state)
        game |= {} if table.sealed else {"record": ending.record(table)}
    return game


async def erase(tables: Tables, visitor: Visitor) -> None:
    """A table at a time, and the rest last, so that after a crash it can simply be done again."""
    async with tables.alone_with_person(visitor.id):
        await tables.write(dailies.spend(visitor.id, tables.clock() // DAY))
        for table_id in await tables.read(stored_tables.ever_of, visitor.id):
            departures = await tables.read(stored_tables.departures, table_id)
            left = {each.seat: each.user_id for each in departures}
            async with tables.change(table_id) as table:
                if table.kind.erased_with_player or table.row.guild_id is None:
                    table.also.append(stored_tables.erase(table_id))
                else:
                    _make_anonymous(table, visitor, left)
        await tables.erase(*people.erase(visitor.id))


def _make_anonymous(table: Table, visitor: Visitor, last_to_leave: dict[int, int]) -> None:
    theirs = [seat for seat in table.abandoned if last_to_leave.get(seat.number) == visitor.id]
    if own := table.seat_of(visitor.id):
        theirs.append(own)
        if table.playing:
            seats.abandon(table, own)
            if table.alone:
                ending.finish(table, "ended")
        elif table.open:
            lobby.leave(table, visitor)
    seats.forget(table, visitor.id, theirs)


async def erase_server(messenger: Messenger, guild_id: int) -> None:
    """Unless the bot has been invited back."""
    tables = messenger.tables
    guild = await tables.read(guilds.load, guild_id)
    if guild is None or guild.removed_at is None:
        return
    if messenger.is_in(guild_id):
        await tables.write(guilds.invited(guild_id))
    else:
        await tables.erase(*guilds.erase(guild_id))
        log.info("Erased the data of server %s", guild_id)
