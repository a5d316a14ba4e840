"""The panel before a pick: choosing a haul, and confirming it or going on to try it."""

from bot.screens.footer import with_footer
from bot.screens.game import PanelState
from bot.screens.parts import Button, Screen, lines, menus
from bot.seedkeepers import news
from bot.seedkeepers.drafts import FRIENDS, find_haul, haul_key, seat_of
from bot.seedkeepers.offers import friend_menu, haul_options, overview, use_of
from bot.seedkeepers.waiting import waiting_panel
from engine.seedkeepers.board import ROUNDS, Board, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul, from_source
from engine.seedkeepers.tending import DISCARD_PENALTY
from render.language import listed, points, say, say_plural
from render.seedkeepers.garden import Scene
from render.seedkeepers.tending import tending_picture


def picking_panel(seen: PanelState[View]) -> Screen:
    board, seat = seen.view.board, seat_of(seen.view)
    key, _, friend = seen.page.partition(" ")
    if haul := find_haul(board, key):
        return _confirming(seen, haul, FRIENDS[friend] if friend in board.for_sale(seat) else None)
    if seat != board.picker:
        return waiting_panel(seen)
    text = lines(
        seen.lead,
        say("### Your pick · round {round} of {rounds}", round=board.round, rounds=ROUNDS),
        say("-# A haul is all the cards of one plant. Its numbers are the lines you may water.")
        if board.round == 1 and not seen.lead
        else None,
        seen.foot,
    )
    screen: Screen = [
        news.since(board, seat, seen.names, seen.since),
        overview(seen),
        text,
        *menus(say("Choose a haul"), haul_options(seen, "choose")),
    ]
    return with_footer(screen, [], seen.extras)


def _costs(board: Board, seat: int, haul: Haul) -> str:
    spare, compost = len(haul.cards) - len(board.players[seat].garden.empty_plots), None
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
    return lines(compost, no_room if spare > 0 else None)


def _confirming(seen: PanelState[View], haul: Haul, friend: Friend | None) -> Screen:
    board, seat = seen.view.board, seat_of(seen.view)
    player, key, due = board.players[seat], haul_key(haul), seat == board.picker
    values = {"seeds": haul.seeds, "from_source": from_source(haul.source)}
    numbers = listed(haul.numbers, "or")
    text = lines(
        seen.lead,
        say("### Take {seeds} {from_source}?", **values)
        if due
        else say("### Try {seeds} {from_source}?", **values),
        f"-# {news.about(haul.plant)}",
        say("-# You will water row or column {numbers}. A pick is final.", numbers=numbers)
        if due
        else None,
        _costs(board, seat, haul),
        say("-# **{friend}:** {effect}", friend=friend.label, effect=use_of(friend, board, seat))
        if friend
        else None,
        seen.foot,
    )
    pick = f"{key} {friend}" if friend else key
    confirm = say("Confirm + {friend}", friend=friend.label) if friend else say("Confirm")
    buttons = [Button(confirm, seen.control(f"take {pick}"), "success")] if due else []
    buttons.append(Button(say("Try it"), seen.control(f"try take {pick}"), "primary"))
    buttons.append(Button(say("Back"), seen.control("fold")))
    screen: Screen = [
        tending_picture(Scene(seen.names[seat], player, board.goals, player.begin_tend(haul))),
        text,
        # With friends to buy, Back has to do for choosing another haul.
        *(
            friend_menu(seen, f"choose {key}", friend, say("Buy a friend too?"))
            or menus(say("Choose another haul"), haul_options(seen, "choose"))
        ),
    ]
    return with_footer(screen, buttons, seen.extras)
