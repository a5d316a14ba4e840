"""Every sentence of a summary is read back, and held against the engine.

A sentence is matched with the catalogue, whose context says what it claims. One that matches no
message, or has no claim here, fails.
"""

import re
from collections import Counter
from copy import copy
from functools import cache
from itertools import pairwise, product
from random import Random
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po

from bot.games import GAMES
from engine.cottage import events as cottage
from engine.cottage.moves import Score
from engine.cottage.tracks import TRACKS
from engine.cottage.turn import played
from engine.cottage.worth import worth
from engine.seedkeepers import events
from engine.seedkeepers.market import Haul
from engine.seedkeepers.plants import NUMBERS, Card, Plant
from engine.seedkeepers.plots import LINES
from engine.seedkeepers.ready import ready
from engine.seedkeepers.tending import DISCARD_PENALTY, Tending
from engine.values import replace
from render.podium import Names
from scripts import samples
from scripts.catalogue import TEMPLATE
from tests.bot.reading import numbers

SHAPES = {
    "name": r"\*\*.+\*\*",
    "rival": r"\*\*\w+\*\*",
    "goal": r"\*[\w ]+\*",
    "why": r"(?:thanks to|for having|on the strength of) [\w ]+",
    **dict.fromkeys(("count", "score", "other"), r"−?\d+"),
    **dict.fromkeys(("points", "gap", "beehives"), r"−?\d+ \w+"),
}


@cache
def wordings():
    with TEMPLATE.open("rb") as file:
        told = [m for m in read_po(file) if (m.context or "").startswith("summary: ")]
    return [
        (
            message.context.removeprefix("summary: "),
            re.sub(
                r"\\{(\w+)\\}",
                lambda hole: f"(?P<{hole[1]}>{SHAPES.get(hole[1], r'[A-Za-z0-9, ]+')})",
                re.escape(text),
            ),
        )
        for message in told
        for text in (set(message.id) if message.pluralizable else [message.id])
    ]


def read(sentence):
    """Its kind, its wording, and its values with names as seats."""
    ((kind, pattern, found),) = (
        (kind, pattern, found)
        for kind, pattern in wordings()
        if (found := re.fullmatch(pattern, sentence.partition(" ")[2]))
    )
    said = SimpleNamespace(**found.groupdict(), seats=[])
    for key, text in found.groupdict().items():
        seats = [samples.NAMES.index(each) for each in re.findall(r"\*\*(\w+)\*\*", text)]
        if key == "name":
            said.seats, said.seat = seats, seats[0]
        elif key == "rival":
            (said.rival,) = seats
        elif key == "goal":
            said.goal = text.strip("*")
        elif key in SHAPES and key != "why":
            (vars(said)[key],) = numbers(text)
    return kind, pattern, said


class Truth:
    """A method for each kind of claim, about the round between two positions."""

    def __init__(self, before, now, unplaced):
        self.before, self.now = before, now
        self.was, self.scores = ([p.score for p in each.players] for each in (before, now))
        self.new = now.events[len(before.events) :]
        self.placed = [seat for seat in range(len(self.scores)) if seat not in unplaced]
        self.top = max(self.scores[seat] for seat in self.placed)
        self.leaders = [seat for seat in self.placed if self.scores[seat] == self.top]

    def wide_open(self, said):
        return max(self.scores) <= 0

    def no_contest(self, said):
        return self.top <= 0 < max(self.scores)

    def of_the_rest(self, said):
        return (said.seats, said.points) == (self.leaders, self.top)

    def level(self, said):
        return self.of_the_rest(said) and len(said.seats) > 1 and self.top == max(self.scores)

    def _leads(self, said):
        """By how much they led before, and do now."""
        earlier, gap = (
            each[said.seat] - max(n for seat, n in enumerate(each) if seat != said.seat)
            for each in (self.was, self.scores)
        )
        own, other = self.scores[said.seat], self.scores[said.rival]
        assert said.seats == self.leaders and own - other == gap > 0
        assert vars(said).get("gap", gap) == gap
        assert (vars(said).get("score", own), vars(said).get("other", other)) == (own, other)
        assert self.why(said.why, *(self.now.players[n] for n in (said.seat, said.rival)), said)
        return earlier, gap

    def taken(self, said):
        return self._leads(said)[0] <= 0 or self.was[said.seat] <= 0

    def kept(self, said):
        return self._leads(said)[0] > 0

    def widened(self, said):
        earlier, gap = self._leads(said)
        return 0 < earlier < gap

    def narrowed(self, said):
        earlier, gap = self._leads(said)
        return gap < earlier


def best_watering(board, seat):
    """By a real tend, with a card of each number, whose seeds are thrown away."""
    player = board.players[seat]
    haul = Haul(1, tuple(Card(Plant.ROSE, number) for number in NUMBERS))
    tends = (Tending(player.garden, haul).water(line) for line in LINES)
    best = max(board.awarded(player.after(each)).score for each in tends)
    return best + len(haul.cards) * DISCARD_PENALTY - player.score


class Seedkeepers(Truth):
    def _of(self, kind, seat=None):
        return [e for e in self.new if isinstance(e, kind) and seat in (None, e.seat)]

    def _tend(self, said):
        (event,) = self._of(events.Revealed, said.seat)
        return event.tending

    def _other_chains(self, said):
        tends = [e.tending for e in self.now.events if isinstance(e, events.Revealed)]
        return [len(each.blooms) for each in tends if each is not self._tend(said)]

    def why(self, words, own, rival, said):
        more = {key for key, n in own.breakdown.items() if n > rival.breakdown[key]}
        if "star" in words:
            return "stars" in more and numbers(words) in ([own.stars], [])
        if source := re.search("blooms|goals", words):
            return source[0] in more and numbers(words) in ([own.breakdown[source[0]]], [])
        if "Friends" in words:
            return more & {"friends", "hotel", "nectar"}
        return re.search("discard|compost", words)[0].replace("discard", "discards") in more

    def chain(self, said):
        (event,) = self._of(events.Revealed, said.seat)
        goals = sum(each.points for each in self._of(events.GoalWon, said.seat))
        gain = self.scores[said.seat] - goals - event.before.score
        return (said.count, said.points) == (len(event.tending.blooms), gain)

    def longest_chain(self, said):
        return self.chain(said) and said.count > max(self._other_chains(said))

    def bloom(self, said):
        old, new = (each.players[said.seat].garden.blooms for each in (self.before, self.now))
        opened = Counter(plant for plot, plant in new.items() if plot not in old)
        counted = {plant.counted(count) for plant, count in opened.items()}
        return counted == {*re.split(", | and ", said.plants)}

    def first_bloom(self, said):
        return self.bloom(said) and not any(self._other_chains(said))

    def _goal(self, said):
        return next(goal for goal in self.now.goals if goal.label == said.goal)

    def _won(self, said):
        """Just these won it now. It gives whether anybody had before."""
        won = [e for e in self._of(events.GoalWon) if e.goal is self._goal(said)]
        assert [(e.seat, e.points) for e in won] == [(seat, said.points) for seat in said.seats]
        return any(self._goal(said) in each.goals for each in self.before.players)

    def first_to_a_goal(self, said):
        return not self._won(said) and len(said.seats) == 1

    def snatched_goal(self, said):
        rival = copy(said)
        rival.seat = said.rival
        return self.first_to_a_goal(said) and self.near_a_goal(rival)

    def shared_goal(self, said):
        self._won(said)
        return len(said.seats) > 1

    def later_goal(self, said):
        return self._won(said)

    def near_a_goal(self, said):
        goal, player = self._goal(said), self.now.players[said.seat]
        short = goal.target - goal.progress(player.garden, player.stars)
        return short == 1 and goal not in player.goals

    def attracted(self, said):
        return said.a_friend in [
            e.friend.with_article for e in self._of(events.Attracted, said.seat)
        ]

    def sowed(self, said):
        old, new = (each.players[said.seat].garden.plantings for each in (self.before, self.now))
        sown = Counter(each.plant for plot, each in new.items() if plot not in old)
        return [said.plants] == [plant.counted(count) for plant, count in sown.items()]

    def watered(self, said):
        return said.lines.split(" and ") == [line.label for line in self._tend(said).watered]

    def ready(self, said):
        return said.points == best_watering(self.now, said.seat) > 0

    def bursting(self, said):
        return self.ready(said) and said.points >= 15

    def threat(self, said):
        own = self.scores[said.seat]
        return self.ready(said) and own < max(self.scores) < own + said.points

    def nearly_full(self, said):
        empty = self.now.players[said.seat].garden.empty_plots
        return said.count == len(empty) and self.now.round < 12


def best_scoring(state, seat, number):
    """By scoring it in every way that the rules allow, with cats on its empty cells."""
    player = state.players[seat]
    bed = player.bed(number)
    full = replace(bed, covered=bed.covered | bed.empty, cats=bed.cats | bed.empty)
    turn = replace(state, turn=seat, planted=True, must_pay=False, pots_earned=0)
    turn = turn.with_player(player.with_bed(number, full))
    ways = product(*(player.movable(bed, track) or [None] for track in TRACKS))
    moves = (Score(seat=seat, bed=number, orange=orange, blue=blue) for orange, blue in ways)
    return max(played(turn, move).players[seat].score for move in moves) - player.score


class Cottage(Truth):
    def _scored(self, seat, among=None):
        return [e for e in among or self.new if isinstance(e, cottage.Scored) and e.seat == seat]

    def why(self, words, own, rival, said):
        if "finished" in words:
            filled, other = (len(self._scored(n, self.now.events)) for n in (said.seat, said.rival))
            return numbers(words) in ([filled], []) and filled > other
        source = words.split()[-1]
        return own.breakdown[source] > rival.breakdown[source]

    def beds(self, said):
        gain = self.scores[said.seat] - self.was[said.seat]
        return (vars(said).get("count", 1), said.points) == (len(self._scored(said.seat)), gain)

    bed = beds

    def best_bed(self, said):
        gains = [e.gain for e in self.now.events if isinstance(e, cottage.Scored)]
        return self.bed(said) and sum(gain >= said.points for gain in gains) == 1

    def whole_bed(self, said):
        (scored,) = self._scored(said.seat)
        layings = [laid for _, laid in scored.finished.tiles]
        bare = scored.finished.turned_over().turned_over()
        return self.bed(said) and not any(any(bare.hidden_by(each)) for each in layings)

    def beehives(self, said):
        old, new = (each.players[said.seat] for each in (self.before, self.now))
        return said.beehives == new.beehives - old.beehives and 20 in new.orange + new.blue

    def filling(self, said):
        return (said.count, said.points) in [
            (bed.empty.bit_count(), best_scoring(self.now, said.seat, number))
            for number, bed in self.now.players[said.seat].remaining_beds.items()
        ]

    def final_round(self, said):
        return self.now.last_round and not self.before.last_round


TRUTHS = {"seedkeepers": Seedkeepers, "cottage": Cottage}


def position(view):
    return view.board if hasattr(view, "board") else view.state


def summaries(game, players, seed):
    """Each round's sentences, with what is true of it. In every third game a seat cannot win."""
    options = samples.every_option(game, players) if seed % 2 else {}
    views = samples.round_views(game, samples.played(game, players, seed, **options))
    unplaced = [Random(seed).randrange(players)] if seed % 3 == 0 else []
    names = Names(samples.NAMES[:players], unplaced)
    for count, (before, now) in enumerate(pairwise(views), 2):
        text, _ = GAMES[game].story(views[:count], names)
        yield text.splitlines()[1:], TRUTHS[game](position(before), position(now), unplaced)


def check(game, players, seed):
    """Gives the kinds of sentence that the game had."""
    named, kinds, last = set(), set(), set()
    for sentences, truth in summaries(game, players, seed):
        assert 1 < len(sentences) <= 3
        assert [each[0] for each in sentences].count("👑") == 1
        patterns = []
        for sentence in sentences:
            kind, pattern, said = read(sentence)
            assert getattr(truth, kind.replace(" ", "_"))(said), sentence
            named.update(said.seats, [said.rival] if "rival" in vars(said) else [])
            kinds.add(kind)
            patterns += [pattern] if sentence[0] == "👑" and "why" in vars(said) else []
        assert not last.intersection(patterns)
        last = set(patterns)
    assert named == set(range(players))
    return kinds


@pytest.mark.parametrize("game", TRUTHS)
def test_every_sentence_of_a_game_is_true_and_nobody_is_left_out(game):
    check(game, 3, 1)


@pytest.mark.long
def test_the_same_holds_at_every_size_and_for_nearly_every_kind_of_sentence():
    kinds = set()
    for seed in range(24):
        kinds |= check("seedkeepers", (2, 3, 4, 2, 6, 4, 3, 10)[seed % 8], seed)
        kinds |= check("cottage", 2 + seed // 3 % 3, seed)
    # A beginner always plants.
    assert {kind for kind, _ in wordings()} - kinds <= {"watered"}


def test_ready_is_the_best_watering_and_is_gone_at_the_end():
    *states, last = samples.played("seedkeepers", 3, 1, friends=True)
    found = [
        (ready(state.board, seat), best_watering(state.board, seat))
        for state in states[::5]
        for seat in range(3)
    ]
    assert all(ours == theirs for ours, theirs in found) and max(found)[0] > 10
    assert any(best_watering(last.board, seat) for seat in range(3))
    assert not any(ready(last.board, seat) for seat in range(3))


def test_a_bed_is_worth_its_best_scoring():
    for state in samples.played("cottage", 2)[::7]:
        for seat, player in enumerate(state.players):
            for number, bed in player.remaining_beds.items():
                assert worth(state, seat, bed) == best_scoring(state, seat, number)
