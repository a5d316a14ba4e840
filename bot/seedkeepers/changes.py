"""What others' picks have done to a haul or a friend that a player wanted."""

from collections import Counter

from bot.seedkeepers.drafts import find_haul, haul_key, haul_named
from engine.seedkeepers.board import Board
from engine.seedkeepers.events import Picked
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul


def _picks(board: Board) -> list[Picked]:
    return [each for each in board.events if isinstance(each, Picked) and each.round == board.round]


def where_now(board: Board, key: str) -> Haul | None:
    """The haul that holds these cards. They may be in the compost by now, and among others."""
    if unchanged := find_haul(board, key):
        return unchanged
    was = haul_named(key)
    if was.source != COMPOST and any(haul_key(each.haul) == key for each in _picks(board)):
        return None
    composted = (haul for haul in board.market.hauls if haul.source == COMPOST)
    return next((haul for haul in composted if Counter(was.cards) <= Counter(haul.cards)), None)


def took(pick: Picked, key: str) -> bool:
    """Whether a pick took these cards, as they were or from among more in the compost."""
    among = Counter(haul_named(key).cards) <= Counter(pick.haul.cards)
    return haul_key(pick.haul) == key or (pick.haul.source == COMPOST and among)


def haul_trouble(board: Board, key: str) -> str:
    """Why a haul is not as it was: "taken" and a seat, "fell", or "joined". Empty if it is."""
    was, now = haul_named(key), where_now(board, key)
    if now is None:
        exact = [each for each in _picks(board) if haul_key(each.haul) == key]
        alike = [each for each in _picks(board) if took(each, key)]
        return f"taken {(exact or alike)[-1].seat}" if exact or alike else "gone"
    if haul_key(now) == key:
        return ""
    return "joined" if was.source == COMPOST else "fell"


def friend_trouble(board: Board, seat: int, friend: Friend | None) -> str:
    """Why a friend cannot be bought: "bought", its kind and a seat. Empty if it can."""
    if friend is None or friend in board.for_sale(seat):
        return ""
    buyers = [each.seat for each in _picks(board) if each.bought is friend]
    return f"bought {friend} {buyers[-1]}" if buyers else f"left {friend}"


def trouble(board: Board, seat: int, key: str, buy: Friend | None) -> str:
    """Why a pick cannot be made exactly as it was chosen."""
    haul = haul_trouble(board, key)
    if haul.startswith(("taken", "gone")):
        return haul
    return friend_trouble(board, seat, buy) or haul
