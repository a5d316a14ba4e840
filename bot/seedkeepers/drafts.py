"""A half-made tend, and the keys of hauls and plots. All are stored, so their spelling is fixed."""

from engine.phrases import phrase
from engine.rules import IllegalMove, Json
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.plants import Card, Plant
from engine.seedkeepers.plots import GRID, LINES, Plot
from engine.seedkeepers.tending import Tending


def plot_key(plot: Plot) -> str:
    return f"{plot.row}-{plot.column}"


FRIENDS = {str(friend): friend for friend in Friend}
_PLOTS = {plot_key(plot): plot for plot in GRID}
_LINES = {str(line): line for line in LINES}


def haul_key(haul: Haul) -> str:
    """Names the very cards, so that a haul which has changed is no longer the one chosen."""
    numbers = "".join(str(card.number) for card in sorted(haul.cards))
    return f"{haul.source}-{haul.plant}-{numbers}"


def find_haul(board: Board, key: str) -> Haul | None:
    return next((haul for haul in board.market.hauls if haul_key(haul) == key), None)


def haul_named(key: str) -> Haul:
    """The haul that a key was made from, which may be gone."""
    source, plant, numbers = key.split("-")
    cards = tuple(Card(Plant(plant), int(number)) for number in numbers)
    return Haul(COMPOST if source == COMPOST else int(source), cards)


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def replayed(tending: Tending, draft: Json) -> Tending:
    """A tend that has just begun, with the steps that a draft holds."""
    for friend, plot in draft.get("land", ()):
        tending = tending.land(Friend(friend), Plot(*plot))
    for plot in draft.get("plant", ()):
        tending = tending.plant(Plot(*plot))
    for line in draft.get("water", ()):
        tending = tending.water(_LINES[line])
    return tending


def tending_of(view: View, draft: Json) -> Tending:
    """The tend that a draft holds. Raises IllegalMove unless this seat is tending."""
    return replayed(view.board.begin_tend(seat_of(view)), draft)


def draft_of(tending: Tending) -> Json:
    spelled = tending.move(0).spelled()
    return {key: spelled[key] for key in ("land", "plant", "water") if spelled.get(key)}


def leaving_out(draft: Json, *keys: str) -> Json:
    return {key: value for key, value in draft.items() if key not in keys}


def is_whole(draft: Json) -> bool:
    return "water" in draft and "twice" not in draft


def advanced(tending: Tending, draft: Json, action: str) -> Json:
    """The draft after one more step of the tend that it holds. Raises IllegalMove."""
    verb, _, rest = action.partition(" ")
    if verb == "land" and rest in _PLOTS and tending.next_to_land:
        return draft_of(tending.land(tending.next_to_land, _PLOTS[rest]))
    if verb == "plant" and rest in _PLOTS:
        return draft_of(tending.plant(_PLOTS[rest]))
    if verb == "water" and rest in _LINES:
        return leaving_out(draft, "twice") | draft_of(tending.water(_LINES[rest]))
    if verb == "twice" and tending.may_water_twice:
        return draft | {"twice": True}
    if verb == "first" and rest in _LINES and tending.may_water_twice and not tending.watered:
        return draft | {"twice": True} | draft_of(tending.water(_LINES[rest]))
    if verb == "once":
        return leaving_out(draft, "twice", "water")
    if verb == "discard":
        return draft | {"discard": True}
    if verb == "undo":
        return _undone(draft)
    if verb == "replant":
        return {}
    raise IllegalMove(phrase("That is not a move in this game."))


def _undone(draft: Json) -> Json:
    for keys in (("twice", "water"), ("discard",)):
        if any(key in draft for key in keys):
            return leaving_out(draft, *keys)
    last = "plant" if "plant" in draft else "land"
    return {
        key: kept for key, all_ in draft.items() if (kept := all_[:-1] if key == last else all_)
    }
