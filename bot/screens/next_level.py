"""The level that a private result suggests, after a game against computers."""

from typing import NamedTuple

from bot.screens.parts import Button, Row, Screen
from bot.screens.table_parts import shared_control
from bot.tables.model import verdict
from bot.tables.model.table import Table
from bot.tables.service.results import played_enough
from data.rows import Seat
from render.computers import LEVEL_NAMES
from render.language import say, translated


class Suggestion(NamedTuple):
    # The strongest level at the table, and the one beside it that would take its seats.
    instead_of: str
    level: str
    up: bool


def suggested(table: Table, seat: Seat) -> Suggestion | None:
    """Up for somebody who beat every computer, and down for one whom they all beat."""
    if not (table.finished and table.kind.allows_rematch and table.alone and table.seats[1:]):
        return None
    # A game that somebody else played much of says little about them.
    if seat.changed_hands or not played_enough(table, seat.number):
        return None
    levels, seated = table.play.computer_levels, {each.level for each in table.seats}
    strongest = max((n for n, level in enumerate(levels) if level in seated), default=0)
    others = [each.place for each in verdict.by_seat(table)]
    own = others.pop(seat.number)
    if own < min(others) and strongest + 1 < len(levels):
        return Suggestion(levels[strongest], levels[strongest + 1], up=True)
    if own > max(others) and strongest > 0:
        return Suggestion(levels[strongest], levels[strongest - 1], up=False)
    return None


def offer(table: Table, seat: Seat | None) -> Screen:
    suggestion = suggested(table, seat) if seat else None
    if suggestion is None:
        return []
    level = translated(LEVEL_NAMES[suggestion.level])
    if suggestion.up:
        question = say("Ready for a stronger computer?")
        label = say("Play a level up: {level}", level=level)
    else:
        question = say("Would you like a gentler computer?")
        label = say("Play a level down: {level}", level=level)
    return [question, Row([Button(label, shared_control(table, "next-level"), "success")])]
