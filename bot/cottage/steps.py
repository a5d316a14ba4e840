"""A turn a press at a time. A draft holds the answers of the turn, and of a trial beside it."""

from collections.abc import Sequence

from bot.cottage import parasol
from bot.cottage.drafting import Question, Turn
from bot.tables.play import Step
from engine.cottage.state import View
from engine.phrases import phrase
from engine.rules import IllegalMove, Json


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def turn_of(view: View, draft: Json) -> Turn | None:
    """None unless it is this seat's turn."""
    if view.state.over or view.seat != view.state.seat:
        return None
    return Turn.begun(view.state).after(draft.get("turn", ()))


def trial_of(view: View, draft: Json) -> Turn | None:
    return parasol.trial(view.state, seat_of(view), draft.get("trial", ()))


def _draft(answers: Sequence[str], trial: Sequence[str] = ()) -> Json:
    return {name: list(each) for name, each in (("turn", answers), ("trial", trial)) if each}


def before_planting(view: View, draft: Json) -> list[str]:
    """The draft's answers as far as the choice of a tile or pot."""
    return [each for each in draft.get("turn", ()) if each.startswith(("pay", "refill"))]


def step(view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
    answers, trial = draft.get("turn", []), draft.get("trial", [])
    verb, _, rest = action.partition(" ")
    match verb:
        case "try":
            trial = [rest] if rest.startswith("tile") else [*trial, rest]
            if not parasol.trial(view.state, seat_of(view), trial):
                raise IllegalMove(phrase("That tile is not in the nursery any more."))
            return Step(_draft(answers, trial), queue)
        case "untry":
            return Step(_draft(answers, trial[:-1]), queue)
        case "fold":
            return Step(_draft(answers), queue)
        case "unqueue":
            return Step(draft)
        case "queue":
            tried = trial_of(view, draft)
            laid = parasol.laid_in(tried) if tried else None
            if laid is None or view.seat == view.state.seat:
                raise IllegalMove(phrase("There is no trial to queue."))
            return Step({}, parasol.queued(laid))
        case "undo":
            return Step(_draft(answers[:-1]))
        case "anew":
            answers, action = before_planting(view, draft), rest
    turn = turn_of(view, _draft([*answers, action]))
    if turn is None:
        raise IllegalMove(phrase("It is not your turn."))
    if turn.question is Question.DONE:
        return Step({}, moves=[move.spelled() for move in turn.moves])
    return Step(_draft([*answers, action]))


def from_queue(view: View, queue: Sequence[str]) -> list[Json]:
    return [move.spelled() for move in parasol.from_queue(view.state, queue)]
