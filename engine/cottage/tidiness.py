"""The order in which places are offered. It looks at one bed, and never ahead."""

from collections.abc import Iterable

from engine.cottage.bed import Bed
from engine.cottage.player import Player
from engine.cottage.shapes import NOT_FIRST_COLUMN, NOT_LAST_COLUMN, SIDE, Laying

BEST_FITS = 6

# A bed's number, and how something lies in it.
Position = tuple[int, Laying]


def _raggedness(empty: int) -> int:
    """The edges round the empty cells, and one more for each lone hole."""
    left, right = empty & empty << 1 & NOT_FIRST_COLUMN, empty & empty >> 1 & NOT_LAST_COLUMN
    up, down = empty & empty << SIDE, empty & empty >> SIDE
    edges = 4 * empty.bit_count() - 2 * (left.bit_count() + up.bit_count())
    return edges + (empty & ~(left | right | up | down)).bit_count()


def _untidiness(bed: Bed, laid: Laying) -> tuple[int, int]:
    pots, cloches = bed.hidden_by(laid)
    return pots + 2 * cloches, _raggedness(bed.empty & ~laid.cells) - _raggedness(bed.empty)


def best_fits(player: Player, positions: Iterable[Position]) -> list[Position]:
    """Those that hide least, and of them those that lie most snugly."""
    return sorted(positions, key=lambda each: _untidiness(player.bed(each[0]), each[1]))[:BEST_FITS]
