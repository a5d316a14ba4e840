"""A turn a press at a time. A draft holds the answers of the turn, and of a trial beside it."""

from collections.abc import Sequence

from bot.cottage import parasol, plans
from bot.cottage.drafting import Question, Turn
from bot.tables.play import Step
from engine.cottage.state import View
from engine.phrases import phrase
from engine.rules import IllegalMove, Json

NURSERY = "nursery"


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def turn_of(view: View, draft: Json) -> Turn | None:
    """None unless it is this seat's turn."""
    if view.state.over or view.seat != view.state.seat:
        return None
    return Turn.begun(view.state).after(draft.get("turn", ()))


def open_trial(view: View, draft: Json) -> parasol.Trial | None:
    answers = draft.get("trial", ())
    return parasol.what_is_left(view.state, seat_of(view), answers, before_planting(view, draft))


def trial_of(view: View, draft: Json) -> Turn | None:
    trial = open_trial(view, draft)
    return trial.turn if trial else None


def kept_draft(view: View, draft: Json) -> Json:
    trial = open_trial(view, draft)
    return _draft((), trial.answers if trial else ())


def without_trial(draft: Json) -> Json:
    return _draft(draft.get("turn", ()))


def _draft(answers: Sequence[str], trial: Sequence[str] = ()) -> Json:
    return {name: list(each) for name, each in (("turn", answers), ("trial", trial)) if each}


def before_planting(view: View, draft: Json) -> list[str]:
    """The draft's answers as far as the choice of a tile or pot."""
    return [each for each in draft.get("turn", ()) if each.startswith(("pay", "refill"))]


def _chosen_plan(queue: Sequence[str], named: str) -> tuple[plans.Plan, list[plans.Plan]]:
    """The plan with that number and seal, and the others."""
    saved = plans.read(queue)
    for index, plan in enumerate(saved):
        if named in (f"{index + 1}", f"{index + 1} {plan.seal}"):
            return plan, saved[:index] + saved[index + 1 :]
    raise IllegalMove(phrase("Your plans have changed since, so nothing was done."))


def _trying(view: View, draft: Json, queue: Sequence[str], answer: str) -> Json:
    state, seat = view.state, seat_of(view)
    before, begins = before_planting(view, draft), answer.startswith(("tile", "pot", "plan"))
    so_far = None if begins else open_trial(view, draft)
    if answer.startswith("plan"):
        trial = plans.reopened(state, seat, _chosen_plan(queue, answer.removeprefix("plan "))[0])
    else:
        trial = parasol.tried(state, seat, [*(so_far.answers if so_far else ()), answer], before)
    if trial is None and so_far:
        raise IllegalMove(phrase("That cannot be done at this point of the turn."))
    if trial is None:
        raise IllegalMove(phrase("That tile is not in the nursery any more."))
    return _draft(draft.get("turn", ()), trial.answers)


def _planning(view: View, draft: Json, queue: Sequence[str], seal: str) -> list[str]:
    trial, saved = open_trial(view, draft), plans.read(queue)
    if view.seat == view.state.seat:
        raise IllegalMove(phrase("Your turn has come, so there is no need to plan it."))
    if not (trial and trial.whole and plans.may_come(view.state, seat_of(view), trial.tile)):
        raise IllegalMove(phrase("That turn cannot be made any more."))
    plan, index = plans.Plan.of(trial), plans.place_for(saved, trial)
    if seal not in ("", plan.seal):
        raise IllegalMove(phrase("That turn would now end differently. Have another look."))
    return plans.written([*saved[:index], plan, *saved[index + 1 :]])


def step(view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
    answers = draft.get("turn", [])
    verb, _, rest = action.partition(" ")
    match verb:
        case "try":
            return Step(_trying(view, draft, queue, rest), queue)
        case "untry":
            trial = open_trial(view, draft)
            return Step(_draft(answers, trial.answers[:-1] if trial else ()), queue)
        case "fold":
            return Step(_draft(answers), queue)
        case "look":
            return Step(_draft(answers), queue, page=NURSERY)
        case "play":
            trial = open_trial(view, draft)
            if not (trial and trial.whole and trial.in_row and view.seat == view.state.seat):
                raise IllegalMove(phrase("That turn cannot be made any more."))
            return Step({}, moves=[move.spelled() for move in trial.moves])
        case "plan":
            return Step({}, _planning(view, draft, queue, rest))
        case "prefer":
            plan, others = _chosen_plan(queue, rest)
            return Step(draft, plans.written([plan, *others]))
        case "unplan":
            return Step(draft, plans.written(_chosen_plan(queue, rest)[1]))
        case "unqueue":
            return Step(draft)
        case "queue":
            tried = trial_of(view, draft)
            laid = parasol.laid_in(tried) if tried else None
            if laid is None or view.seat == view.state.seat:
                raise IllegalMove(phrase("There is no trial to queue."))
            return Step({}, parasol.queued(laid))
        case "undo":
            return Step(_draft(answers[:-1]), queue)
        case "anew":
            answers, action = before_planting(view, draft), rest
    turn = turn_of(view, _draft([*answers, action]))
    if turn is None:
        raise IllegalMove(phrase("It is not your turn."))
    if turn.question is Question.DONE:
        return Step({}, moves=[move.spelled() for move in turn.moves])
    return Step(_draft([*answers, action]))
