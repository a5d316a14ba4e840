"""A computer gardener that looks one turn ahead. It is given a seat's view and no more."""

from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import Line
from engine.seedkeepers.tending import Tending

# Only the most promising hauls are played out in full, which keeps a turn quick at any table.
HAULS_TRIED = 3


def choose_pick(board: Board, seat: int) -> Pick:
    garden = board.players[seat].garden

    def first_look(haul: Haul) -> float:
        seeds = min(len(haul.cards), len(garden.empty_plots))
        ringed = max(garden.ringed_in(line) for line in Tending(garden, haul).lines)
        return seeds * haul.plant.points / haul.plant.pips + 3 * ringed

    def played_out(haul: Haul) -> float:
        cost = board.compost_cost if haul.source == COMPOST else 0
        return _worth(board, seat, finish_tend(board, seat, Tending(garden, haul))) - cost

    hauls = sorted(board.market.hauls, key=first_look, reverse=True)[:HAULS_TRIED]
    best = max(hauls, key=played_out)
    return Pick(seat=seat, source=best.source, plant=best.plant)


def finish_tend(board: Board, seat: int, tending: Tending) -> Tending:
    """The best end to a tend, keeping what is planted already."""
    endings = (_planted_for(board, tending, line) for line in tending.lines)
    return max(endings, key=lambda ending: _worth(board, seat, ending))


def _planted_for(board: Board, tending: Tending, line: Line) -> Tending:
    """Plant seed by seed with one watering in mind, and then water."""
    while tending.seeds_left and (empty := tending.garden.empty_plots):
        wet = [plot for plot in empty if plot in line.plots]
        plots = wet if wet and tending.haul.plant is not Plant.CLOVER else empty
        tending = max(map(tending.plant, plots), key=lambda each: _promise(board, each.water(line)))
    return tending.water(line)


def _promise(board: Board, tending: Tending) -> float:
    """What a garden and its stars are likely to be worth at the end."""
    hope = min((ROUNDS - board.round) / 4, 1)
    garden = tending.garden
    value = 4.0 * tending.stars
    for plot, (plant, growth, bloomed) in garden.plantings.items():
        # A bloom spent outside a star is one fewer for a later chain, so a bud is nearly as good.
        share = 1 if bloomed else hope * (0.35 + 0.75 * growth / garden.pips(plot))
        value += (plant.points + hope) * share
    return value


def _worth(board: Board, seat: int, tending: Tending) -> float:
    player = board.players[seat].after(tending)
    value = _promise(board, tending) - tending.penalty
    for goal in board.goals:
        if goal not in player.goals:
            near = goal.progress(player.garden, player.stars) / goal.target
            value += board.prize(goal) * (1 if near == 1 else near / 3)
    return value
