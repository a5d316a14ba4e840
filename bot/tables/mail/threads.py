"""A table's own thread, and what its line and any list say of it."""

import zlib

from bot.runtime.times import DAY, HOUR, MINUTE
from bot.tables.mail import calls, outbox
from bot.tables.mail.notices import (
    IntoThread,
    Line,
    NameRefused,
    NewThread,
    ResultCard,
    ThreadName,
    subject,
)
from bot.tables.model import flags
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from data.rows import Seat

# Between attempts, in a server that is at its limit of threads.
RETRY = HOUR
# Discord lets a thread be renamed twice in this time.
BETWEEN_NAMES = 10 * MINUTE


def awaited(table: Table) -> bool:
    """Whether its thread is still to be made. Until then it is played by DM."""
    return bool(outbox.find(table, NewThread))


def at_the_limit(table: Table) -> bool:
    owed = (subject(table, each) for each in outbox.find(table, NewThread))
    return any(isinstance(each, NewThread) and each.at_the_limit for each in owed)


def line_posted(table: Table, line_id: int | None, listed_as: str, names_tried: int = 0) -> None:
    """It is saved before the thread is made, and a message can have only one thread."""
    table.row.line_id = line_id
    if awaited(table):
        outbox.add(table, NewThread(names_tried=names_tried))
    if listed_as != table.row.listed_as:
        _owe_line(table)


def try_later(table: Table) -> None:
    if awaited(table):
        outbox.add(table, NewThread(at_the_limit=True), wait=RETRY)


def give_up_for_now(table: Table, names_tried: int) -> None:
    """It is played by DM, like a table whose thread is forbidden."""
    if awaited(table):
        outbox.add(table, NewThread(names_tried=names_tried), wait=DAY).blocked = True


def start_anew(table: Table, parent_id: int, channel_name: str, wait: int) -> None:
    """For a table whose channel is gone."""
    outbox.lose_channel(table)
    table.row.parent_id, table.row.channel_name, table.row.line_id = parent_id, channel_name, None
    outbox.add(table, NewThread(), wait=wait)


def name_refused(table: Table, stock_name: int, names_tried: int) -> None:
    """It gets one of the bot's own names."""
    if awaited(table):
        table.row.name, table.row.named_by, table.row.stock_name = "", None, stock_name
        outbox.add(table, NewThread(names_tried=names_tried))
        _owe_line(table)
        if host := table.seat_of(table.row.host_id):
            calls.tell_anew(table, host, NameRefused())


def made(table: Table, thread_id: int, name: str) -> None:
    if table.row.channel_id is None:
        outbox.move_to(table, thread_id, name)
        if not table.open and table.state is not None:
            outbox.owe_final(table)
            owe_result_card(table)
        for seat in table.players:
            admit(table, seat)


def owe_result_card(table: Table) -> None:
    """A private thread has no `parent_id`, so nothing of its game gets out."""
    if table.finished and table.row.parent_id and not table.alone and not table.secret:
        outbox.add(table, ResultCard())


def rename(table: Table) -> None:
    host = table.seat_of(table.row.host_id)
    if table.row.line_id and not outbox.find(table, ThreadName):
        first = host and flags.RENAMED.set(host)
        outbox.add(table, ThreadName(), wait=0 if first else BETWEEN_NAMES)


def moved(table: Table, visitor: Visitor) -> None:
    """To the visitor's channel, from one that is gone or was never made."""
    table.row.parent_id, table.row.line_id = visitor.parent_id, None


def admit(table: Table, seat: Seat) -> None:
    row = table.row
    if row.line_id and row.channel_id and table.kind.adds_players_to_thread:
        outbox.add(table, IntoThread(), user_id=seat.user_id)


def _owe_line(table: Table) -> None:
    outbox.cancel(table, Line)
    if table.row.line_id:
        outbox.add(table, Line())


def note_changes(table: Table) -> bool:
    """Owe its line if that would now read differently. Tell whether a list would."""
    row = table.row
    if row.guild_id is None or not table.kind.has_channel:
        return False
    if not table.open:
        outbox.cancel(table, NewThread)
    seats = [(seat.name, seat.vacated) for seat in table.seats]
    shown: tuple[object, ...] = (row.status, row.paused, row.name, seats)
    if row.status == "lobby":
        shown += (row.game, row.options, row.pace, row.wanted_seats, row.invite_only)
    line = f"{zlib.crc32(repr(shown).encode()):x}"
    round_ = table.progress.round if table.playing else 0
    before, row.listed_as = row.listed_as, f"{line} {round_} {row.channel_id}"
    if not before.startswith(line):
        _owe_line(table)
    return before != row.listed_as
