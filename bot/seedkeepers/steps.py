"""A turn a press at a time. Actions are in buttons already posted, so their spelling is fixed.

Only `water`, `play` and `take` make moves, and no panel that is drawn out of turn has them.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.seedkeepers import changes, drafts, plans, released, turns
from bot.seedkeepers.drafts import FRIENDS, HAUL_KEY, haul_named, leaving_out, seat_of, unwatered
from bot.seedkeepers.plans import MOST_PLANS, OPENED, Orders
from bot.seedkeepers.turns import Turn
from bot.tables.play import Step
from engine.phrases import phrase
from engine.rules import IllegalMove, Json
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.friends import Friend

# The page that follows a watering, on which the chain is played.
WATERED = "watered"
# The page on which a haul's button plans the seeds alone.
SEEDS_ONLY = "seeds"
# The page after a plan that came too late to be saved.
TURN_HAS_COME = "come"


class _Press(NamedTuple):
    board: Board
    seat: int
    draft: Json
    orders: Orders

    def leaving(self, draft: Json, page: str = "") -> Step:
        return Step(draft, self.orders.queue, page=page)

    def planning(self, *planned: Json) -> Step:
        return Step({}, replace(self.orders, plans=planned).queue)

    def turn(self, draft: Json) -> Turn:
        turn = turns.drafted(self.board, self.seat, draft)
        if turn is None:
            raise IllegalMove(phrase("Those cards are not there any more."))
        return turn

    @property
    def opened(self) -> Json:
        return {OPENED: self.draft[OPENED]} if OPENED in self.draft else {}


def step(view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
    press = _Press(view.board, seat_of(view), draft, Orders.read(queue))
    verb, _, rest = released.respelled(action).partition(" ")
    if verb == "try":
        return _tend(press, rest, may_end=False)
    if verb not in _BEFORE_THE_PICK:
        return _tend(press, action, may_end=True)
    if press.seat in press.board.hauls:
        raise IllegalMove(phrase("You have picked already in this round."))
    return _BEFORE_THE_PICK[verb](press, rest)


def _tend(press: _Press, action: str, *, may_end: bool) -> Step:
    turn, wanted = press.turn(press.draft), turns.wanted(press.draft)
    # The page tells of a haul or a friend that is not as the panel showed it.
    page = turns.named(*wanted) if wanted and wanted != (turn.key, turn.buy) else ""
    if page and not _fits(turn, action):
        return press.leaving(turn.draft | press.opened, page)
    steps = drafts.advanced(turn.tending, turn.steps, action)
    draft = turn._replace(steps=steps).draft
    if not drafts.is_whole(steps):
        return press.leaving(draft | press.opened, page)
    if turn.picked or (may_end and turn.due and action.startswith("water")):
        return Step({}, moves=turn.moves(press.turn(draft).tending), page=WATERED)
    return press.leaving(draft | press.opened, page or WATERED)


def _fits(turn: Turn, action: str) -> bool:
    """Seeds that have joined a haul are not thrown away by a press that knew nothing of them."""
    try:
        drafts.advanced(turn.tending, turn.steps, action)
    except IllegalMove:
        return False
    return not (turn.planting and action.startswith(("water", "first", "twice")))


def _friend(press: _Press, name: str) -> Friend | None:
    if name and name not in press.board.for_sale(press.seat):
        raise IllegalMove(phrase("You cannot buy that friend now."))
    return FRIENDS.get(name)


def _begun(press: _Press, pick: str) -> Json:
    key, _, friend = pick.partition(" ")
    if not (HAUL_KEY.fullmatch(key) and changes.where_now(press.board, key)):
        raise IllegalMove(phrase("Those cards are not there any more."))
    return turns.begun(key, _friend(press, friend))


def _choose(press: _Press, pick: str) -> Step:
    """Seeds of the same plant keep the plots of a draft whose haul was taken."""
    draft, lost = _begun(press, pick), turns.key_of(press.draft)
    haul = haul_named(draft["haul"])
    if lost and haul_named(lost).plant is haul.plant and "plant" in press.draft:
        draft["plant"] = press.draft["plant"][: len(haul.cards)]
    return press.leaving(draft)


def _buy(press: _Press, name: str) -> Step:
    steps = leaving_out(unwatered(press.turn(press.draft).steps), "land")
    draft = turns.begun(turns.key_of(press.draft), _friend(press, name))
    return press.leaving(draft | steps | press.opened)


def _as_shown(press: _Press, draft: Json, key: str, *, whole: bool) -> Turn:
    """The key is that of the haul which the player saw, and approved."""
    turn = press.turn(draft)
    if turn.key != key or turn.whole != whole:
        raise IllegalMove(phrase("That turn would now end differently. Have another look."))
    return turn


def _seeds(press: _Press, pick: str) -> Turn:
    """With what has been landed and planted of them."""
    draft = _begun(press, pick)
    turn = turns.drafted(press.board, press.seat, press.draft)
    if turn and turns.named(turn.key, turn.buy) == pick:
        draft |= leaving_out(turn.steps, "twice", "water")
    return _as_shown(press, draft, draft["haul"], whole=False)


def _due(turn: Turn) -> Turn:
    if not turn.due:
        raise IllegalMove(phrase("It is not your pick yet."))
    return turn


def _take(press: _Press, pick: str) -> Step:
    turn = _due(_seeds(press, pick))
    return Step(turn.steps, moves=turn.pick)


def _play(press: _Press, key: str) -> Step:
    turn = _due(_as_shown(press, press.draft, key, whole=True))
    return Step({}, moves=turn.moves(turn.tending), page=WATERED)


def _saved(press: _Press, turn: Turn) -> Step:
    if turn.due:
        return press.leaving(turn.draft, TURN_HAS_COME)
    saved = press.orders.plans
    index = plans.replaced(press.orders, turn.draft | press.opened)
    if index is not None:
        return press.planning(*saved[:index], turn.draft, *saved[index + 1 :])
    if len(saved) >= MOST_PLANS:
        saved = tuple(plan for plan in saved if turns.drafted(press.board, press.seat, plan))
    if len(saved) >= MOST_PLANS:
        raise IllegalMove(phrase("There is no room for another plan. Drop one first."))
    return press.planning(*saved, turn.draft)


def _save(press: _Press, key: str) -> Step:
    return _saved(press, _as_shown(press, press.draft, key, whole=True))


def _save_seeds(press: _Press, pick: str) -> Step:
    return _saved(press, _seeds(press, pick))


def _saved_plan(press: _Press, named: str) -> tuple[Json, tuple[Json, ...]]:
    """The plan with that number and seal, and the others."""
    saved = press.orders.plans
    for index, plan in enumerate(saved):
        if named == f"{index + 1} {plans.seal(plan)}":
            return plan, saved[:index] + saved[index + 1 :]
    raise IllegalMove(phrase("Your plans have changed since, so nothing was done."))


def _open(press: _Press, named: str) -> Step:
    plan, _ = _saved_plan(press, named)
    return press.leaving(leaving_out(plan, plans.QUEUED) | {OPENED: plans.seal(plan)})


def _prefer(press: _Press, named: str) -> Step:
    plan, others = _saved_plan(press, named)
    return press.planning(plan, *others)


def _follow(press: _Press, answer: str) -> Step:
    return Step({}, replace(press.orders, follow=answer != "no").queue)


def _released_plan(press: _Press, key: str) -> Step:
    turn = _as_shown(press, press.draft, key, whole=True)
    if turn.due:
        return press.leaving(turn.draft, TURN_HAS_COME)
    return press.planning(*released.with_plan(press.orders, turn))


def _released_queue(press: _Press, key: str) -> Step:
    turn = _seeds(press, key)
    if turn.due:
        return press.leaving(turn.draft, TURN_HAS_COME)
    return press.planning(*released.with_haul(press.orders, turn))


_BEFORE_THE_PICK: dict[str, Callable[[_Press, str], Step]] = {
    "choose": _choose,
    "buy": _buy,
    "fold": lambda press, _: press.leaving({}),
    "take": _take,
    "play": _play,
    "save": _save,
    "seeds-only": lambda press, _: press.leaving({}, SEEDS_ONLY),
    "save-seeds": _save_seeds,
    "open": _open,
    "prefer": _prefer,
    "unplan": lambda press, named: press.planning(*_saved_plan(press, named)[1]),
    "unplan-all": lambda press, _: press.planning(),
    "allow": _follow,
    "plan": _released_plan,
    "queue": _released_queue,
    "queue-friend": lambda press, name: press.planning(
        *released.with_friend(press.orders, _friend(press, name))
    ),
    "unqueue": lambda press, _: press.planning(*released.parted(press.orders)[0]),
}
