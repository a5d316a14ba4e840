"""A game in progress. Nothing in it is secret."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.cottage.bed import Bed
from engine.cottage.deal import Deal
from engine.cottage.events import Event
from engine.cottage.gardener import LAST_ROUND, SPACES, WALKS, Stop, Walk
from engine.cottage.player import CATS_KEPT, Advance, Player, showing
from engine.cottage.shapes import Cell, Tile
from engine.cottage.tracks import Track
from engine.values import replace

# The first player to bring a cube to 20 takes the first, and the next the second.
BEEHIVES = (2, 1)


@dataclass(frozen=True, slots=True)
class State:
    players: tuple[Player, ...]
    # The tile on each space that has one.
    nursery: dict[Cell, Tile]
    # Front first.
    queue: tuple[Tile, ...]
    spare: Bed
    # The turns that are over, those of seats that were passed over included.
    turn: int = 0
    over: bool = False
    # How far this turn has come.
    must_pay: bool = False
    planted: bool = False
    pots_earned: int = 0
    events: tuple[Event, ...] = ()

    @classmethod
    def dealt(cls, players: int, deal: Deal) -> "State":
        tiles = tuple(Tile(*each) for each in enumerate(deal.tiles))
        beds = [Bed.bare(faces, dark=index % 2 == 1) for index, faces in enumerate(deal.beds)]
        return cls(
            tuple(Player(tuple(beds[2 * seat : 2 * seat + 2])) for seat in range(players)),
            dict(zip(SPACES, tiles, strict=False)),
            tiles[len(SPACES) :],
            beds[2 * players],
        )

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def walk(self) -> Walk:
        return WALKS[len(self.players)]

    @property
    def seat(self) -> int:
        return self.turn % len(self.players)

    @property
    def player(self) -> Player:
        return self.players[self.turn % len(self.players)]

    @property
    def die(self) -> int:
        return self.walk.die(self.turn)

    @property
    def last_round(self) -> bool:
        return self.die == LAST_ROUND

    @property
    def stop(self) -> Stop:
        return self.walk.stop(self.turn)

    @property
    def row(self) -> dict[Cell, Tile]:
        """The tiles of the gardener's row, the nearest first."""
        nursery = self.nursery
        return {space: nursery[space] for space in self.stop.row if space in nursery}

    @property
    def may_refill(self) -> bool:
        """Whether a cat can fill the row now."""
        ready = not self.must_pay and not self.planted
        return ready and len(self.row) < 4 and bool(self.queue) and self.player.cats > 0

    @property
    def complete_beds(self) -> list[int]:
        return [number for number, bed in self.player.remaining_beds.items() if bed.complete]

    @property
    def too_many_cats(self) -> bool:
        return self.player.cats > CATS_KEPT and any(self.player.beds)

    def next_turn(self, seat: int) -> int:
        """The seat's first turn after the one in hand."""
        return self.turn + 1 + (seat - self.turn - 1) % len(self.players)

    def turns_left(self, seat: int) -> int:
        """The seat's turns before the final round, counting one in hand."""
        first = self.turn if seat == self.seat else self.next_turn(seat)
        return len(range(first, self.walk.turns_before_the_last_round, len(self.players)))

    @property
    def beehives_on_offer(self) -> int:
        taken = sum(player.beehives > 0 for player in self.players)
        return BEEHIVES[taken] if taken < len(BEEHIVES) else 0

    def advance(self, bed: Bed, track: Track, cube: int) -> Advance:
        """What scoring a bed with this cube would do."""
        advance = self.player.advance(track, cube, showing(bed, track), self.beehives_on_offer)
        last_bed = self.last_round and len(self.player.remaining_beds) == 1
        return advance._replace(pot=False) if last_bed else advance

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. A tie goes to more beehives, and is shared after that."""
        merits = [(player.score, player.beehives) for player in self.players]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1 and self.over)

    def with_player(self, player: Player) -> "State":
        seat = self.seat
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


class View(NamedTuple):
    state: State
    seat: int | None = None
