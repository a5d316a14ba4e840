"""The computer's levels, and its advice."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from bot.seedkeepers import turns
from bot.seedkeepers.drafts import seat_of
from engine.network import Network
from engine.rules import Json
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.computer import beginner, glancing, greedy, regular
from engine.seedkeepers.computer.expert import Expert
from engine.seedkeepers.computer.horizon import rounds_left
from engine.seedkeepers.computer.search import outlook_of
from engine.seedkeepers.computer.turns import Turn
from engine.seedkeepers.moves import read_move


def weights_for(*, solo: bool) -> Path:
    """Made by `python -m scripts.train_seedkeepers`."""
    return Path(__file__).with_name("expert.npz" if solo else "expert-in-company.npz")


@cache
def network_for(*, solo: bool) -> Network:
    with np.load(weights_for(solo=solo), allow_pickle=False) as weights:
        return Network(**weights)


def _expert(board: Board, seat: int, seed: int = 0) -> Expert:
    return Expert(network_for(solo=board.solo), board, seat, seed)


def turn_of(view: View, moves: Sequence[Json]) -> Turn:
    return Turn.of(view.board, [read_move(move) for move in moves])


def _spelled(turn: Turn) -> list[Json]:
    return [move.spelled() for move in turn.moves]


def stand_in(view: View, draft: Json) -> list[Json]:
    board, seat = view.board, seat_of(view)
    # Whoever made a draft under 0.2.0 was told that it would not be played.
    turn = turns.drafted(board, seat, {} if turns.TRIED in draft else draft)
    if turn is None:
        return [beginner.choose_pick(board, seat).spelled()]
    return turn.moves(turn.tending if turn.whole else beginner.finish_tend(turn.tending))


def computer(view: View, level: str, seed: int) -> list[Json]:
    board, seat = view.board, seat_of(view)
    if level == "beginner":
        return stand_in(view, {})
    if level == "casual":
        outlook = regular.rule_of_thumb(regular.hope_of(board, seat))
        return _spelled(glancing.choose(board, seat, seed, outlook, few=2))
    if level == "regular":
        return _spelled(regular.choose(board, seat))
    if level == "skilled":
        outlook = outlook_of(network_for(solo=board.solo), rounds_left(board, seat))
        return _spelled(glancing.choose(board, seat, seed, outlook, few=7))
    return _spelled(_expert(board, seat, seed).choose())


def drafted_turn(view: View, draft: Json) -> list[Json] | None:
    turn = turns.drafted(view.board, seat_of(view), draft)
    return turn.moves(turn.tending) if turn and turn.whole else None


def greedy_turn(view: View) -> list[Json]:
    return _spelled(greedy.choose(view.board, seat_of(view)))


def second_opinion(view: View, moves: Sequence[Json]) -> tuple[list[Json], float]:
    expert = _expert(view.board, seat_of(view))
    rivals = [*expert.candidates(), turn_of(view, moves)]
    worths = expert.worths(rivals)
    return _spelled(rivals[int(worths.argmax())]), float(worths.max() - worths[-1])


def expected(view: View) -> list[float]:
    seats = range(len(view.board.players))
    return [_expert(view.board, seat).expected() for seat in seats]
