"""A game move by move, latest first, with only what the reader may see."""

from collections.abc import Sequence
from itertools import groupby

from bot.screens.game import game_of
from bot.screens.names import bold, names_of
from bot.screens.parts import Button, Control, Screen, lines, number, rows
from bot.screens.table_parts import back_to_game, look_back_buttons, titled
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables
from render.language import say

LINES_ON_A_PAGE = 10


async def log_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.wake(control.table, visitor)
    if table.state is None:
        raise Refusal(say("This game has not started yet."))
    return log(table, visitor.id, number(control.value or "0"))


def _entries(table: Table, viewer: int) -> Sequence[tuple[int, str]]:
    names = names_of(table)
    assert table.state is not None
    # It has the moves that do not count, too.
    seat = table.seat_of(viewer)
    own = game_of(table).log(table.rules.view(table.state, seat.number if seat else None), names)
    turns = dict.fromkeys((move.round, move.seat, move.turn) for move in table.moves)
    if own is not None:
        return own
    return [(round_, say("{name} moved.", name=bold(names[seat]))) for round_, seat, _ in turns]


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
