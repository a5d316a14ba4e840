"""What one turn gains over another, counted in the two gardens that they leave."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.screens.reasons import SAME, UNCLEAR, Reason, same_words, unclear_words
from bot.seedkeepers.advice import turn_picture
from bot.seedkeepers.computers import turn_of
from engine.rules import Json
from engine.seedkeepers.board import ROUNDS, View
from engine.seedkeepers.computer.turns import Turn
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plants import Plant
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
            "It leaves {count} plot empty, where a full garden would end the game.",
            "It leaves {count} plots empty, where a full garden would end the game.",
            len(we.garden.empty_plots),
            context="reason",
        )
        yield _Gain("goes on", words, we.garden.empty_plots)
    # Points that are only taken sooner are no gain, and those that are only put off no loss.
    ahead = lead + _in_bud(we.garden) - _in_bud(they.garden)
    if lead >= CLEAR_POINTS and ahead > 0:
        yield from _scored(before, ours, theirs)
    if lead < 0 and ahead >= -STAR_POINTS:
        yield from _put_off(ours, theirs)
    # These do not say what was given up for them, so it must be little.
    if min(lead, ahead) >= -STAR_POINTS:
        yield from _set_up(ours, theirs)
        yield from _sown(ours, theirs)
    if lead >= CLEAR_POINTS:
        yield from _scored(before, ours, theirs)


def _buds(garden: Garden) -> list[Plot]:
    return [plot for plot, each in garden.plantings.items() if not each.bloomed]


def _worth(garden: Garden, plots: Sequence[Plot]) -> int:
    return sum(garden.plantings[plot].plant.points for plot in plots)


def _in_bud(garden: Garden) -> int:
    """What its buds would score, with a star for each."""
    buds = _buds(garden)
    return _worth(garden, buds) + STAR_POINTS * len(buds)


def _best_watering(garden: Garden) -> _Watering:
    waterings = (_Watering(line, garden.water(line).blooms) for line in LINES)
    return max(waterings, key=lambda each: (len(each.blooms), garden.ringed_in(each.line)))


def _put_off(ours: Turn, theirs: Turn) -> Iterator[_Gain]:
    """For a turn that scores less: what it keeps for later."""
    we, they = ours.player, theirs.player
    ready, passed = _best_watering(we.garden), they.score - we.score
    stars = len(ready.blooms) - BLOOMS_BEFORE_A_STAR
    if stars > 0 and _worth(we.garden, ready.blooms) + STAR_POINTS * stars > passed:
        yield from _set_up(ours, theirs, passed)
    older, buds = ours.tending.before.plantings, _buds(we.garden)
    saved = [plot for plot in theirs.tending.blooms if plot in older and plot in buds]
    if saved and not ours.tending.blooms and not theirs.tending.stars:
        words = say_plural(
            "It saves {count} plant for a longer chain, "
            "since a turn's first two blooms earn no star.",
            "It saves {count} plants for a longer chain, "
            "since a turn's first two blooms earn no star.",
            len(saved),
            context="reason",
        )
        yield _Gain("saved", words, saved)
    if len(buds) - len(_buds(they.garden)) >= CLEAR_PLANTS:
        words = say_plural(
            "It passes up {points} now, but keeps {count} plant growing for a later chain, "
            "instead of {other}.",
            "It passes up {points} now, but keeps {count} plants growing for a later chain, "
            "instead of {other}.",
            len(buds),
            context="reason",
            points=points(passed),
            other=len(_buds(they.garden)),
        )
        yield _Gain("growing", words, buds)


def _set_up(ours: Turn, theirs: Turn, passed: int = 0) -> Iterator[_Gain]:
    ready, rival = (_best_watering(each.player.garden) for each in (ours, theirs))
    if len(ready.blooms) <= max(len(rival.blooms), BLOOMS_BEFORE_A_STAR):
        return
    if passed:
        words = say_plural(
            "It passes up {points} now, but sets up {line}: "
            "one watering there would make {count} plant bloom.",
            "It passes up {points} now, but sets up {line}: "
            "one watering there would make {count} plants bloom.",
            len(ready.blooms),
            context="reason",
            points=points(passed),
            line=ready.line.label,
        )
    else:
        words = say_plural(
            "It sets up {line}: one watering there would make {count} plant bloom, "
            "against {other} at best.",
            "It sets up {line}: one watering there would make {count} plants bloom, "
            "against {other} at best.",
            len(ready.blooms),
            context="reason",
            line=ready.line.label,
            other=len(rival.blooms),
        )
    yield _Gain("waits" if passed else "ready", words, ready.blooms)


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


def _in_reach(garden: Garden) -> list[Plot]:
    """The empty plots on which any plant would grow when one of the buds blooms."""
    # A Rose has no effect of its own.
    roses = dict.fromkeys(garden.empty_plots, Planting(Plant.ROSE, 0, False))
    return [*roses.keys() & Garden({**garden.plantings, **roses}).set_off_by(_buds(garden))]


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
            "It links up {count} plant instead of {other}: it grows when another blooms.",
            "It links up {count} plants instead of {other}: each grows when another blooms.",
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
    room, cramped = _in_reach(we.garden), _in_reach(they.garden)
    if len(room) - len(cramped) >= CLEAR_PLANTS:
        words = say_plural(
            "It leaves {count} empty plot where a later seed would join a chain, "
            "instead of {other}.",
            "It leaves {count} empty plots where a later seed would join a chain, "
            "instead of {other}.",
            len(room),
            context="reason",
            other=len(cramped),
        )
        yield _Gain("room", words, room)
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
