"""Make a game's puzzles anew from computers' games: `python -m scripts.puzzles GAME`.

Prove them afterwards with `python -m scripts.prove_puzzles`.
"""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

import typer

from bot.features.puzzles import shipped
from scripts.puzzles import cottage, seedkeepers

MAKERS = {"seedkeepers": seedkeepers.of_a_game, "cottage": cottage.of_a_game}
# A year's, and as many spares.
WEEKS = 2 * 53


def made(game: str, seed: int) -> Iterator[shipped.Puzzle]:
    """Each game played gives its easiest, so that no two are alike and easy ones abound."""
    for number in count():
        found = MAKERS[game](Random(f"{seed} {number}"))
        yield from sorted(found, key=lambda each: each.hardness)[:1]


def main(game: str, seed: int = 1, weeks: int = WEEKS) -> None:
    file = Path(__file__).parents[2] / "bot" / game / "puzzles.jsonl.gz"
    shipped.write(file, islice(made(game, seed), weeks * shipped.WEEKDAYS))


if __name__ == "__main__":
    typer.run(main)
