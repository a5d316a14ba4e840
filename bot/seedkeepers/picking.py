"""The panel before a pick: choosing, confirming, and queueing while others pick."""

from bot.screens.game import Sitting
from bot.screens.parts import Button, Menu, Option, Screen, lines, menus, rows
from bot.seedkeepers import news
from bot.seedkeepers.results import own_garden
from bot.seedkeepers.steps import LONGEST_QUEUE, find_haul, haul_key, queued_friend, seat_of
from engine.seedkeepers.board import ROUNDS, Board, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul, source_name
from engine.seedkeepers.tending import DISCARD_PENALTY
from engine.words import counted, listed, points, signed
from render.seedkeepers.garden import Scene, garden_picture
from render.seedkeepers.market import market_picture


def haul_label(board: Board, haul: Haul) -> str:
    cost = board.compost_cost if haul.source == COMPOST else 0
    return f"{haul} · costs {points(cost)}" if cost else str(haul)


def _use(friend: Friend, board: Board, seat: int) -> str:
    spare = friend is Friend.FIREFLY and friend in board.players[seat].friends
    return "⚠️ You have one, and a second adds nothing." if spare else friend.wording


def picking_panel(sitting: Sitting[View]) -> Screen:
    board, seat = sitting.view.board, seat_of(sitting.view)
    player = board.players[seat]
    chosen = find_haul(board, sitting.page)
    if chosen:
        garden = garden_picture(
            Scene(sitting.names[seat], player, board.goals, player.begin_tend(chosen))
        )
        text, controls = _confirming(sitting, chosen)
    else:
        garden = own_garden(board, sitting.names, seat, sitting.page)
        text, controls = _choosing(sitting) if seat == board.picker else _queueing(sitting)
    return [
        "" if chosen else news.since(board, seat, sitting.names, sitting.since),
        garden,
        "" if chosen else market_picture(board),
        lines(sitting.lead, text, sitting.foot),
        *controls,
    ]


def _options(sitting: Sitting[View], verb: str) -> list[Option]:
    board = sitting.view.board
    return [
        Option(
            haul_label(board, haul),
            sitting.control(f"{verb} {haul_key(haul)}"),
            f"{points(haul.plant.points)} each. {haul.plant.wording}",
            chosen=haul_key(haul) == sitting.page,
            spoken=haul_label(board, haul).replace(f"{haul.seeds} · ", f"{haul.seeds} · waters "),
        )
        for haul in board.market.hauls
        if haul_key(haul) not in sitting.queue
    ]


def _choosing(sitting: Sitting[View]) -> tuple[str, Screen]:
    board = sitting.view.board
    text = lines(
        f"### Your pick · round {board.round} of {ROUNDS}",
        "-# A haul is all the cards of one plant. Its numbers are the lines you may water.",
    )
    return text, [*menus("Choose a haul", _options(sitting, "choose")), *rows(sitting.extras)]


def _confirming(sitting: Sitting[View], haul: Haul) -> tuple[str, Screen]:
    board, seat = sitting.view.board, seat_of(sitting.view)
    spare = len(haul.cards) - len(board.players[seat].garden.empty_plots)
    for_sale, compost = board.for_sale(seat), None
    if haul.source == COMPOST and board.compost_cost:
        reward = "" if board.solo else ", and you pick first next round"
        compost = f"Being first to the compost costs {points(board.compost_cost)}{reward}."
    text = lines(
        f"### Take {haul.seeds} from {source_name(haul.source)}?",
        news.about(haul.plant),
        f"You will water row or column {listed(haul.numbers, 'or')}. A pick is final.",
        compost,
        f"⚠️ No room for {counted(spare, 'seed')}: {signed(-spare * DISCARD_PENALTY)} points."
        if spare > 0
        else None,
        f"Your {board.players[seat].nectar} nectar can buy a friend too:" if for_sale else None,
        *(f"-# **{friend.label}:** {_use(friend, board, seat)}" for friend in for_sale),
    )
    take = f"take {haul_key(haul)}"
    confirm = [Button("Confirm", sitting.control(take), "success")]
    confirm += (
        Button(
            f"Confirm + {each.label} · {each.cost} nectar",
            sitting.control(f"{take} {each}"),
            "primary",
        )
        for each in for_sale
    )
    return text, [
        *menus("Choose another haul", _options(sitting, "choose")),
        *rows([*confirm, *sitting.extras]),
    ]


def _queueing(sitting: Sitting[View]) -> tuple[str, Screen]:
    board, seat = sitting.view.board, seat_of(sitting.view)
    ahead = board.pick_order.index(seat) - len(board.hauls)
    queued = [haul for key in sitting.queue if (haul := find_haul(board, key))]
    friend = queued_friend(sitting.queue)
    text = lines(
        f"### {counted(ahead, 'pick')} before yours · round {board.round} of {ROUNDS}",
        "On your turn I take the first of these that is unchanged:"
        if queued
        else "Queue some hauls, best first, and I pick for you when your turn comes.",
        *(f"**{rank}** · {haul_label(board, haul)}" for rank, haul in enumerate(queued, 1)),
        f"With it I buy {friend.with_article}, if one is still there." if friend else None,
    )
    options = _options(sitting, "queue") if len(queued) < LONGEST_QUEUE else []
    clear = [Button("Clear queue", sitting.control("unqueue"))] if queued else []
    friends = [
        Option(
            f"{each.label} · {each.cost} nectar",
            sitting.control(f"queue-friend {each}"),
            _use(each, board, seat),
            chosen=each is friend,
        )
        for each in board.for_sale(seat)
    ]
    nobody = Option("No friend", sitting.control("queue-friend"))
    return text, [
        *menus("Queue a haul", options),
        *([Menu("Buy a friend with it", [*friends, nobody])] if queued and friends else []),
        *rows([*clear, *sitting.extras]),
    ]
