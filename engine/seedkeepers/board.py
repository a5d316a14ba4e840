"""Everything that the whole table can see, and one seat's view of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.phrases import phrase
from engine.rules import IllegalMove
from engine.seedkeepers.events import Event, Revealed
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.goals import FIRST_PRIZE, LAST_SOLO_ROUND_FOR_FIRST_PRIZE, LATER_PRIZE, Goal
from engine.seedkeepers.market import COMPOST, Cards, Haul, Market
from engine.seedkeepers.player import COMPOST_PENALTY, Player
from engine.seedkeepers.tending import Tending
from engine.values import replace

ROUNDS = 12
_TIERS = (
    phrase("Bronze", context="tier"),
    phrase("Silver", context="tier"),
    phrase("Gold", context="tier"),
    phrase("Platinum", context="tier"),
    phrase("Diamond", context="tier"),
)
# A tier's English is also its key in stored results.
SOLO_TIERS: dict[str, int] = dict(zip(_TIERS, (65, 80, 105, 135, 155), strict=True))
FRIENDS_TIERS: dict[str, int] = dict(zip(_TIERS, (70, 85, 115, 150, 170), strict=True))


@dataclass(frozen=True, slots=True)
class Board:
    goals: tuple[Goal, ...]
    market: Market
    # As revealed: this round's tends are not in them.
    players: tuple[Player, ...]
    # The friends meadow, oldest first.
    meadow: tuple[Friend, ...] = ()
    round: int = 1
    over: bool = False
    first_player: int = 0
    # Who was first to the compost in this round.
    composter: int | None = None
    # This round's picks, by seat, in the order they were made.
    hauls: Mapping[int, Haul] = field(default_factory=dict)
    tended: frozenset[int] = frozenset()
    moves: int = 0
    events: tuple[Event, ...] = ()
    # Every card that has come out of the deck so far.
    drawn: Cards = ()

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def friends(self) -> bool:
        """Whether the table plays with Garden Friends."""
        return self.players[0].with_friends

    def for_sale(self, seat: int) -> tuple[Friend, ...]:
        """The kinds of friend that a seat could buy with its pick."""
        player = self.players[seat]
        kinds = dict.fromkeys(self.meadow if player.perch_free else ())
        return tuple(friend for friend in kinds if friend.cost <= player.nectar)

    @property
    def pick_order(self) -> tuple[int, ...]:
        count = len(self.players)
        return tuple((self.first_player + step) % count for step in range(count))

    @property
    def picker(self) -> int | None:
        """The seat whose pick it is."""
        if self.over:
            return None
        return next((seat for seat in self.pick_order if seat not in self.hauls), None)

    @property
    def tenders(self) -> tuple[int, ...]:
        """The seats that have picked and have yet to tend."""
        return tuple(seat for seat in self.hauls if seat not in self.tended)

    @property
    def compost_cost(self) -> int:
        """What a pick from the compost costs now."""
        return COMPOST_PENALTY if self.composter is None else 0

    @property
    def tiers(self) -> Mapping[str, int]:
        """The score that each solo tier needs, lowest first."""
        return FRIENDS_TIERS if self.friends else SOLO_TIERS

    @property
    def tier(self) -> str | None:
        """The best tier that a solo player's score reaches."""
        reached = [name for name, score in self.tiers.items() if self.players[0].score >= score]
        return reached[-1] if self.solo and reached else None

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. A tie goes to more blooms, and is shared after that."""
        merits = [(player.score, len(player.garden.blooms)) for player in self.players]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over or (self.solo and self.tier is None):
            return ()
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def prize(self, goal: Goal) -> int:
        """What a goal pays to those who meet it in this round."""
        if self.solo:
            early = self.round <= LAST_SOLO_ROUND_FOR_FIRST_PRIZE
        else:
            early = not any(goal in player.goals for player in self.players)
        return FIRST_PRIZE if early else LATER_PRIZE

    def still_offered(self, goal: Goal) -> bool:
        return any(goal not in player.goals for player in self.players)

    def after_picking(self, seat: int, haul: Haul, buy: Friend | None = None) -> Player:
        """A player who has paid for a pick, as things stand. It need not be their pick yet."""
        player = self.players[seat]
        if haul.source == COMPOST and self.composter is None:
            player = replace(player, compost_firsts=player.compost_firsts + 1)
        return player.welcoming(buy, buy.cost) if buy else player

    def awarded(self, player: Player) -> Player:
        """A player with the goals that the end of this round pays them."""
        won = {
            goal: self.prize(goal)
            for goal in self.goals
            if goal not in player.goals and goal.met(player.garden, player.stars)
        }
        return replace(player, goals={**player.goals, **won}) if won else player

    def last_reveal(self, seat: int) -> Revealed | None:
        reveals = (event for event in reversed(self.events) if isinstance(event, Revealed))
        return next((event for event in reveals if event.seat == seat), None)

    def last_tend(self, seat: int) -> Tending | None:
        reveal = self.last_reveal(seat)
        return reveal.tending if reveal else None

    def begin_tend(self, seat: int) -> Tending:
        """Raises IllegalMove unless the seat has picked and not yet tended."""
        if seat not in self.hauls:
            raise IllegalMove(phrase("A tend comes after the pick."))
        if seat in self.tended:
            raise IllegalMove(phrase("This garden has been tended already in this round."))
        return self.players[seat].begin_tend(self.hauls[seat])


@dataclass(frozen=True, slots=True)
class View:
    """The board and one seat's own secret. The deck and others' tends are not here to leak."""

    board: Board
    seat: int | None = None
    # This seat's finished tend, until the round reveals it.
    tended: Tending | None = None
