"""A turn that could be made, in words and pictures."""

from collections.abc import Mapping, Sequence

from bot.seedkeepers import news
from bot.seedkeepers.computers import turn_of
from engine.rules import Json
from engine.seedkeepers.board import View
from engine.seedkeepers.market import source_name
from engine.words import counted, listed
from render.picture import Picture
from render.seedkeepers.garden import Scene, garden_picture
from render.seedkeepers.gardens import tends_picture


def turn_words(view: View, moves: Sequence[Json]) -> str:
    turn = turn_of(view, moves)
    tending, steps = turn.tending, []
    if turn.pick:
        steps.append(f"take {tending.haul.seeds} from {source_name(turn.pick.source)}")
        steps += [f"buy {turn.pick.buy.with_article}"] if turn.pick.buy else []
    steps += (f"land the {friend.label} on {plot}" for friend, plot in tending.landed)
    if tending.planted:
        steps.append(f"plant on {', '.join(map(str, tending.planted))}")
    steps.append(f"water {' and then '.join(map(str, tending.watered))}")
    effects = [news.outcome(tending)]
    before = view.board.players[turn.seat]
    effects += (f"the {goal.label} goal" for goal in turn.player.goals if goal not in before.goals)
    if ringed := len(tending.garden.ringed):
        effects.append(f"{counted(ringed, 'plant')} left one pip short")
    sentence = f"{listed(steps)}: {listed(effects)}."
    return sentence[0].upper() + sentence[1:]


def _scene(view: View, moves: Sequence[Json], title: str) -> Scene:
    turn = turn_of(view, moves)
    return Scene(title, turn.player, view.board.goals, turn.tending)


def turn_picture(view: View, moves: Sequence[Json]) -> Picture:
    return garden_picture(_scene(view, moves, "A hint"))


def turns_picture(view: View, turns: Mapping[str, Sequence[Json]], name: str) -> Picture:
    return tends_picture([_scene(view, moves, title) for title, moves in turns.items()], name)
