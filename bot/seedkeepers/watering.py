"""The choice of a line to water."""

from collections.abc import Callable
from typing import NamedTuple

from bot.screens.footer import packed
from bot.screens.parts import Button, Control, Menu, Option, Screen, lines
from engine.rules import Json
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plots import Line
from engine.seedkeepers.tending import Tending
from render.language import points, say, say_plural, translated
from render.seedkeepers.words import star_count

# With more lines than this, only the best are buttons.
_MOST_BUTTONS, _BEST = 6, 4


class Watering(NamedTuple):
    text: str
    controls: Screen
    # Those of the Dragonfly.
    buttons: list[Button]


def water_label(tending: Tending, line: Line, *, spoken: bool = False) -> str:
    """What this watering adds to the tend."""
    after = tending.water(line)
    chain = after.chains[-1]
    parts = [say("Water {line}", line=line.label) if spoken else translated(line.heading)]
    if count := len(chain.blooms):
        parts.append(say_plural("{count} bloom", "{count} bloom", count, context="verb, of plants"))
    elif count := len(chain.waves[0].grew):
        parts.append(say_plural("{count} grows", "{count} grow", count, context="verb, of plants"))
    else:
        parts.append(say("nothing grows"))
    if stars := after.stars - tending.stars:
        if not after.garden.plots_of(Friend.FIREFLY):
            parts.append(star_count(stars))
        elif spoken:
            parts.append(
                say_plural("{count} star worth 5 each", "{count} stars worth 5 each", stars)
            )
        else:
            parts.append(f"{star_count(stars)} ×5")
    return " · ".join(parts)


def watering(
    tending: Tending,
    steps: Json,
    control: Callable[[str], Control],
    *,
    trying: bool,
    last_round: bool,
) -> Watering:
    verb, open_lines = "water", tending.lines
    dragonfly = [Button(say("Keep the Dragonfly"), control("once"))]
    if tending.watered:
        open_lines, heading = tending.second_lines_open, say("### Water the Dragonfly's line")
        detail = say("This spends your Dragonfly, and ends your turn.")
    elif steps.get("twice"):
        verb, heading = "first", say("### Water the first of two lines")
        detail = say("You can still change your mind after it.")
    else:
        heading = say("### Water a row or a column")
        detail = say("Every plant in it grows 1. This ends your turn.")
        twice = Button(say("Use the Dragonfly"), control("twice"), "success")
        dragonfly = [twice] if tending.may_water_twice else []
        if dragonfly and last_round:
            detail = say("This ends your turn, and your last chance to use the Dragonfly.")
    discarded = say_plural(
        "⚠️ {count} seed discarded: {points}.",
        "⚠️ {count} seeds discarded: {points}.",
        tending.seeds_left,
        points=points(-tending.penalty),
    )
    text = lines(
        heading, None if trying else f"-# {detail}", discarded if tending.seeds_left else None
    )
    return Watering(text, _choices(tending, open_lines, verb, control), dragonfly)


def _choices(
    tending: Tending, open_lines: tuple[Line, ...], verb: str, control: Callable[[str], Control]
) -> Screen:
    chains = {line: tending.water(line).chains[-1] for line in open_lines}
    buttons = {
        line: Button(
            water_label(tending, line),
            control(f"{verb} {line}"),
            "primary" if chain.blooms else "secondary",
            spoken=water_label(tending, line, spoken=True),
        )
        for line, chain in chains.items()
    }
    if len(buttons) <= _MOST_BUTTONS:
        return [*packed(list(buttons.values()))]
    ranked = sorted(
        chains, key=lambda line: (-len(chains[line].blooms), -len(chains[line].waves[0].grew))
    )
    others = [
        Option(each.label, each.control, spoken=each.spoken)
        for line, each in buttons.items()
        if line not in ranked[:_BEST]
    ]
    best = [each for line, each in buttons.items() if line in ranked[:_BEST]]
    return [*packed(best), Menu(say("Water another line"), others)]
