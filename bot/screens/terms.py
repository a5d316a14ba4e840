"""What has changed in a lobby, and how it will start."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from bot.screens.game import Game
from bot.screens.listing import pace_words, with_options
from bot.screens.parts import Button, Control, lines
from bot.tables.flow import lobby, terms
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from data.rows import Seat
from engine.rules import Json
from render.language import say, say_plural


def seat_words(seats: int | None) -> str:
    if seats is None:
        return say("any number of seats")
    return say_plural("{count} seat", "{count} seats", seats)


def entry_words(invite_only: bool) -> str:
    return say("by invitation") if invite_only else say("open to all")


def hint_words(allowed: bool) -> str:
    return say("hints allowed, so not rated") if allowed else say("no hints")


def changes(table: Table, seats: Sequence[Seat]) -> str:
    """A line for each thing that is not as these players last agreed to it."""

    def game_words(chosen: tuple[str, Json]) -> str:
        name, options = chosen
        game = cast(Game[SeatView] | None, table.declared.games.get(name))
        return with_options(game, options) if game else name

    worded: dict[str, Callable[[Any], str]] = {
        "game": game_words,
        "pace": pace_words,
        "seats": seat_words,
        "invite_only": entry_words,
        "hints": hint_words,
    }
    found = []
    for key, now in terms.of(table).items():
        words = worded[key]
        if olds := [each.agreed[key] for each in seats if each.agreed.get(key, now) != now]:
            found.append(say("✏️ Now **{new}**. Before: {old}.", new=words(now), old=words(olds[0])))
    return lines(*found)


def stay_button(table: Table, *, shared: bool) -> Button:
    control = Control("stay", table.row.id, terms.key(table), shared=shared)
    return Button(say("Stay in"), control, "success")


def how_it_starts(table: Table, user_id: int | None = None) -> str:
    """For this person, or with None for everybody."""
    if terms.undecided(table):
        return say("It cannot start until everybody has pressed **Stay in**.")
    if lobby.starts_by_itself(table):
        return say(
            "It starts by itself once {seats} seats are taken.", seats=table.row.wanted_seats
        )
    if user_id != table.row.host_id:
        return say("The game begins when the host presses **Start**.")
    if len(table.seats) == 1 and not table.row.wanted_seats:
        return say("Press **Start** once your friends have joined, or now to play solo.")
    return say("Press **Start** when everybody is in.")
