"""Each question of a turn, as words and buttons."""

from collections.abc import Callable
from typing import NamedTuple

from bot.cottage import news
from bot.cottage.drafting import Question, Turn, cell_key, position_key, way_key
from bot.screens.parts import Button, Control, Menu, Option, Screen, rows
from engine.cottage.shapes import Cell, Laying, Tile, cells_in
from engine.cottage.tracks import ORANGE
from render.cottage.nursery import LETTERS
from render.cottage.positions import sheet_columns
from render.cottage.tiles import tile_name
from render.cottage.words import bed_label, items, showing_words
from render.language import points, say, say_plural, translated

ControlFor = Callable[[str], Control]


class Asking(NamedTuple):
    text: str
    controls: Screen
    # Buttons that share the last row with Undo and Help.
    buttons: tuple[Button, ...] = ()


def tile_label(tile: Tile) -> str:
    return f"{tile_name(tile)} · {say_plural('{count} cell', '{count} cells', tile.size)}"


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
            f"pay {track.colour} {cube}": f"{translated(track.move_label(cube, to))} · "
            f"{points(to - cube)}"
            for track, cube, to in turn.state.player.payments
        }
    labels = {
        f"tile {t.number}": f"{letter} · {tile_label(t)}" for letter, (t, _) in shelf(turn).items()
    }
    return labels | {"pot": say("Pot · 1 cell")}


def asking(turn: Turn, control: ControlFor) -> Asking:
    return _ASKERS[turn.question](turn, control)


def _pay(turn: Turn, control: ControlFor) -> Asking:
    buttons = [Button(label, control(answer), "primary") for answer, label in choices(turn).items()]
    return Asking(
        say(
            "### Pay for this turn, which has {line}\nWhich cube goes back?",
            line=turn.state.stop.label,
        ),
        [*rows(buttons, 2)],
    )


def _plant(turn: Turn, control: ControlFor) -> Asking:
    answers = turn.answers
    misfits = {
        f"tile {tile.number}": say(
            "{letter} · {tile} · fits nowhere", letter=letter, tile=tile_name(tile)
        )
        for letter, (tile, _) in shelf(turn).items()
    }
    buttons = [
        Button(label, control(answer), "primary")
        if answer in answers
        else Button(misfits[answer], control(answer), disabled=True)
        for answer, label in choices(turn).items()
    ]
    if "refill" in answers:
        gaps = min(4 - len(turn.state.row), len(turn.state.queue))
        label = say_plural(
            "Spend a cat: {count} more tile", "Spend a cat: {count} more tiles", gaps
        )
        buttons.append(Button(label, control("refill"), emoji="🐈"))
    text = say("### Your turn: take a tile from {line}, or a pot", line=turn.state.stop.label)
    return Asking(text, [*rows(buttons, 3)])


def _way(turn: Turn, control: ControlFor) -> Asking:
    controls: Screen = []
    for number, bed in turn.state.player.remaining_beds.items():
        buttons = []
        for letter, (tile, shape) in shelf(turn).items():
            layings = [laid for laid in bed.room_for(tile) if laid.shape == shape]
            clean = any(not any(bed.hidden_by(laid)) for laid in layings)
            label, warning = (
                f"{bed_label(number)} · {letter}",
                "" if clean else say("hides something"),
            )
            if layings:
                buttons.append(_warned(label, control(way_key(number, shape)), warning))
        controls += rows(buttons, 4)
    assert turn.tile is not None
    return Asking(
        say(
            "### {tile}: which bed, and which way round?\n"
            "-# ⚠️ marks a way that has to hide a pot or a cloche.",
            tile=tile_name(turn.tile),
        ),
        controls,
    )


def _warned(label: str, control: Control, warning: str, spoken: str = "") -> Button:
    spoken = spoken or label
    if warning:
        return Button(label, control, emoji="⚠️", spoken=f"{spoken}, {warning}")
    return Button(label, control, "primary", spoken=spoken)


def _laying_button(
    turn: Turn, control: ControlFor, bed: int, laid: Laying, label: str, spoken: str
) -> Button:
    hidden = turn.state.player.bed(bed).hidden_by(laid)
    warning = say("hides {items}", items=items(*hidden)) if any(hidden) else ""
    return _warned(label, control(position_key(bed, laid)), warning, spoken)


def _position(turn: Turn, control: ControlFor) -> Asking:
    buttons = [
        _laying_button(turn, control, bed, laid, str(index), say("Position {number}", number=index))
        for index, (bed, laid) in enumerate(turn.positions, 1)
    ]
    assert turn.tile is not None
    return Asking(
        say(
            "### {tile}: where?\n-# ⚠️ marks a place that hides a pot or a cloche.",
            tile=tile_name(turn.tile),
        ),
        [*rows(buttons, sheet_columns(len(buttons)))],
    )


def _in_hand(turn: Turn) -> str:
    if turn.tile:
        return say("Your cloche")
    if turn.token:
        return say("Your pot") if turn.token == "pot" else say("Your cat")
    return say("You earned a pot") if turn.state.pots_earned else say("You can keep only 2 cats")


def _bed(turn: Turn, control: ControlFor) -> Asking:
    buttons = [
        Button(bed_label(number), control(f"bed {number}"), "primary")
        for number in turn.state.player.remaining_beds
        if f"bed {number}" in turn.answers
    ]
    return Asking(say("### {heading}: which bed?", heading=_in_hand(turn)), [*rows(buttons)])


def _spoken(cell: Cell) -> str:
    return say("Row {row}, column {column}", row=cell.row, column=cell.column)


def _cell(turn: Turn, control: ControlFor) -> Asking:
    assert turn.bed is not None
    if turn.tile:
        buttons = [
            _laying_button(turn, control, bed, laid, str(laid.at), _spoken(laid.at))
            for bed, laid in turn.positions
        ]
    else:
        buttons = [
            Button(str(cell), control(f"on {cell_key(cell)}"), "primary", spoken=_spoken(cell))
            for cell in cells_in(turn.state.player.bed(turn.bed).empty)
        ]
    text = say("### {heading}: where in bed {bed}?", heading=_in_hand(turn), bed=turn.bed)
    return Asking(text, [*rows(buttons)])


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
    full = say("### Bed {bed} is full!\nIt shows {items}.", bed=number, items=showing_words(bed))
    which = say("Which orange cube moves?") if track == ORANGE else say("Which blue cube moves?")
    return Asking(f"{full} {which}", [*rows(buttons, 1)])


def _review(turn: Turn, control: ControlFor) -> Asking:
    answers, player = turn.answers, turn.state.player
    buttons = [Button(say("End turn"), control("end"), "success")]
    for number, bed in player.remaining_beds.items():
        if f"fill {number}" in answers:
            label = say_plural(
                "Fill bed {bed} with {count} cat",
                "Fill bed {bed} with {count} cats",
                bed.empty.bit_count(),
                bed=number,
            )
            buttons.append(Button(label, control(f"fill {number}"), "primary", emoji="🐈"))
    if "cat" in answers:
        buttons.append(Button(say("Place a cat"), control("cat")))
    options = [
        Option(
            tile_label(turn.tiles_returned(index)[number - 1]),
            control(f"first {index} {number}"),
            say("Now number {number} of its bed. Choose it to go first.", number=position),
        )
        for index, order in turn.orders.items()
        for position, number in enumerate(order, 1)
        if position > 1
    ]
    menu: Screen = [Menu(say("Optional: reorder the returned tiles"), options)] if options else []
    return Asking(say("### Happy with that?"), menu, tuple(buttons))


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
