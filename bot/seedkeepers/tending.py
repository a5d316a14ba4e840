"""The panel of a tend, real or tried: landing, planting, watering, and what it came to."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.screens.footer import with_footer
from bot.screens.game import PanelState
from bot.screens.parts import Button, Control, Menu, Option, Screen, lines
from bot.screens.plans import saving_label
from bot.seedkeepers import news, plans
from bot.seedkeepers.drafts import seat_of, tending_of
from bot.seedkeepers.keypad import keypad
from bot.seedkeepers.movers import tender
from bot.seedkeepers.steps import WATERED
from bot.seedkeepers.trials import Trial
from bot.seedkeepers.watering import watering
from engine.rules import Json
from engine.seedkeepers.board import ROUNDS, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import from_source
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import PLOTS
from engine.seedkeepers.tending import Tending
from render.language import listed, points, say, translated
from render.picture import Picture
from render.seedkeepers.blooming import tending_chain_picture
from render.seedkeepers.garden import Scene
from render.seedkeepers.tending import tending_picture


class _Tend(NamedTuple):
    before: Player
    tending: Tending
    steps: Json
    control: Callable[[str], Control]
    trying: bool = False

    @property
    def planting(self) -> bool:
        tending = self.tending
        return bool(tending.seeds_left) and not (
            tending.garden.full or tending.watered or self.steps.get("discard")
        )


def tending_panel(seen: PanelState[View]) -> Screen:
    view, seat = seen.view, seat_of(seen.view)
    tending = view.tended or tending_of(view, seen.draft)
    tend = _Tend(view.board.players[seat], tending, seen.draft, seen.control)
    if not view.tended:
        recap = None if tending.chains else news.own_since(view.board, seat, seen.names, seen.since)
        return _under_way(seen, tend, recap)
    text = lines(
        seen.lead,
        say("### Your turn is done"),
        news.watered(tending, tender(seen.names, seat, view.board.round)),
        say("Nobody else sees this until the round ends."),
        seen.foot,
    )
    return with_footer([_picture(seen, tend), text], [], seen.extras)


def trial_panel(seen: PanelState[View], trial: Trial) -> Screen:
    tend = _Tend(
        trial.before, trial.tending, trial.steps, lambda step: seen.control(f"try {step}"), True
    )
    if not trial.whole:
        return _under_way(seen, tend, None)
    board, seat, haul = seen.view.board, seat_of(seen.view), trial.tending.haul
    gain, after = trial.gain(board, seat), trial.before.after(trial.tending)
    won = [goal.label for goal in board.awarded(after).goals if goal not in after.goals]
    text = lines(
        seen.lead,
        say("### That would score {points}", points=points(gain)),
        say(
            "{seeds} {from_source}: {outcome}.",
            seeds=haul.seeds,
            from_source=from_source(haul.source),
            outcome=news.outcome(trial.tending),
        ),
        say("🏅 That counts {goals}, paid as the round ends.", goals=listed(won)) if won else None,
        seen.foot,
    )
    buttons = [
        _way_on(seen, trial),
        Button(say("Try another"), seen.control("fold")),
        Button(say("Undo"), tend.control("undo")),
    ]
    return with_footer([_picture(seen, tend), text], buttons, seen.extras)


def _way_on(seen: PanelState[View], trial: Trial) -> Button:
    board, seat, orders = seen.view.board, seat_of(seen.view), plans.Orders.read(seen.queue)
    if seat == board.picker:
        return Button(say("Play this"), seen.control(f"play {trial.key}"), "success")
    number = plans.place_for(board, seat, orders, trial) + 1
    label = saving_label(number, len(orders.plans))
    return Button(label, seen.control(f"plan {trial.key}"), "success")


def _picture(seen: PanelState[View], tend: _Tend) -> Picture:
    tending = tend.tending
    scene = Scene(
        seen.names[seat_of(seen.view)],
        tend.before.after(tending),
        seen.view.board.goals,
        tending,
        tending.next_to_land,
        discarding=not tend.planting,
        trying=tend.trying,
    )
    if seen.page == WATERED:
        return tending_chain_picture(scene, tend.before)
    return tending_picture(scene)


def _under_way(seen: PanelState[View], tend: _Tend, recap: str | None) -> Screen:
    tending = tend.tending
    if tending.next_to_land:
        text, controls = _landing(seen, tend, tending.next_to_land)
    elif tend.planting:
        text, controls = _planting(seen, tend)
    else:
        last_round = seen.view.board.round == ROUNDS
        text, choices, buttons = watering(
            tending, tend.steps, tend.control, trying=tend.trying, last_round=last_round
        )
        if tend.steps and not tend.steps.get("twice"):
            buttons.append(Button(say("Undo"), tend.control("undo")))
        buttons.append(Button(say("Replant"), tend.control("replant")))
        buttons += [Button(say("Close"), seen.control("fold"))] if tend.trying else []
        screen: Screen = [
            _picture(seen, tend),
            lines(seen.lead, text, _so_far(tending), seen.foot),
            *choices,
        ]
        return with_footer(screen, buttons, seen.extras)
    # Thirty plots and their rows leave room for one text, the picture and one menu.
    return [lines(recap, seen.lead, text, seen.foot), _picture(seen, tend), *controls]


def _so_far(tending: Tending) -> str | None:
    if not tending.blooms:
        return None
    return f"-# {say('So far: {outcome}.', outcome=news.outcome(tending))}"


def _menu(seen: PanelState[View], tend: _Tend, more: Sequence[Option] = ()) -> Menu:
    options = [Option(say("Replant"), tend.control("replant"), say("Begin this tend again")), *more]
    placeholder = say("Replant, discard or help") if more else say("Replant or help")
    if tend.trying:
        options.append(Option(say("Stop trying"), seen.control("fold"), say("Back to the hauls")))
        placeholder = say("Stop trying, replant or help")
    return Menu(
        placeholder, [*options, *(Option(each.label, each.control) for each in seen.extras)]
    )


def _landing(seen: PanelState[View], tend: _Tend, friend: Friend) -> tuple[str, Screen]:
    text = lines(
        say("### Land {your_friend}", your_friend=friend.as_yours),
        f"-# {translated(friend.wording)}",
        f"-# {say('Press a plant in bloom. Your friend stays there for good.')}",
    )
    perches = tend.tending.garden.perches
    return text, [*keypad(tend.tending, tend.control, perches, PLOTS), _menu(seen, tend)]


def _planting(seen: PanelState[View], tend: _Tend) -> tuple[str, Screen]:
    tending, haul = tend.tending, tend.tending.haul
    plant, number, total = haul.plant.as_yours, len(tending.planted) + 1, len(haul.cards)
    heading = say("### Plant {your_plant}", your_plant=plant)
    if total > 1:
        heading = say(
            "### Plant {your_plant} {number} of {total}",
            your_plant=plant,
            number=number,
            total=total,
        )
    then = say("Then you water row or column {numbers}.", numbers=listed(haul.numbers, "or"))
    if tending.planted:
        detail = say("Press the last seed to take it back.")
    else:
        detail = translated(haul.plant.wording)
    discard = Option(
        say("Discard the rest · {points}", points=points(-tending.penalty)),
        tend.control("discard"),
        say("Plant no more, and go on to watering"),
    )
    wet = {plot for line in tending.lines for plot in line.plots}
    keys = keypad(tending, tend.control, tending.garden.empty_plots, wet)
    # News or a lesson takes the room of the small print.
    text = lines(heading, *([] if seen.lead else [f"-# {detail}", f"-# {then}"]))
    return text, [*keys, _menu(seen, tend, [discard])]
