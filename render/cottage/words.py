"""Every fact of the pictures, in plain text."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import groupby
from string import ascii_uppercase

from engine.cottage.bed import Bed
from engine.cottage.gardener import LAST_ROUND, SPACES, Stop
from engine.cottage.player import Player, showing
from engine.cottage.shapes import Cell, Laying, Tile, cells_in
from engine.cottage.state import State
from engine.cottage.tracks import BLUE, ORANGE
from engine.cottage.turn import foreseen
from engine.cottage.worth import worth
from render.cottage.tiles import tile_name
from render.language import listed, once_a_language, points, say, say_plural

# The nursery's spaces have the letters A to P, and the front of the queue has the rest.
QUEUE_SHOWN = len(ascii_uppercase) - len(SPACES)


def letter_of(space: Cell) -> str:
    return ascii_uppercase[SPACES.index(space)]


def letters(state: State) -> dict[Tile, str]:
    """The mark by which pictures, buttons, menus and hints know each tile."""
    nursery = {tile: letter_of(space) for space, tile in sorted(state.nursery.items())}
    return nursery | dict(zip(state.queue, ascii_uppercase[len(SPACES) :], strict=False))


def tile_count(count: int) -> str:
    return say_plural("{count} tile", "{count} tiles", count)


def queue_length(count: int) -> str:
    """For where there is little room."""
    return say_plural("{count} tile", "{count} tiles", count, context="in the queue")


def cat_count(count: int) -> str:
    return say_plural("{count} cat", "{count} cats", count)


def beehive_count(count: int) -> str:
    return say_plural("{count} beehive", "{count} beehives", count)


def bed_label(number: int) -> str:
    return say("Bed {bed}", bed=number)


_COUNTS: dict[str, Callable[[int], str]] = {
    "X": lambda count: say_plural("{count} flower", "{count} flowers", count),
    "P": lambda count: say_plural("{count} pot", "{count} pots", count),
    "C": lambda count: say_plural("{count} cloche", "{count} cloches", count),
    "K": cat_count,
}


def _gaps(count: int) -> str:
    return say_plural("{count} gap", "{count} gaps", count)


def _empty_cells(count: int) -> str:
    return say_plural("{count} empty", "{count} empty", count, context="cells")


@once_a_language
def _row_words(row: str, blank: Callable[[int], str]) -> str:
    return " ".join(_COUNTS.get(mark, blank)(len(list(same))) for mark, same in groupby(row))


@once_a_language
def shape_words(shape: str) -> str:
    """
    >>> shape_words(".P./XXX")
    '1 gap 1 pot, over 3 flowers'
    """
    rows = (_row_words(row.rstrip("."), _gaps) for row in shape.split("/"))
    return reduce(
        lambda above, below: say(
            "{above}, over {below}", context="rows of a tile", above=above, below=below
        ),
        rows,
    )


def tile_words(tile: Tile, letter: str) -> str:
    return f"{letter} · {tile_name(tile)} ({shape_words(tile.shape)})"


def laying_words(laid: Laying) -> str:
    rows = groupby(cells_in(laid.cells), key=lambda cell: cell.row)
    return "; ".join(
        say("row {row} at {columns}", row=row, columns=" ".join(str(c.column) for c in cells))
        for row, cells in rows
    )


def pointed_words(pointed: Sequence[tuple[int, Cell]]) -> list[str]:
    places = "; ".join(
        say(
            "bed {bed}, row {row} at {columns}",
            bed=bed,
            row=row,
            columns=" ".join(str(c.column) for _, c in cells),
        )
        for (bed, row), cells in groupby(pointed, key=lambda each: (each[0], each[1].row))
    )
    return [say("Framed in blue: {places}.", places=places)] if places else []


def items(pots: int, cloches: int) -> str:
    parts = [_COUNTS[mark](count) for mark, count in (("P", pots), ("C", cloches)) if count]
    return listed(parts) if parts else say("nothing", context="no pots or cloches")


def showing_words(bed: Bed) -> str:
    return items(showing(bed, ORANGE), showing(bed, BLUE))


def bed_words(number: int, bed: Bed | None) -> list[str]:
    return [*_bed_words(number, bed)]


@once_a_language
def _bed_words(number: int, bed: Bed | None) -> list[str]:
    if bed is None:
        return [say("Bed {bed} has left the game.", bed=number)]
    facts = say_plural(
        "Bed {bed}: {tiles}, {count} cells empty, shows {items}.",
        "Bed {bed}: {tiles}, {count} cells empty, shows {items}.",
        bed.empty.bit_count(),
        bed=number,
        tiles=tile_count(len(bed.tiles)),
        items=showing_words(bed),
    )
    rows = " ".join(
        say("Row {row}: {cells}.", row=row, cells=_row_words(marks, _empty_cells))
        for row, marks in enumerate(str(bed).split("/"), 1)
    )
    tokens = bed.covered & bed.pots & ~sum(laid.cells for _, laid in bed.tiles)
    where = [say("row {row} column {column}", row=r, column=c) for r, c in cells_in(tokens)]
    return [facts, rows, *([say("Pot tokens: {cells}.", cells=listed(where))] if where else [])]


def prospect_words(state: State, seat: int) -> list[str]:
    return [
        say_plural(
            "Bed {bed}: worth {points}, {count} cell empty.",
            "Bed {bed}: worth {points}, {count} cells empty.",
            bed.empty.bit_count(),
            bed=number,
            points=points(worth(state, seat, bed)),
        )
        for number, bed in state.players[seat].remaining_beds.items()
    ]


def score_words(player: Player) -> str:
    return f"{points(player.score)}, {cat_count(player.cats)}, {beehive_count(player.beehives)}"


def player_words(
    name: str, player: Player, *, blind: bool = False, tracks: bool = True
) -> list[str]:
    score = cat_count(player.cats) if blind else score_words(player)
    lines = [say("Garden of {name}: {score}.", name=name, score=score)]
    for number, bed in enumerate(player.beds, 1):
        lines += bed_words(number, bed)
    if not tracks:
        return lines
    return [
        *lines,
        say(
            "Orange cubes on {spaces}; the red line is before {space}.",
            spaces=listed(player.orange),
            space=ORANGE.red_line,
        ),
        say(
            "Blue cubes on {spaces}; the red line is before {space}.",
            spaces=listed(player.blue),
            space=BLUE.red_line,
        ),
    ]


def stage(state: State) -> str:
    if state.last_round:
        return say("Final round")
    return say("Round {round} of {rounds}", round=state.die, rounds=LAST_ROUND)


def stage_words(state: State, seat: int) -> str:
    if state.last_round:
        return f"{stage(state)}."
    left = say("Turns until the final round: {turns}.", turns=state.turns_left(seat))
    return f"{stage(state)}. {left}"


def spare_words(state: State) -> str:
    if state.last_round:
        return say("Scored beds are not replaced.")
    return " ".join([say("The spare bed:"), bed_words(0, state.spare)[1]])


def coming_stop(state: State, seat: int | None) -> Stop | None:
    """Where the gardener stands for the seat's next turn, if it is to have one."""
    if seat is None or not any(foreseen(state, seat).player.beds):
        return None
    return state.walk.stop(state.next_turn(seat))


def nursery_words(state: State, seat: int | None) -> list[str]:
    lines = [f"{stage(state)}. " + say("The gardener faces {line}.", line=state.stop.label)]
    if not state.last_round:
        left = state.turns_left(state.seat if seat is None else seat)
        lines.append(say("Turns until the final round: {turns}.", turns=left))
    if coming := coming_stop(state, seat):
        lines.append(say("Your next turn has {line}.", line=coming.label))
    for row, spaces in groupby(sorted(state.nursery), key=lambda space: space.row):
        tiles = "; ".join(
            say(
                "column {column}, {tile}",
                column=space.column,
                tile=tile_words(state.nursery[space], letter_of(space)),
            )
            for space in spaces
        )
        lines.append(say("Nursery row {row}: {tiles}.", row=row, tiles=tiles))
    marks = letters(state)
    queue = "; ".join(f"{marks[t]} · {shape_words(t.shape)}" for t in state.queue[:QUEUE_SHOWN])
    lines.append(
        say("Queue of {length}, from the front: {shapes}.", length=len(state.queue), shapes=queue)
        if queue
        else say("Queue of 0, from the front: empty.")
    )
    return lines
