"""How often the expert of Cottage Garden lays its tile on one of the six places shown first."""

from collections import Counter
from random import Random

from bot.cottage.computers import SKILLS
from engine.cottage.computer import plan
from engine.cottage.moves import LayTile
from engine.cottage.rules import RULES
from engine.cottage.tidiness import BEST_FITS, best_fits
from engine.cottage.turn import played
from engine.rules import Json

DEALS = 20


def measure(deals: int = DEALS) -> Json:
    """Games of one to four experts in turn, on deals that the order was not chosen on."""
    counts: Counter[str] = Counter()
    for deal in range(deals):
        players = deal % RULES.max_players + 1
        state = RULES.start(players, {}, RULES.deal(players, {}, Random(f"benchmark {deal}")))
        while not state.over:
            for move in plan(state, SKILLS["expert"]):
                if isinstance(move, LayTile):
                    tile, beds = state.row[move.space], state.player.remaining_beds
                    places = [(n, laid) for n, bed in beds.items() for laid in bed.room_for(tile)]
                    shown = [(n, e.shape, e.at) for n, e in best_fits(state.player, places)]
                    made = move.bed, move.shape, move.at
                    counts["tiles"] += 1
                    counts["first"] += made == shown[0]
                    counts["shown"] += made in shown
                    counts["crowded"] += len(places) > BEST_FITS
                    counts["shown of those"] += len(places) > BEST_FITS and made in shown
                state = played(state, move)
    return {
        "tiles": counts["tiles"],
        "on the first place %": 100 * counts["first"] / counts["tiles"],
        "among the six %": 100 * counts["shown"] / counts["tiles"],
        "where there were more than six %": 100 * counts["shown of those"] / counts["crowded"],
    }
