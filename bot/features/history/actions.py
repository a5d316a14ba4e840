"""The history's command and presses."""

import asyncio
from typing import cast

from bot.features.history import screens
from bot.features.stats.actions import somebody_else, whose
from bot.runtime.refusal import Refusal
from bot.screens.kinds import ShownKind
from bot.screens.parts import Control, Screen, number
from bot.screens.table_parts import require_revealed
from bot.tables.flow import entry
from bot.tables.model.table import Table
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from data import results
from data import tables as stored_tables
from data.rows import Result, TableRow
from render.language import say

BATCH = 100


async def games(
    tables: Tables, storage: Storage, visitor: Visitor, user_id: int, page: int = 0
) -> Screen:
    size, skip = screens.GAMES_ON_A_PAGE, min(page, 10**6) * screens.GAMES_ON_A_PAGE
    found = await _visible(tables, storage, visitor, user_id, skip + size + 1)
    entries = [
        screens.entry(
            each,
            row,
            cast(ShownKind, tables.kinds[row.kind]),
            storage.clock(),
            own=user_id == visitor.id,
        )
        for each, row in found[skip:][:size]
    ]
    shown = screens.games(entries, user_id, page, more=len(found) > skip + size)
    return [*shown, somebody_else(visitor, "history-of")]


async def games_of(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    user_id = number(control.value) if control.value else visitor.id
    return await games(tables, storage, visitor, user_id)


async def _visible(
    tables: Tables, storage: Storage, visitor: Visitor, user_id: int, enough: int
) -> list[tuple[Result, TableRow]]:
    """A person's latest games, without those in channels that are closed to the visitor."""
    theirs, found, read = whose(visitor, user_id), list[tuple[Result, TableRow]](), 0
    while len(found) < enough:
        batch = await storage.read(results.latest, theirs, min(enough, BATCH), skip=read)
        if not batch:
            break
        read += len(batch)
        for each in batch:
            row = await storage.read(stored_tables.row, each.table_id)
            if row and (
                user_id == visitor.id
                or not tables.kinds[row.kind].has_channel
                or entry.sees(visitor, Venue.of(row))
                or await storage.read(results.played_in, row.id, visitor.id)
            ):
                found.append((each, row))
    return found


async def games_pressed(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    user_id, _, page = control.value.partition(" ")
    return await games(tables, storage, visitor, number(user_id), number(page))


def _round_and_seat(table: Table, visitor: Visitor, value: str) -> tuple[int, int]:
    """Those that a control names: unless it does, the last round and one's own seat."""
    round_, _, seat = value.partition(" ")
    own, last = table.seat_of(visitor.id) or table.seats[0], table.last_finished_round
    if last is None:
        raise Refusal(say("No round of that game is finished."))
    named = number(round_ or str(last)), number(seat or str(own.number))
    if named[1] >= len(table.seats) or not table.moves[0].round <= named[0] <= last:
        raise Refusal(say("That game has no such round or seat."))
    return named


async def look_back(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.wake(control.table, visitor)
    round_, seat = _round_and_seat(table, visitor, control.value)
    return await asyncio.to_thread(screens.round_, table, round_, seat, visitor.id)


async def timelapse(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.look(control.table, visitor)
    require_revealed(table)
    person = table.people[visitor.id]
    if person.text_mode or not person.motion:
        raise Refusal(
            say("A time-lapse needs motion on, and text mode off, in `/garden settings`.")
        )
    _, seat = _round_and_seat(table, visitor, control.value)
    return await asyncio.to_thread(screens.growing, table, seat, visitor.id)
