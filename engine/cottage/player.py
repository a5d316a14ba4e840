"""What one player has."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.cottage.bed import Bed
from engine.cottage.tracks import ORANGE, TOP, TRACKS, Track
from engine.phrases import phrase
from engine.rules import IllegalMove
from engine.values import replace

CATS_KEPT = 2
BREAKDOWN_LABELS: dict[str, str] = {
    "pots": phrase("pots", context="source of points"),
    "cloches": phrase("cloches", context="source of points"),
    "beehives": phrase("beehives", context="source of points"),
}


class Advance(NamedTuple):
    """A cube's move forward, and what it earns."""

    track: Track
    start: int
    end: int
    cat: bool
    pot: bool
    beehives: int
    steps_lost: int

    @property
    def gain(self) -> int:
        return self.end - self.start + self.beehives


def showing(bed: Bed, track: Track) -> int:
    return (bed.pots if track is ORANGE else bed.cloches).bit_count()


@dataclass(frozen=True, slots=True)
class Player:
    # None for a bed that has left the game.
    beds: tuple[Bed | None, ...]
    # In rising order.
    orange: tuple[int, ...] = (0, 0, 0)
    blue: tuple[int, ...] = (0, 0, 0)
    cats: int = CATS_KEPT
    beehives: int = 0

    @property
    def breakdown(self) -> dict[str, int]:
        return {"pots": sum(self.orange), "cloches": sum(self.blue), "beehives": self.beehives}

    @property
    def score(self) -> int:
        return sum(self.orange) + sum(self.blue) + self.beehives

    @property
    def remaining_beds(self) -> dict[int, Bed]:
        """The beds that are still in the game, by number."""
        return {number: bed for number, bed in enumerate(self.beds, 1) if bed}

    @property
    def payments(self) -> list[tuple[Track, int, int]]:
        """Each distinct way to pay for a turn of the final round: a cube, and where it goes."""
        return [
            (track, cube, to)
            for track in TRACKS
            for cube in sorted(set(self.cubes(track)))
            if (to := track.back(cube)) is not None
        ]

    def cubes(self, track: Track) -> tuple[int, ...]:
        return self.orange if track is ORANGE else self.blue

    def movable(self, bed: Bed, track: Track) -> list[int]:
        """The cubes, each space once, of which scoring this bed moves one."""
        return sorted(set(self.cubes(track)) - {TOP}) if showing(bed, track) else []

    def bed(self, number: int) -> Bed:
        if not (bed := self.beds[number - 1] if 0 < number <= len(self.beds) else None):
            raise IllegalMove(phrase("There is no bed {bed}.", bed=number))
        return bed

    def with_bed(self, number: int, bed: Bed | None) -> "Player":
        beds = (bed, self.beds[1]) if number == 1 else (self.beds[0], bed)
        return Player(beds, self.orange, self.blue, self.cats, self.beehives)

    def with_cube(self, track: Track, start: int, end: int) -> "Player":
        cubes = list(self.cubes(track))
        cubes[cubes.index(start)] = end
        moved = tuple(sorted(cubes))
        return replace(self, orange=moved) if track is ORANGE else replace(self, blue=moved)

    def advance(self, track: Track, cube: int, steps: int, beehives_on_offer: int) -> Advance:
        end = track.forward(cube, steps)
        return Advance(
            track,
            cube,
            end,
            cat=cube < track.red_line <= end,
            pot=cube == 0 and self.cubes(track).count(0) == 1,
            beehives=beehives_on_offer if end == TOP and not self.beehives else 0,
            steps_lost=steps - (track.spaces.index(end) - track.spaces.index(cube)),
        )

    def advanced(self, advance: Advance) -> "Player":
        moved = self.with_cube(advance.track, advance.start, advance.end)
        return replace(
            moved, cats=self.cats + advance.cat, beehives=self.beehives + advance.beehives
        )
