"""What the standings alone would not tell."""

from collections.abc import Iterable, Iterator

from bot.screens.kinds import shown
from bot.screens.names import ender_names, holder_name, named
from bot.screens.parts import lines
from bot.tables.model import seats
from bot.tables.model.table import Table
from render.language import listed, say


def small_print(notes: Iterable[str]) -> str:
    return lines(*(f"-# {note}" for note in notes if note))


def footnotes(table: Table) -> Iterator[str]:
    people = [(named(holder_name(table, each)), each) for each in seats.everybody(table)]
    if enders := ender_names(table):
        yield say("🛑 Ended by {names}.", names=listed(enders))
    if own := shown(table).footnote(table):
        yield own
    if table.uncounted:
        yield say("The unfinished round does not count.")
    if hinted := [f"{name} ({each.hints})" for name, each in people if each.hints]:
        yield say("💡 Played with hints: {names}.", names=listed(hinted))
    left = [name for name, each in people if each.left and each.began_the_game]
    if left and table.finished and len(table.seats) > 1:
        yield say("🚪 Left, and so last: {names}.", names=listed(left))
    elif left:
        yield say("🚪 Left: {names}.", names=listed(left))
    for seat in table.seats:
        if seat.changed_hands:
            names = listed(name for name, each in people if each.seat is seat)
            yield say("🚪 A seat changed hands, and so has no place: {names}.", names=names)
