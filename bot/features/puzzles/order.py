"""Which puzzle falls on which day. A game's are cut into a share for each day of the week."""

from random import Random

from bot.features.puzzles import shipped
from bot.features.puzzles.shipped import WEEKDAYS
from bot.games import GAMES
from bot.screens.game import Puzzler
from bot.tables.play import SeatView
from bot.tables.service.storage import Storage
from data import puzzles

PUZZLERS: dict[str, Puzzler[SeatView]] = {
    name: game for name, game in GAMES.items() if isinstance(game, Puzzler)
}
# Days are counted from a Thursday.
_SINCE_MONDAY = 3


def difficulty_on(day: int) -> int:
    """From 1 on Monday to 7 on Sunday."""
    return (day + _SINCE_MONDAY) % WEEKDAYS + 1


def _share(game: str) -> int:
    return shipped.count(PUZZLERS[game].puzzles) // WEEKDAYS


def difficulty_of(game: str, number: int) -> int:
    return number // _share(game) + 1


def _halves(seed: int, game: str, difficulty: int) -> tuple[list[int], list[int]]:
    """The daily puzzles of a difficulty in their order, and the spares."""
    size = _share(game)
    numbers = range((difficulty - 1) * size, difficulty * size)
    # By `random` alone, which every version of Python repeats.
    rng = Random(f"{seed} {game} {difficulty}")
    shuffled = sorted(numbers, key=lambda _: rng.random())
    return shuffled[: size // 2], shuffled[size // 2 :]


def daily(seed: int, game: str, day: int) -> int:
    numbers, _ = _halves(seed, game, difficulty_on(day))
    return numbers[day // WEEKDAYS % len(numbers)]


def spares(seed: int, game: str, difficulty: int) -> list[int]:
    return _halves(seed, game, difficulty)[1]


async def own_seed(storage: Storage, rng: Random) -> int:
    while (seed := await storage.read(puzzles.seed)) is None:
        await storage.write(puzzles.shuffle(rng.getrandbits(63)))
    return seed
