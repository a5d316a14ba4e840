"""The panel while others pick: what is planned or queued, and the ways to change it."""

from collections.abc import Iterator

from bot.screens.footer import with_footer
from bot.screens.game import PanelState
from bot.screens.parts import Button, Option, Screen, lines, menus
from bot.screens.plans import changes_to
from bot.seedkeepers import news, plans, trials
from bot.seedkeepers.drafts import find_haul, seat_of
from bot.seedkeepers.offers import friend_menu, haul_label, haul_options, overview
from bot.seedkeepers.plan_words import plan_line, why
from bot.seedkeepers.plans import LONGEST_QUEUE, Orders
from engine.seedkeepers.board import View
from render.language import say, say_plural
from render.seedkeepers.picking import Planning

# On a phone: the letters in a line of small print, and the lines that fit under the heading.
_LINE, _ROOM = 48, 15


def waiting_panel(seen: PanelState[View]) -> Screen:
    board, seat, orders = seen.view.board, seat_of(seen.view), Orders.read(seen.queue)
    ahead = board.pick_order.index(seat) - len(board.hauls)
    heading = say_plural("### {count} pick before yours", "### {count} picks before yours", ahead)
    told = [*_lost_trial(seen), *_planned(seen, orders), *_queued(seen, orders)]
    small = lines(*(f"-# {line}" for line in told or [say("Plan now, and I play it for you.")]))
    above = lines(news.since(board, seat, seen.names, seen.since), seen.lead)
    controls = _controls(seen, orders)
    # A long list joins the news, and leaves the picture and the controls on one screen.
    if sum(1 + len(line) // _LINE for line in told) > _ROOM - 2.5 * len(controls):
        above, small = lines(above, small), ""
    picture = overview(seen, _planning(seen, orders))
    return [above, picture, lines(heading, small, seen.foot), *controls]


def _controls(seen: PanelState[View], orders: Orders) -> Screen:
    board, seat = seen.view.board, seat_of(seen.view)
    # A friend is bought with the pick, and so is asked for before the trial.
    to_try = haul_options(seen, "choose" if board.for_sale(seat) else "try take")
    live = [key for key in orders.hauls if find_haul(board, key)]
    to_queue = haul_options(seen, "queue", live) if len(live) < LONGEST_QUEUE else []
    buying = friend_menu(seen, "queue-friend", orders.friend, say("Buy a friend with it"))
    screen: Screen = [
        *menus(say("Try a haul, and plan your turn"), to_try),
        *menus(say("Or only queue a haul"), to_queue),
        *(buying if orders.hauls else []),
    ]
    buttons = [Button(say("Close"), seen.control("fold"))] if seen.draft else []
    if orders.plans and not orders.allowed:
        buttons.append(Button(say("Allow near matches"), seen.control("allow")))
    return with_footer(screen, buttons, seen.extras, list(_changes(seen, orders)))


def _planning(seen: PanelState[View], orders: Orders) -> Planning:
    board, seat = seen.view.board, seat_of(seen.view)
    standing = [plans.standing(board, seat, orders, plan) for plan in orders.plans]
    numbers = {each.tending.haul: n for n, each in reversed([*enumerate(standing, 1)]) if each}
    if first := plans.chosen(board, seat, orders):
        index, trial = first
        return Planning(numbers | {trial.tending.haul: index + 1}, trial.tending)
    return Planning()


def _lost_trial(seen: PanelState[View]) -> Iterator[str]:
    if "try" in seen.draft:
        trouble = trials.trouble(seen.view.board, seat_of(seen.view), seen.draft)
        reason = why(seen.view.board, seen.draft["try"], trouble, seen.names)
        yield say("Your trial is over: {reason}.", reason=reason)


def _planned(seen: PanelState[View], orders: Orders) -> Iterator[str]:
    for number in range(1, len(orders.plans) + 1):
        yield plan_line(seen.view.board, seat_of(seen.view), orders, number, seen.names)
    if orders.allowed:
        yield say("If none holds, I take a near match: its cards from the compost, with any more.")
    elif len(orders.plans) == 1:
        yield say("A near match takes its cards from the compost.")


def _queued(seen: PanelState[View], orders: Orders) -> Iterator[str]:
    board = seen.view.board
    if orders.plans and orders.hauls:
        yield say("Or else the first of these that is unchanged:")
    elif orders.hauls:
        yield say("On your turn I take the first of these that is unchanged:")
    for rank, key in enumerate(orders.hauls, 1):
        if haul := find_haul(board, key):
            yield f"**{rank}** · {haul_label(board, haul)}"
        else:
            reason = why(board, key, trials.haul_trouble(board, key), seen.names)
            yield f"**{rank}** · {say('Fails: {reason}.', reason=reason)}"
    if orders.friend and orders.hauls:
        bought = orders.friend.with_article
        yield say("With it I buy {a_friend}, if one is still there.", a_friend=bought)


def _changes(seen: PanelState[View], orders: Orders) -> Iterator[Option]:
    for number, plan in enumerate(orders.plans, 1):
        can_be_opened = trials.trial_of(seen.view.board, seat_of(seen.view), plan) is not None
        yield from changes_to(number, plans.seal(plan), seen.control, can_be_opened=can_be_opened)
    if orders.allowed:
        yield Option(say("Exact plans only"), seen.control("allow no"))
    if orders.hauls:
        yield Option(say("Clear queue"), seen.control("unqueue"))
