"""The panel of hauls: on a player's pick, or with their plans while others pick."""

from collections.abc import Iterator

from bot.screens.footer import with_footer
from bot.screens.game import PanelState
from bot.screens.parts import Button, Option, Screen, lines
from bot.seedkeepers import news, plans, turns
from bot.seedkeepers.drafts import seat_of
from bot.seedkeepers.offers import haul_controls, overview
from bot.seedkeepers.plan_words import plan_line, what_changed
from bot.seedkeepers.plans import Orders
from bot.seedkeepers.steps import SEEDS_ONLY
from bot.seedkeepers.tips import tip
from engine.seedkeepers.board import ROUNDS, View
from engine.seedkeepers.player import COMPOST_PENALTY
from render.language import points, say, say_plural
from render.seedkeepers.picking import Planning

# A fourth row of buttons takes the room of a tip.
_MOST_HAULS_WITH_A_TIP = 15


def picking_panel(seen: PanelState[View]) -> Screen:
    board, seat = seen.view.board, seat_of(seen.view)
    recap = news.since(board, seat, seen.names, seen.since) if seen.recaps else None
    above = lines(recap, what_changed(seen))
    if seat != board.picker:
        return _waiting(seen, above)
    heading = say("### Your pick · round {round} of {rounds}", round=board.round, rounds=ROUNDS)
    text = lines(seen.lead, heading, _tip(seen), seen.foot)
    screen: Screen = [above, overview(seen), text, *haul_controls(seen, "choose")]
    return with_footer(screen, [], seen.extras)


def _tip(seen: PanelState[View], **first: object) -> str:
    board = seen.view.board
    garden = board.players[seat_of(seen.view)].garden
    if len(board.market.hauls) > _MOST_HAULS_WITH_A_TIP:
        return ""
    return tip(
        seen,
        **first,
        no_bloom=board.round == 2 and not garden.blooms,
        drops=True,
        rings=garden.ringed,
        compost=board.market.compost,
    )


def _waiting(seen: PanelState[View], above: str) -> Screen:
    board, seat, orders = seen.view.board, seat_of(seen.view), Orders.read(seen.queue)
    planning, back = _planning(seen, orders), Button(say("Back"), seen.control("fold"))
    if seen.page == SEEDS_ONLY:
        text, verb, own = say("### Which seeds shall I take for you?"), "save-seeds", [back]
    else:
        ahead = board.pick_order.index(seat) - len(board.hauls)
        text = lines(
            say_plural("### {count} pick before yours", "### {count} picks before yours", ahead),
            _tip(seen, plans=not orders.plans, follow=orders.plans and not orders.follow),
        )
        verb, own = "choose", [Button(say("Plan seeds only"), seen.control("seeds-only"))]
        # A draft whose haul has gone keeps the panel from being the waiting page.
        own += [Button(say("Close"), back.control)] if seen.draft else []
    screen: Screen = [
        lines(above, seen.lead, *(f"-# {line}" for line in _planned(seen, orders))),
        overview(seen, planning),
        lines(text, seen.foot),
        *haul_controls(seen, verb, planning.numbers),
    ]
    return with_footer(screen, own, seen.extras, [*_changes(seen, orders)])


def _planning(seen: PanelState[View], orders: Orders) -> Planning:
    board, seat = seen.view.board, seat_of(seen.view)
    standing = [plans.standing(board, seat, orders, plan) for plan in orders.plans]
    numbers = {each.tending.haul: n for n, each in reversed([*enumerate(standing, 1)]) if each}
    if first := plans.chosen(board, seat, orders):
        index, turn = first
        return Planning(numbers | {turn.tending.haul: index + 1}, turn.tending)
    return Planning()


def _planned(seen: PanelState[View], orders: Orders) -> Iterator[str]:
    for number in range(1, len(orders.plans) + 1):
        yield plan_line(seen.view.board, seat_of(seen.view), orders, number, seen.names)
    if orders.follow:
        yield say(
            "If no plan holds, I follow its cards into the compost, which may cost {points}.",
            points=points(COMPOST_PENALTY),
        )


def _changes(seen: PanelState[View], orders: Orders) -> Iterator[Option]:
    """A plan that is opened can be changed, put first or dropped."""
    for number, plan in enumerate(orders.plans, 1):
        named = f"{number} {plans.seal(plan)}"
        if turns.drafted(seen.view.board, seat_of(seen.view), plan):
            yield Option(say("Look at plan {number}", number=number), seen.control(f"open {named}"))
        else:
            yield Option(say("Drop plan {number}", number=number), seen.control(f"unplan {named}"))
    if orders.follow:
        yield Option(say("Exact plans only"), seen.control("allow no"))
    elif orders.plans:
        cost = say("It may cost {points}, and bring more seeds", points=points(COMPOST_PENALTY))
        yield Option(say("Follow cards into the compost"), seen.control("allow"), cost)
    if orders.plans:
        yield Option(say("Drop all plans"), seen.control("unplan-all"))
