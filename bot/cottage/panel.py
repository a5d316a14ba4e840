"""The panel: a turn in the making, a trial under the parasol, or the wait."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cottage import news, plans
from bot.cottage.asking import asking, tile_label
from bot.cottage.drafting import Question, Turn
from bot.cottage.parasol import Trial
from bot.cottage.plan_words import plan_line
from bot.cottage.scenes import scene_of, step_picture
from bot.cottage.steps import NURSERY, open_trial, seat_of, turn_of
from bot.screens.footer import with_footer
from bot.screens.game import PanelState
from bot.screens.parts import OPTIONS_IN_A_MENU, Button, Menu, Option, Screen, lines
from bot.screens.plans import changes_to, saving_label
from engine.cottage.shapes import Tile
from engine.cottage.state import State, View
from engine.cottage.turn import foreseen
from render.cottage.garden import Scene
from render.cottage.overview import overview_picture
from render.language import say


def panel(seen: PanelState[View]) -> Screen:
    if trial := open_trial(seen.view, seen.draft):
        return _trying(seen, trial)
    if turn := turn_of(seen.view, seen.draft):
        return _looking(seen, turn) if seen.page == NURSERY else _playing(seen, turn)
    return _waiting(seen)


def _warning(seen: PanelState[View], state: State) -> str | None:
    """It gives way to a lesson or other news, since the picture has it too."""
    return None if seen.lead else news.last_round_warning(state, seat_of(seen.view))


def _playing(seen: PanelState[View], turn: Turn) -> Screen:
    question = asking(turn, seen.control)
    choosing = turn.question in (Question.PLANT, Question.PAY)
    buttons = [*question.buttons]
    if choosing:
        buttons.append(Button(say("Nursery"), seen.control("look")))
    if seen.draft.get("turn"):
        buttons.append(Button(say("Undo"), seen.control("undo")))
    warns = turn.question in (Question.PLANT, Question.REVIEW) and not news.outcome(turn.happened)
    recap = news.since(turn.start, turn.seat, seen.names) if choosing and not seen.draft else None
    screen: Screen = [
        lines(recap, seen.lead),
        step_picture(turn, seen.names[turn.seat]),
        lines(question.text, _warning(seen, turn.state) if warns else None, seen.foot),
        *question.controls,
        *(_parasol(seen, turn.state) if turn.question is Question.PLANT else []),
    ]
    return with_footer(screen, buttons, seen.extras)


def _looking(seen: PanelState[View], turn: Turn) -> Screen:
    state, seat = turn.state, turn.seat
    screen: Screen = [
        seen.lead,
        overview_picture(state, seat, replace(scene_of(turn, seen.names[seat]), shelf={})),
        lines(say("### The nursery"), news.ahead(state, seat), seen.foot),
        *_parasol(seen, state),
    ]
    back = Button(say("Back to my turn"), seen.control("fold"), "primary")
    return with_footer(screen, [back], seen.extras)


def _parasol(seen: PanelState[View], state: State) -> Screen:
    """The seat's own row comes first, then the pot, and then what cannot be had yet."""
    seat = seat_of(seen.view)
    coming, waiting = foreseen(state, seat), seat != state.seat
    beds = coming.player.remaining_beds.values()

    def options(tiles: Sequence[tuple[Tile, str]]) -> list[Option]:
        return [
            Option(tile_label(tile), seen.control(f"try tile {tile.number}"), where)
            for tile, where in tiles
            if any(bed.room_for(tile) for bed in beds)
        ]

    own = say("In your next row") if waiting else say("In your row")
    queue = [
        (tile, say("Number {number} in the queue, if a refill brings it", number=number))
        for number, tile in enumerate(state.queue, 1)
    ]
    others = [
        (tile, say("Row {row}, column {column}", row=space.row, column=space.column))
        for space, tile in sorted(state.nursery.items())
        if space not in coming.row
    ]
    first = options([(tile, own) for tile in coming.row.values()])
    first.append(Option(say("Pot · 1 cell"), seen.control("try pot")))
    last = options(others)
    between = options(queue)[: OPTIONS_IN_A_MENU - len(first) - len(last)]
    placeholder = say("Try a turn, and plan it") if waiting else say("Parasol: try any tile")
    return [Menu(placeholder, [*first, *between, *last])] if beds else []


def _trying(seen: PanelState[View], trial: Trial) -> Screen:
    turn = trial.unpaid or trial.turn
    text, controls, buttons = asking(turn, lambda answer: seen.control(f"try {answer}"))
    fold = Button(say("Close"), seen.control("fold"), spoken=say("Fold the parasol"))
    back = [Button(say("Undo"), seen.control("untry")), fold]
    if trial.whole:
        way_on, remark = _way_on(seen, trial)
        text = lines(say("### Under the parasol"), news.outcome(turn.happened), remark)
        # End turn comes first, and gives its place up.
        buttons = (way_on or back.pop(), *buttons[1:])
    picture = step_picture(turn, seen.names[turn.seat], trying=True, tried=trial.tile)
    screen: Screen = [seen.lead, picture, lines(text, seen.foot), *controls]
    return with_footer(screen, [*buttons, *back], seen.extras)


def _way_on(seen: PanelState[View], trial: Trial) -> tuple[Button | None, str]:
    """What can be done with a whole trial, and what its player should know first."""
    state, seat = seen.view.state, seat_of(seen.view)
    if seat == state.seat:
        if trial.in_row:
            return Button(say("Play this"), seen.control("play"), "success"), ""
        return None, say("That tile is not in your row.")
    if not plans.may_come(state, seat, trial.tile):
        return None, say("That tile is not in your next row.")
    saved = plans.read(seen.queue)
    number = plans.place_for(saved, trial) + 1
    label = saving_label(number, len(saved))
    # Only what scores can change under an open panel, with the spare bed or the beehives.
    action = f"plan {plans.Plan.of(trial).seal}" if plans.scores(trial) else "plan"
    remark = "" if trial.in_row else f"-# {say('It needs a free refill to bring that tile.')}"
    return Button(label, seen.control(action), "success"), remark


def _plan_options(seen: PanelState[View], saved: Sequence[plans.Plan]) -> list[Option]:
    options = []
    for number, plan in enumerate(saved, 1):
        trial = plans.reopened(seen.view.state, seat_of(seen.view), plan)
        options += changes_to(number, plan.seal, seen.control, can_be_opened=trial is not None)
    return options


def _waiting(seen: PanelState[View]) -> Screen:
    state, seat = seen.view.state, seat_of(seen.view)
    saved = plans.read(seen.queue)
    outlooks = dict(enumerate((plans.outlook(state, seat, plan) for plan in saved), 1))
    standing = {number: each.trial for number, each in outlooks.items() if each.trial}
    picture = overview_picture(
        state,
        seat,
        Scene(seen.names[seat], state.players[seat], news.last_round_near(state, seat)),
        {number: plans.planting(trial) for number, trial in standing.items()},
    )
    told = [f"-# {plan_line(state, n, each, seen.names)}" for n, each in outlooks.items()]
    screen: Screen = [
        lines(news.since(state, seat, seen.names), seen.lead),
        picture,
        lines(
            say("### Between turns"),
            lines(*told) or lines(news.next_row(state, seat), _warning(seen, state)),
            seen.foot,
        ),
        *_parasol(seen, state),
    ]
    return with_footer(screen, [], seen.extras, _plan_options(seen, saved))
