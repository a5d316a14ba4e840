"""The expert: a search judged by a network that learned from its own games, and a look ahead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.network import Floats, Ints, Network
from engine.seedkeepers.board import Board
from engine.seedkeepers.computer import bits, goals, lookahead
from engine.seedkeepers.computer.features import leftovers
from engine.seedkeepers.computer.friends import SAVINGS, friend_to_buy, prospects
from engine.seedkeepers.computer.horizon import rounds_left
from engine.seedkeepers.computer.search import (
    Effort,
    Offers,
    Outcomes,
    Outlook,
    outlook_of,
    search,
    with_a_seed_moved,
    worth,
)
from engine.seedkeepers.computer.turns import (
    Turn,
    begun_turns,
    offers,
    played_out,
    with_second_lines,
)
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import Market
from engine.seedkeepers.player import STAR_POINTS, Player

# The best plans are improved, the very best varied, and so many of both are weighed.
EFFORT = Effort(12, 3)
LAST_EFFORT = Effort(40, 4)
VARIED = 4
WEIGHED = 24
# So many of those are looked ahead from once more, and closely.
WEIGHED_CLOSELY = 7
# How far the look ahead is trusted over the network's own word.
TRUST = 0.7


@dataclass(frozen=True, slots=True)
class Expert:
    """One seat's judgement in one round."""

    network: Network
    board: Board
    seat: int
    seed: int = 0

    @property
    def chances(self) -> dict[int, float]:
        return rounds_left(self.board, self.seat)

    def choose(self) -> Turn:
        turns = self.candidates()
        return turns[int(self.worths(turns).argmax())]

    def candidates(self) -> list[Turn]:
        board, seat, last = self.board, self.seat, not any(self.chances)
        turns = begun_turns(board, seat, friend_to_buy(board, seat, saving=True))
        offered = offers(turns, last=last)
        outlook = self._outlook(turns[0].board.players[seat])
        plans, _ = search(offered, outlook, LAST_EFFORT if last else EFFORT)
        _, others = with_a_seed_moved(offered, plans, np.arange(len(plans.offer)) < VARIED)
        varied = others.at(np.argsort(-worth(offered, others, outlook), kind="stable")[:WEIGHED])
        found = played_out(turns, plans)[:WEIGHED] + played_out(turns, varied)
        return with_second_lines(found) if self.chances.get(0, 0) > 0.3 else found

    def worths(self, turns: Sequence[Turn]) -> Floats:
        """The final score that each turn leads to, if the expert plays on from it."""
        players, markets = [turn.player for turn in turns], [self._left_by(t) for t in turns]
        scores = np.array([player.score for player in players], np.float32)
        later = {left - 1: chance for left, chance in self.chances.items() if left}
        if not later:
            return scores
        gardens = self._gardens(players, markets)
        told = outlook_of(self.network, self.chances)(gardens, _as_they_stand(gardens))
        going_on = sum(later.values()) * (bits.occupied(gardens.gardens) != bits.ALL)
        worths: Floats = scores + told + going_on * [prospects(player) for player in players]
        unseen = worths.copy()
        for most, effort in self._looks(later):
            # Only the best are looked ahead from, and the last, which in a review is the player's.
            some = np.union1d(np.argsort(-worths, kind="stable")[:most], len(turns) - 1)
            ahead = self._ahead(gardens.at(some), [markets[each] for each in some], later, effort)
            seen = unseen[some] + TRUST * (ahead - told[some]) * (going_on[some] > 0)
            worths += (seen - worths[some]).min()
            worths[some] = seen
        return worths

    def _looks(self, later: dict[int, float]) -> list[tuple[int, Effort]]:
        """From how many turns to look ahead, and how hard."""
        looks = [(WEIGHED, Effort(1, 0))]
        if not any(later):
            # Without the network, there is time to look much more closely.
            looks.append((WEIGHED_CLOSELY, Effort(6, 2)))
        elif self.board.solo:
            looks.append((WEIGHED_CLOSELY, Effort(1, 1)))
        return looks

    def expected(self) -> float:
        """The seat's final score, as the network has it when any round but the first begins."""
        player = self.board.players[self.seat]
        gardens = self._gardens([player], [self.board.market])
        outlook = outlook_of(self.network, {left + 1: c for left, c in self.chances.items()})
        to_come = float(outlook(gardens, _as_they_stand(gardens))[0])
        return player.score + max(to_come, 0) + prospects(player)

    def _ahead(
        self, gardens: Offers, markets: list[Market], later: dict[int, float], effort: Effort
    ) -> Floats:
        going_on = sum(later.values())
        outlook = outlook_of(self.network, {left: c / going_on for left, c in later.items()})
        rng = np.random.default_rng([abs(self.seed), self.board.round, self.seat])
        fresh = lookahead.sampled_nurseries(self.board.drawn, rng)
        return np.float32(going_on) * lookahead.next_turn(gardens, markets, fresh, outlook, effort)

    def _outlook(self, player: Player) -> Outlook:
        plain = outlook_of(self.network, self.chances)
        if not player.with_friends or Friend.FIREFLY in player.friends or not any(self.chances):
            return plain

        def saving_for_a_firefly(offered: Offers, outcomes: Outcomes) -> Floats:
            nectar = _nectar(outcomes.gardens) - player.nectar_spent
            hope: Floats = np.take(SAVINGS, nectar, mode="clip").astype(np.float32)
            return plain(offered, outcomes) + hope

        return saving_for_a_firefly

    def _left_by(self, turn: Turn) -> Market:
        """With company, nobody can tell what will be left."""
        return turn.board.market.cut() if self.board.solo else Market(((), ()))

    def _gardens(self, players: Sequence[Player], markets: Sequence[Market]) -> Offers:
        """The gardens as the next round finds them, with no haul."""
        board, size = replace(self.board, round=self.board.round + 1), len(players)
        gardens, none = np.array([bits.packed(p.garden) for p in players]).T, np.zeros(size, int)
        prizes = [
            [
                board.prize(goal) if goal in board.goals and goal not in p.goals else 0
                for p in players
            ]
            for goal in Goal
        ]
        composts = [leftovers(market, solo=board.solo) for market in markets]
        return Offers(
            group=np.arange(size),
            gardens=gardens,
            earlier=bits.occupied(gardens) & ~gardens[bits.BUDS],
            stars=np.array([player.stars for player in players]),
            star_points=none + STAR_POINTS,
            prizes=np.array(prizes),
            kind=none,
            seeds=none,
            lines=none[None],
            cost=np.zeros(size, np.float32),
            compost=np.array(composts).T,
        )


def _as_they_stand(gardens: Offers) -> Outcomes:
    progress = goals.progress(gardens.gardens, gardens.earlier, gardens.stars)
    return Outcomes(gardens.gardens, gardens.stars, progress, np.sign(gardens.prizes), gardens.cost)


def _nectar(gardens: Ints) -> Ints:
    sweet = [kind for kind, plant in enumerate(bits.PLANTS) if plant.gives_nectar]
    return bits.count(np.bitwise_or.reduce(gardens[sweet]) & ~gardens[bits.BUDS])
