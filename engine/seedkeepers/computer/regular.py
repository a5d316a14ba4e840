"""The regular gardener searches one turn, and judges what is left to grow by rule of thumb."""

import numpy as np

from engine.network import Floats
from engine.seedkeepers.board import Board
from engine.seedkeepers.computer import bits, goals
from engine.seedkeepers.computer.friends import friend_to_buy
from engine.seedkeepers.computer.horizon import rounds_left
from engine.seedkeepers.computer.search import Effort, Offers, Outcomes, Outlook, search
from engine.seedkeepers.computer.turns import (
    Turn,
    begun_turns,
    offers,
    played_out,
    with_second_lines,
)

# A bud's worth, as a share of its points and of a star, when it lacks 1, 2 and 3 pips.
SHARES = (0.8, 0.6, 0.35)
STAR = 4.0
# And what it gains if another bud will make it grow by blooming.
LINKED = 2.0
# From so many rounds before the end, it stops counting on its buds.
FADE = 2.0
# A second line has to add this much for the Dragonfly to be spent before the end.
SECOND_LINE = 20


def hope_of(board: Board, seat: int) -> float:
    """How far it still counts on its buds, from 1 down to 0 in the last round."""
    left = sum(rounds * chance for rounds, chance in rounds_left(board, seat).items())
    return min(left / FADE, 1)


def rule_of_thumb(hope: float) -> Outlook:
    def outlook(offered: Offers, outcomes: Outcomes) -> Floats:
        gardens = outcomes.gardens
        lacking = zip(np.diff(SHARES, prepend=0), gardens[bits.NEEDS], strict=True)
        buds = sum(
            share * (bits.points(gardens, plots) + STAR * bits.count(plots))
            for share, plots in lacking
        )
        kinds = gardens[bits.SUNFLOWER : bits.ROSE]
        reached = np.bitwise_or.reduce([*bits.set_off_by(gardens[bits.BUDS], *kinds)])
        buds += LINKED * bits.count(reached & gardens[bits.BUDS])
        near = (outcomes.open_goals * offered.prizes * outcomes.progress / goals.TARGETS).sum(0)
        going_on = bits.occupied(gardens) != bits.ALL
        return np.asarray(hope * (buds + near / 2) * going_on, np.float32)

    return outlook


def finished(turn: Turn, hope: float) -> Turn:
    """With a Dragonfly's second line, if one is worth it."""
    return max(
        with_second_lines([turn]),
        key=lambda turn: turn.player.score - SECOND_LINE * hope * len(turn.tending.watered),
    )


def choose(board: Board, seat: int) -> Turn:
    hope = hope_of(board, seat)
    turns = begun_turns(board, seat, friend_to_buy(board, seat))
    plans, _ = search(offers(turns, last=not hope), rule_of_thumb(hope), Effort(3, 2))
    return finished(played_out(turns, plans)[0], hope)
