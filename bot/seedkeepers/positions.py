"""A lesson's position, from the turns that grew its garden."""

from itertools import cycle, islice
from random import Random

from bot.screens.game import Position
from engine.rules import Json
from engine.seedkeepers.market import NURSERY_SIZE
from engine.seedkeepers.rules import RULES

# What lies beside a haul that was taken, and so falls into the compost.
_LEFT_OVER = ("fern 6", "clover 6", "mushroom 6")
# The Gardener takes all of these, and leaves nothing.
_GARDENERS = ["fern 1"] * NURSERY_SIZE
# No lesson meets one by the way.
_GOALS = ("rainbow_line", "meadow")


def cards(spelled: str) -> list[str]:
    """
    >>> cards("rose 12, fern 6")
    ['rose 1', 'rose 2', 'fern 6']
    """
    hauls = (each.split() for each in spelled.split(", "))
    return [f"{plant} {number}" for plant, numbers in hauls for number in numbers]


def turn(spelled: str, seat: int = 0, nursery: int = 1) -> list[Json]:
    """The pick and tend of a turn such as "rose 1-3 2-4, row 2"."""
    planting, line = spelled.split(", ")
    plant, *plots = planting.split()
    planted = [[*map(int, plot.split("-"))] for plot in plots]
    return [
        {"seat": seat, "do": "pick", "source": nursery, "plant": plant},
        {"seat": seat, "do": "tend", "plant": planted, "water": [line]},
    ]


def nursery_for(spelled: str) -> list[str]:
    pick, tend = turn(spelled)
    taken = [f"{pick['plant']} {spelled[-1]}"] * len(tend["plant"])
    others = (card for card in cycle(_LEFT_OVER) if not card.startswith(pick["plant"]))
    return [*taken, *islice(others, NURSERY_SIZE - len(taken))]


def dealt(top: list[str]) -> Json:
    return {"deck": [*top, *RULES.deal(1, {}, Random(0))["deck"]], "goals": [*_GOALS]}


def solo(*turns: str, market: str, taking: str = "", friends: tuple[str, ...] = ()) -> Position:
    """After these turns the nurseries hold `market`. A plant may be taken from the first."""
    top = [card for each in turns for card in (*nursery_for(each), *_GARDENERS)]
    setup, moves = dealt([*top, *cards(market)]), [m for each in turns for m in turn(each)]
    moves += [{"seat": 0, "do": "pick", "source": 1, "plant": taking}] if taking else []
    if friends:
        return Position(setup | {"friends": [*friends]}, moves, {"friends": True})
    return Position(setup, moves)
