"""A turn a press at a time. A control that is drawn out of turn begins with "try"."""

from collections.abc import Sequence
from itertools import takewhile

from bot.cottage import drafts, plans
from bot.cottage.drafts import Draft
from bot.tables.play import Step
from engine.cottage.state import View
from engine.cottage.turn import foreseen
from engine.phrases import phrase
from engine.rules import IllegalMove, Json
from render.language import say

NURSERY = "nursery"
# The page after a press that was drawn before the turn came.
TURN_HAS_COME = "come"


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def due(view: View) -> bool:
    return view.seat == view.state.seat


def answers_in(draft: Json) -> list[str]:
    """Up to 0.2.0, what was done under the parasol was stored apart, as a trial."""
    return [*draft.get("turn", ()), *draft.get("trial", ())]


def draft_of(view: View, draft: Json) -> Draft:
    return drafts.what_is_left(view.state, seat_of(view), answers_in(draft))


def kept_draft(view: View, draft: Json) -> Json:
    return draft


def without_trial(draft: Json) -> Json:
    return _stored(draft.get("turn", ()))


def unfinished(view: View, draft: Json) -> str:
    return say("nothing is planted until you end the turn")


def _stored(answers: Sequence[str]) -> Json:
    return {"turn": list(answers)} if answers else {}


def before_planting(answers: Sequence[str]) -> list[str]:
    """A payment that follows the choice of a tile was made for that tile, and goes with it."""
    return [*takewhile(lambda each: each.startswith(("pay", "refill")), answers)]


def _chosen_plan(queue: Sequence[str], named: str) -> tuple[plans.Plan, list[plans.Plan]]:
    """The plan with that number and seal, and the others."""
    saved = plans.read(queue)
    for index, plan in enumerate(saved):
        if named in (f"{index + 1}", f"{index + 1} {plan.seal}"):
            return plan, saved[:index] + saved[index + 1 :]
    raise IllegalMove(phrase("Your plans have changed since, so nothing was done."))


def _planning(view: View, made: Draft, queue: Sequence[str], promised: str) -> list[str]:
    """`promised` is the plan's seal and number, as far as its button had them."""
    if not (made.whole and plans.within_reach(view.state, seat_of(view), made.tile)):
        raise IllegalMove(phrase("That turn cannot be made any more."))
    plan, saved = plans.Plan.of(made), plans.read(queue)
    seal, _, number = promised.partition(" ")
    if seal not in ("", plan.seal):
        raise IllegalMove(phrase("That turn would now end differently. Have another look."))
    # A button of 0.2.0 has no number, and offered to replace only the very same turn.
    index = plans.place_for(saved, plan.answers, exactly=not number)
    if number not in ("", f"{index + 1}"):
        raise IllegalMove(phrase("Your plans have changed since, so nothing was done."))
    return plans.written([*saved[:index], plan, *saved[index + 1 :]])


def _answered(view: View, draft: Json, queue: Sequence[str], action: str) -> Json:
    """The draft after a press that neither ends the turn nor changes a plan."""
    state, seat = view.state, seat_of(view)
    answers = draft_of(view, draft).answers
    begun = before_planting(answers) if due(view) else []
    if action in ("undo", "untry"):
        return _stored(answers[:-1])
    if action == "fold":
        return _stored(begun)
    if action.startswith("plan "):
        plan, _ = _chosen_plan(queue, action.removeprefix("plan "))
        return _stored(drafts.what_is_left(state, seat, plan.answers).answers)
    if action.endswith("refill") and not due(view):
        raise IllegalMove(phrase("It is not your turn."))
    if drafts.plants(action) or action.startswith("anew "):
        return _stored(drafts.drafted(state, seat, [*begun, action.removeprefix("anew ")]).answers)
    try:
        return _stored(drafts.drafted(state, seat, [*answers, action]).answers)
    except IllegalMove:
        if len(answers) == len(answers_in(draft)):
            raise
        # Somebody has moved since it was drawn, and the panel says what that has undone.
        return _stored(answers_in(draft))


def step(view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
    if view.state.over or not any(foreseen(view.state, seat_of(view)).player.beds):
        raise IllegalMove(phrase("It is not your turn."))
    verb, _, rest = action.partition(" ")
    match verb:
        case "end" | "play":
            made = draft_of(view, draft)
            if not due(view):
                raise IllegalMove(phrase("It is not your turn."))
            if not (made.whole and made.in_row):
                raise IllegalMove(phrase("That cannot be done at this point of the turn."))
            return Step({}, moves=[move.spelled() for move in made.moves])
        case "plan" | "queue" if due(view):
            return Step(_stored(answers_in(draft)), page=TURN_HAS_COME)
        case "plan":
            return Step({}, _planning(view, draft_of(view, draft), queue, rest))
        case "prefer":
            plan, others = _chosen_plan(queue, rest)
            return Step(draft, plans.written([plan, *others]))
        case "unplan":
            return Step(draft, plans.written(_chosen_plan(queue, rest)[1]))
        case "unqueue":
            return Step(draft)
        case "queue":
            if not (laid := draft_of(view, draft).turn.laid):
                raise IllegalMove(phrase("That turn cannot be made any more."))
            return Step({}, plans.bare(laid))
        case "look":
            return Step(draft, queue, page=NURSERY)
    page = TURN_HAS_COME if verb == "try" and due(view) else ""
    return Step(_answered(view, draft, queue, action.removeprefix("try ")), queue, page=page)
