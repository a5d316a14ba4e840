"""Each question of a turn, as words and buttons."""

from collections.abc import Callable
from typing import NamedTuple

from bot.cottage import news
from bot.cottage.drafting import Question, Turn, position_key, way_key
from bot.screens.parts import Button, Control, Menu, Option, Screen, rows
from engine.cottage.shapes import Laying, Tile
from engine.words import counted, signed
from render.cottage.nursery import LETTERS
from render.cottage.positions import sheet_columns
from render.cottage.tiles import tile_name
from render.cottage.words import items, showing_words

ControlFor = Callable[[str], Control]


class Asking(NamedTuple):
    text: str
    controls: Screen
    # Buttons that share the last row with Undo and Help.
    buttons: tuple[Button, ...] = ()


def tile_label(tile: Tile) -> str:
    return f"{tile_name(tile)} · {counted(tile.size, 'cell')}"


def shelf(turn: Turn) -> dict[str, tuple[Tile, str]]:
    """The lettered tiles that the question is about."""
    if turn.question is Question.PLANT:
        return {
            letter: (tile, tile.shape)
            for letter, tile in zip(LETTERS, turn.state.row.values(), strict=False)
        }
    if turn.question is Question.WAY and turn.tile:
        shapes = dict.fromkeys(laid.shape for _, laid in turn.positions)
        return {letter: (turn.tile, shape) for letter, shape in zip(LETTERS, shapes, strict=False)}
    return {}


def choices(turn: Turn) -> dict[str, str]:
    """The label of each answer to the two questions with which a turn can begin."""
    if turn.question is Question.PAY:
        return {
            f"pay {track.colour} {cube}": f"{track.colour.capitalize()} {cube} → {to} · "
            f"{signed(to - cube)} points"
            for track, cube, to in turn.state.player.payments
        }
    labels = {
        f"tile {t.number}": f"{letter} · {tile_label(t)}" for letter, (t, _) in shelf(turn).items()
    }
    return labels | {"pot": "Pot · 1 cell"}


def asking(turn: Turn, control: ControlFor) -> Asking:
    return _ASKERS[turn.question](turn, control)


def _pay(turn: Turn, control: ControlFor) -> Asking:
    buttons = [Button(label, control(answer), "primary") for answer, label in choices(turn).items()]
    return Asking(
        f"### Pay for this turn, which has {turn.state.stop}\nWhich cube goes back?",
        [*rows(buttons, 2)],
    )


def _plant(turn: Turn, control: ControlFor) -> Asking:
    answers = turn.answers
    buttons = [
        Button(label, control(answer), "primary")
        if answer in answers
        else Button(f"{label.rpartition(' · ')[0]} · fits nowhere", control(answer), disabled=True)
        for answer, label in choices(turn).items()
    ]
    if "refill" in answers:
        gaps = min(4 - len(turn.state.row), len(turn.state.queue))
        buttons.append(
            Button(f"Spend a cat: {counted(gaps, 'more tile')}", control("refill"), emoji="🐈")
        )
    return Asking(
        f"### Your turn: take a tile from {turn.state.stop}, or a pot", [*rows(buttons, 3)]
    )


def _way(turn: Turn, control: ControlFor) -> Asking:
    controls: Screen = []
    for number, bed in turn.state.player.standing_beds.items():
        buttons = []
        for letter, (tile, shape) in shelf(turn).items():
            places = [laid for laid in bed.room_for(tile) if laid.shape == shape]
            clean = any(not any(bed.hidden_by(laid)) for laid in places)
            label = f"Bed {number} · {letter}"
            if places:
                buttons.append(
                    _warned(label, control(way_key(number, shape)), "" if clean else "something")
                )
        controls += rows(buttons, 4)
    assert turn.tile is not None
    return Asking(
        f"### {tile_name(turn.tile)}: which bed, and which way round?\n"
        "-# ⚠️ marks a way that has to hide a pot or a cloche.",
        controls,
    )


def _warned(label: str, control: Control, hides: str, spoken: str = "") -> Button:
    spoken = spoken or label
    if hides:
        return Button(label, control, emoji="⚠️", spoken=f"{spoken}, hides {hides}")
    return Button(label, control, "primary", spoken=spoken)


def _laying_button(
    turn: Turn, control: ControlFor, bed: int, laid: Laying, label: str, spoken: str
) -> Button:
    hidden = turn.state.player.bed(bed).hidden_by(laid)
    return _warned(label, control(position_key(bed, laid)), items(*hidden) * any(hidden), spoken)


def _position(turn: Turn, control: ControlFor) -> Asking:
    buttons = [
        _laying_button(turn, control, bed, laid, str(index), f"Position {index}")
        for index, (bed, laid) in enumerate(turn.positions, 1)
    ]
    assert turn.tile is not None
    return Asking(
        f"### {tile_name(turn.tile)}: where?\n-# ⚠️ marks a place that hides a pot or a cloche.",
        [*rows(buttons, sheet_columns(len(buttons)))],
    )


def _in_hand(turn: Turn) -> str:
    if turn.tile:
        return "Your cloche"
    if turn.token:
        return f"Your {turn.token}"
    return "You earned a pot" if turn.state.pots_earned else "You can keep only 2 cats"


def _bed(turn: Turn, control: ControlFor) -> Asking:
    buttons = [Button(answer.capitalize(), control(answer), "primary") for answer in turn.answers]
    return Asking(f"### {_in_hand(turn)}: which bed?", [*rows(buttons)])


def _cell(turn: Turn, control: ControlFor) -> Asking:
    if turn.tile:
        buttons = [
            _laying_button(
                turn,
                control,
                bed,
                laid,
                str(laid.at),
                f"Row {laid.at.row}, column {laid.at.column}",
            )
            for bed, laid in turn.positions
        ]
    else:
        places = {answer: answer.removeprefix("on ").split("-") for answer in turn.answers}
        buttons = [
            Button(
                f"{row}·{column}", control(answer), "primary", spoken=f"Row {row}, column {column}"
            )
            for answer, (row, column) in places.items()
        ]
    return Asking(f"### {_in_hand(turn)}: where in bed {turn.bed}?", [*rows(buttons)])


def _cube(turn: Turn, control: ControlFor) -> Asking:
    state, track = turn.state, turn.track_asked
    number = state.complete_beds[0]
    bed = state.player.bed(number)
    buttons = [
        Button(
            news.advance_label(state.advance(bed, track, cube)),
            control(f"{track.colour} {cube}"),
            "primary",
        )
        for cube in state.player.movable(bed, track)
    ]
    text = f"### Bed {number} is full!\nIt shows {showing_words(bed)}. "
    text += f"Which {track.colour} cube moves?"
    return Asking(text, [*rows(buttons, 1)])


def _review(turn: Turn, control: ControlFor) -> Asking:
    answers, player = turn.answers, turn.state.player
    buttons = [Button("End turn", control("end"), "success")]
    for number, bed in player.standing_beds.items():
        if f"fill {number}" in answers:
            label = f"Fill bed {number} with {counted(bed.empty.bit_count(), 'cat')}"
            buttons.append(Button(label, control(f"fill {number}"), "primary", emoji="🐈"))
    if "cat" in answers:
        buttons.append(Button("Place a cat", control("cat")))
    options = [
        Option(
            tile_label(turn.tiles_returned(index)[number - 1]),
            control(f"first {index} {number}"),
            f"Now number {place} of its bed. Choose it to go first.",
        )
        for index, order in turn.orders.items()
        for place, number in enumerate(order, 1)
        if place > 1
    ]
    menu: Screen = [Menu("Optional: reorder the returned tiles", options)] if options else []
    return Asking("### Happy with that?", menu, tuple(buttons))


_ASKERS = {
    Question.PAY: _pay,
    Question.PLANT: _plant,
    Question.WAY: _way,
    Question.POSITION: _position,
    Question.BED: _bed,
    Question.CELL: _cell,
    Question.CUBE: _cube,
    Question.REVIEW: _review,
}
