"""The choice of a line to water."""

from bot.screens.footer import packed
from bot.screens.game import PanelState
from bot.screens.parts import Button, Row, lines, rows
from bot.seedkeepers.turns import Turn
from engine.seedkeepers.board import ROUNDS, View
from engine.seedkeepers.plots import Line
from engine.words import signed
from render.language import points, say, say_plural, translated
from render.seedkeepers.words import bloom_count, star_count

# With more lines than this, buttons say less, so that two fit side by side.
_IN_FULL = 4


def open_lines(turn: Turn) -> tuple[Line, ...]:
    return turn.tending.second_lines_open if turn.tending.watered else turn.tending.lines


def watering_words(turn: Turn, *, blind: bool) -> str:
    tending, detail = turn.tending, say("Each says what the turn scores, and ends it.")
    if blind:
        detail = say("This ends your turn, and shows what grows.")
    if tending.watered:
        heading = say("### Water the Dragonfly's line")
        detail = say("This spends your Dragonfly, and ends your turn.")
    elif turn.steps.get("twice"):
        heading = say("### Water the first of two lines")
        detail = say("You can still change your mind after it.")
    else:
        heading = say("### Water a row or a column")
        if tending.may_water_twice and turn.board.round == ROUNDS:
            detail = say("This ends your turn, and your last chance to use the Dragonfly.")
    discarded = say_plural(
        "⚠️ {count} seed discarded: {points}.",
        "⚠️ {count} seeds discarded: {points}.",
        tending.seeds_left,
        points=points(-tending.penalty),
    )
    return lines(
        heading, f"-# {detail}" if turn.due else None, discarded if tending.seeds_left else None
    )


def dragonfly_buttons(seen: PanelState[View], turn: Turn) -> list[Button]:
    if turn.steps.get("twice"):
        return [Button(say("Keep the Dragonfly"), seen.control("once"))]
    use = Button(say("Use the Dragonfly"), seen.control("twice"), "success")
    return [use] if turn.tending.may_water_twice else []


def line_buttons(seen: PanelState[View], turn: Turn) -> list[Row]:
    """Each says what the whole turn scores with it."""
    verb, every = "water" if turn.due else "try water", open_lines(turn)
    if turn.steps.get("twice") and not turn.tending.watered:
        verb = "first"

    def button(line: Line) -> Button:
        if seen.blind:
            spoken = say("Water {line}", line=line.label)
            return Button(translated(line.heading), seen.control(f"{verb} {line}"), spoken=spoken)
        after, effects = turn.tending.water(line), _effects(turn, line)
        gain, chain, shown = turn.gain(after), after.chains[-1], effects
        if len(every) > _IN_FULL:
            grew = 0 if chain.blooms else len(chain.waves[0].grew)
            shown = [f"🌱{grew}"] if grew else []
        return Button(
            " · ".join([translated(line.heading), *shown, signed(gain)]),
            seen.control(f"{verb} {line}"),
            "primary" if chain.blooms else "secondary",
            spoken=" · ".join([say("Water {line}", line=line.label), *effects, points(gain)]),
        )

    buttons = [button(line) for line in every]
    return packed(buttons) if len(every) <= _IN_FULL and not seen.blind else [*rows(buttons, 2)]


def _effects(turn: Turn, line: Line) -> list[str]:
    after = turn.tending.water(line)
    chain, stars = after.chains[-1], after.stars - turn.tending.stars
    if count := len(chain.blooms):
        return [bloom_count(count), star_count(stars)] if stars else [bloom_count(count)]
    if count := len(chain.waves[0].grew):
        return [say_plural("{count} grows", "{count} grow", count, context="verb, of plants")]
    return [say("nothing grows")]
