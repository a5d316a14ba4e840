"""Every fact of the pictures, in plain text."""

from itertools import groupby

from engine.cottage.bed import Bed
from engine.cottage.gardener import LAST_ROUND
from engine.cottage.player import Player, showing
from engine.cottage.shapes import Laying, Tile, cells_in
from engine.cottage.state import State
from engine.cottage.tracks import BLUE, ORANGE, TRACKS
from engine.words import counted, listed, points
from render.cottage.tiles import tile_name

# A refill takes four at most, so this is three turns' worth.
QUEUE_SHOWN = 12
_MARKS = {"X": "flower", "P": "pot", "C": "cloche", "K": "cat"}


def _rows(shape: str, blank: str) -> list[str]:
    def run(mark: str, length: int) -> str:
        word = _MARKS.get(mark, blank)
        return f"{length} empty" if word == "empty" else counted(length, word)

    return [
        " ".join(run(mark, len(list(same))) for mark, same in groupby(row))
        for row in shape.split("/")
    ]


def shape_words(shape: str) -> str:
    """
    >>> shape_words(".P./XXX")
    '1 gap 1 pot, over 3 flowers'
    """
    return ", over ".join(_rows("/".join(row.rstrip(".") for row in shape.split("/")), "gap"))


def tile_words(tile: Tile) -> str:
    return f"{tile_name(tile)} ({shape_words(tile.shape)})"


def laying_words(laid: Laying) -> str:
    rows = groupby(cells_in(laid.cells), key=lambda cell: cell.row)
    return "; ".join(
        f"row {row} at {' '.join(str(c.column) for c in cells)}" for row, cells in rows
    )


def items(pots: int, cloches: int) -> str:
    parts = [counted(count, noun) for count, noun in ((pots, "pot"), (cloches, "cloche")) if count]
    return listed(parts) if parts else "nothing"


def showing_words(bed: Bed) -> str:
    return items(showing(bed, ORANGE), showing(bed, BLUE))


def bed_words(number: int, bed: Bed | None) -> list[str]:
    if bed is None:
        return [f"Bed {number} has left the game."]
    facts = f"{counted(len(bed.tiles), 'tile')}, {bed.empty.bit_count()} cells empty"
    facts += f", shows {showing_words(bed)}"
    rows = [f"Row {row}: {text}." for row, text in enumerate(_rows(str(bed), "empty"), 1)]
    tokens = bed.covered & bed.pots & ~sum(laid.cells for _, laid in bed.tiles)
    where = [f"row {cell.row} column {cell.column}" for cell in cells_in(tokens)]
    return [
        f"Bed {number}: {facts}.",
        " ".join(rows),
        *([f"Pot tokens: {listed(where)}."] if where else []),
    ]


def standing(player: Player) -> str:
    pieces = f"{counted(player.cats, 'cat')}, {counted(player.beehives, 'beehive')}"
    return f"{points(player.score)}, {pieces}"


def player_words(name: str, player: Player) -> list[str]:
    lines = [f"Garden of {name}: {standing(player)}."]
    for number, bed in enumerate(player.beds, 1):
        lines += bed_words(number, bed)
    return lines + [
        f"{track.colour.capitalize()} cubes on {listed(player.cubes(track))}; "
        f"the red line is before {track.red_line}."
        for track in TRACKS
    ]


def stage(state: State) -> str:
    return "Last round" if state.last_round else f"Round {state.die} of {LAST_ROUND}"


def nursery_words(state: State, seat: int | None) -> list[str]:
    lines = [f"{stage(state)}. The gardener faces {state.stop}."]
    if not state.last_round:
        left = state.turns_left(state.seat if seat is None else seat)
        lines.append(f"Turns until the last round: {left}.")
    if seat is not None:
        lines.append(f"Your next turn has {state.walk.stop(state.next_turn(seat))}.")
    for row, spaces in groupby(sorted(state.nursery), key=lambda space: space.row):
        tiles = (f"{space.column} {tile_words(state.nursery[space])}" for space in spaces)
        lines.append(f"Nursery row {row}, by column: {'; '.join(tiles)}.")
    queue = "; ".join(shape_words(tile.shape) for tile in state.queue[:QUEUE_SHOWN]) or "empty"
    lines.append(f"Queue of {len(state.queue)}, from the front: {queue}.")
    return lines
