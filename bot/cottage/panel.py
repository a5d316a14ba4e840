"""The panel: a turn in the making, the nursery, or the wait."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cottage import news, plan_words, plans, tips
from bot.cottage.asking import ControlFor, asking, plantings, tile_label
from bot.cottage.drafting import Question
from bot.cottage.drafts import Draft, plants
from bot.cottage.scenes import scene_of, step_picture
from bot.cottage.steps import NURSERY, TURN_HAS_COME, answers_in, draft_of, due, seat_of
from bot.screens.footer import with_footer
from bot.screens.game import PanelState
from bot.screens.parts import Button, Menu, Option, Screen, lines
from bot.screens.plans import changes_to
from engine.cottage.state import State, View
from render.cottage.garden import Scene
from render.cottage.overview import overview_picture
from render.cottage.words import coming_stop, letters
from render.language import say


def panel(seen: PanelState[View]) -> Screen:
    draft = draft_of(seen.view, seen.draft)
    if not (due(seen.view) or draft.answers):
        return _waiting(seen, draft)
    return _looking(seen, draft) if seen.page == NURSERY else _drafting(seen, draft)


def _controls(seen: PanelState[View]) -> ControlFor:
    return seen.control if due(seen.view) else lambda answer: seen.control(f"try {answer}")


def _warning(seen: PanelState[View], state: State) -> str | None:
    """It gives way to a lesson or other news, since the picture has it too."""
    return None if seen.lead else news.last_round_warning(state, seat_of(seen.view))


def _lost(seen: PanelState[View], draft: Draft) -> str | None:
    answers = answers_in(seen.draft)
    if len(draft.answers) == len(answers):
        return None
    return plan_words.lost_line(seen.view.state, seat_of(seen.view), answers, seen.names)


def _drafting(seen: PanelState[View], draft: Draft) -> Screen:
    turn, control = draft.turn, _controls(seen)
    if seen.blind and turn.question is Question.FIT:
        turn = replace(turn, elsewhere=True).settled()
    question = asking(turn, control, blind=seen.blind)
    real = due(seen.view) and draft.in_row
    possible = plans.within_reach(seen.view.state, turn.seat, draft.tile) or real
    choosing = not any(map(plants, draft.answers))
    buttons = [_finish(seen, draft)] if draft.whole and possible else []
    buttons += question.buttons
    if choosing:
        buttons.append(Button(say("Nursery"), control("look")))
    if draft.answers:
        buttons.append(Button(say("Undo"), control("undo")))
    if not real and (draft.whole or not possible):
        buttons.append(Button(say("Close"), control("fold")))
    remark = _lost(seen, draft) or _remark(seen, draft, possible=possible)
    fresh = seen.recaps and choosing and not seen.draft
    recap = news.since(turn.start, turn.seat, seen.names) if fresh else None
    come = say("**It is your turn now.**") if seen.page == TURN_HAS_COME else None
    screen: Screen = [
        lines(recap, seen.lead, come),
        step_picture(
            turn, seen.names[turn.seat], real=real, parasol=not possible, blind=seen.blind
        ),
        lines(question.text, remark, seen.foot),
        *question.controls,
    ]
    return with_footer(screen, buttons, seen.extras)


def _remark(seen: PanelState[View], draft: Draft, *, possible: bool) -> str | None:
    """One line at most, and none where the step is tall without it."""
    turn = draft.turn
    if not draft.in_row and turn.question in (Question.FIT, Question.REVIEW):
        if possible:
            return f"-# {say('It needs a free refill to bring that tile.')}"
        if due(seen.view):
            return say("That tile is not in your row.")
        return say("That tile is not in your next row.")
    if draft.whole and news.outcome(turn.happened):
        return None
    warns = turn.question in (Question.PLANT, Question.REVIEW)
    warning = _warning(seen, turn.state) if warns else None
    return warning or seen.tip(tips.at_step(turn, due=due(seen.view)))


def _finish(seen: PanelState[View], draft: Draft) -> Button:
    if seen.page == TURN_HAS_COME:
        return Button(say("Play this"), seen.control("play"), "success")
    if due(seen.view):
        return Button(say("End turn"), seen.control("end"), "success")
    saved = plans.read(seen.queue)
    number = plans.place_for(saved, draft.answers) + 1
    replaces = number <= len(saved)
    label = say("Replace plan {number}", number=number) if replaces else say("Play this for me")
    return Button(label, seen.control(f"plan {plans.Plan.of(draft).seal} {number}"), "success")


def _looking(seen: PanelState[View], draft: Draft) -> Screen:
    turn = draft.turn
    state, seat = turn.state, turn.seat
    screen: Screen = [
        seen.lead,
        overview_picture(state, seat, replace(scene_of(turn, seen.names[seat]), shelf={})),
        lines(say("### The nursery"), news.ahead(state, seat), seen.foot),
        *_parasol(seen, state, draft),
    ]
    back = Button(say("Back to my turn"), seen.control("fold"), "primary")
    return with_footer(screen, [back], seen.extras)


def _parasol(seen: PanelState[View], pictured: State, draft: Draft) -> Screen:
    """The pictured tiles that are not in the seat's row."""
    control, turn = _controls(seen), draft.turn
    options = [
        Option(
            tile_label(tile, letter),
            control(f"tile {tile.number}"),
            say("In the queue") if tile in pictured.queue else None,
        )
        for tile, letter in letters(pictured).items()
        if tile not in turn.state.row.values() and turn.fits(tile)
    ]
    return [Menu(say("Parasol: try any tile"), options)] if options else []


def _plan_options(seen: PanelState[View], saved: Sequence[plans.Plan]) -> list[Option]:
    options = []
    for number, plan in enumerate(saved, 1):
        draft = plans.reopened(seen.view.state, seat_of(seen.view), plan)
        options += changes_to(number, plan.seal, seen.control, can_be_opened=draft is not None)
    return options


def _waiting(seen: PanelState[View], draft: Draft) -> Screen:
    state, seat = seen.view.state, seat_of(seen.view)
    saved = plans.read(seen.queue)
    outlooks = dict(enumerate((plans.outlook(state, seat, plan) for plan in saved), 1))
    picture = overview_picture(
        state,
        seat,
        Scene(seen.names[seat], state.players[seat], news.last_round_near(state, seat)),
        {number: plans.planting(each.draft) for number, each in outlooks.items() if each.draft},
    )
    told = [
        f"-# {plan_words.plan_line(state, n, each, seen.names)}" for n, each in outlooks.items()
    ]
    text, controls = lines(say("### Between turns"), news.next_row(state, seat)), []
    if coming_stop(state, seat):
        remark = lines(_lost(seen, draft), *told) or _warning(seen, state)
        text = lines(say("### Plan your next turn"), remark or seen.tip(tips.waiting(state)))
        controls = [*plantings(draft.turn, _controls(seen)), *_parasol(seen, state, draft)]
    screen: Screen = [
        lines(news.since(state, seat, seen.names) if seen.recaps else None, seen.lead),
        picture,
        lines(text, seen.foot),
        *controls,
    ]
    close = [Button(say("Close"), _controls(seen)("fold"))] if seen.draft else []
    return with_footer(screen, close, seen.extras, _plan_options(seen, saved))
