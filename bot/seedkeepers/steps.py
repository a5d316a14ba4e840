"""A turn a press at a time. Actions are in buttons already posted, so their spelling is fixed."""

from collections.abc import Sequence

from bot.tables.play import Step
from engine.phrases import phrase, plural_phrase
from engine.rules import IllegalMove, Json
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import Haul
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.plots import GRID, LINES, Plot
from engine.seedkeepers.tending import Tending

LONGEST_QUEUE = 5
# The page that follows a watering, on which the chain is played.
WATERED = "watered"


def plot_key(plot: Plot) -> str:
    return f"{plot.row}-{plot.column}"


_PLOTS = {plot_key(plot): plot for plot in GRID}
_FRIENDS = {str(friend): friend for friend in Friend}
_LINES = {str(line): line for line in LINES}


def haul_key(haul: Haul) -> str:
    """Names the very cards, so that a haul which has changed is no longer the one chosen."""
    numbers = "".join(str(card.number) for card in sorted(haul.cards))
    return f"{haul.source}-{haul.plant}-{numbers}"


def find_haul(board: Board, key: str) -> Haul | None:
    return next((haul for haul in board.market.hauls if haul_key(haul) == key), None)


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def tending_of(view: View, draft: Json) -> Tending:
    """The tend that a draft holds. Raises IllegalMove unless this seat is tending."""
    tending = view.board.begin_tend(seat_of(view))
    for friend, plot in draft.get("land", ()):
        tending = tending.land(Friend(friend), Plot(*plot))
    for plot in draft.get("plant", ()):
        tending = tending.plant(Plot(*plot))
    for line in draft.get("water", ()):
        tending = tending.water(_LINES[line])
    return tending


def _draft(tending: Tending) -> Json:
    spelled = tending.move(0).spelled()
    return {key: spelled[key] for key in ("land", "plant", "water") if spelled.get(key)}


def queued_friend(queue: Sequence[str]) -> Friend | None:
    """A queue holds the keys of hauls, and the name of a friend to buy with any of them."""
    return next((_FRIENDS[each] for each in queue if each in _FRIENDS), None)


def step(view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
    verb, _, rest = action.partition(" ")
    if verb in ("choose", "take", "queue", "queue-friend", "unqueue"):
        return _picking(view, queue, verb, rest)
    tending = tending_of(view, draft)
    if verb == "land" and rest in _PLOTS and tending.next_to_land:
        return Step(_draft(tending.land(tending.next_to_land, _PLOTS[rest])))
    if verb == "plant" and rest in _PLOTS:
        return Step(_draft(tending.plant(_PLOTS[rest])))
    if verb == "water" and rest in _LINES:
        move = tending.water(_LINES[rest]).move(seat_of(view))
        return Step({}, moves=[move.spelled()], page=WATERED)
    if verb == "twice" and tending.may_water_twice:
        return Step(draft | {"twice": True})
    if verb == "first" and rest in _LINES and tending.may_water_twice and not tending.watered:
        return Step(draft | _draft(tending.water(_LINES[rest])))
    if verb == "once":
        return Step({key: value for key, value in draft.items() if key not in ("twice", "water")})
    if verb == "discard":
        return Step(draft | {"discard": True})
    if verb == "replant":
        return Step({})
    raise IllegalMove(phrase("That is not a move in this game."))


def _picking(view: View, queue: Sequence[str], verb: str, rest: str) -> Step:
    board, seat = view.board, seat_of(view)
    if seat in board.hauls:
        raise IllegalMove(phrase("You have picked already in this round."))
    if verb == "unqueue":
        return Step({})
    if verb == "queue-friend":
        if rest and rest not in board.for_sale(seat):
            raise IllegalMove(phrase("You cannot buy that friend now."))
        others = [each for each in queue if each not in _FRIENDS]
        return Step({}, [*others, rest] if rest else others)
    key, _, friend = rest.partition(" ")
    haul = find_haul(board, key)
    if haul is None:
        raise IllegalMove(phrase("Those cards are not there any more."))
    if seat == board.picker:
        if verb == "take":
            return Step({}, moves=[_pick(seat, haul, _FRIENDS.get(friend))])
        # Also for a haul that was being queued as the turn came: that is not yet a Confirm.
        return Step({}, queue, page=key)
    if verb != "queue":
        raise IllegalMove(phrase("It is not your pick yet."))
    if key in queue:
        return Step({}, queue)
    if sum(bool(find_haul(board, each)) for each in queue) >= LONGEST_QUEUE:
        raise IllegalMove(
            plural_phrase(
                "A queue holds {count} haul.", "A queue holds {count} hauls.", LONGEST_QUEUE
            )
        )
    return Step({}, [*(each for each in queue if each in _FRIENDS or find_haul(board, each)), key])


def _pick(seat: int, haul: Haul, friend: Friend | None) -> Json:
    return Pick(seat=seat, source=haul.source, plant=haul.plant, buy=friend).spelled()


def from_queue(view: View, queue: Sequence[str]) -> list[Json]:
    board, seat, friend = view.board, seat_of(view), queued_friend(queue)
    hauls = [haul for key in queue if (haul := find_haul(board, key))]
    return [
        _pick(seat, each, friend if friend in board.for_sale(seat) else None) for each in hauls[:1]
    ]
