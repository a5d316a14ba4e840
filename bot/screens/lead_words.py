"""The ways in which a summary says who is ahead. `{why}` is like "thanks to 3 stars"."""

from typing import Any

from render.language import say


def wide_open(**values: Any) -> list[str]:
    """No score is above zero."""
    return [
        say("No score is above zero yet.", context="summary: wide open", **values),
        say("The lead is there for the taking.", context="summary: wide open", **values),
        say("The race is still wide open.", context="summary: wide open", **values),
        say(
            "The scoreboard is waiting for its first leader.",
            context="summary: wide open",
            **values,
        ),
    ]


def no_contest(**values: Any) -> list[str]:
    """Only seats that cannot win have points."""
    return [
        say("Nobody who can still win is above zero yet.", context="summary: no contest", **values),
    ]


def of_the_rest(**values: Any) -> list[str]:
    """A seat that cannot win has as many points, or more."""
    return [
        say(
            "Of those who can still win, the lead is with {name}, on {points}.",
            context="summary: of the rest",
            **values,
        ),
    ]


def level(**values: Any) -> list[str]:
    """Several share the lead."""
    return [
        say("{name} share the lead, on {points} each.", context="summary: level", **values),
        say(
            "It is level at the top: {name} have {points} each.", context="summary: level", **values
        ),
        say("Nothing separates {name}, in front on {points}.", context="summary: level", **values),
    ]


def taken(**values: Any) -> list[str]:
    """They lead alone, and did not before this round."""
    return [
        say(
            "The lead goes to {name}, {gap} ahead of {rival} {why}.",
            context="summary: taken",
            **values,
        ),
        say(
            "{name} is now in front of {rival}, {score} to {other}, {why}.",
            context="summary: taken",
            **values,
        ),
        say(
            "First place now belongs to {name}, {gap} clear of {rival} {why}.",
            context="summary: taken",
            **values,
        ),
        say(
            "The round ends with {name} on top, {gap} above {rival}, {why}.",
            context="summary: taken",
            **values,
        ),
    ]


def kept(**values: Any) -> list[str]:
    """They led alone before this round too."""
    return [
        say(
            "{name} stays ahead of {rival}, {score} to {other}, {why}.",
            context="summary: kept",
            **values,
        ),
        say("{name} is still {gap} clear of {rival}, {why}.", context="summary: kept", **values),
        say(
            "The lead stays with {name}, {gap} ahead of {rival}, {why}.",
            context="summary: kept",
            **values,
        ),
        say(
            "No change at the top: {name} leads {rival} by {gap}, {why}.",
            context="summary: kept",
            **values,
        ),
    ]


def widened(**values: Any) -> list[str]:
    """They led before, and by less."""
    return [
        say(
            "{name} is pulling away, {gap} clear of {rival} {why}.",
            context="summary: widened",
            **values,
        ),
        say(
            "The gap grows: {name} leads {rival} {score} to {other}, {why}.",
            context="summary: widened",
            **values,
        ),
        say(
            "{name} is further ahead now, by {gap} over {rival}, {why}.",
            context="summary: widened",
            **values,
        ),
    ]


def narrowed(**values: Any) -> list[str]:
    """They led before, and by more."""
    return [
        say(
            "The gap is closing, but {name} leads {rival} {score} to {other}, {why}.",
            context="summary: narrowed",
            **values,
        ),
        say(
            "{name} still leads {why}, but {rival} is now within {gap}.",
            context="summary: narrowed",
            **values,
        ),
        say(
            "The lead is down to {gap}, with {name} ahead of {rival} {why}.",
            context="summary: narrowed",
            **values,
        ),
    ]
