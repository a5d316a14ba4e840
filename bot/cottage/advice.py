"""A turn that could be made, in words and pictures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.cottage.drafting import Turn
from bot.cottage.scenes import hint_picture, scene_of
from engine.cottage import events
from engine.cottage.moves import End, LayTile, read_move
from engine.cottage.player import Advance
from engine.cottage.shapes import Cell, cells_in
from engine.cottage.state import View
from engine.cottage.tracks import ORANGE
from engine.rules import Json
from render.cottage.decisions import outcome_picture, step_by_step
from render.cottage.gardens import plantings_picture
from render.cottage.tiles import tile_name
from render.cottage.words import items, letter_of, pointed_words
from render.language import capitalised, listed, points, say
from render.picture import Picture


def _turn(view: View, moves: Sequence[Json]) -> Turn:
    made = [move for move in map(read_move, moves) if not isinstance(move, End)]
    return Turn(view.state, view.state).making(*made)


def _laying(event: events.Laid, letter: str) -> str:
    cells = " ".join(map(str, cells_in(event.laying.cells)))
    values = {"tile": f"{tile_name(event.tile)} ({letter})", "bed": str(event.bed), "cells": cells}
    if event.pots_hidden or event.cloches_hidden:
        values["items"] = items(event.pots_hidden, event.cloches_hidden)
        return say("lay the {tile} over {items} in bed {bed} ({cells})", context="advice", **values)
    return say("lay the {tile} in bed {bed} ({cells})", context="advice", **values)


def _cube_move(advance: Advance) -> str:
    if advance.track == ORANGE:
        return say("orange {start} → {end}", start=advance.start, end=advance.end)
    return say("blue {start} → {end}", start=advance.start, end=advance.end)


def _step(event: events.Event, letter: str) -> str:
    match event:
        case events.Paid() if event.track == ORANGE:
            return say("pay with the orange cube on {space}", context="advice", space=event.start)
        case events.Paid():
            return say("pay with the blue cube on {space}", context="advice", space=event.start)
        case events.Laid():
            return _laying(event, letter)
        case events.TokenPlaced(bed=bed, token="pot", cell=cell):
            return say("put a pot on {cell} of bed {bed}", context="advice", cell=cell, bed=bed)
        case events.TokenPlaced(bed=bed, cell=cell):
            return say("put a cat on {cell} of bed {bed}", context="advice", cell=cell, bed=bed)
        case events.Scored():
            return say(
                "score bed {bed} for {points} ({cubes})",
                context="advice",
                bed=event.bed,
                points=points(event.gain),
                cubes=tuple(map(_cube_move, event.advances)) or say("no cube"),
            )
    return say("spend a cat on a refill", context="advice")


def _steps(happened: Sequence[events.Event], letter: str) -> Iterator[str]:
    for event in happened:
        yield _step(event, letter)
        for advance in event.advances if isinstance(event, events.Scored) else ():
            if advance.cat:
                yield say("earn a cat at the red line", context="advice")
            if advance.pot:
                yield say("earn a pot", context="advice")


def turn_words(view: View, moves: Sequence[Json]) -> str:
    turn = _turn(view, moves)
    letter = "".join(letter_of(move.space) for move in turn.moves if isinstance(move, LayTile))
    return capitalised(f"{listed(_steps(turn.happened, letter))}.")


def turn_picture(
    view: View, moves: Sequence[Json], mark: tuple[tuple[int, Cell], ...] = ()
) -> Picture:
    return hint_picture(_turn(view, moves), mark)


def played_out(view: View, moves: Sequence[Json], name: str, mark: Sequence[Any]) -> Picture:
    """The last move only ends the turn."""
    *earlier, last = (_turn(view, moves[:count]) for count in range(len(moves)))
    marked = outcome_picture(last.state, replace(scene_of(last, name), pointed=tuple(mark)))
    marked = replace(marked, words="\n".join([marked.words, *pointed_words(mark)]))
    return step_by_step(marked, [outcome_picture(e.state, scene_of(e, name)) for e in earlier])


def turns_picture(
    view: View,
    turns: Mapping[str, Sequence[Json]],
    name: str,
    mark: tuple[tuple[int, Cell], ...] = (),
) -> Picture:
    """Two turns both have every bed that either changes. One alone has room for all."""
    made = {title: _turn(view, moves) for title, moves in turns.items()}
    *others, last = (scene_of(turn, title) for title, turn in made.items())
    beds = [
        number
        for number, bed in view.state.player.remaining_beds.items()
        if not others
        or number in dict(mark)
        or any(turn.state.players[turn.seat].beds[number - 1] != bed for turn in made.values())
    ]
    return plantings_picture([*others, replace(last, pointed=mark)], beds, name)
