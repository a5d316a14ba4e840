"""A turn a press at a time. Actions are in buttons already posted, so their spelling is fixed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.seedkeepers import drafts, plans, trials
from bot.seedkeepers.drafts import FRIENDS, find_haul, haul_key, seat_of, tending_of
from bot.seedkeepers.plans import LONGEST_QUEUE, Orders
from bot.seedkeepers.trials import Trial
from bot.tables.play import Step
from engine.phrases import phrase, plural_phrase
from engine.rules import IllegalMove, Json
from engine.seedkeepers.board import View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import Haul

# The page that follows a watering, on which the chain is played.
WATERED = "watered"


def step(view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
    verb, _, rest = action.partition(" ")
    if verb not in _BEFORE_THE_PICK:
        return _tending(view, draft, action)
    if seat_of(view) in view.board.hauls:
        raise IllegalMove(phrase("You have picked already in this round."))
    return _BEFORE_THE_PICK[verb](view, draft, Orders.read(queue), rest)


def _tending(view: View, draft: Json, action: str) -> Step:
    draft = drafts.advanced(tending_of(view, draft), draft, action)
    if not drafts.is_whole(draft):
        return Step(draft)
    return Step({}, moves=[tending_of(view, draft).move(seat_of(view)).spelled()], page=WATERED)


def _haul(view: View, named: str) -> tuple[Haul, Friend | None]:
    key, _, friend = named.partition(" ")
    haul = find_haul(view.board, key)
    if haul is None:
        raise IllegalMove(phrase("Those cards are not there any more."))
    return haul, _friend(view, friend)


def _friend(view: View, name: str) -> Friend | None:
    if name and name not in view.board.for_sale(seat_of(view)):
        raise IllegalMove(phrase("You cannot buy that friend now."))
    return FRIENDS.get(name)


def _choose(view: View, draft: Json, orders: Orders, named: str) -> Step:
    _haul(view, named)
    return Step({}, orders.queue, page=named)


def _take(view: View, draft: Json, orders: Orders, named: str) -> Step:
    haul, friend = _haul(view, named)
    if view.seat != view.board.picker:
        raise IllegalMove(phrase("It is not your pick yet."))
    return Step({}, moves=[trials.pick_of(seat_of(view), haul, friend)])


def _queue(view: View, draft: Json, orders: Orders, named: str) -> Step:
    key = haul_key(_haul(view, named)[0])
    if view.seat == view.board.picker:
        # It was being queued as the turn came, and that is not yet a Confirm.
        return Step({}, page=key)
    hauls = [each for each in orders.hauls if find_haul(view.board, each)]
    if key not in hauls and len(hauls) >= LONGEST_QUEUE:
        raise IllegalMove(
            plural_phrase(
                "A queue holds {count} haul.", "A queue holds {count} hauls.", LONGEST_QUEUE
            )
        )
    return Step({}, replace(orders, hauls=tuple(dict.fromkeys([*hauls, key]))).queue)


def _queue_friend(view: View, draft: Json, orders: Orders, name: str) -> Step:
    return Step({}, replace(orders, friend=_friend(view, name)).queue)


def _unqueue(view: View, draft: Json, orders: Orders, rest: str) -> Step:
    return Step({}, replace(orders, hauls=(), friend=None).queue)


def _allow(view: View, draft: Json, orders: Orders, answer: str) -> Step:
    return Step({}, replace(orders, allowed=answer != "no").queue)


def _saved_plan(orders: Orders, named: str) -> tuple[Json, tuple[Json, ...]]:
    """The plan with that number and seal, and the others."""
    for index, plan in enumerate(orders.plans):
        if named == f"{index + 1} {plans.seal(plan)}":
            return plan, orders.plans[:index] + orders.plans[index + 1 :]
    raise IllegalMove(phrase("Your plans have changed since, so nothing was done."))


def _prefer(view: View, draft: Json, orders: Orders, named: str) -> Step:
    plan, others = _saved_plan(orders, named)
    return Step({}, replace(orders, plans=(plan, *others)).queue)


def _unplan(view: View, draft: Json, orders: Orders, named: str) -> Step:
    return Step({}, replace(orders, plans=_saved_plan(orders, named)[1]).queue)


def _open_trial(view: View, draft: Json) -> Trial:
    trial = trials.trial_of(view.board, seat_of(view), draft)
    if trial is None:
        raise IllegalMove(phrase("That turn cannot be made any more."))
    return trial


def _try(view: View, draft: Json, orders: Orders, action: str) -> Step:
    verb, _, rest = action.partition(" ")
    if verb == "take":
        return Step(trials.begun(*_haul(view, rest)), orders.queue)
    if verb == "plan":
        return Step(_open_trial(view, _saved_plan(orders, rest)[0]).draft, orders.queue)
    trial = _open_trial(view, draft)
    trial = trial._replace(steps=drafts.advanced(trial.tending, trial.steps, action))
    return Step(trial.draft, orders.queue, page=WATERED if trial.whole else "")


def _fold(view: View, draft: Json, orders: Orders, rest: str) -> Step:
    return Step({}, orders.queue)


def _whole_trial(view: View, draft: Json, key: str) -> Trial:
    """The key is that of the haul which the player saw, and approved."""
    trial = _open_trial(view, draft)
    if not trial.whole or trial.key != key:
        raise IllegalMove(phrase("That turn would now end differently. Have another look."))
    return trial


def _play(view: View, draft: Json, orders: Orders, key: str) -> Step:
    if view.seat != view.board.picker:
        raise IllegalMove(phrase("It is not your pick yet."))
    return Step({}, moves=_whole_trial(view, draft, key).moves(seat_of(view)))


def _plan(view: View, draft: Json, orders: Orders, key: str) -> Step:
    if view.seat == view.board.picker:
        raise IllegalMove(phrase("Your turn has come, so there is no need to plan it."))
    trial, saved = _whole_trial(view, draft, key), orders.plans
    index = plans.place_for(view.board, seat_of(view), orders, trial)
    return Step({}, replace(orders, plans=(*saved[:index], trial.draft, *saved[index + 1 :])).queue)


_BEFORE_THE_PICK = {
    "choose": _choose,
    "take": _take,
    "queue": _queue,
    "queue-friend": _queue_friend,
    "unqueue": _unqueue,
    "try": _try,
    "fold": _fold,
    "play": _play,
    "plan": _plan,
    "prefer": _prefer,
    "unplan": _unplan,
    "allow": _allow,
}


def kept_draft(view: View, draft: Json) -> Json:
    """Unchanged, so that the buttons of an open trial still work."""
    return draft if trials.trial_of(view.board, seat_of(view), draft) else {}


def without_trial(draft: Json) -> Json:
    return {} if "try" in draft else draft
