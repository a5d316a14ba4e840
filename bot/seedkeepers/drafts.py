"""A half-made tend, and the keys of hauls and plots. All are stored, so their spelling is fixed."""

import re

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
HAUL_KEY = re.compile(rf"([0-9]{{1,2}}|{COMPOST})-({'|'.join(Plant)})-[1-6]+")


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


def replayed(tending: Tending, steps: Json) -> Tending:
    """A tend that has just begun, with these steps. Its seeds wait for any friend to land."""
    for friend, plot in steps.get("land", ()):
        tending = tending.land(Friend(friend), Plot(*plot))
    if tending.waiting:
        return tending
    for plot in steps.get("plant", ()):
        tending = tending.plant(Plot(*plot))
    for line in steps.get("water", ()):
        tending = tending.water(_LINES[line])
    return tending


def leaving_out(draft: Json, *keys: str) -> Json:
    return {key: value for key, value in draft.items() if key not in keys}


def unwatered(steps: Json) -> Json:
    return leaving_out(steps, "discard", "twice", "water")


def is_whole(steps: Json) -> bool:
    return "water" in steps and "twice" not in steps


def _latest(tending: Tending, key: str) -> Json:
    return {key: tending.move(0).spelled()[key]}


def advanced(tending: Tending, steps: Json, action: str) -> Json:
    """The steps of this tend, after one more press. Raises IllegalMove."""
    verb, _, rest = action.partition(" ")
    if verb == "land" and rest in _PLOTS and tending.next_to_land:
        return steps | _latest(tending.land(tending.next_to_land, _PLOTS[rest]), "land")
    if verb == "plant" and rest in _PLOTS:
        return steps | _latest(tending.plant(_PLOTS[rest]), "plant")
    if verb == "water" and rest in _LINES:
        return leaving_out(steps, "twice") | _latest(tending.water(_LINES[rest]), "water")
    if verb == "twice" and tending.may_water_twice:
        return steps | {"twice": True}
    if verb == "first" and rest in _LINES and tending.may_water_twice and not tending.watered:
        return steps | {"twice": True} | _latest(tending.water(_LINES[rest]), "water")
    if verb == "once":
        return leaving_out(steps, "twice", "water")
    if verb == "discard":
        return steps | {"discard": True}
    if verb == "undo":
        return _undone(steps, "plant" if tending.planted else "land")
    if verb == "replant":
        return {}
    raise IllegalMove(phrase("That is not a move in this game."))


def _undone(steps: Json, last: str) -> Json:
    for keys in (("twice", "water"), ("discard",)):
        if any(key in steps for key in keys):
            return leaving_out(steps, *keys)
    return {
        key: kept for key, all_ in steps.items() if (kept := all_[:-1] if key == last else all_)
    }
