"""All that is stored about a person or a server: to hand over, and to erase."""

import gzip
import io
import json
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import asdict

from bot.chat.messenger import Messenger
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY, MINUTE
from bot.screens.parts import Attachment
from bot.tables.flow import ending, entry, lobby, seating
from bot.tables.mail import outbox
from bot.tables.model import seats
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.people import People
from bot.tables.service.servers import Event
from bot.tables.service.storage import Agenda, Storage
from data import dailies, guests, guilds, marks
from data import people as stored_people
from data import tables as stored_tables
from data.database import Statement
from data.jobs import Job
from engine.rules import Json

log = logging.getLogger(__name__)


# Discord takes files of up to 10 MiB.
LARGEST_PLAIN_FILE = 8_000_000
KEPT_AFTER_REMOVAL = 30 * DAY
# Kinds of job. The second empties the write-ahead log after an erasure.
ERASE_SERVER, FLUSH = "erase server", "flush"


async def _games(tables: Tables, storage: Storage, user_id: int) -> AsyncIterator[Json]:
    for table_id in await storage.read(stored_tables.ever_of, user_id):
        table = await tables.unplayed(table_id)
        # A game that is over has its result stored, and need not be replayed.
        yield _game(await tables.look(table_id, even_aside=True) if table.open else table, user_id)


async def _about(storage: Storage, user_id: int) -> Json:
    return {"user_id": user_id, **await storage.read(stored_people.everything, user_id)}


async def data_file(tables: Tables, storage: Storage, user_id: int) -> Attachment:
    """The same as JSON, compressed as it is written, so that only one game is held at a time."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
        about = json.dumps(await _about(storage, user_id), ensure_ascii=False)
        file.write(f'{about.removesuffix("}")}, "games": ['.encode())
        comma = ""
        async for game in _games(tables, storage, user_id):
            file.write((comma + json.dumps(game, ensure_ascii=False)).encode())
            comma = ", "
        file.write(b"]}")
        size = file.tell()
    if size > LARGEST_PLAIN_FILE:
        return Attachment("hedgerow-data.json.gz", packed.getvalue())
    return Attachment("hedgerow-data.json", gzip.decompress(packed.getvalue()))


def _game(table: Table, user_id: int) -> Json:
    """While the deal is a secret, it has only the seat's own moves and what the table can see."""
    row, seat = table.row, table.seat_of(user_id)
    facts = ("id", "game", "kind", "status", "guild_id", "channel_id", "options", "created_at")
    game: Json = {name: getattr(row, name) for name in facts} | {"host": row.host_id == user_id}
    if seat:
        game["seat"] = asdict(seat)
    theirs = (each for each in seats.everybody(table) if each.user_id == user_id)
    game["own_moves"] = [asdict(move) for each in theirs for move in each.moves]
    if result := row.result if table.state is None else table.rules.result(table.state):
        game["in_the_open"] = result
        game |= {} if table.sealed else {"record": ending.record(table)}
    return game


async def erase(
    tables: Tables, people: People, agenda: Agenda, storage: Storage, visitor: Visitor
) -> bool:
    """A table at a time, and the rest last, so that after a crash it can simply be done again.

    Tell whether no trace is left on the disk.
    """
    async with people.alone_with(visitor.id):
        await storage.write(dailies.spend(visitor.id, storage.clock() // DAY))
        for table_id in await storage.read(stored_tables.ever_of, visitor.id):
            async with tables.change(table_id, even_aside=True) as table:
                if table.kind.erased_with_player or table.row.guild_id is None:
                    table.also.append(stored_tables.erase(table_id))
                else:
                    _make_anonymous(table, visitor)
        showing = await storage.read(stored_tables.naming, visitor.id)
        changes = stored_people.erase(visitor.id)
        for table_id in await storage.read(guests.removed_from, visitor.id):
            changes += entry.remember_removal(table_id, visitor.id, storage.clock())
        gone = await _erase_for_good(agenda, storage, *changes)
        for table_id in showing:
            with suppress(Refusal):
                async with tables.change(table_id) as table:
                    if table.open:
                        outbox.refresh_table(table)
        return gone


async def _erase_for_good(agenda: Agenda, storage: Storage, *changes: Statement) -> bool:
    """Tell whether no trace is left. If another program is reading, a job sees to it later."""
    await agenda.schedule(Job(FLUSH, 0, storage.clock() + MINUTE), *changes)
    return await storage.flush()


async def flush(messenger: Messenger, _: int) -> int | None:
    """Remove the traces of an erasure, once no other program is reading them."""
    return None if await messenger.storage.flush() else messenger.storage.clock() + MINUTE


async def forget(messenger: Messenger, _: int) -> int | None:
    """Delete the marks that have expired."""
    await messenger.storage.write(marks.expire(messenger.storage.clock()))
    return await messenger.storage.read(marks.next_expiry)


def _make_anonymous(table: Table, visitor: Visitor) -> None:
    last_to_leave = {each.seat: each.user_id for each in table.stored.departures}
    theirs = [s for s in table.seats if s.vacated and last_to_leave.get(s.number) == visitor.id]
    if own := table.seat_of(visitor.id):
        theirs.append(own)
        if table.playing:
            seating.abandon(table, own)
            if table.alone:
                ending.finish(table, "ended")
        elif table.aside and table.open:
            seating.clear(own)
        elif table.open:
            lobby.leave(table, visitor)
    if table.open:
        entry.remember_seats(table, visitor.id)
    seating.forget(table, visitor.id, theirs)


async def server_changed(agenda: Agenda, storage: Storage, guild_id: int, event: Event) -> None:
    """Whatever the event, so that a crash just after a removal cannot keep the data for ever."""
    if removed_at := (await storage.read(guilds.settings, guild_id)).removed_at:
        await agenda.schedule(Job(ERASE_SERVER, guild_id, removed_at + KEPT_AFTER_REMOVAL))


async def erase_server(messenger: Messenger, guild_id: int) -> None:
    """Unless the bot has been invited back."""
    guild = await messenger.storage.read(guilds.load, guild_id)
    if guild is None or guild.removed_at is None:
        return
    if messenger.is_in(guild_id):
        await messenger.storage.write(guilds.invited(guild_id))
    else:
        await _erase_for_good(messenger.agenda, messenger.storage, *guilds.erase(guild_id))
        log.info("Erased the data of server %s", guild_id)
