"""The beginner plants where it is about to water, and wants flowers now. It plans no chain."""

from engine.seedkeepers.board import Board
from engine.seedkeepers.computer.friends import friend_to_buy, landed
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.plots import Line
from engine.seedkeepers.tending import Tending


def choose_pick(board: Board, seat: int) -> Pick:
    garden = board.players[seat].garden
    room = len(garden.empty_plots)

    def appeal(haul: Haul) -> float:
        ringed = max(garden.ringed_in(line) for line in Tending(garden, haul).lines)
        spare = max(len(haul.cards) - room, 0)
        cost = 3 * spare + (board.compost_cost if haul.source == COMPOST else 0)
        return ringed + haul.plant.points / 8 + len(haul.cards) / 5 - cost

    best = max(board.market.hauls, key=appeal)
    return Pick(seat=seat, source=best.source, plant=best.plant, buy=friend_to_buy(board, seat))


def finish_tend(tending: Tending) -> Tending:
    """It keeps whatever has been landed, planted and watered."""
    tending = landed(tending)
    if not tending.watered:
        tending = max((_planted_for(tending, line) for line in tending.lines), key=_appeal)
    second = max(map(tending.water, tending.second_lines_open), key=_appeal, default=tending)
    return second if len(second.blooms) > len(tending.blooms) else tending


def _planted_for(tending: Tending, line: Line) -> Tending:
    plots = sorted(tending.garden.empty_plots, key=lambda plot: plot not in line.plots)
    for plot in plots[: tending.seeds_left]:
        tending = tending.plant(plot)
    return tending.water(line)


def _appeal(tending: Tending) -> int:
    return 2 * len(tending.blooms) + len(tending.chains[-1].waves[0].grew)
