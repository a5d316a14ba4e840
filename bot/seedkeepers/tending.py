"""The panel after a pick: landing, planting, watering, and resting until the round ends."""

from collections.abc import Collection

from bot.screens.game import Sitting
from bot.screens.parts import Button, Menu, Option, Screen, lines, rows
from bot.seedkeepers import news
from bot.seedkeepers.steps import WATERED, plot_key, seat_of, tending_of
from engine.seedkeepers.board import ROUNDS, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plots import PLOTS, Line, Plot
from engine.seedkeepers.tending import Tending
from engine.words import counted, listed, signed
from render.picture import Picture
from render.seedkeepers.blooming import chain_picture
from render.seedkeepers.garden import Scene, garden_picture
from render.seedkeepers.words import spoken


def tending_panel(sitting: Sitting[View]) -> Screen:
    view = sitting.view
    tending = view.tended or tending_of(view, sitting.draft)
    if view.tended:
        text, controls = _resting(sitting, tending)
    elif tending.next_to_land:
        text, controls = _landing(sitting, tending, tending.next_to_land)
    elif tending.seeds_left and not tending.garden.full and not sitting.draft.get("discard"):
        text, controls = _planting(sitting, tending)
    else:
        text, controls = _watering(sitting, tending)
    since = news.since(view.board, seat_of(view), sitting.names, sitting.since)
    opening = None if tending.chains else since
    # Thirty plots and their rows leave room for the picture, one text and one menu.
    return [_picture(sitting, tending), lines(opening, sitting.lead, text, sitting.foot), *controls]


def _picture(sitting: Sitting[View], tending: Tending) -> Picture:
    board, seat = sitting.view.board, seat_of(sitting.view)
    before = board.players[seat]
    scene = Scene(
        sitting.names[seat], before.after(tending), board.goals, tending, tending.next_to_land
    )
    return chain_picture(scene, before) if sitting.page == WATERED else garden_picture(scene)


def _so_far(tending: Tending) -> str | None:
    return f"So far: {news.outcome(tending)}." if tending.blooms else None


def _plots(
    sitting: Sitting[View], verb: str, free: Collection[Plot], blue: Collection[Plot], *more: Option
) -> Screen:
    """Every plot has its button, so that nothing moves under the thumb."""
    buttons = [
        Button(
            str(plot),
            sitting.control(f"{verb} {plot_key(plot)}"),
            "primary" if plot in free and plot in blue else "secondary",
            disabled=plot not in free,
            spoken=f"{f'{verb.capitalize()} at' if plot in free else 'Not free:'} {spoken(plot)}",
        )
        for plot in PLOTS
    ]
    options = [
        Option("Replant", sitting.control("replant"), "Begin this tend again"),
        *more,
        *(Option(button.label, button.control) for button in sitting.extras),
    ]
    return [
        *rows(buttons),
        Menu("Replant, discard or help" if more else "Replant or help", options),
    ]


def _landing(sitting: Sitting[View], tending: Tending, friend: Friend) -> tuple[str, Screen]:
    text = lines(
        f"### Land your {friend.label}",
        friend.wording,
        "Press a plant in bloom. Your friend stays there for good.",
        _so_far(tending),
    )
    return text, _plots(sitting, "land", tending.garden.perches, PLOTS)


def _planting(sitting: Sitting[View], tending: Tending) -> tuple[str, Screen]:
    haul = tending.haul
    count = f" {len(tending.planted) + 1} of {len(haul.cards)}" if len(haul.cards) > 1 else ""
    text = lines(
        f"### Plant your {haul.plant.label}{count}",
        f"-# {news.about(haul.plant)}",
        f"Press a plot. Then you water row or column {listed(haul.numbers, 'or')} (blue).",
        _so_far(tending),
    )
    discard = Option(
        f"Discard the rest · {signed(-tending.penalty)} points",
        sitting.control("discard"),
        "Plant no more, and go on to watering",
    )
    wet = {plot for line in tending.lines for plot in line.plots}
    return text, _plots(sitting, "plant", tending.garden.empty_plots, wet, discard)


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
        lit = after.garden.plots_of(Friend.FIREFLY)
        parts.append(counted(after.stars, "star") + (" ×5" if lit else ""))
    return " · ".join(parts)


def _watering(sitting: Sitting[View], tending: Tending) -> tuple[str, Screen]:
    verb, open_lines = "water", tending.lines
    keep = [Button("Keep the Dragonfly", sitting.control("once"))]
    if tending.watered:
        open_lines, dragonfly = tending.second_lines_open, keep
        heading = "### Water the Dragonfly's line\nThis spends your Dragonfly, and ends your turn."
    elif sitting.draft.get("twice"):
        verb, dragonfly = "first", keep
        heading = "### Water the first of two lines\nYou can still change your mind after it."
    else:
        heading = "### Water a row or a column\nEvery plant in it grows 1. This ends your turn."
        twice = Button("Use the Dragonfly: two lines", sitting.control("twice"), "success")
        dragonfly = [twice] if tending.may_water_twice else []
        if dragonfly and sitting.view.board.round == ROUNDS:
            heading += "\nThis is your last chance to use the Dragonfly."
    discarded = (
        f"{counted(tending.seeds_left, 'seed')} discarded: {signed(-tending.penalty)} points."
    )
    text = lines(heading, _so_far(tending), f"⚠️ {discarded}" if tending.seeds_left else None)
    buttons = [
        Button(
            water_label(tending, line),
            sitting.control(f"{verb} {line}"),
            "primary" if tending.water(line).chains[-1].blooms else "secondary",
            emoji="💧",
            spoken=f"Water {water_label(tending, line).lower().replace('×5', 'worth 5 each')}",
        )
        for line in open_lines
    ]
    replant = Button("Replant", sitting.control("replant"))
    return text, [*rows(buttons, 2), *rows([*dragonfly, replant, *sitting.extras])]


def _resting(sitting: Sitting[View], tending: Tending) -> tuple[str, Screen]:
    text = lines(
        "### Your turn is done",
        news.watered(tending),
        "Nobody else sees this until the round ends.",
    )
    return text, [*rows(sitting.extras)]
