"""The ways in which a summary tells each kind of fact. `{name}` may be "a stand-in for Wren"."""

from typing import Any

from render.language import say, say_plural


def bed(**values: Any) -> list[str]:
    """They scored a bed."""
    return [
        say("{name} filled a bed worth {points}.", context="summary: bed", **values),
        say("{name} brought in {points} with a finished bed.", context="summary: bed", **values),
        say("{name} closed the last gap in a bed, for {points}.", context="summary: bed", **values),
    ]


def best_bed(**values: Any) -> list[str]:
    """No other bed of the game so far scored as much."""
    return [
        say(
            "{name} filled the best bed so far, worth {points}!",
            context="summary: best bed",
            **values,
        ),
        say(
            "{name} topped every bed so far, with one for {points}!",
            context="summary: best bed",
            **values,
        ),
    ]


def whole_bed(**values: Any) -> list[str]:
    """All that was printed on it still showed."""
    return [
        say(
            "{name} filled a bed with every pot and cloche showing, for {points}.",
            context="summary: whole bed",
            **values,
        ),
        say(
            "{name} scored {points} for a bed with no pot or cloche hidden.",
            context="summary: whole bed",
            **values,
        ),
    ]


def beds(count: int, **values: Any) -> list[str]:
    """They scored several in this round."""
    return [
        say_plural(
            "{name} filled {count} bed, for {points} in all.",
            "{name} filled {count} beds, for {points} in all.",
            count,
            context="summary: beds",
            **values,
        ),
        say_plural(
            "{name} had a busy round: {count} bed and {points}.",
            "{name} had a busy round: {count} beds and {points}.",
            count,
            context="summary: beds",
            **values,
        ),
        say_plural(
            "{name} harvested {points} from {count} bed.",
            "{name} harvested {points} from {count} beds.",
            count,
            context="summary: beds",
            **values,
        ),
    ]


def beehives(**values: Any) -> list[str]:
    """They brought a cube to 20 in time for these."""
    return [
        say(
            "{name} brought a cube to 20, and won {beehives}.",
            context="summary: beehives",
            **values,
        ),
        say(
            "{name} raced a cube to the end of its track, for {beehives}.",
            context="summary: beehives",
            **values,
        ),
    ]


def filling(count: int, **values: Any) -> list[str]:
    """A bed has so many empty cells, and shows this much."""
    return [
        say_plural(
            "{name} has a bed worth {points} with {count} cell to go.",
            "{name} has a bed worth {points} with {count} cells to go.",
            count,
            context="summary: filling",
            **values,
        ),
        say_plural(
            "{name} is {count} cell from finishing a bed worth {points}.",
            "{name} is {count} cells from finishing a bed worth {points}.",
            count,
            context="summary: filling",
            **values,
        ),
        say_plural(
            "With {count} cell left to fill, {name} has {points} waiting in one bed.",
            "With {count} cells left to fill, {name} has {points} waiting in one bed.",
            count,
            context="summary: filling",
            **values,
        ),
    ]


def final_round(**values: Any) -> list[str]:
    """It comes next."""
    return [
        say(
            "The final round begins, and each turn now costs 2 points.",
            context="summary: final round",
            **values,
        ),
    ]
