"""The panel after a pick: landing, planting, watering, and resting until the round ends."""

from collections.abc import Collection

from bot.screens.game import PanelState
from bot.screens.parts import Button, Menu, Option, Screen, lines, rows
from bot.seedkeepers import news
from bot.seedkeepers.steps import WATERED, plot_key, seat_of, tending_of
from engine.seedkeepers.board import ROUNDS, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plots import PLOTS, Line, Plot
from engine.seedkeepers.tending import Tending
from render.language import listed, points, say, say_plural, translated
from render.picture import Picture
from render.seedkeepers.blooming import chain_picture
from render.seedkeepers.garden import Scene, garden_picture
from render.seedkeepers.words import spoken, star_count


def tending_panel(seen: PanelState[View]) -> Screen:
    view = seen.view
    tending = view.tended or tending_of(view, seen.draft)
    if view.tended:
        text, controls = _resting(seen, tending)
    elif tending.next_to_land:
        text, controls = _landing(seen, tending, tending.next_to_land)
    elif tending.seeds_left and not tending.garden.full and not seen.draft.get("discard"):
        text, controls = _planting(seen, tending)
    else:
        text, controls = _watering(seen, tending)
    since = news.since(view.board, seat_of(view), seen.names, seen.since)
    recap = None if tending.chains else since
    # Thirty plots and their rows leave room for the picture, one text and one menu.
    return [_picture(seen, tending), lines(recap, seen.lead, text, seen.foot), *controls]


def _picture(seen: PanelState[View], tending: Tending) -> Picture:
    board, seat = seen.view.board, seat_of(seen.view)
    before = board.players[seat]
    scene = Scene(
        seen.names[seat], before.after(tending), board.goals, tending, tending.next_to_land
    )
    return chain_picture(scene, before) if seen.page == WATERED else garden_picture(scene)


def _so_far(tending: Tending) -> str | None:
    return say("So far: {outcome}.", outcome=news.outcome(tending)) if tending.blooms else None


def _spoken_plot(verb: str, plot: Plot, *, free: bool) -> str:
    if not free:
        return say("Not free: {plot}", plot=spoken(plot))
    if verb == "land":
        return say("Land at {plot}", plot=spoken(plot))
    return say("Plant at {plot}", plot=spoken(plot))


def _plots(
    seen: PanelState[View], verb: str, free: Collection[Plot], blue: Collection[Plot], *more: Option
) -> Screen:
    """Every plot has its button, so that nothing moves under the thumb."""
    buttons = [
        Button(
            str(plot),
            seen.control(f"{verb} {plot_key(plot)}"),
            "primary" if plot in free and plot in blue else "secondary",
            disabled=plot not in free,
            spoken=_spoken_plot(verb, plot, free=plot in free),
        )
        for plot in PLOTS
    ]
    options = [
        Option(say("Replant"), seen.control("replant"), say("Begin this tend again")),
        *more,
        *(Option(button.label, button.control) for button in seen.extras),
    ]
    return [
        *rows(buttons),
        Menu(say("Replant, discard or help") if more else say("Replant or help"), options),
    ]


def _landing(seen: PanelState[View], tending: Tending, friend: Friend) -> tuple[str, Screen]:
    text = lines(
        say("### Land {your_friend}", your_friend=friend.as_yours),
        translated(friend.wording),
        say("Press a plant in bloom. Your friend stays there for good."),
        _so_far(tending),
    )
    return text, _plots(seen, "land", tending.garden.perches, PLOTS)


def _planting(seen: PanelState[View], tending: Tending) -> tuple[str, Screen]:
    haul = tending.haul
    plant, number, total = haul.plant.as_yours, len(tending.planted) + 1, len(haul.cards)
    text = lines(
        say(
            "### Plant {your_plant} {number} of {total}",
            your_plant=plant,
            number=number,
            total=total,
        )
        if total > 1
        else say("### Plant {your_plant}", your_plant=plant),
        f"-# {news.about(haul.plant)}",
        say(
            "Press a plot. Then you water row or column {numbers} (blue).",
            numbers=listed(haul.numbers, "or"),
        ),
        _so_far(tending),
    )
    discard = Option(
        say("Discard the rest · {points}", points=points(-tending.penalty)),
        seen.control("discard"),
        say("Plant no more, and go on to watering"),
    )
    wet = {plot for line in tending.lines for plot in line.plots}
    return text, _plots(seen, "plant", tending.garden.empty_plots, wet, discard)


def water_label(tending: Tending, line: Line, *, spoken: bool = False) -> str:
    """What watering a line will do, with the stars of the whole tend."""
    after = tending.water(line)
    chain = after.chains[-1]
    parts = [say("Water {line}", line=line.label) if spoken else translated(line.heading)]
    if count := len(chain.blooms):
        parts.append(say_plural("{count} bloom", "{count} bloom", count, context="verb, of plants"))
    elif count := len(chain.waves[0].grew):
        parts.append(say_plural("{count} grows", "{count} grow", count, context="verb, of plants"))
    else:
        parts.append(say("nothing grows"))
    if stars := after.stars:
        if not after.garden.plots_of(Friend.FIREFLY):
            parts.append(star_count(stars))
        elif spoken:
            parts.append(
                say_plural("{count} star worth 5 each", "{count} stars worth 5 each", stars)
            )
        else:
            parts.append(f"{star_count(stars)} ×5")
    return " · ".join(parts)


def _watering(seen: PanelState[View], tending: Tending) -> tuple[str, Screen]:
    verb, open_lines = "water", tending.lines
    keep = [Button(say("Keep the Dragonfly"), seen.control("once"))]
    if tending.watered:
        open_lines, dragonfly = tending.second_lines_open, keep
        heading = say(
            "### Water the Dragonfly's line\nThis spends your Dragonfly, and ends your turn."
        )
    elif seen.draft.get("twice"):
        verb, dragonfly = "first", keep
        heading = say("### Water the first of two lines\nYou can still change your mind after it.")
    else:
        heading = say(
            "### Water a row or a column\nEvery plant in it grows 1. This ends your turn."
        )
        twice = Button(say("Use the Dragonfly: two lines"), seen.control("twice"), "success")
        dragonfly = [twice] if tending.may_water_twice else []
        if dragonfly and seen.view.board.round == ROUNDS:
            heading += "\n" + say("This is your last chance to use the Dragonfly.")
    discarded = say_plural(
        "⚠️ {count} seed discarded: {points}.",
        "⚠️ {count} seeds discarded: {points}.",
        tending.seeds_left,
        points=points(-tending.penalty),
    )
    text = lines(heading, _so_far(tending), discarded if tending.seeds_left else None)
    buttons = [
        Button(
            water_label(tending, line),
            seen.control(f"{verb} {line}"),
            "primary" if tending.water(line).chains[-1].blooms else "secondary",
            emoji="💧",
            spoken=water_label(tending, line, spoken=True),
        )
        for line in open_lines
    ]
    replant = Button(say("Replant"), seen.control("replant"))
    return text, [*rows(buttons, 2), *rows([*dragonfly, replant, *seen.extras])]


def _resting(seen: PanelState[View], tending: Tending) -> tuple[str, Screen]:
    text = lines(
        say("### Your turn is done"),
        news.watered(tending),
        say("Nobody else sees this until the round ends."),
    )
    return text, [*rows(seen.extras)]
