"""A computer gardener. It plans its own turns ahead, along the gardener's known walk."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from engine.cottage.bed import Bed
from engine.cottage.judgement import Taste, bed_promise, cubes_worth, promise, toil, worth
from engine.cottage.moves import End, LayTile, Move, Pay, PlaceCat, PlacePot, Refill, Score
from engine.cottage.shapes import BITS, Cell, Laying, Tile, cells_in, layings
from engine.cottage.state import State
from engine.cottage.tracks import BLUE, ORANGE
from engine.cottage.turn import passed, played
from engine.values import replace


class Skill(NamedTuple):
    taste: Taste
    # How many of its turns it looks ahead, and how many lines of play it keeps at each.
    depth: int
    width: int


class Line(NamedTuple):
    """A line of play: where it stands, and its moves as far as the end of the turn in hand."""

    state: State
    moves: tuple[Move, ...] = ()
    settled: bool = False

    def then(self, move: Move) -> "Line":
        moves = self.moves if self.settled else (*self.moves, move)
        return Line(played(self.state, move), moves, self.settled or isinstance(move, End))


# A way to plant that has been judged roughly, and not yet played out: its hope, its line, the bed,
# and the space of a tile with its laying, or the cell of a pot with none. There are very many.
_Idea = tuple[float, Line, int, Cell, Laying | None]


@lru_cache(maxsize=1 << 9)
def _move(kind: type[Move], **fields: object) -> Move:
    """Making one takes longer than playing it."""
    return kind.model_validate(fields)


def plan(state: State, skill: Skill) -> tuple[Move, ...]:
    """The rest of the turn in hand."""
    start = Line(replace(state, events=()))
    lines = list(_finishes(start, skill.taste)) if state.planted else [start]
    return _best_line(lines, state.seat, skill)[1].moves


def outlook(state: State, seat: int, skill: Skill) -> float:
    """The score that a seat can expect, between two turns."""
    return _best_line([Line(replace(state, events=()), settled=True)], seat, skill)[0]


def _best_line(lines: list[Line], seat: int, skill: Skill) -> tuple[float, Line]:
    taste = skill.taste
    judged = [(worth(line.state, seat, taste), line) for line in lines]
    for _turn in range(skill.depth - (lines[0].settled and bool(lines[0].moves))):
        ideas: list[_Idea] = []
        found: dict[object, tuple[float, Line]] = {}
        for _, line in judged:
            if any(line.state.players[seat].beds):
                line = Line(_rivals_played(line.state, seat), line.moves, line.settled)
            if any(line.state.players[seat].beds):
                ideas += _ideas(line, taste)
            else:
                found[len(found)] = line.state.players[seat].score, line
        for idea in nlargest(skill.width, ideas, key=itemgetter(0)):
            for line in _finishes(_planted(idea), taste):
                player = line.state.players[seat]
                beds = [bed and (bed.covered, bed.pots, bed.cloches) for bed in player.beds]
                same = (*beds, player.orange, player.blue, player.cats)
                if same not in found:
                    found[same] = worth(line.state, seat, taste), line
        judged = nlargest(skill.width, found.values(), key=itemgetter(0))
    return max(judged, key=itemgetter(0))


def _rivals_played(state: State, seat: int) -> State:
    """The seat's next turn, if each rival takes the largest tile of its row."""
    while state.seat != seat and any(state.players[seat].beds):
        nursery = state.nursery.copy()
        if sizes := {space: tile.size for space, tile in state.row.items()}:
            del nursery[max(sizes, key=sizes.__getitem__)]
        state = passed(replace(state, nursery=nursery))
    return state


def _ideas(line: Line, taste: Taste) -> Iterator[_Idea]:
    seat = line.state.seat
    if line.state.must_pay:
        track, cube, _ = min(line.state.player.payments, key=lambda way: (way[1] - way[2], way[1]))
        line = line.then(_move(Pay, seat=seat, **{track.colour: cube}))
    seen: set[Tile] = set()
    for each in [line, line.then(_move(Refill, seat=seat))] if line.state.may_refill else [line]:
        state, player = each.state, each.state.player
        base = worth(state, seat, taste)
        tiles = {space: tile for space, tile in state.row.items() if tile not in seen}
        for number, bed in player.remaining_beds.items():
            face = bed.empty, bed.covered, bed.pots, bed.cloches
            others = base - bed_promise(bed, taste)
            for space, tile in tiles.items():
                for hope, laid in _best_layings(face, tile.shape, player.cats, taste):
                    yield others + hope, each, number, space, laid
            if each is line:
                hope, cell = _best_cell(bed, taste, pot=True)
                yield others + hope, each, number, cell, None
        seen.update(tiles.values())


@lru_cache(maxsize=1 << 10)
def _best_layings(
    face: tuple[int, int, int, int], shape: str, cats: int, taste: Taste
) -> list[tuple[float, Laying]]:
    empty, covered, pots, cloches = face
    judged = []
    for laid in layings(shape):
        if not laid.cells & covered:
            rest = ~laid.cells
            gaps = empty & rest
            cost = toil(gaps, taste)
            if gaps.bit_count() <= cats:
                cost = min(cost, taste.cat * gaps.bit_count())
            shown = taste.pot * (pots & rest | laid.pots).bit_count()
            shown += taste.cloche * (cloches & rest | laid.cloches).bit_count()
            judged.append((shown - cost, laid))
    return sorted(judged, key=itemgetter(0), reverse=True)[:3]


def _best_cell(bed: Bed, taste: Taste, *, pot: bool) -> tuple[float, Cell]:
    cell = _most_awkward(bed.empty, taste)
    pots = bed.pots | BITS[cell] if pot else bed.pots
    return promise(bed.empty ^ BITS[cell], pots, bed.cloches, taste), cell


@lru_cache(maxsize=1 << 10)
def _most_awkward(empty: int, taste: Taste) -> Cell:
    return min(cells_in(empty), key=lambda cell: toil(empty ^ BITS[cell], taste))


def _planted(idea: _Idea) -> Line:
    _, line, bed, cell, laid = idea
    seat = line.state.seat
    if laid is None:
        return line.then(_move(PlacePot, seat=seat, bed=bed, at=cell))
    return line.then(_move(LayTile, seat=seat, space=cell, bed=bed, shape=laid.shape, at=laid.at))


def _token(state: State, taste: Taste, *, pot: bool) -> Move:
    gains = []
    for number, bed in state.player.remaining_beds.items():
        if bed.empty:
            hope, cell = _best_cell(bed, taste, pot=pot)
            gains.append((hope - bed_promise(bed, taste), number, cell))
    _, number, cell = max(gains)
    return _move(PlacePot if pot else PlaceCat, seat=state.seat, bed=number, at=cell)


def _scorings(state: State, taste: Taste) -> list[Move]:
    """The two best choices of cubes."""
    number = state.complete_beds[0]
    player, left = state.player, state.turns_left(state.seat)
    bed = player.bed(number)

    def merit(cubes: tuple[int | None, ...]) -> float:
        pairs = zip((ORANGE, BLUE), cubes, strict=True)
        advances = [state.advance(bed, track, cube) for track, cube in pairs if cube is not None]
        after = player
        for advance in advances:
            after = after.advanced(advance)
        extras = sum(taste.cat * each.cat + 2 * taste.pot * each.pot for each in advances)
        return cubes_worth(after, left, taste) + extras

    options: list[list[int | None]] = [[*player.movable(bed, t)] or [None] for t in (ORANGE, BLUE)]
    best = nlargest(2, product(*options), key=merit)
    return [_move(Score, seat=state.seat, bed=number, orange=o, blue=b) for o, b in best]


def _finishes(line: Line, taste: Taste) -> Iterator[Line]:
    """The sensible ends of a turn that has planted."""
    state = line.state
    if state.pots_earned:
        yield from _finishes(line.then(_token(state, taste, pot=True)), taste)
    elif state.complete_beds:
        for move in _scorings(state, taste):
            yield from _finishes(line.then(move), taste)
    else:
        for number, bed in state.player.remaining_beds.items():
            if bed.empty.bit_count() <= state.player.cats:
                filled = line
                for cell in cells_in(bed.empty):
                    filled = filled.then(_move(PlaceCat, seat=state.seat, bed=number, at=cell))
                yield from _finishes(filled, taste)
        if state.too_many_cats:
            yield from _finishes(line.then(_token(state, taste, pot=False)), taste)
        else:
            yield line.then(_move(End, seat=state.seat))
