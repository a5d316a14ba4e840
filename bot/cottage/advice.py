"""A turn that could be made, in words and pictures."""

from collections.abc import Mapping, Sequence

from bot.cottage.drafting import Turn
from bot.cottage.panel import scene_of
from engine.cottage import events
from engine.cottage.moves import End, read_move
from engine.cottage.shapes import cells_in
from engine.cottage.state import View
from engine.rules import Json
from engine.words import listed, points
from render.cottage.garden import garden_picture
from render.cottage.gardens import plantings_picture
from render.cottage.tiles import tile_name
from render.cottage.words import items
from render.picture import Picture


def _turn(view: View, moves: Sequence[Json]) -> Turn:
    made = [move for move in map(read_move, moves) if not isinstance(move, End)]
    return Turn(view.state, view.state).making(*made)


def _step(event: events.Event) -> str:
    match event:
        case events.Paid():
            return f"pay with the {event.track.colour} cube on {event.start}"
        case events.Laid():
            hidden = items(event.pots_hidden, event.cloches_hidden)
            where = f"in bed {event.bed} ({' '.join(map(str, cells_in(event.laying.cells)))})"
            hiding = f" over {hidden}" * bool(event.pots_hidden or event.cloches_hidden)
            return f"lay the {tile_name(event.tile)}{hiding} {where}"
        case events.TokenPlaced():
            return f"put a {event.token} on {event.cell} of bed {event.bed}"
        case events.Scored():
            cubes = [f"{each.track.colour} {each.start} → {each.end}" for each in event.advances]
            return (
                f"score bed {event.bed} for {points(event.gain)} ({', '.join(cubes) or 'no cube'})"
            )
    return "spend a cat on a refill"


def turn_words(view: View, moves: Sequence[Json]) -> str:
    sentence = f"{listed(map(_step, _turn(view, moves).happened))}."
    return sentence[0].upper() + sentence[1:]


def turn_picture(view: View, moves: Sequence[Json]) -> Picture:
    return garden_picture(scene_of(_turn(view, moves), "A hint"))


def turns_picture(view: View, turns: Mapping[str, Sequence[Json]], name: str) -> Picture:
    scenes = [scene_of(_turn(view, moves), title) for title, moves in turns.items()]
    return plantings_picture(scenes, name)
