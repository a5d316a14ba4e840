"""Choosing the few sentences that tell a round, for any game.

A game offers every `Fact` of a round. All the wordings of a kind of fact make the same claim, and
share a context in the catalogue, by which the tests know what to hold them against.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from bot.screens import lead_words
from bot.screens.movers import Mover, holder
from bot.screens.names import bold
from bot.screens.parts import lines
from render.language import capitalised, listed, points
from render.podium import Names
from render.race import best_first, figure, leaders

SENTENCES = 3
# In points, like a fact's weight: what it adds to be the first news of somebody, and to be the
# reason for a change of lead.
UNHEARD_OF, DECISIVE = 6, 20

Wordings = Callable[..., list[str]]


class Part(Enum):
    """In the order in which they are told."""

    HAPPENED = "🌸"
    STANDING = "👑"
    BUILDING = "🌱"
    WARNING = "⏳"


class Fact(NamedTuple):
    wordings: Wordings
    part: Part
    # How much it mattered, in about as many points.
    weight: float
    # A deed has its mover, and a state of things the seat's holder.
    about: Sequence[Mover]
    values: Mapping[str, Any]

    @property
    def people(self) -> set[tuple[int, str]]:
        return {(each.seat, each.name) for each in self.about}


def fact(wordings: Wordings, part: Part, weight: float, *about: Mover, **values: Any) -> Fact:
    """`{name}` lists whoever it is about, unless it is among the values."""
    return Fact(wordings, part, weight, about, values)


class Round(NamedTuple):
    # Who held each seat as it ended.
    holders: Sequence[Mover]
    before: Sequence[int]
    scores: Sequence[int]
    facts: Sequence[Fact]
    # Ways to end a sentence with why one seat is ahead of another.
    why: Callable[[int, int], Sequence[str]]


def holders(names: Sequence[str], move: int) -> list[Mover]:
    """A summary may be posted after a seat has changed hands."""
    return [holder(names, seat, move) for seat in range(len(names))]


def names_then(names: Sequence[str], round_: Round) -> Names:
    unplaced = names.unplaced if isinstance(names, Names) else ()
    return Names((each.name for each in round_.holders), unplaced)


def told(rounds: Sequence[Round], names: Sequence[str], deal: object) -> str:
    """The last of the rounds. The earlier ones say who has been named, and in what words."""
    heard: set[tuple[int, str]] = set()
    uses = Counter[Wordings]()
    chosen: list[Fact] = []
    for number, round_ in enumerate(rounds):
        chosen = _chosen(round_, names, _standing(round_, names, number), heard, chosen)
        heard.update(*(each.people for each in chosen))
        uses.update(each.wordings for each in chosen)
    chosen.sort(key=lambda each: [*Part].index(each.part))
    sentences = []
    for each in reversed(chosen):
        sentences.append(_sentence(each, uses[each.wordings], deal))
        uses[each.wordings] -= 1
    return lines(*reversed(sentences))


def _sentence(told: Fact, uses: int, deal: object) -> str:
    """A game goes through all the wordings of a kind, in an order of its own, before it repeats."""
    subjects = [each.midway(bold) for each in told.about]
    values = {"name": listed(subjects), **told.values}
    wordings = told.wordings(**values)
    Random(f"{deal}{told.wordings.__name__}").shuffle(wordings)
    return f"{told.part.value} {capitalised(wordings[uses % len(wordings)])}"


def _chosen(
    round_: Round,
    names: Sequence[str],
    standing: Fact,
    heard: set[tuple[int, str]],
    last: Sequence[Fact],
) -> list[Fact]:
    chosen, rest = [standing], [*round_.facts]
    risen = {*leaders(names, round_.scores)} - {*leaders(names, round_.before)}
    stale = [(each.part, each.people) for each in last]

    def unheard_of(each: Fact) -> bool:
        return bool(each.people - heard.union(*(one.people for one in chosen)))

    def interest(each: Fact) -> float:
        weight = each.weight + UNHEARD_OF * unheard_of(each)
        others = chosen[1:]
        if each.part is Part.HAPPENED and not any(one.part is each.part for one in others):
            weight += DECISIVE * any(who.seat in risen for who in each.about)
        echoes = [
            any(one.wordings is each.wordings for one in others),
            any(one.people & each.people for one in others),
            each.part is Part.BUILDING and any(one.part is each.part for one in others),
            each.part is Part.BUILDING and (each.part, each.people) in stale,
        ]
        return weight * 0.45 ** sum(echoes)

    while rest and len(chosen) < SENTENCES:
        # The last word goes to somebody who has not been named yet.
        owed = [*filter(unheard_of, rest)] if len(chosen) == SENTENCES - 1 else []
        best = max(owed or rest, key=interest)
        chosen.append(best)
        # What is building in one garden is told once.
        rest = [
            each
            for each in rest
            if each is not best
            and not (each.part is best.part is Part.BUILDING and each.people == best.people)
        ]
    return chosen


def _standing(round_: Round, names: Sequence[str], number: int) -> Fact:
    """It tells how things stand, and so credits nobody with a stand-in's deed."""
    scores, before, who = round_.scores, round_.before, round_.holders
    ahead, order = leaders(names, scores), best_first(names, scores)
    if not ahead:
        return fact(
            lead_words.no_contest if max(scores) > 0 else lead_words.wide_open, Part.STANDING, 0
        )
    first, about = ahead[0], [who[seat] for seat in ahead]
    second = max(
        (seat for seat in order if seat not in ahead), key=scores.__getitem__, default=None
    )
    if second is not None and scores[second] >= scores[first]:
        return fact(lead_words.of_the_rest, Part.STANDING, 0, *about, points=points(scores[first]))
    if second is None or len(ahead) > 1:
        return fact(lead_words.level, Part.STANDING, 0, *about, points=points(scores[first]))
    gap = scores[first] - scores[second]
    earlier = before[first] - max(score for seat, score in enumerate(before) if seat != first)
    if earlier <= 0 or before[first] <= 0:
        wordings = lead_words.taken
    elif abs(gap - earlier) < 3:
        wordings = lead_words.kept
    else:
        wordings = lead_words.widened if gap > earlier else lead_words.narrowed
    # A lead often has one reason for many rounds, so its words take turns.
    reasons = round_.why(first, second)
    return fact(
        wordings,
        Part.STANDING,
        0,
        who[first],
        who[second],
        name=bold(who[first].name),
        rival=bold(who[second].name),
        score=figure(scores[first]),
        other=figure(scores[second]),
        gap=points(gap),
        why=reasons[number % len(reasons)],
    )
