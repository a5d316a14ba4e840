"""The ways in which a summary tells each kind of fact. `{name}` may be "a stand-in for Wren"."""

from typing import Any

from render.language import say, say_plural


def chain(count: int, **values: Any) -> list[str]:
    """A tend had three blooms or more."""
    return [
        say_plural(
            "{name} set off a chain of {count} bloom, for {points}.",
            "{name} set off a chain of {count} blooms, for {points}.",
            count,
            context="summary: chain",
            **values,
        ),
        say_plural(
            "{name} earned {points} with a chain of {count} bloom.",
            "{name} earned {points} with a chain of {count} blooms.",
            count,
            context="summary: chain",
            **values,
        ),
        say_plural(
            "One bloom after another: {name} opened {count} flower, for {points}.",
            "One bloom after another: {name} opened {count} flowers, for {points}.",
            count,
            context="summary: chain",
            **values,
        ),
        say_plural(
            "{name} got {count} plant to bloom in one turn, worth {points}.",
            "{name} got {count} plants to bloom in one turn, worth {points}.",
            count,
            context="summary: chain",
            **values,
        ),
        say_plural(
            "{name} strung {count} bloom together and collected {points}.",
            "{name} strung {count} blooms together and collected {points}.",
            count,
            context="summary: chain",
            **values,
        ),
    ]


def longest_chain(count: int, **values: Any) -> list[str]:
    """No other chain of the game so far is as long."""
    return [
        say_plural(
            "{name} set off the longest chain so far: {count} bloom, for {points}!",
            "{name} set off the longest chain so far: {count} blooms, for {points}!",
            count,
            context="summary: longest chain",
            **values,
        ),
        say_plural(
            "What a chain: {name} opened {count} flower for {points}, the most blooms yet!",
            "What a chain: {name} opened {count} flowers for {points}, the most blooms yet!",
            count,
            context="summary: longest chain",
            **values,
        ),
        say_plural(
            "{name} topped every chain so far with {count} bloom, worth {points}!",
            "{name} topped every chain so far with {count} blooms, worth {points}!",
            count,
            context="summary: longest chain",
            **values,
        ),
    ]


def bloom(**values: Any) -> list[str]:
    """A tend had one bloom or two."""
    return [
        say("{name} brought {plants} into bloom.", context="summary: bloom", **values),
        say("{name} coaxed {plants} into flower.", context="summary: bloom", **values),
        say(
            "{name} added a little colour with {plants} in bloom.",
            context="summary: bloom",
            **values,
        ),
        say("{name} got {plants} to open.", context="summary: bloom", **values),
        say("{name} watched {plants} come into flower.", context="summary: bloom", **values),
    ]


def first_bloom(**values: Any) -> list[str]:
    """Nothing else has bloomed in the game."""
    return [
        say(
            "{name} brought out the first colour of the game, with {plants}.",
            context="summary: first bloom",
            **values,
        ),
        say("{name} was first to flower, with {plants}.", context="summary: first bloom", **values),
    ]


def first_to_a_goal(**values: Any) -> list[str]:
    """Nobody else has met it."""
    return [
        say(
            "{name} was first to the goal {goal}, for {points}.",
            context="summary: first to a goal",
            **values,
        ),
        say(
            "{name} reached the goal {goal} before anybody else, and took {points}.",
            context="summary: first to a goal",
            **values,
        ),
        say(
            "{name} claimed the first prize for the goal {goal}: {points}.",
            context="summary: first to a goal",
            **values,
        ),
    ]


def snatched_goal(**values: Any) -> list[str]:
    """The same, and a rival is one step short of it."""
    return [
        say(
            "{name} snatched the goal {goal} for {points}, with {rival} one step away.",
            context="summary: snatched goal",
            **values,
        ),
        say(
            "{name} beat {rival} to the goal {goal} by one step, for {points}.",
            context="summary: snatched goal",
            **values,
        ),
    ]


def shared_goal(**values: Any) -> list[str]:
    """Several met it in this round."""
    return [
        say(
            "{name} met the goal {goal} together, for {points} each.",
            context="summary: shared goal",
            **values,
        ),
        say(
            "{name} reached the goal {goal} in the same round, and took {points} each.",
            context="summary: shared goal",
            **values,
        ),
    ]


def later_goal(**values: Any) -> list[str]:
    """Somebody had met it in an earlier round."""
    return [
        say(
            "{name} met the goal {goal} too, for {points}.", context="summary: later goal", **values
        ),
        say(
            "{name} followed to the goal {goal}, and picked up {points}.",
            context="summary: later goal",
            **values,
        ),
    ]


def attracted(**values: Any) -> list[str]:
    """A friend came for nothing."""
    return [
        say("{name} attracted {a_friend}.", context="summary: attracted", **values),
        say(
            "{name} made just the right home for {a_friend}.",
            context="summary: attracted",
            **values,
        ),
    ]


def sowed(**values: Any) -> list[str]:
    """A tend planted these seeds."""
    return [
        say("{name} planted {plants}.", context="summary: sowed", **values),
        say("{name} found room for {plants}.", context="summary: sowed", **values),
        say("{name} tucked {plants} into the soil.", context="summary: sowed", **values),
        say("{name} put in {plants} for later.", context="summary: sowed", **values),
    ]


def watered(**values: Any) -> list[str]:
    """A tend planted nothing."""
    return [
        say("{name} watered {lines}.", context="summary: watered", **values),
    ]


def ready(**values: Any) -> list[str]:
    """The best single watering would add this."""
    return [
        say(
            "{name} has {points} ready for the right watering.", context="summary: ready", **values
        ),
        say("One good watering would bring {name} {points}.", context="summary: ready", **values),
        say(
            "Buds are swelling for {name}, with {points} ready.", context="summary: ready", **values
        ),
        say("{name} is a watering away from another {points}.", context="summary: ready", **values),
    ]


def bursting(**values: Any) -> list[str]:
    """The same, of many points."""
    return [
        say(
            "The garden of {name} is about to burst, with {points} ready.",
            context="summary: bursting",
            **values,
        ),
        say(
            "Keep an eye on {name}: a single watering could bring {points}.",
            context="summary: bursting",
            **values,
        ),
        say(
            "{name} has a big one building, with {points} ready.",
            context="summary: bursting",
            **values,
        ),
        say(
            "{name} could water for {points}, if the right number comes.",
            context="summary: bursting",
            **values,
        ),
    ]


def threat(**values: Any) -> list[str]:
    """The same, and it would lift them past the best score."""
    return [
        say(
            "{name} has {points} ready, enough to pass the top score.",
            context="summary: threat",
            **values,
        ),
        say(
            "One watering could bring {name} {points}, more than the gap to the lead.",
            context="summary: threat",
            **values,
        ),
        say(
            "Do not count out {name}, whose {points} in store would beat the top score.",
            context="summary: threat",
            **values,
        ),
        say(
            "{name} is lying in wait with {points}, which could change the lead.",
            context="summary: threat",
            **values,
        ),
        say(
            "The right line would carry {name} past the top score, with {points} more.",
            context="summary: threat",
            **values,
        ),
    ]


def near_a_goal(**values: Any) -> list[str]:
    """They are one step short of it."""
    return [
        say("{name} is one step from the goal {goal}.", context="summary: near a goal", **values),
        say(
            "The goal {goal} is just one step away for {name}.",
            context="summary: near a goal",
            **values,
        ),
    ]


def nearly_full(count: int, **values: Any) -> list[str]:
    """So many plots are empty."""
    return [
        say_plural(
            "{name} has {count} empty plot left, and a full garden ends the game.",
            "{name} has {count} empty plots left, and a full garden ends the game.",
            count,
            context="summary: nearly full",
            **values,
        ),
        say_plural(
            "The end may come early: {name} has only {count} plot left to plant.",
            "The end may come early: {name} has only {count} plots left to plant.",
            count,
            context="summary: nearly full",
            **values,
        ),
    ]


def for_blooms(count: int) -> list[str]:
    return [
        say_plural(
            "thanks to {count} point from blooms",
            "thanks to {count} points from blooms",
            count,
            context="why somebody leads",
        ),
        say("on the strength of blooms", context="why somebody leads"),
        say("for having earned more with blooms", context="why somebody leads"),
    ]


def for_stars(count: int) -> list[str]:
    return [
        say_plural(
            "thanks to {count} star", "thanks to {count} stars", count, context="why somebody leads"
        ),
        say("on the strength of stars", context="why somebody leads"),
        say("for having collected more stars", context="why somebody leads"),
    ]


def for_goals(count: int) -> list[str]:
    return [
        say_plural(
            "thanks to {count} point from goals",
            "thanks to {count} points from goals",
            count,
            context="why somebody leads",
        ),
        say("on the strength of goals", context="why somebody leads"),
        say("for having done better at the goals", context="why somebody leads"),
    ]
