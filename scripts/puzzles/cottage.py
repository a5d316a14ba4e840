"""Cottage Garden puzzles: a turn that can fill a bed, with each planting that could played out."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from bot.cottage.computers import SKILLS
from bot.features.puzzles.shipped import Puzzle
from engine.cottage.computer import Line, plan
from engine.cottage.moves import End, LayTile, Move, PlaceCat, PlacePot, Refill, Score
from engine.cottage.rules import RULES
from engine.cottage.shapes import BITS, Cell, Laying, cells_in
from engine.cottage.state import State
from engine.cottage.tracks import BLUE, ORANGE
from engine.cottage.turn import played
from engine.rules import Json
from scripts.puzzles.keeping import few, hardness

# The points by which the answer beats the next best result, and the greedy move.
OVER_NEXT, OVER_GREEDY = 2, 3
# The largest tile's cells, and the most cats and pots that one bed earns.
LARGEST, MOST_EARNED = 6, 4


class _Planting(NamedTuple):
    # The empty cells that it leaves in its bed, and the points' worth that it hides.
    left: int
    hides: int
    line: Line
    bed: int
    # A tile's space and how it lies, or the cell of a pot.
    at: Cell
    laid: Laying | None

    @property
    def effect(self) -> tuple[int, ...]:
        """Plantings that agree in this lead to the same scores."""
        cats, bed, laid = (
            self.line.state.player.cats,
            self.line.state.player.bed(self.bed),
            self.laid,
        )
        if self.left > cats + MOST_EARNED:
            return (cats,)
        pots = bed.pots & ~laid.cells | laid.pots if laid else bed.pots | BITS[self.at]
        cloches = bed.cloches & ~laid.cells | laid.cloches if laid else bed.cloches
        return cats, self.bed, self.left, pots.bit_count(), cloches.bit_count()

    def made(self) -> Line:
        if self.laid is None:
            return self.line.then(PlacePot(seat=0, bed=self.bed, at=self.at))
        shape, corner = self.laid.shape, self.laid.at
        return self.line.then(LayTile(seat=0, space=self.at, bed=self.bed, shape=shape, at=corner))


def of_a_game(rng: Random) -> Iterator[Puzzle]:
    """From each turn of a solo game, as far as its last before the final round."""
    setup, skill = RULES.deal(1, {}, rng), SKILLS[rng.choice(["beginner", "regular"])]
    state, moves = RULES.start(1, {}, setup), list[Json]()
    while state.turns_left(0) > 1:
        yield from _of_a_turn(setup, moves, state)
        for move in plan(state, skill):
            state, moves = played(state, move), [*moves, move.spelled()]


def _plantings(state: State) -> Iterator[_Planting]:
    """Tiles of one shape are one, and a refill is only for the tiles that it brings."""
    start, seen = Line(state), set[str]()
    for line in [start, start.then(Refill(seat=0))] if state.may_refill else [start]:
        for space, tile in line.state.row.items():
            for number, bed in state.player.remaining_beds.items():
                for laid in bed.room_for(tile) if tile.shape not in seen else ():
                    pots, cloches = bed.hidden_by(laid)
                    left = (bed.empty & ~laid.cells).bit_count()
                    yield _Planting(left, pots + 2 * cloches, line, number, space, laid)
            seen.add(tile.shape)
    for number, bed in state.player.remaining_beds.items():
        for cell in cells_in(bed.empty):
            yield _Planting((bed.empty ^ BITS[cell]).bit_count(), 0, start, number, cell, None)


def _next_steps(state: State) -> Iterator[list[Move]]:
    """All that can still change the score. To a token, one empty cell is as good as another."""
    player = state.player
    gaps = {number: cells_in(bed.empty) for number, bed in player.remaining_beds.items()}
    if state.pots_earned:
        for number in filter(gaps.get, gaps):
            yield [PlacePot(seat=0, bed=number, at=gaps[number][0])]
        return
    for number, cells in gaps.items():
        if len(cells) <= player.cats:
            cats = [PlaceCat(seat=0, bed=number, at=cell) for cell in cells]
            cubes: list[list[int | None]] = [
                [*player.movable(player.bed(number), track)] or [None] for track in (ORANGE, BLUE)
            ]
            for orange, blue in product(*cubes):
                yield [*cats, Score(seat=0, bed=number, orange=orange, blue=blue)]


def _then(line: Line, moves: list[Move]) -> Line:
    for move in moves:
        line = line.then(move)
    return line


def _endings(line: Line) -> Iterator[Line]:
    if not (line.state.pots_earned or line.state.complete_beds):
        yield line
    for moves in _next_steps(line.state):
        yield from _endings(_then(line, moves))


def _score(line: Line) -> int:
    return line.state.player.score


def _greedy(plantings: list[_Planting]) -> Line:
    """It comes as near to filling a bed as the row allows, and then takes the most at each step."""
    in_row = (each for each in plantings if not each.line.moves)
    line = min(in_row, key=lambda each: (each.left, each.hides, each.laid is not None)).made()
    while steps := [_then(line, moves) for moves in _next_steps(line.state)]:
        line = max(steps, key=_score)
    return line


def _plain(line: Line) -> bool:
    """One bed filled with a pot and cats, which takes no more than counting."""
    beds = sum(isinstance(move, Score) for move in line.moves)
    return isinstance(line.moves[0], PlacePot) and beds == 1


def _spelled(line: Line) -> list[Json]:
    while line.state.too_many_cats:
        beds = line.state.player.remaining_beds
        roomy = max(beds, key=lambda number: beds[number].empty.bit_count())
        line = line.then(PlaceCat(seat=0, bed=roomy, at=cells_in(beds[roomy].empty)[0]))
    return [move.spelled() for move in line.then(End(seat=0)).moves]


def _of_a_turn(setup: Json, moves: list[Json], state: State) -> Iterator[Puzzle]:
    player = state.player
    gaps = {number: bed.empty.bit_count() for number, bed in player.remaining_beds.items()}
    if min(gaps.values()) > LARGEST + player.cats:
        return
    plantings = list(_plantings(state))
    hopeful = [e for e in plantings if min(e.left, gaps[3 - e.bed]) <= e.line.state.player.cats]
    alike = {each.effect: each for each in hopeful}
    scores = {effect: {*map(_score, _endings(each.made()))} for effect, each in alike.items()}
    top, *lower = sorted({player.score}.union(*scores.values()), reverse=True)
    ways = [each for each in hopeful if top in scores[each.effect]]
    if not lower or lower[0] > top - OVER_NEXT or not few(len(ways), len(plantings)):
        return
    winning = [max(_endings(each.made()), key=_score) for each in ways]
    greedy = _greedy(plantings)
    # A greedy move that scores nothing tempts nobody.
    clear = player.score < _score(greedy) <= top - OVER_GREEDY
    if clear and not any(map(_plain, winning)):
        answer = min(winning, key=lambda line: len(line.moves))
        yield Puzzle(
            setup,
            moves,
            top - player.score,
            _spelled(answer),
            _spelled(greedy),
            hardness(len(answer.moves), len(winning), len(plantings)),
        )
