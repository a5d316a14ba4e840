"""A round's summary: what there is to tell of it, from the events and the beds."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from bot.cottage import story_words as words
from bot.cottage.news import behind
from bot.screens.movers import Mover
from bot.screens.parts import Screen, lines
from bot.screens.story import Fact, Part, Round, fact, holders, names_then, told
from engine.cottage.bed import Bed
from engine.cottage.events import Discarded, Scored
from engine.cottage.state import State, View
from engine.cottage.worth import worth
from render.cottage.recap import recap_picture
from render.cottage.words import beehive_count
from render.language import points, say, say_plural
from render.race import Runner

# More than anything else can weigh.
ALWAYS = 1000


def story(views: Sequence[View], names: Sequence[str]) -> Screen:
    states = [view.state for view in views]
    rounds = [_round(before, after, names) for before, after in pairwise(states)]
    (before, state), last = states[-2:], rounds[-1]
    runners = [
        Runner(score, score - last.before[seat], _beds_filled(state, seat))
        for seat, score in enumerate(last.scores)
    ]
    if scored := _scored(before, state):
        best = max(scored, key=lambda event: event.gain)
        bed, who, note = best.finished, behind(best, names), points(best.gain)
    else:
        # The final round may have taken every bed away.
        beds = _beds(state) or _beds(before)
        seat, bed = min(beds, key=lambda each: each[1].empty.bit_count())
        who, empty = last.holders[seat], bed.empty.bit_count()
        note = say_plural("{count} empty", "{count} empty", empty, context="cells")
    caption = who.opening(lambda name: name)
    return [
        lines(
            say("### Round {round} is over", round=before.die),
            told(rounds, names, [tile.shape for tile in states[0].queue]),
        ),
        recap_picture(before.die, names_then(names, last), runners, bed, caption, note),
    ]


def _beds(state: State) -> list[tuple[int, Bed]]:
    return [(seat, bed) for seat, each in enumerate(state.players) for bed in each.beds if bed]


def _filled(state: State, seat: int) -> int:
    return sum(isinstance(event, Scored) and event.seat == seat for event in state.events)


def _beds_filled(state: State, seat: int) -> str:
    count = _filled(state, seat)
    return say_plural("{count} bed", "{count} beds", count, context="filled, in at most 12 letters")


def _scored(before: State, state: State) -> list[Scored]:
    return [event for event in state.events[len(before.events) :] if isinstance(event, Scored)]


def _round(before: State, state: State, names: Sequence[str]) -> Round:
    latest = next(e for e in reversed(state.events) if not isinstance(e, Discarded))
    who = holders(names, behind(latest, names).move)
    by_mover: dict[Mover, list[Scored]] = {}
    for event in _scored(before, state):
        by_mover.setdefault(behind(event, names), []).append(event)
    facts = [each for mover, beds in by_mover.items() for each in _harvest(state, mover, beds)]
    for seat, bed in _beds(state):
        empty, gain = bed.empty.bit_count(), worth(state, seat, bed)
        weight, values = 3 * gain / (2 + empty), {"count": empty, "points": points(gain)}
        facts.append(fact(words.filling, Part.BUILDING, weight, who[seat], **values))
    if state.last_round:
        facts.append(fact(words.final_round, Part.WARNING, ALWAYS))
    scores = ([player.score for player in each.players] for each in (before, state))
    return Round(who, next(scores), next(scores), facts, partial(_why, state))


def _hides_nothing(bed: Bed) -> bool:
    bare = Bed.bare(bed.faces, dark=bed.dark)
    return not (bare.pots | bare.cloches) & bed.covered


def _harvest(state: State, who: Mover, scored: Sequence[Scored]) -> Iterator[Fact]:
    """One fact about their beds, and one about any beehives."""
    best = max(scored, key=lambda event: event.gain)
    others = [e.gain for e in state.events if isinstance(e, Scored) and e is not best]
    total = sum(event.gain for event in scored)
    if len(scored) > 1:
        count = len(scored)
        yield fact(words.beds, Part.HAPPENED, total * 0.8, who, count=count, points=points(total))
    elif others and best.gain > max(others):
        yield fact(words.best_bed, Part.HAPPENED, total + 6, who, points=points(total))
    elif _hides_nothing(best.finished):
        yield fact(words.whole_bed, Part.HAPPENED, total + 2, who, points=points(total))
    else:
        yield fact(words.bed, Part.HAPPENED, total, who, points=points(total))
    if won := sum(advance.beehives for event in scored for advance in event.advances):
        yield fact(words.beehives, Part.HAPPENED, 12 + 4 * won, who, beehives=beehive_count(won))


def _why(state: State, seat: int, rival: int) -> list[str]:
    filled, other = _filled(state, seat), _filled(state, rival)
    if filled > other:
        return [
            say_plural(
                "thanks to {count} finished bed",
                "thanks to {count} finished beds",
                filled,
                context="why somebody leads",
            ),
            say("for having finished more beds", context="why somebody leads"),
        ]
    own, theirs = state.players[seat].breakdown, state.players[rival].breakdown
    match max(own, key=lambda source: own[source] - theirs[source]):
        case "pots":
            return [
                say("thanks to more points from pots", context="why somebody leads"),
                say("on the strength of pots", context="why somebody leads"),
            ]
        case "cloches":
            return [
                say("thanks to more points from cloches", context="why somebody leads"),
                say("on the strength of cloches", context="why somebody leads"),
            ]
    return [say("thanks to the beehives", context="why somebody leads")]
