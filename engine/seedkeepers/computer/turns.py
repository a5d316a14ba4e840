"""Whole turns: found by the search, and played out in the real engine."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.seedkeepers.board import Board
from engine.seedkeepers.computer import bits
from engine.seedkeepers.computer.features import leftovers
from engine.seedkeepers.computer.friends import landed
from engine.seedkeepers.computer.search import Offers, Plans
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.moves import Pick, Tend
from engine.seedkeepers.player import STAR_POINTS, Player
from engine.seedkeepers.plots import LINES
from engine.seedkeepers.state import picked
from engine.seedkeepers.tending import Tending

# The search plants this many seeds at most, which bounds its time. Any more go where there is room.
MOST_SEEDS = 6


class Turn(NamedTuple):
    # The board after the pick, and the pick itself unless it was made already.
    board: Board
    seat: int
    pick: Pick | None
    tending: Tending

    @classmethod
    def of(cls, board: Board, moves: Sequence[Pick | Tend]) -> "Turn":
        """A tend, with or without its pick before it."""
        pick, tend = moves[0], moves[-1]
        assert isinstance(tend, Tend)
        if isinstance(pick, Pick):
            return cls.of(picked(board, pick), [tend])._replace(pick=pick)
        return cls(board, tend.seat, None, board.begin_tend(tend.seat).after(tend))

    @property
    def moves(self) -> list[Pick | Tend]:
        return [*([self.pick] if self.pick else []), self.tending.move(self.seat)]

    @property
    def player(self) -> Player:
        """As the end of the round will reveal it."""
        return self.board.awarded(self.board.players[self.seat].after(self.tending))


def begun_turns(board: Board, seat: int, buy: Friend | None) -> list[Turn]:
    """Each turn that is open to a seat, as far as its first seed."""
    picks: list[Pick | None] = [None]
    if seat == board.picker:
        picks = [
            Pick(seat=seat, source=h.source, plant=h.plant, buy=buy) for h in board.market.hauls
        ]
    boards = [(picked(board, pick) if pick else board, pick) for pick in picks]
    return [Turn(after, seat, pick, landed(after.begin_tend(seat))) for after, pick in boards]


def offers(turns: Sequence[Turn], *, last: bool) -> Offers:
    """The network knows no Firefly, so its stars count for more only if this turn is the `last`."""
    columns = []
    for board, seat, _, tending in turns:
        player, haul = board.players[seat], tending.haul
        columns.append(
            (
                0,
                bits.packed(tending.garden),
                bits.mask(tending.before.blooms),
                player.stars,
                STAR_POINTS + (last and Friend.FIREFLY in player.friends),
                [board.prize(g) if g in board.goals and g not in player.goals else 0 for g in Goal],
                bits.PLANTS.index(haul.plant),
                min(len(haul.cards), MOST_SEEDS),
                [line in tending.lines for line in LINES],
                np.float32(-player.breakdown["compost"]),
                leftovers(board.market, solo=board.solo),
            )
        )
    return Offers(*(np.array(rows).T for rows in zip(*columns, strict=True)))


def played_out(turns: Sequence[Turn], plans: Plans) -> list[Turn]:
    """The plans that lead to different gardens, in their order."""
    found: dict[object, Turn] = {}
    for offer, line, plots in zip(plans.offer, plans.line, plans.plots.T, strict=True):
        tending = turns[offer].tending
        for plot in filter(None, plots):
            tending = tending.plant(bits.PLOT_AT[plot])
        for plot in tending.garden.empty_plots[: max(len(tending.haul.cards) - MOST_SEEDS, 0)]:
            tending = tending.plant(plot)
        tending = tending.water(LINES[list(bits.LINE_BITS).index(line)])
        same = offer, frozenset(tending.garden.plantings.items())
        found.setdefault(same, turns[offer]._replace(tending=tending))
    return list(found.values())


def with_second_lines(turns: Sequence[Turn]) -> list[Turn]:
    """The turns, and each again with every line that a Dragonfly could add."""
    return [
        *turns,
        *(
            turn._replace(tending=turn.tending.water(line))
            for turn in turns
            for line in turn.tending.second_lines_open
        ),
    ]
