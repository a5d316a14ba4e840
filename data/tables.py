"""Loading, saving and finding tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, get_args

import orjson

from data import marks
from data.columns import Columns, built, columns, delete, insert, update
from data.database import Database, Statement
from data.rows import (
    ERASED,
    Departure,
    Ender,
    Guest,
    Maker,
    Move,
    Notice,
    Result,
    Seat,
    Stored,
    TableRow,
)

_OPEN = "status IN ('lobby', 'playing')"
_SET_ASIDE = "SELECT table_id FROM set_aside"
# A person's seats at open tables. Without the index's name, SQLite would go through all of theirs.
_SITTING = (
    "SELECT table_id, number FROM sittings INDEXED BY open_sittings WHERE user_id = ?1 AND open"
)
_THEIRS = f"({_SITTING}) CROSS JOIN seats USING (table_id, number) JOIN tables ON id = table_id"
_MOVES = (
    "SELECT number, seat, round, turn, turn_began, move, made_at, made_by "
    "FROM moves WHERE table_id = ? AND number >= ? ORDER BY number"
)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table's columns at one moment, from which `changes` works out what to write."""

    row: Columns | None = None
    seats: dict[int, Columns] = field(default_factory=dict)
    outbox: dict[int, Columns] = field(default_factory=dict)
    moves: int = 0
    departures: int = 0

    @classmethod
    def of(cls, stored: Stored) -> "Snapshot":
        return cls(
            columns(stored.row),
            {seat.number: columns(seat) for seat in stored.seats},
            {notice.number: columns(notice) for notice in stored.outbox},
            len(stored.moves),
            len(stored.departures),
        )


# The same moves are made at many tables, and are kept in memory once.
_spelled = lru_cache(maxsize=1024)(orjson.loads)
_MAKERS = {each: each for each in get_args(Maker)}


async def _moves(database: Database, table_id: int, known: Sequence[Move]) -> list[Move]:
    rows = await database.look_up(_MOVES, table_id, len(known))
    found = [
        Move(number, seat, round_, turn, began, _spelled(move), at, _MAKERS.get(by, by))
        for number, seat, round_, turn, began, move, at, by in rows
    ]
    if not known:
        return found
    return (
        [*known, *found[1:]] if found[:1] == [known[-1]] else await _moves(database, table_id, ())
    )


async def load(database: Database, table_id: int, known: Sequence[Move] = ()) -> Stored | None:
    """This takes several reads, so the caller keeps writers of this table out meanwhile.

    Moves are only ever added, so those that are `known` from an earlier load are not read again.
    """
    found = await row(database, table_id)
    if not found:
        return None

    async def children(table: str, kind: type[Any], order: str = "number") -> list[Any]:
        sql = f"SELECT * FROM {table} WHERE table_id = ? ORDER BY {order}"
        return [built(kind, each) for each in await database.look_up(sql, table_id)]

    seats = await children("seats", Seat)
    entered = "SELECT guild_id FROM entries WHERE day = ? AND user_id = ?"
    removed = "SELECT 1 FROM guilds WHERE guild_id = ? AND removed_at NOTNULL"
    is_open = found.status in ("lobby", "playing")
    takes_players = found.status == "lobby" or any(seat.vacated for seat in seats)
    # Somebody who has left a seat and erased their data may be its next substitute.
    was_left = takes_players or any(seat.changed_hands for seat in seats)
    return Stored(
        found,
        seats,
        await _moves(database, table_id, known),
        await children("outbox", Notice),
        await departures(database, table_id),
        results=await children("results", Result, "user_id") if found.status == "finished" else [],
        enders=await children("enders", Ender, "name") if found.status == "ended" else [],
        entered_in=await _ids(database, entered, found.day, found.host_id) if found.day else [],
        guests=await children("guests", Guest, "at, name") if takes_players else [],
        marks=await marks.in_scope(database, table_id) if was_left and is_open else [],
        server_lost=is_open and bool(await _ids(database, removed, found.guild_id)),
    )


def changes(before: Snapshot, stored: Stored) -> Iterator[Statement]:
    after = Snapshot.of(stored)
    parent = {"table_id": stored.row.id}
    yield from _row_changes("tables", {"id": stored.row.id}, before.row, after.row)
    for table, old, new in (
        ("seats", before.seats, after.seats),
        ("outbox", before.outbox, after.outbox),
    ):
        for number in old | new:
            key = parent | {"number": number}
            yield from _row_changes(table, key, old.get(number), new.get(number))
    for move in stored.moves[before.moves :]:
        yield insert("moves", parent | columns(move))
    for departure in stored.departures[before.departures :]:
        yield insert("departures", parent | columns(departure))


def _row_changes(
    table: str, key: dict[str, int], old: Columns | None, new: Columns | None
) -> Iterator[Statement]:
    if new is None:
        yield delete(table, key)
    elif old is None:
        yield insert(table, key | new)
    elif changed := {name: value for name, value in new.items() if value != old[name]}:
        yield update(table, key, changed)


async def _ids(database: Database, sql: str, *values: object) -> list[int]:
    return [found[0] for found in await database.look_up(sql, *values)]


async def row(database: Database, table_id: int) -> TableRow | None:
    found = await database.look_up("SELECT * FROM tables WHERE id = ?", table_id)
    return built(TableRow, found[0]) if found else None


def erase(table_id: int) -> Statement:
    return delete("tables", {"id": table_id})


def add_ender(table_id: int, ender: Ender) -> Statement:
    return insert("enders", {"table_id": table_id} | columns(ender))


def name_server(guild_id: int, name: str) -> Statement:
    sql = "UPDATE tables SET server_name = ?2 WHERE guild_id = ?1 AND server_name != ?2"
    return f"{sql} AND {_OPEN}", (guild_id, name)


def name_channel(channel_id: int, name: str) -> Statement:
    return "UPDATE tables SET place = ?2 WHERE channel_id = ?1 AND place != ?2", (channel_id, name)


async def departures(database: Database, table_id: int) -> list[Departure]:
    sql = "SELECT * FROM departures WHERE table_id = ? ORDER BY rowid"
    return [built(Departure, each) for each in await database.look_up(sql, table_id)]


def forget_leaver(table_id: int, user_id: int, name: str) -> Statement:
    key = {"table_id": table_id, "user_id": user_id}
    return update("departures", key, {"user_id": ERASED, "name": name})


async def rematch_of(database: Database, table_id: int) -> int | None:
    """Its lobby or its running game."""
    sql = f"SELECT id FROM tables WHERE rematch_of = ? AND {_OPEN}"
    return next(iter(await _ids(database, sql, table_id)), None)


async def ever_of(database: Database, user_id: int) -> list[int]:
    """Every table at which a person sits, or sat and left."""
    sql = "SELECT table_id FROM {} WHERE user_id = ?1"
    return await _ids(database, f"{sql.format('seats')} UNION {sql.format('departures')}", user_id)


async def naming(database: Database, user_id: int) -> list[int]:
    """The open tables that a person has named, or is a guest of."""
    guest_of = "SELECT table_id FROM guests WHERE user_id = ?1"
    sql = f"SELECT id FROM tables WHERE (named_by = ?1 OR id IN ({guest_of})) AND {_OPEN}"
    return await _ids(database, sql, user_id)


async def last_id(database: Database) -> int:
    """Tables and seasons share their ids."""
    last = "SELECT coalesce(max(id), 0) FROM {}"
    sql = f"SELECT max(({last.format('tables')}), ({last.format('seasons')}))"
    return (await _ids(database, sql))[0]


async def in_channel(database: Database, channel_id: int) -> int | None:
    """The channel's open table, or else its latest."""
    for sql in (
        f"SELECT id FROM tables WHERE channel_id = ? AND {_OPEN}",
        "SELECT id FROM tables WHERE channel_id = ? ORDER BY id DESC LIMIT 1",
    ):
        if found := await _ids(database, sql, channel_id):
            return found[0]
    return None


async def open_for(database: Database, user_id: int) -> list[int]:
    """The lobbies and running games in which a person sits, oldest first."""
    return sorted(await _ids(database, _SITTING, user_id))


async def awaiting(database: Database, user_id: int, now: int) -> dict[int, str]:
    """The kind of each table at which it is a person's turn, the one that has waited longest first.

    Only a turn that is in its last hour, and past half of its time, goes before that.
    """
    pressing = "iif(deadline - ?2 < min(3600, ?2 - turn_began), deadline, NULL)"
    sql = (
        f"SELECT id, kind FROM {_THEIRS} "
        "WHERE turn NOTNULL AND status = 'playing' AND asleep_since IS NULL "
        f"AND id NOT IN ({_SET_ASIDE}) "
        f"ORDER BY {pressing} NULLS LAST, turn_began, id"
    )
    return {each[0]: each[1] for each in await database.look_up(sql, user_id, now)}


async def with_a_turn(database: Database, user_id: int) -> list[int]:
    """The tables at which it is a person's turn, asleep or not, the soonest deadline first."""
    sql = (
        f"SELECT id FROM {_THEIRS} WHERE turn NOTNULL "
        "AND status = 'playing' ORDER BY deadline NULLS LAST, turn_began, id"
    )
    return await _ids(database, sql, user_id)


async def kinds_played(database: Database, user_id: int) -> list[str]:
    sql = "SELECT DISTINCT kind FROM sittings WHERE user_id = ?"
    return [each[0] for each in await database.read(sql, user_id)]


async def of_kind(database: Database, user_id: int, kind: str) -> list[int]:
    sql = "SELECT table_id FROM sittings WHERE user_id = ? AND kind = ?"
    return await _ids(database, sql, user_id, kind)


async def to_plan(database: Database, user_id: int) -> list[int]:
    sql = (
        f"SELECT table_id FROM {_THEIRS} WHERE may_plan "
        f"AND table_id NOT IN ({_SET_ASIDE}) ORDER BY table_id"
    )
    return await _ids(database, sql, user_id)


async def open_in_guild(database: Database, guild_id: int) -> list[int]:
    return await _ids(database, f"SELECT id FROM tables WHERE guild_id = ? AND {_OPEN}", guild_id)


async def blocked_channels(database: Database, guild_id: int) -> dict[int, int | None]:
    """The channel of each table that has a notice which Discord forbids."""
    sql = "SELECT id, channel_id FROM outbox JOIN tables ON id = table_id WHERE blocked"
    return {each[0]: each[1] for each in await database.read(f"{sql} AND guild_id = ?", guild_id)}


async def due(database: Database, now: int) -> list[int]:
    found = await database.read("SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at", now)
    return [each[0] for each in found]


async def next_due(database: Database, after: int) -> int | None:
    sql = "SELECT due_at FROM tables WHERE due_at > ? ORDER BY due_at LIMIT 1"
    return next(iter(await _ids(database, sql, after)), None)


def make_due(user_id: int, now: int) -> Statement:
    """Have a person's running games looked at again, and any table that owes them a notice."""
    sql = (
        "UPDATE tables SET due_at = ?1 WHERE id IN (SELECT table_id FROM outbox WHERE user_id = ?2)"
        " OR status = 'playing' AND id IN (SELECT table_id FROM seats WHERE user_id = ?2)"
    )
    return sql, (now, user_id)
