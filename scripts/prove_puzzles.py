"""Prove every shipped puzzle: `python -m scripts.prove_puzzles`.

It offers moves to the engine and lets that refuse and score them. It has none of the maker's
search, and states for itself what a puzzle promises.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import product
from typing import Any, NamedTuple

from bot.features.puzzles import shipped
from bot.features.puzzles.order import PUZZLERS
from bot.games import GAMES
from engine.cottage import state as cottage
from engine.cottage.moves import End, LayTile, Move, PlaceCat, PlacePot, Refill, Score
from engine.cottage.shapes import CELLS, layings
from engine.cottage.turn import played
from engine.rules import IllegalMove
from engine.seedkeepers import state as seedkeepers
from engine.seedkeepers.tending import Tending

MOST_WAYS, LEAST_ODDS = 3, 12
# Each way to make a turn: what tells it from other moves, and the score that it leads to.
Results = Iterator[tuple[object, int]]


def _tends(state: seedkeepers.State) -> Results:
    """Every order of planting any of the seeds, and every line."""
    board, seen = state.board, set[object]()

    def onward(tending: Tending) -> Results:
        for line in tending.lines:
            after = board.awarded(board.players[0].after(tending.water(line)))
            yield (frozenset(tending.planted), line), after.score
        for plot in tending.garden.empty_plots if tending.seeds_left else ():
            planted = tending.plant(plot)
            if (garden := frozenset(planted.garden.plantings.items())) not in seen:
                seen.add(garden)
                yield from onward(planted)

    return onward(board.begin_tend(0))


def _allowed(state: cottage.State, moves: Iterator[Move]) -> Iterator[tuple[Move, cottage.State]]:
    for move in moves:
        with suppress(IllegalMove):
            yield move, played(state, move)


def _first_moves(state: cottage.State) -> Iterator[Move]:
    for bed in (1, 2):
        yield from (PlacePot(seat=0, bed=bed, at=cell) for cell in CELLS)
        for space, tile in state.row.items():
            for laid in layings(tile.shape):
                yield LayTile(seat=0, space=space, bed=bed, shape=laid.shape, at=laid.at)


def _later_moves(state: cottage.State) -> Iterator[Move]:
    """A token is tried on one empty cell of each bed, since no score asks where it stands."""
    player = state.player
    for number, bed in player.remaining_beds.items():
        if cell := next((each for each in CELLS if bed.mark(each) == "."), None):
            yield PlacePot(seat=0, bed=number, at=cell)
            yield PlaceCat(seat=0, bed=number, at=cell)
        else:
            for orange, blue in product({None, *player.orange}, {None, *player.blue}):
                yield Score(seat=0, bed=number, orange=orange, blue=blue)
    yield End(seat=0)


def _turns(state: cottage.State) -> Results:
    """Every planting, with a refill and without, and all that can follow it."""
    known: dict[object, set[int]] = {}

    def scores(state: cottage.State) -> set[int]:
        player = state.player
        beds = (*player.remaining_beds.values(), state.spare)
        counts = (cells.bit_count() for bed in beds for cells in (bed.empty, bed.pots, bed.cloches))
        key = (*counts, player.orange, player.blue, player.cats, player.beehives, state.pots_earned)
        if key not in known:
            found = set()
            for move, after in _allowed(state, _later_moves(state)):
                found |= {after.player.score} if isinstance(move, End) else scores(after)
            known[key] = found
        return known[key]

    for start in [state, *(after for _, after in _allowed(state, iter([Refill(seat=0)])))]:
        for move, after in _allowed(start, _first_moves(start)):
            planting = frozenset(move.model_dump(exclude={"space"}).items())
            yield from ((planting, score) for score in scores(after))


class Promise(NamedTuple):
    search: Callable[[Any], Results]
    # The points by which the best beats the next best, and the greedy move.
    over_next: int
    over_greedy: int


PROMISES = {"seedkeepers": Promise(_tends, 3, 6), "cottage": Promise(_turns, 2, 3)}


def faults(game: str, puzzle: shipped.Puzzle) -> list[str]:
    rules, promise = GAMES[game].rules, PROMISES[game]
    state = reduce(rules.play, puzzle.moves, rules.start(1, {}, puzzle.setup))
    answered, greedy = (reduce(rules.play, turn, state) for turn in (puzzle.answer, puzzle.greedy))
    before, answer_score, greedy_score = (
        rules.result(each)["players"][0]["score"] for each in (state, answered, greedy)
    )
    results = set(promise.search(state))
    best, second, *_ = sorted({score for _, score in results}, reverse=True)
    ways, moves = sum(score == best for _, score in results), len({move for move, _ in results})
    turn = rules.progress(state).awaited[0]
    holds = {
        "the goal is not the best": best - before == puzzle.best,
        "the answer does not reach the best": answer_score == best,
        "the answer is not one turn": rules.progress(answered).awaited == {0: turn + 1},
        "the next best is too near": best - second >= promise.over_next,
        "the greedy move is too near": best - greedy_score >= promise.over_greedy,
        "too many moves reach it": ways <= MOST_WAYS and moves >= LEAST_ODDS * ways,
    }
    return [fault for fault, held in holds.items() if not held]


def main() -> None:
    failed = False
    for game, puzzler in PUZZLERS.items():
        every = range(shipped.count(puzzler.puzzles))
        found = {n: faults(game, shipped.numbered(puzzler.puzzles, n)) for n in every}
        wrong = {number: each for number, each in found.items() if each}
        print(f"{game}: {len(every) - len(wrong)} of {len(every)} proved", wrong or "")
        failed |= bool(wrong)
    sys.exit(failed)


if __name__ == "__main__":
    main()
