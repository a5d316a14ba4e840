"""The puzzles that a game ships: a line of JSON for each, from the easiest to the hardest."""

import gzip
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from engine.rules import Json

WEEKDAYS = 7


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A solo deal, some of its moves, and what is known of the turn that follows."""

    setup: Json
    moves: Sequence[Json]
    # The most that the turn can score, and a way to do it.
    best: int
    answer: Sequence[Json]
    # The move that looks best at a glance.
    greedy: Sequence[Json]
    hardness: float


def write(file: Path, puzzles: Iterable[Puzzle]) -> None:
    ordered = sorted(puzzles, key=lambda each: each.hardness)
    lines = (json.dumps(asdict(each), separators=(",", ":")) for each in ordered)
    file.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


@cache
def _lines(file: Path) -> list[bytes]:
    return gzip.decompress(file.read_bytes()).splitlines()


def count(file: Path) -> int:
    return len(_lines(file))


def numbered(file: Path, number: int) -> Puzzle:
    return Puzzle(**json.loads(_lines(file)[number]))
