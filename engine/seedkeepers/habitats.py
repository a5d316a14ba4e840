"""How near a garden is to each friend's habitat, and whom the meadow's friends go to."""

from collections.abc import Iterable, Sequence

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import BESIDE, LINES, SHORE


def progress(friend: Friend, player: Player) -> int:
    """From 0 to the friend's target."""
    blooms = player.garden.blooms
    match friend:
        case Friend.BEE:
            count = list(blooms.values()).count(Plant.LAVENDER)
        case Friend.LADYBUG:
            roses = {plot for plot, plant in blooms.items() if plant is Plant.ROSE}
            count = bool(roses) + any(roses.intersection(BESIDE[plot]) for plot in roses)
        case Friend.EARTHWORM:
            count = sum(blooms.get(plot) is Plant.FERN for plot in SHORE)
        case Friend.FIREFLY:
            count = player.most_blooms
        case Friend.BUTTERFLY:
            count = max(len({blooms[p] for p in line.plots if p in blooms}) for line in LINES)
        case Friend.DRAGONFLY:
            count = len(SHORE.intersection(blooms))
    return min(count, friend.target)


def host_for(friend: Friend, players: Sequence[Player], pick_order: Iterable[int]) -> int | None:
    """The seat that attracts a friend: most nectar wins, and then the earlier pick."""
    hosts = [
        seat
        for seat in pick_order
        if progress(friend, players[seat]) == friend.target
        and players[seat].perch_free
        and friend not in players[seat].friends
    ]
    return max(hosts, key=lambda seat: players[seat].nectar, default=None)
