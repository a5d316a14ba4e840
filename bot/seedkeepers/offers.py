"""The hauls and friends on offer, as a picture and as controls."""

from collections.abc import Collection

from bot.screens.game import PanelState
from bot.screens.parts import Button, Option, Screen, menus, rows
from bot.seedkeepers.drafts import haul_key, seat_of
from bot.seedkeepers.keypad import SIGNS
from bot.seedkeepers.steps import WATERED
from bot.seedkeepers.turns import Turn
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul, source_name
from engine.seedkeepers.plants import Plant
from render.language import once_a_language, points, say, translated
from render.picture import Picture
from render.seedkeepers.blooming import after_a_chain
from render.seedkeepers.garden import Scene
from render.seedkeepers.picking import Planning, marks_of, picking_picture
from render.seedkeepers.words import nectar_count


def overview(seen: PanelState[View], planning: Planning | None = None) -> Picture:
    """Straight after a watering that ended the round, its chain is played first."""
    board, seat = seen.view.board, seat_of(seen.view)
    picture, reveal = picking_picture(board, seen.names, seat, planning), board.last_reveal(seat)
    if reveal is None or seen.page != WATERED or not reveal.tending.blooms:
        return picture
    scene = Scene(seen.names[seat], board.players[seat], board.goals, reveal.tending)
    return after_a_chain(picture, scene, reveal.before)


def haul_label(board: Board, haul: Haul) -> str:
    return _label(haul, board.compost_cost if haul.source == COMPOST else 0)


@once_a_language
def _label(haul: Haul, cost: int) -> str:
    label = say(
        "{source} · {seeds} · waters {numbers}",
        source=source_name(haul.source),
        seeds=haul.seeds,
        numbers=haul.numbers,
    )
    return say("{haul} · costs {points}", haul=label, points=points(cost)) if cost else label


@once_a_language
def _about(plant: Plant) -> str:
    return say("{points} each. {effect}", points=points(plant.points), effect=plant.wording)


def haul_controls(seen: PanelState[View], verb: str, planned: Collection[Haul] = ()) -> Screen:
    """Buttons with the picture's marks, or menus where there are too many for those."""
    board = seen.view.board
    controls = {haul: seen.control(f"{verb} {haul_key(haul)}") for haul in board.market.hauls}
    if marks := marks_of(board):
        buttons = [
            Button(
                f"{marks[haul]} {SIGNS[haul.plant]}",
                control,
                "primary" if haul in planned else "secondary",
                spoken=haul_label(board, haul),
            )
            for haul, control in controls.items()
        ]
        return [*rows(buttons)]
    options = [
        Option(haul_label(board, haul), control, _about(haul.plant))
        for haul, control in controls.items()
    ]
    return [*menus(say("Choose a haul"), options)]


def use_of(friend: Friend, board: Board, seat: int) -> str:
    if friend is Friend.FIREFLY and friend in board.players[seat].friends:
        return say("⚠️ You have one, and a second adds nothing.", context="Firefly")
    return translated(friend.wording)


def friend_options(seen: PanelState[View], turn: Turn) -> list[Option]:
    """A friend is bought with the pick, so there are none once that is made."""
    options = [
        Option(
            say(
                "Buy {a_friend} · {nectar}",
                a_friend=each.with_article,
                nectar=nectar_count(each.cost),
            ),
            seen.control(f"buy {each}"),
            use_of(each, turn.board, turn.seat),
        )
        for each in turn.for_sale
    ]
    return [*options, Option(say("No friend"), seen.control("buy"))] if turn.buy else options
