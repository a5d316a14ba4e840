"""Each question of a turn, as words and buttons."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.cottage import news
from bot.cottage.drafting import Question, Turn, cell_key, position_key, way_key
from bot.screens.parts import (
    BUTTONS_IN_A_ROW,
    OPTIONS_IN_A_MENU,
    Button,
    Control,
    Menu,
    Option,
    Row,
    Screen,
    lines,
    rows,
)
from engine.cottage.shapes import CELLS, SIDE, Cell, Laying, Tile
from engine.cottage.tidiness import Position, best_fits
from engine.cottage.tracks import ORANGE
from render.cottage.decisions import WAYS_ACROSS
from render.cottage.positions import sheet_columns
from render.cottage.tiles import tile_name
from render.cottage.words import bed_label, items, letter_of, showing_words
from render.language import points, say, say_plural, translated

ControlFor = Callable[[str], Control]
_CUBES = {"orange": "🟧", "blue": "🟦"}


class Asking(NamedTuple):
    text: str
    controls: Screen
    # Buttons that share the last row with Undo.
    buttons: tuple[Button, ...] = ()


def tile_label(tile: Tile, letter: str = "") -> str:
    cells = say_plural("{count} cell", "{count} cells", tile.size)
    return " · ".join(filter(None, (letter, tile_name(tile), cells)))


def _row(turn: Turn) -> dict[str, tuple[Tile, str]]:
    return {letter_of(space): (tile, tile.shape) for space, tile in turn.state.row.items()}


def shelf(turn: Turn) -> dict[str, tuple[Tile, str]]:
    """The lettered tiles that the question is about. A way round has a small letter."""
    if turn.question is Question.WAY and turn.tile:
        shapes = dict.fromkeys(laid.shape for _, laid in turn.positions)
        return {way: (turn.tile, shape) for way, shape in zip("abcdefgh", shapes, strict=False)}
    return _row(turn) if turn.question is Question.PLANT else {}


def shown_positions(turn: Turn) -> list[Position]:
    if turn.question is Question.FIT:
        return best_fits(turn.state.player, turn.positions)
    return turn.positions


def choices(turn: Turn) -> dict[str, str]:
    """The label of each answer to the two questions with which a turn can begin."""
    if turn.question is Question.PAY:
        return {
            f"pay {track.colour} {cube}": f"{translated(track.move_label(cube, to))} · "
            f"{points(to - cube)}"
            for track, cube, to in turn.state.player.payments
        }
    labels = {f"tile {t.number}": tile_label(t, letter) for letter, (t, _) in _row(turn).items()}
    return labels | {"pot": say("Pot · 1 cell")}


def asking(turn: Turn, control: ControlFor, *, blind: bool = False) -> Asking:
    return (_BLIND_ASKERS if blind else _ASKERS)[turn.question](turn, control)


def _pay(turn: Turn, control: ControlFor) -> Asking:
    labels = choices(turn)
    controls: Screen = []
    for track, payments in groupby(turn.state.player.payments, key=lambda each: each[0]):
        answers = {f"pay {track.colour} {cube}": f"{cube} → {to}" for _, cube, to in payments}
        controls += rows(
            [
                Button(label, control(key), emoji=_CUBES[track.colour], spoken=labels[key])
                for key, label in answers.items()
            ]
        )
    return Asking(say("### Pay first: which cube goes back?"), controls)


def plantings(turn: Turn, control: ControlFor) -> Screen:
    """A button for each tile of the row, and for the pot."""
    buttons = []
    for letter, (tile, _) in _row(turn).items():
        key = control(f"tile {tile.number}")
        if turn.fits(tile):
            buttons.append(Button(letter, key, "primary", spoken=tile_label(tile, letter)))
        else:
            misfit = say("{letter} · {tile} · fits nowhere", letter=letter, tile=tile_name(tile))
            buttons.append(Button(letter, key, disabled=True, spoken=misfit))
    return [
        Row([*buttons, Button(say("Pot"), control("pot"), "primary", spoken=say("Pot · 1 cell"))])
    ]


def _plant(turn: Turn, control: ControlFor) -> Asking:
    refill = []
    if turn.state.may_refill:
        gaps = min(4 - len(turn.state.row), len(turn.state.queue))
        label = say("Refill for a cat")
        spoken = say_plural(
            "Spend a cat: {count} more tile", "Spend a cat: {count} more tiles", gaps
        )
        refill.append(Button(label, control("refill"), emoji="🐈", spoken=spoken))
    return Asking(
        say("### Your turn: take a tile or a pot"), plantings(turn, control), tuple(refill)
    )


def _way(turn: Turn, control: ControlFor) -> Asking:
    assert turn.tile is not None
    controls: Screen = []
    for number, bed in turn.state.player.remaining_beds.items():
        buttons, room = [], bed.room_for(turn.tile)
        for letter, (_, shape) in shelf(turn).items():
            layings = [laid for laid in room if laid.shape == shape]
            label, key = f"{number} {letter}", control(way_key(number, shape))
            spoken = f"{bed_label(number)} · {letter}"
            if not layings:
                buttons.append(Button(label, key, disabled=True, spoken=spoken))
                continue
            clean = any(not any(bed.hidden_by(laid)) for laid in layings)
            buttons.append(_warned(label, key, "" if clean else say("hides something"), spoken))
        controls += (
            r for r in rows(buttons, WAYS_ACROSS) if not all(b.disabled for b in r.buttons)
        )
    text = say("### Which bed, and which way round?")
    return Asking(lines(text, _key_to(controls)), controls)


def _key_to(controls: Screen) -> str | None:
    """What sets a button apart that hides something. Five to a row leave no room for a sign."""
    buttons = [each for part in controls if isinstance(part, Row) for each in part.buttons]
    warned = [each for each in buttons if each.style == "secondary" and not each.disabled]
    if not warned:
        return None
    if warned[0].emoji:
        return say("-# ⚠️ hides a pot or a cloche.")
    return say("-# A grey button hides a pot or a cloche.")


def _warned(label: str, control: Control, warning: str, spoken: str) -> Button:
    if warning:
        return Button(label, control, emoji="⚠️", spoken=f"{spoken}, {warning}")
    return Button(label, control, "primary", spoken=spoken)


def _laying_button(
    turn: Turn, control: ControlFor, bed: int, laid: Laying, label: str, spoken: str
) -> Button:
    hidden = turn.state.player.bed(bed).hidden_by(laid)
    warning = say("hides {items}", items=items(*hidden)) if any(hidden) else ""
    return _warned(label, control(position_key(bed, laid)), warning, spoken)


def _grid(buttons: list[Button], across: int) -> Screen:
    if across == BUTTONS_IN_A_ROW:
        buttons = [replace(each, emoji=None) for each in buttons]
    return [*rows(buttons, across)]


def _position(turn: Turn, control: ControlFor) -> Asking:
    buttons = [
        _laying_button(turn, control, bed, laid, str(index), say("Position {number}", number=index))
        for index, (bed, laid) in enumerate(shown_positions(turn), 1)
    ]
    controls = _grid(buttons, sheet_columns(len(buttons)))
    text = say("### {tile}: where?", tile=tile_name(turn.tile) if turn.tile else _in_hand(turn))
    more = (Button(say("Somewhere else"), control("else")),) if "else" in turn.answers else ()
    return Asking(lines(text, _key_to(controls)), controls, more)


def _in_hand(turn: Turn) -> str:
    if turn.tile:
        return say("Your cloche")
    if turn.token:
        return say("Your pot") if turn.token == "pot" else say("Your cat")
    return say("You earned a pot") if turn.state.pots_earned else say("Your extra cat")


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
    """A keypad that looks like the bed."""
    assert turn.bed is not None
    answers, buttons = turn.answers, []
    layings = {laid.at: laid for _, laid in turn.positions} if turn.tile else {}
    for cell in CELLS:
        key, label, spoken = f"on {cell_key(cell)}", str(cell), _spoken(cell)
        if cell in layings:
            buttons.append(_laying_button(turn, control, turn.bed, layings[cell], label, spoken))
        elif key in answers:
            buttons.append(Button(label, control(key), "primary", spoken=spoken))
        else:
            buttons.append(Button(label, control(key), disabled=True, spoken=spoken))
    controls = _grid(buttons, SIDE)
    text = say("### {heading}: where in bed {bed}?", heading=_in_hand(turn), bed=turn.bed)
    return Asking(lines(text, _key_to(controls)), controls)


def _cube(turn: Turn, control: ControlFor) -> Asking:
    state, track = turn.state, turn.track_asked
    number = state.complete_beds[0]
    bed = state.player.bed(number)
    buttons = [
        Button(
            news.advance_label(advance, short=True),
            control(f"{track.colour} {cube}"),
            emoji=_CUBES[track.colour],
            spoken=news.advance_label(advance),
        )
        for cube, advance in turn.advances.items()
    ]
    full = say("### Bed {bed} is full!\nIt shows {items}.", bed=number, items=showing_words(bed))
    which = say("Which blue cube moves, a space for each cloche?")
    if track == ORANGE:
        which = say("Which orange cube moves, a space for each pot?")
    return Asking(f"{full} {which}", [*rows(buttons, 1)])


def _blind_cube(turn: Turn, control: ControlFor) -> Asking:
    colour = turn.track_asked.colour
    buttons = [
        Button(
            str(cube),
            control(f"{colour} {cube}"),
            emoji=_CUBES[colour],
            spoken=say("The cube on {space}", space=cube),
        )
        for cube in turn.advances
    ]
    return _cube(turn, control)._replace(controls=[Row(buttons)])


def _blind_review(turn: Turn, control: ControlFor) -> Asking:
    """The order of the returned tiles makes no difference to this turn."""
    return Asking(say("### Happy with that?"), [], _review(turn, control).buttons)


def _review(turn: Turn, control: ControlFor) -> Asking:
    answers, player = turn.answers, turn.state.player
    buttons = []
    for number, bed in player.remaining_beds.items():
        if f"fill {number}" in answers:
            spoken = say_plural(
                "Fill bed {bed} with {count} cat",
                "Fill bed {bed} with {count} cats",
                bed.empty.bit_count(),
                bed=number,
            )
            label = say("Fill bed {bed}", bed=number)
            buttons.append(
                Button(label, control(f"fill {number}"), "primary", emoji="🐈", spoken=spoken)
            )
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
    ][:OPTIONS_IN_A_MENU]
    menu: Screen = [Menu(say("Reorder the returned tiles"), options)] if options else []
    text = lines(say("### Happy with that?"), news.outcome(turn.happened), _after_paying(turn))
    return Asking(text, menu, tuple(buttons))


def _after_paying(turn: Turn) -> str | None:
    if not (turn.start.must_pay and turn.orders):
        return None
    return say(
        "With the payment: {before} → {after} points.",
        before=turn.start.player.score,
        after=turn.state.player.score,
    )


_ASKERS = {
    Question.PAY: _pay,
    Question.PLANT: _plant,
    Question.FIT: _position,
    Question.WAY: _way,
    Question.POSITION: _position,
    Question.BED: _bed,
    Question.CELL: _cell,
    Question.CUBE: _cube,
    Question.REVIEW: _review,
}
_BLIND_ASKERS = _ASKERS | {Question.CUBE: _blind_cube, Question.REVIEW: _blind_review}
