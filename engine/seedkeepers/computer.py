"""A computer gardener that looks one turn ahead. It is given a seat's view and no more."""

from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.friends import HOTEL, NECTAR_FOR_A_POINT, Friend
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import BESIDE, Line
from engine.seedkeepers.tending import Tending

# Only the most promising hauls are played out in full, which keeps a turn quick at any table.
HAULS_TRIED = 3
# A second line has to add this much for the Dragonfly to be spent before the last round.
SECOND_LINE = 12
# What a friend adds, roughly, over a whole game.
_USE = {
    Friend.BEE: 10,
    Friend.LADYBUG: 3,
    Friend.EARTHWORM: 8,
    Friend.FIREFLY: 14,
    Friend.BUTTERFLY: 5,
    Friend.DRAGONFLY: 8,
}


def choose_pick(board: Board, seat: int) -> Pick:
    garden = board.players[seat].garden

    def first_look(haul: Haul) -> float:
        seeds = min(len(haul.cards), len(garden.empty_plots))
        ringed = max(garden.ringed_in(line) for line in Tending(garden, haul).lines)
        return seeds * haul.plant.points / haul.plant.pips + 3 * ringed

    def played_out(haul: Haul) -> float:
        cost = board.compost_cost if haul.source == COMPOST else 0
        return (
            _worth(board, seat, finish_tend(board, seat, board.players[seat].begin_tend(haul)))
            - cost
        )

    hauls = sorted(board.market.hauls, key=first_look, reverse=True)[:HAULS_TRIED]
    best = max(hauls, key=played_out)
    return Pick(seat=seat, source=best.source, plant=best.plant, buy=friend_to_buy(board, seat))


def friend_to_buy(board: Board, seat: int) -> Friend | None:
    owned = set(board.players[seat].friends)

    def profit(friend: Friend | None) -> float:
        if friend is None:
            return 0
        fading = friend in (Friend.BEE, Friend.EARTHWORM, Friend.FIREFLY)
        use = _USE[friend] * ((ROUNDS + 1 - board.round) / ROUNDS if fading else 1)
        hotel = HOTEL[len(owned | {friend})] - HOTEL[len(owned)]
        spare = friend is Friend.FIREFLY and friend in owned
        return use * (not spare) + hotel - friend.cost / NECTAR_FOR_A_POINT

    return max((None, *board.for_sale(seat)), key=profit)


def landings(tending: Tending) -> list[Tending]:
    """The next friend on each perch, the most promising first."""
    friend, garden = tending.next_to_land, tending.garden
    assert friend is not None

    def promise(landed: Tending) -> float:
        beside = [garden.plantings.get(plot) for plot in BESIDE[landed.landed[-1][1]]]
        if friend is Friend.LADYBUG:
            return sum(0.3 if p is None else (p.plant is Plant.ROSE) for p in beside)
        growing = sum(1 if p is None else 1.2 * (not p.bloomed) for p in beside)
        # The others can sit anywhere, and so leave the good perches free.
        return growing if friend in (Friend.BEE, Friend.EARTHWORM) else -growing

    return sorted(
        (tending.land(friend, plot) for plot in garden.perches), key=promise, reverse=True
    )


def landed(tending: Tending) -> Tending:
    while tending.waiting:
        tending = landings(tending)[0]
    return tending


def finish_tend(board: Board, seat: int, tending: Tending) -> Tending:
    """The best end to a tend, keeping what is planted already."""
    tending = landed(tending)
    firsts = (
        [tending] if tending.watered else [_planted_for(board, tending, x) for x in tending.lines]
    )
    seconds = [first.water(line) for first in firsts for line in first.second_lines_open]
    cost = SECOND_LINE * (board.round < ROUNDS)
    return max(
        firsts + seconds,
        key=lambda ending: _worth(board, seat, ending) - cost * len(ending.watered),
    )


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
