"""The panel before a pick: choosing, confirming, and queueing while others pick."""

from bot.screens.game import PanelState
from bot.screens.parts import Button, Menu, Option, Screen, lines, menus, rows
from bot.seedkeepers import news
from bot.seedkeepers.results import own_garden
from bot.seedkeepers.steps import LONGEST_QUEUE, find_haul, haul_key, queued_friend, seat_of
from engine.seedkeepers.board import ROUNDS, Board, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul, from_source, source_name
from engine.seedkeepers.tending import DISCARD_PENALTY
from render.language import listed, points, say, say_plural, translated
from render.seedkeepers.garden import Scene, garden_picture
from render.seedkeepers.market import market_picture
from render.seedkeepers.words import nectar_count


def haul_label(board: Board, haul: Haul, *, spoken: bool = False) -> str:
    if spoken:
        source = source_name(haul.source)
        label = say(
            "{source} · {seeds} · waters {numbers}",
            source=source,
            seeds=haul.seeds,
            numbers=haul.numbers,
        )
    else:
        label = translated(haul.label)
    cost = board.compost_cost if haul.source == COMPOST else 0
    return say("{haul} · costs {points}", haul=label, points=points(cost)) if cost else label


def _use(friend: Friend, board: Board, seat: int) -> str:
    if friend is Friend.FIREFLY and friend in board.players[seat].friends:
        return say("⚠️ You have one, and a second adds nothing.", context="Firefly")
    return translated(friend.wording)


def _priced(friend: Friend) -> str:
    return f"{translated(friend.label)} · {nectar_count(friend.cost)}"


def picking_panel(seen: PanelState[View]) -> Screen:
    board, seat = seen.view.board, seat_of(seen.view)
    player = board.players[seat]
    chosen = find_haul(board, seen.page)
    if chosen:
        garden = garden_picture(
            Scene(seen.names[seat], player, board.goals, player.begin_tend(chosen))
        )
        text, controls = _confirming(seen, chosen)
    else:
        garden = own_garden(board, seen.names, seat, seen.page)
        text, controls = _choosing(seen) if seat == board.picker else _queueing(seen)
    return [
        "" if chosen else news.since(board, seat, seen.names, seen.since),
        garden,
        "" if chosen else market_picture(board),
        lines(seen.lead, text, seen.foot),
        *controls,
    ]


def _options(seen: PanelState[View], verb: str) -> list[Option]:
    board = seen.view.board
    return [
        Option(
            haul_label(board, haul),
            seen.control(f"{verb} {haul_key(haul)}"),
            say(
                "{points} each. {effect}",
                points=points(haul.plant.points),
                effect=haul.plant.wording,
            ),
            chosen=haul_key(haul) == seen.page,
            spoken=haul_label(board, haul, spoken=True),
        )
        for haul in board.market.hauls
        if haul_key(haul) not in seen.queue
    ]


def _choosing(seen: PanelState[View]) -> tuple[str, Screen]:
    board = seen.view.board
    text = lines(
        say("### Your pick · round {round} of {rounds}", round=board.round, rounds=ROUNDS),
        say("-# A haul is all the cards of one plant. Its numbers are the lines you may water."),
    )
    return text, [*menus(say("Choose a haul"), _options(seen, "choose")), *rows(seen.extras)]


def _confirming(seen: PanelState[View], haul: Haul) -> tuple[str, Screen]:
    board, seat = seen.view.board, seat_of(seen.view)
    spare = len(haul.cards) - len(board.players[seat].garden.empty_plots)
    for_sale, compost = board.for_sale(seat), None
    if haul.source == COMPOST and board.compost_cost:
        cost = points(board.compost_cost)
        compost = (
            say("Being first to the compost costs {points}.", points=cost)
            if board.solo
            else say(
                "Being first to the compost costs {points}, and you pick first next round.",
                points=cost,
            )
        )
    no_room = say_plural(
        "⚠️ No room for {count} seed: {points}.",
        "⚠️ No room for {count} seeds: {points}.",
        spare,
        points=points(-spare * DISCARD_PENALTY),
    )
    nectar = board.players[seat].nectar
    can_buy = say_plural(
        "Your {count} nectar can buy a friend too:",
        "Your {count} nectar can buy a friend too:",
        nectar,
    )
    text = lines(
        say(
            "### Take {seeds} {from_source}?",
            seeds=haul.seeds,
            from_source=from_source(haul.source),
        ),
        news.about(haul.plant),
        say(
            "You will water row or column {numbers}. A pick is final.",
            numbers=listed(haul.numbers, "or"),
        ),
        compost,
        no_room if spare > 0 else None,
        can_buy if for_sale else None,
        *(
            say("-# **{friend}:** {effect}", friend=each.label, effect=_use(each, board, seat))
            for each in for_sale
        ),
    )
    take = f"take {haul_key(haul)}"
    confirm = [Button(say("Confirm"), seen.control(take), "success")]
    confirm += (
        Button(
            say("Confirm + {friend_and_price}", friend_and_price=_priced(each)),
            seen.control(f"{take} {each}"),
            "primary",
        )
        for each in for_sale
    )
    return text, [
        *menus(say("Choose another haul"), _options(seen, "choose")),
        *rows([*confirm, *seen.extras]),
    ]


def _queueing(seen: PanelState[View]) -> tuple[str, Screen]:
    board, seat = seen.view.board, seat_of(seen.view)
    ahead = board.pick_order.index(seat) - len(board.hauls)
    queued = [haul for key in seen.queue if (haul := find_haul(board, key))]
    friend = queued_friend(seen.queue)
    text = lines(
        say_plural(
            "### {count} pick before yours · round {round} of {rounds}",
            "### {count} picks before yours · round {round} of {rounds}",
            ahead,
            round=board.round,
            rounds=ROUNDS,
        ),
        say("On your turn I take the first of these that is unchanged:")
        if queued
        else say("Queue some hauls, best first, and I pick for you when your turn comes."),
        *(f"**{rank}** · {haul_label(board, haul)}" for rank, haul in enumerate(queued, 1)),
        say("With it I buy {a_friend}, if one is still there.", a_friend=friend.with_article)
        if friend
        else None,
    )
    options = _options(seen, "queue") if len(queued) < LONGEST_QUEUE else []
    clear = [Button(say("Clear queue"), seen.control("unqueue"))] if queued else []
    friends = [
        Option(
            _priced(each),
            seen.control(f"queue-friend {each}"),
            _use(each, board, seat),
            chosen=each is friend,
        )
        for each in board.for_sale(seat)
    ]
    nobody = Option(say("No friend"), seen.control("queue-friend"))
    return text, [
        *menus(say("Queue a haul"), options),
        *([Menu(say("Buy a friend with it"), [*friends, nobody])] if queued and friends else []),
        *rows([*clear, *seen.extras]),
    ]
