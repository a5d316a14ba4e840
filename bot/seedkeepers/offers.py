"""The hauls and friends on offer, as a picture and as menus."""

from collections.abc import Collection

from bot.screens.game import PanelState
from bot.screens.parts import Menu, Option
from bot.seedkeepers.drafts import haul_key, seat_of
from bot.seedkeepers.steps import WATERED
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul, source_name
from engine.seedkeepers.plants import Plant
from render.language import once_a_language, points, say, translated
from render.picture import Picture
from render.seedkeepers.blooming import after_a_chain
from render.seedkeepers.garden import Scene
from render.seedkeepers.picking import Planning, picking_picture
from render.seedkeepers.words import nectar_count


def overview(seen: PanelState[View], planning: Planning | None = None) -> Picture:
    """Straight after a watering that ended the round, its chain is played first."""
    board, seat = seen.view.board, seat_of(seen.view)
    picture, reveal = picking_picture(board, seen.names, seat, planning), board.last_reveal(seat)
    if reveal is None or seen.page != WATERED or not reveal.tending.blooms:
        return picture
    scene = Scene(seen.names[seat], board.players[seat], board.goals, reveal.tending)
    return after_a_chain(picture, scene, reveal.before)


def haul_label(board: Board, haul: Haul, *, spoken: bool = False) -> str:
    return _label(haul, board.compost_cost if haul.source == COMPOST else 0, spoken)


@once_a_language
def _label(haul: Haul, cost: int, spoken: bool) -> str:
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
    return say("{haul} · costs {points}", haul=label, points=points(cost)) if cost else label


@once_a_language
def _about(plant: Plant) -> str:
    return say("{points} each. {effect}", points=points(plant.points), effect=plant.wording)


def haul_options(seen: PanelState[View], verb: str, but: Collection[str] = ()) -> list[Option]:
    board = seen.view.board
    return [
        Option(
            haul_label(board, haul),
            seen.control(f"{verb} {haul_key(haul)}"),
            _about(haul.plant),
            chosen=haul_key(haul) == seen.page,
            spoken=haul_label(board, haul, spoken=True),
        )
        for haul in board.market.hauls
        if haul_key(haul) not in but
    ]


def use_of(friend: Friend, board: Board, seat: int) -> str:
    if friend is Friend.FIREFLY and friend in board.players[seat].friends:
        return say("⚠️ You have one, and a second adds nothing.", context="Firefly")
    return translated(friend.wording)


def friend_menu(
    seen: PanelState[View], action: str, chosen: Friend | None, placeholder: str
) -> list[Menu]:
    """Empty unless there is a friend to buy, or an order for one to withdraw."""
    board, seat = seen.view.board, seat_of(seen.view)
    friends = [
        Option(
            f"{translated(each.label)} · {nectar_count(each.cost)}",
            seen.control(f"{action} {each}"),
            use_of(each, board, seat),
            chosen=each is chosen,
        )
        for each in board.for_sale(seat)
    ]
    nobody = Option(say("No friend"), seen.control(action))
    return [Menu(placeholder, [*friends, nobody])] if friends or chosen else []
