"""What one turn gains over another, counted in the two gardens that they leave."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.screens.reasons import SAME, UNCLEAR, Reason, same_words, unclear_words
from bot.seedkeepers.advice import turn_picture
from bot.seedkeepers.computers import turn_of
from engine.rules import Json
from engine.seedkeepers.board import ROUNDS, View
from engine.seedkeepers.computer.turns import Turn
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.player import STAR_POINTS, Player
from engine.seedkeepers.plots import LINES, Line, Plot
from engine.seedkeepers.tending import BLOOMS_BEFORE_A_STAR
from render.language import points, say, say_plural

# A smaller lead in points explains nothing, while the game goes on.
CLEAR_POINTS = 3
# Nor does a smaller lead in plants.
CLEAR_PLANTS = 2


class _Gain(NamedTuple):
    kind: str
    words: str
    plots: Sequence[Plot] = ()


class _Watering(NamedTuple):
    line: Line
    blooms: tuple[Plot, ...]
    # For its blooms and their stars.
    points: int


def reason(view: View, better: Sequence[Json], other: Sequence[Json]) -> Reason:
    before = view.board.players[(ours := turn_of(view, better)).seat]
    gains = _gains(before, ours, turn_of(view, other))
    kind, words, plots = next(gains, _Gain(UNCLEAR, unclear_words()))
    mark = tuple(sorted(plots))
    return Reason(kind, words, mark, turn_picture(view, better, mark))


def _gains(before: Player, ours: Turn, theirs: Turn) -> Iterator[_Gain]:
    """The most telling first."""
    we, they = ours.player, theirs.player
    if we == they:
        yield _Gain(SAME, same_words())
    lead = we.score - they.score
    if ours.board.round == ROUNDS or we.garden.full:
        yield from _scored(before, ours, theirs) if lead > 0 else ()
        return
    if they.garden.full:
        words = say_plural(
            "It leaves {count} plot empty, where the other turn fills your garden and ends the game.",
            "It leaves {count} plots empty, where the other turn fills your garden and ends the game.",
            len(we.garden.empty_plots),
            context="reason",
        )
        yield _Gain("goes on", words, we.garden.empty_plots)
    ready, rival = _best_watering(we.garden), _best_watering(they.garden)
    stored = ready.points - rival.points
    # Points that are only taken sooner, or only put off, are no gain.
    if lead + stored >= CLEAR_POINTS:
        yield from _scored(before, ours, theirs) if lead >= max(stored, CLEAR_POINTS) else ()
    if lead + stored >= 0 and len(ready.blooms) > max(len(rival.blooms), BLOOMS_BEFORE_A_STAR):
        yield _Gain("ready", _ready_words(ready, rival), ready.blooms)
    if lead + _worth(we.garden, _buds(we.garden)) - _worth(they.garden, _buds(they.garden)) >= 0:
        yield from _sown(ours, theirs)
    yield from _scored(before, ours, theirs) if lead >= CLEAR_POINTS and lead + stored > 0 else ()


def _buds(garden: Garden) -> list[Plot]:
    return [plot for plot, each in garden.plantings.items() if not each.bloomed]


def _worth(garden: Garden, plots: Sequence[Plot]) -> int:
    return sum(garden.plantings[plot].plant.points for plot in plots)


def _best_watering(garden: Garden) -> _Watering:
    line = max(LINES, key=lambda each: (len(garden.water(each).blooms), garden.ringed_in(each)))
    blooms = garden.water(line).blooms
    stars = max(len(blooms) - BLOOMS_BEFORE_A_STAR, 0)
    return _Watering(line, blooms, _worth(garden, blooms) + STAR_POINTS * stars)


def _ready_words(ready: _Watering, rival: _Watering) -> str:
    return say_plural(
        "It sets up {line}: one watering there would make {count} plant bloom, instead of {other} in the best line.",
        "It sets up {line}: one watering there would make {count} plants bloom, instead of {other} in the best line.",
        len(ready.blooms),
        context="reason",
        line=ready.line.label,
        other=len(rival.blooms),
    )


def _scored(before: Player, ours: Turn, theirs: Turn) -> Iterator[_Gain]:
    """For a turn that scores more: where that comes from."""
    we, they, blooms = ours.player, theirs.player, ours.tending.blooms
    for goal in we.goals:
        if goal not in they.goals:
            words = say(
                "It wins the {goal} goal now, for {points}.",
                context="reason",
                goal=goal.label,
                points=points(we.goals[goal]),
            )
            yield _Gain("goal", words, goal.plots(we.garden))
    more = we.score - they.score
    if len(blooms) > len(theirs.tending.blooms):
        words = say_plural(
            "It makes {count} plant bloom instead of {other}, and is {points} ahead.",
            "It makes {count} plants bloom instead of {other}, and is {points} ahead.",
            len(blooms),
            context="reason",
            other=len(theirs.tending.blooms),
            points=points(more),
        )
        yield _Gain("chain", words, blooms)
    if (spared := theirs.tending.penalty - ours.tending.penalty) > 0:
        words = say(
            "It discards fewer seeds, which saves {points}.",
            context="reason",
            points=points(spared),
        )
        yield _Gain("discards", words, ours.tending.planted)
    if we.garden.points > they.garden.points:
        words = say_plural(
            "Its blooms are richer: they score {count} point instead of {other}.",
            "Its blooms are richer: they score {count} points instead of {other}.",
            we.garden.points - before.garden.points,
            context="reason",
            other=they.garden.points - before.garden.points,
        )
        yield _Gain("richer", words, blooms)
    words = say("It leaves you {points} better off.", context="reason", points=points(more))
    yield _Gain("points", words)


def _linked(garden: Garden) -> set[Plot]:
    """The buds that another bud will make grow by blooming."""
    return {each for plot in _buds(garden) for each in garden.set_off_by([plot]) if each != plot}


def _grown(turn: Turn) -> set[Plot]:
    """The plants that its water reaches and makes grow."""
    waterings = turn.tending.chains[-len(turn.tending.watered) :]
    return {plot for chain in waterings for plot in chain.waves[0].grew}


def _sown(ours: Turn, theirs: Turn) -> Iterator[_Gain]:
    """What is laid by for later turns."""
    we, they = ours.player, theirs.player
    linked, rival = _linked(we.garden), _linked(they.garden)
    if len(linked) - len(rival) >= CLEAR_PLANTS:
        words = say_plural(
            "It leaves {count} plant linked for a chain instead of {other}: it grows when another blooms.",
            "It leaves {count} plants linked for a chain instead of {other}: each grows when another blooms.",
            len(linked),
            context="reason",
            other=len(rival),
        )
        yield _Gain("linked", words, [*linked])
    for goal in ours.board.goals:
        near, far = (goal.progress(each.garden, each.stars) for each in (we, they))
        if goal not in we.goals and near > max(far, goal.target / 2):
            words = say(
                "It brings the {goal} goal to {progress} of {target}, instead of {other}.",
                context="reason",
                goal=goal.label,
                progress=near,
                target=goal.target,
                other=far,
            )
            yield _Gain("nearer", words, goal.plots(we.garden))
    seeds, others = (_worth(each.tending.garden, each.tending.planted) for each in (ours, theirs))
    if seeds - others >= CLEAR_POINTS:
        words = say_plural(
            "It plants seeds that are worth {count} point in bloom, instead of {other}.",
            "It plants seeds that are worth {count} points in bloom, instead of {other}.",
            seeds,
            context="reason",
            other=others,
        )
        yield _Gain("seeds", words, ours.tending.planted)
    kept = [p for p in theirs.tending.blooms if p in ours.tending.before.plantings]
    kept = [plot for plot in kept if plot not in we.garden.blooms]
    if kept and not theirs.tending.stars and not ours.tending.blooms:
        words = say_plural(
            "It saves {count} plant for a longer chain, where the other turn makes it bloom for no star.",
            "It saves {count} plants for a longer chain, where the other turn makes them bloom for no star.",
            len(kept),
            context="reason",
        )
        yield _Gain("saved", words, kept)
    if len(_grown(ours)) - len(_grown(theirs)) >= CLEAR_PLANTS:
        words = say_plural(
            "Its water makes {count} plant grow instead of {other}.",
            "Its water makes {count} plants grow instead of {other}.",
            len(_grown(ours)),
            context="reason",
            other=len(_grown(theirs)),
        )
        yield _Gain("watered", words, [*_grown(ours)])
    if len(we.garden.ringed) - len(they.garden.ringed) >= CLEAR_PLANTS:
        words = say_plural(
            "It leaves {count} plant one pip short of blooming, instead of {other}.",
            "It leaves {count} plants one pip short of blooming, instead of {other}.",
            len(we.garden.ringed),
            context="reason",
            other=len(they.garden.ringed),
        )
        yield _Gain("ringed", words, [*we.garden.ringed])
