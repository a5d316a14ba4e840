"""Rules of thumb for Garden Friends: which to buy, and where to land it."""

from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.friends import HOTEL, NECTAR_FOR_A_POINT, Friend
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import BESIDE, Plot
from engine.seedkeepers.tending import Tending

# What a friend adds, roughly, over a whole game.
_USE = {
    Friend.BEE: 6,
    Friend.LADYBUG: 2,
    Friend.EARTHWORM: 6,
    Friend.FIREFLY: 20,
    Friend.BUTTERFLY: 6,
    Friend.DRAGONFLY: 7,
}
# What it is worth to have 0 to 3 nectar towards a Firefly.
SAVINGS = (0, 1, 4, 10)


def friend_to_buy(board: Board, seat: int, *, saving: bool = False) -> Friend | None:
    """With `saving`, nectar for a Firefly is kept back until the last round."""
    player = board.players[seat]
    owned = set(player.friends)
    wants_firefly = saving and Friend.FIREFLY not in owned and board.round < ROUNDS
    kept = Friend.FIREFLY.cost if wants_firefly else 0

    def profit(friend: Friend | None) -> float:
        if friend is None:
            return 0
        if friend in owned if friend is Friend.FIREFLY else player.nectar - friend.cost < kept:
            return -1
        fading = friend in (Friend.BEE, Friend.EARTHWORM)
        use = _USE[friend] * ((ROUNDS + 1 - board.round) / ROUNDS if fading else 1)
        hotel = HOTEL[len(owned | {friend})] - HOTEL[len(owned)]
        return use + hotel - friend.cost / NECTAR_FOR_A_POINT

    return max((None, *board.for_sale(seat)), key=profit)


def landed(tending: Tending) -> Tending:
    """With every waiting friend on its most promising perch."""
    friend, garden = tending.next_to_land, tending.garden
    if friend is None:
        return tending

    def promise(perch: Plot) -> float:
        beside = [garden.plantings.get(plot) for plot in BESIDE[perch]]
        if friend is Friend.LADYBUG:
            return sum(0.3 if p is None else (p.plant is Plant.ROSE) for p in beside)
        growing = sum(1 if p is None else 1.2 for p in beside if p is None or not p.bloomed)
        # The others can sit anywhere, and so leave the good perches free.
        return growing if friend in (Friend.BEE, Friend.EARTHWORM) else -growing

    return landed(tending.land(friend, max(garden.perches, key=promise)))


def prospects(player: Player) -> float:
    """What friends will add to the last, long chain, which the network knows nothing of."""
    if not player.with_friends:
        return 0
    lit = Friend.FIREFLY in player.friends
    firefly = _USE[Friend.FIREFLY] if lit else SAVINGS[min(player.nectar, Friend.FIREFLY.cost)]
    unused = player.friends.count(Friend.DRAGONFLY) > player.second_lines
    return firefly + (_USE[Friend.DRAGONFLY] if unused else 0)
