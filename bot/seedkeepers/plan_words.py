"""What is planned, and what became of it, in sentences."""

from collections.abc import Callable, Sequence

from bot.screens.game import PanelState
from bot.screens.names import named
from bot.screens.plans import what_became
from bot.seedkeepers import changes, plans, turns
from bot.seedkeepers.drafts import FRIENDS, HAUL_KEY, haul_named, seat_of
from bot.seedkeepers.movers import behind
from bot.seedkeepers.plans import Orders
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.events import Picked
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import from_source
from render.language import capitalised, points, say
from render.seedkeepers.words import bloom_count, star_count


def _picker(board: Board, names: Sequence[str], seat: int, fits: Callable[[Picked], bool]) -> str:
    """Stored news names only the seat, and may be read rounds later."""
    picks = [e for e in board.events if isinstance(e, Picked) and e.seat == seat and fits(e)]
    return behind(picks[-1], names).midway(named) if picks else named(names[seat])


def why(board: Board, key: str, trouble: str, names: Sequence[str]) -> str:
    haul = haul_named(key)
    seeds = haul.seeds if len(haul.cards) > 1 else haul.plant.label
    match trouble.split():
        case ["taken", seat]:
            name = _picker(board, names, int(seat), lambda pick: changes.took(pick, key))
            return say("{name} took the {seeds}", name=name, seeds=seeds)
        case ["fell"]:
            return say("the {seeds} fell into the compost", seeds=seeds)
        case ["joined"]:
            return say("more cards joined the {seeds}", seeds=seeds)
        case ["bought", friend, seat]:
            name = _picker(board, names, int(seat), lambda pick: pick.bought is Friend(friend))
            return say("{name} bought {the_friend}", name=name, the_friend=Friend(friend).as_object)
        case ["left", friend]:
            return say("you cannot buy {the_friend}", the_friend=Friend(friend).as_object)
    return say("the cards have gone")


def _taken(key: str) -> str:
    haul = haul_named(key)
    return say("{seeds} {from_source}", seeds=haul.seeds, from_source=from_source(haul.source))


def what_changed(seen: PanelState[View]) -> str | None:
    """Since the draft's haul was chosen. A press that follows a change leaves it in the page."""
    board, seat = seen.view.board, seat_of(seen.view)
    key, _, friend = seen.page.partition(" ")
    wanted = (key, FRIENDS.get(friend)) if HAUL_KEY.fullmatch(key) else turns.wanted(seen.draft)
    trouble = changes.trouble(board, seat, *wanted) if wanted and seat not in board.hauls else ""
    if not (wanted and trouble):
        return None
    return f"🍂 {capitalised(why(board, wanted[0], trouble, seen.names))}."


def plan_line(board: Board, seat: int, orders: Orders, number: int, names: Sequence[str]) -> str:
    plan = orders.plans[number - 1]
    turn = plans.standing(board, seat, orders, plan)
    if turn is None:
        reason = why(board, turns.key_of(plan), plans.trouble(board, seat, plan), names)
        return say("Plan {number} fails: {reason}.", number=number, reason=reason)
    parts = [_taken(turn.key), *([turn.buy.with_article] if turn.buy else [])]
    parts.append(points(turn.gain(turn.tending)) if turn.whole else say("for you to finish"))
    return say("Plan {number}: {turn}.", number=number, turn=tuple(parts))


def _told(board: Board, key: str, names: Sequence[str]) -> str:
    _, number, haul, fate = key.split(" ", 3)
    match fate.split():
        case ["played", blooms, stars]:
            parts = [_taken(haul), bloom_count(int(blooms)) if int(blooms) else say("no bloom")]
            parts += [star_count(int(stars))] if int(stars) else []
            return say("Plan {number} was played: {turn}.", number=number, turn=tuple(parts))
        case ["begun"]:
            return say(
                "Plan {number} took {haul}, which is more than you planned. Please finish it.",
                number=number,
                haul=_taken(haul),
            )
        case ["picked"]:
            return say("Your plan took {haul}.", haul=_taken(haul))
        case ["picked", *missed]:
            reason = why(board, haul, " ".join(missed), names)
            return say("Your plan took {haul}, but {reason}.", haul=_taken(haul), reason=reason)
    reason = why(board, haul, fate, names)
    return say("Plan {number} failed: {reason}.", number=number, reason=reason)


def plan_news(view: View, news: Sequence[str], names: Sequence[str]) -> str:
    return what_became(_told(view.board, key, names) for key in news)
