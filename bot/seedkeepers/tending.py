"""The panel after a pick: planting, watering, and resting until the round ends."""

from bot.screens.game import Sitting
from bot.screens.parts import Button, Menu, Option, Screen, lines, rows
from bot.seedkeepers import news
from bot.seedkeepers.steps import plot_key, seat_of, tending_of
from engine.seedkeepers.board import View
from engine.seedkeepers.plots import PLOTS, Line
from engine.seedkeepers.tending import Tending
from engine.words import counted, listed, signed
from render.picture import Picture
from render.seedkeepers.garden import Scene, garden_picture
from render.seedkeepers.words import spoken


def tending_panel(sitting: Sitting[View]) -> Screen:
    view = sitting.view
    tending = view.tended or tending_of(view, sitting.draft)
    if view.tended:
        text, controls = _resting(sitting, tending)
    elif tending.seeds_left and not tending.garden.full and not sitting.draft.get("discard"):
        text, controls = _planting(sitting, tending)
    else:
        text, controls = _watering(sitting, tending)
    # Thirty plots and their rows leave room for the picture, one text and one menu.
    return [_picture(sitting, tending), lines(sitting.lead, text, sitting.foot), *controls]


def _picture(sitting: Sitting[View], tending: Tending) -> Picture:
    board, seat = sitting.view.board, seat_of(sitting.view)
    player = board.players[seat].after(tending)
    return garden_picture(Scene(sitting.names[seat], player, board.goals, tending))


def _planting(sitting: Sitting[View], tending: Tending) -> tuple[str, Screen]:
    haul, board, seat = tending.haul, sitting.view.board, seat_of(sitting.view)
    count = f" {len(tending.planted) + 1} of {len(haul.cards)}" if len(haul.cards) > 1 else ""
    text = lines(
        None if tending.chains else news.since(board, seat, sitting.names, sitting.since),
        f"### Plant your {haul.plant.label}{count}",
        news.about(haul.plant),
        f"Press a plot. Then you water row or column {listed(haul.numbers, 'or')}.",
        f"So far: {news.outcome(tending)}." if tending.blooms else None,
    )
    empty = tending.garden.empty_plots
    plots = [
        Button(
            str(plot),
            sitting.control(f"plant {plot_key(plot)}"),
            "success" if plot in empty else "secondary",
            disabled=plot not in empty,
            spoken=f"{'Plant at' if plot in empty else 'Taken:'} {spoken(plot)}",
        )
        for plot in PLOTS
    ]
    discard = f"Discard the rest · {signed(-tending.penalty)} points"
    options = [
        Option("Replant", sitting.control("replant"), "Take this turn's seeds back"),
        Option(discard, sitting.control("discard"), "Plant no more, and go on to watering"),
        *(Option(button.label, button.control) for button in sitting.extras),
    ]
    return text, [*rows(plots), Menu("Replant, discard or help", options)]


def water_label(tending: Tending, line: Line) -> str:
    """What watering a line will do, with the stars of the whole tend."""
    after = tending.water(line)
    chain = after.chains[-1]
    grown = len(chain.waves[0].grew)
    parts = [str(line).capitalize()]
    if chain.blooms:
        parts.append(f"{len(chain.blooms)} bloom")
    else:
        parts.append(f"{grown} {'grows' if grown == 1 else 'grow'}" if grown else "nothing grows")
    if after.stars:
        parts.append(counted(after.stars, "star"))
    return " · ".join(parts)


def _watering(sitting: Sitting[View], tending: Tending) -> tuple[str, Screen]:
    discarded = (
        f"{counted(tending.seeds_left, 'seed')} discarded: {signed(-tending.penalty)} points."
    )
    text = lines(
        "### Water a row or a column",
        "Every plant in it grows 1. This ends your turn.",
        f"So far: {news.outcome(tending)}." if tending.blooms else None,
        f"⚠️ {discarded}" if tending.seeds_left else None,
    )
    buttons = [
        Button(
            water_label(tending, line),
            sitting.control(f"water {line}"),
            "primary" if tending.water(line).chains[-1].blooms else "secondary",
            emoji="💧",
            spoken=f"Water {water_label(tending, line).lower()}",
        )
        for line in tending.lines
    ]
    replant = Button("Replant", sitting.control("replant"))
    return text, [*rows(buttons, 2), *rows([replant, *sitting.extras])]


def _resting(sitting: Sitting[View], tending: Tending) -> tuple[str, Screen]:
    text = lines(
        "### Your turn is done",
        news.watered(tending),
        "Nobody else sees this until the round ends.",
    )
    return text, [*rows(sitting.extras)]
