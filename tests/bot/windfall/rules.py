"""Windfall: each round, everybody in turn takes one of the baskets under five trees."""

from typing import NamedTuple

from engine.options import GameOption
from engine.rules import BadRecord, IllegalMove, Progress

ROUNDS = {"short": 3, "usual": 12, "long": 14}
TREES, STING = 5, 2
# Plain strings, since no catalogue has this game's words.
SEASON = GameOption("season", "Season", {key: key.title() for key in ROUNDS}, "usual")
# They live in the first tree, and sting whoever takes its basket.
WASPS = GameOption("wasps", "Wasps", players=(2, 3))
# Without it the last tree is out of reach.
LADDER = GameOption("ladder", "Ladder", default=True)


class State(NamedTuple):
    players: int
    # The points under each tree, round by round.
    baskets: tuple[tuple[int, ...], ...]
    # The tree of each move so far.
    taken: tuple[int, ...] = ()


class View(NamedTuple):
    """It lacks the baskets of the rounds to come."""

    seat: int | None
    round: int
    rounds: int
    picker: int | None
    # The points under each tree that is still free.
    free: dict[int, int]
    picked: list[list[int]]

    @property
    def scores(self):
        return [sum(each) for each in self.picked]

    @property
    def places(self):
        return [1 + sum(other > score for other in self.scores) for score in self.scores]


class WindfallRules:
    name, version, max_players = "windfall", 1, 4

    def deal(self, players, options, rng):
        rounds = ROUNDS[SEASON.value_in(options)]
        return {"baskets": [rng.sample(range(1, 10), TREES) for _ in range(rounds)]}

    def start(self, players, options, setup):
        if len(setup.get("baskets", ())) != ROUNDS.get(SEASON.value_in(options)):
            raise BadRecord("the baskets are not those of this season")
        sting = STING if WASPS.value_in(options) else 0
        reach = TREES if LADDER.value_in(options) else TREES - 1
        rows = ((first - sting, *rest)[:reach] for first, *rest in setup["baskets"])
        return State(players, tuple(rows))

    def play(self, state, move):
        view = self.view(state, None)
        if move not in [{"seat": view.picker, "tree": tree} for tree in view.free]:
            raise IllegalMove("That basket cannot be taken now.")
        return state._replace(taken=(*state.taken, move["tree"]))

    def progress(self, state):
        view = self.view(state, None)
        awaited = {} if view.picker is None else {view.picker: len(state.taken)}
        return Progress(view.round, not awaited, awaited)

    def view(self, state, seat):
        rounds, (done, picker) = len(state.baskets), divmod(len(state.taken), state.players)
        picked = [
            [state.baskets[n][tree] for n, tree in enumerate(state.taken[each :: state.players])]
            for each in range(state.players)
        ]
        if done == rounds:
            return View(seat, rounds, rounds, None, {}, picked)
        gone = state.taken[done * state.players :]
        free = {tree: worth for tree, worth in enumerate(state.baskets[done]) if tree not in gone}
        return View(seat, done + 1, rounds, picker, free, picked)

    def result(self, state):
        view = self.view(state, None)
        return {"over": view.picker is None, "players": [{"score": n} for n in view.scores]}
