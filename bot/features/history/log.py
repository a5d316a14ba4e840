"""A game move by move, latest first, with only what the reader may see."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import groupby

from bot.runtime.refusal import Refusal
from bot.screens.game import game_of
from bot.screens.movers import Dated, mover_of
from bot.screens.names import bold, holder_name, names_of
from bot.screens.parts import Button, Control, Screen, lines, number, rows
from bot.screens.table_parts import back_to_game, look_back_buttons, titled
from bot.tables.model import seats
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from data.rows import ERASED
from render.language import say

LINES_ON_A_PAGE = 10


async def log_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.wake(control.table, visitor)
    if table.state is None:
        raise Refusal(say("This game has not started yet."))
    return log(table, visitor.id, number(control.value or "0"))


def _moves(table: Table, viewer: int) -> Sequence[tuple[int, str]]:
    names = names_of(table)
    assert table.state is not None
    # It has the moves that do not count, too.
    seat = table.seat_of(viewer)
    own = game_of(table).log(table.rules.view(table.state, seat.number if seat else None), names)
    if own is not None:
        return own
    turns = dict.fromkeys((move.round, move.turn, mover_of(names, move)) for move in table.moves)
    return [
        (round_, Dated(say("{name} moved.", name=who.opening(bold)), who.move))
        for round_, _, who in turns
    ]


def _change(table: Table, change: seats.Change) -> tuple[int, str]:
    later, name = table.moves[change.after_move :], bold(holder_name(table, change.holder))
    round_ = later[0].round if later else table.progress.round
    if change.follows is None:
        return round_, say("🚪 {name} left the game.", name=name)
    # Two who have erased their data cannot be told from one.
    if change.follows.user_id == change.holder.user_id != ERASED:
        return round_, say("🪑 {name} took their seat back.", name=name)
    leaver = bold(holder_name(table, change.follows))
    return round_, say("🪑 {name} took the seat that {leaver} had left.", name=name, leaver=leaver)


def _entries(table: Table, viewer: int) -> Sequence[tuple[int, str]]:
    """The game's own order holds between one change of seat and the next."""
    changes = seats.changes(table)
    times = [each.after_move for each in changes]
    openings = {move.round: move.number for move in reversed(table.moves)}
    stretches: list[list[tuple[int, str]]] = [[], *([_change(table, each)] for each in changes)]
    for round_, line in _moves(table, viewer):
        move = line.move if isinstance(line, Dated) else openings.get(round_, len(table.moves))
        stretches[bisect_left(times, move)].append((round_, line))
    return [entry for stretch in stretches for entry in stretch]


def log(table: Table, viewer: int, page: int) -> Screen:
    entries = _entries(table, viewer)[::-1]
    last = max(len(entries) - 1, 0) // LINES_ON_A_PAGE
    page, text = min(page, last), [f"### {say('The log, latest first')}"]
    shown = entries[page * LINES_ON_A_PAGE :][:LINES_ON_A_PAGE]
    for round_, same in groupby(shown, key=lambda entry: entry[0]):
        text += [f"-# {say('Round {round}', round=round_)}", *(line for _, line in same)]
    playing = table.playing and table.seat_of(viewer)
    buttons = [back_to_game(table.row.id)] if playing else []
    buttons += (
        Button(label, Control("log", table.row.id, value=str(to)))
        for label, to in ((say("Newer"), page - 1), (say("Older"), page + 1))
        if 0 <= to <= last
    )
    buttons += look_back_buttons(table, shared=False)
    empty = None if entries else say("Nobody has moved yet.")
    return titled(table, [lines(*text, empty), *rows(buttons)])
