"""What a bed holds in store, which its owner's score does not show."""

from engine.cottage.bed import Bed
from engine.cottage.player import showing
from engine.cottage.state import State
from engine.cottage.tracks import TRACKS


def worth(state: State, seat: int, bed: Bed) -> int:
    """The most that it would score now, for the pots and cloches that it shows."""
    player = state.players[seat]
    ways = [player]
    for track in TRACKS:
        steps = showing(bed, track)
        ways = [
            each.advanced(each.advance(track, cube, steps, state.beehives_on_offer))
            for each in ways
            for cube in each.movable(bed, track)
        ] or ways
    return max(each.score for each in ways) - player.score
