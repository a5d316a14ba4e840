"""Trying a haul before it is picked, in or out of turn.

A trial's draft is that of a tend, after the key of its haul and any friend to be bought.
"""

from collections import Counter
from typing import NamedTuple

from bot.seedkeepers.drafts import (
    FRIENDS,
    find_haul,
    haul_key,
    haul_named,
    is_whole,
    leaving_out,
    replayed,
)
from engine.rules import Json
from engine.seedkeepers.board import Board
from engine.seedkeepers.events import Picked
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.player import Player
from engine.seedkeepers.tending import Tending


class Trial(NamedTuple):
    buy: Friend | None
    # The player with the pick paid for.
    before: Player
    tending: Tending
    # The draft of the tend alone.
    steps: Json

    @property
    def key(self) -> str:
        return haul_key(self.tending.haul)

    @property
    def whole(self) -> bool:
        return is_whole(self.steps)

    @property
    def draft(self) -> Json:
        return begun(self.tending.haul, self.buy) | self.steps

    def pick(self, seat: int) -> Json:
        return pick_of(seat, self.tending.haul, self.buy)

    def moves(self, seat: int) -> list[Json]:
        return [self.pick(seat), self.tending.move(seat).spelled()]

    def gain(self, board: Board, seat: int) -> int:
        """The points that it adds by the end of the round, with any goal."""
        return board.awarded(self.before.after(self.tending)).score - board.players[seat].score


def pick_of(seat: int, haul: Haul, friend: Friend | None) -> Json:
    return Pick(seat=seat, source=haul.source, plant=haul.plant, buy=friend).spelled()


def begun(haul: Haul, buy: Friend | None) -> Json:
    return {"try": haul_key(haul), "buy": str(buy)} if buy else {"try": haul_key(haul)}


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


def trouble(board: Board, seat: int, draft: Json) -> str:
    """Why a trial cannot be played exactly as it was made."""
    haul = haul_trouble(board, draft["try"])
    friend = friend_trouble(board, seat, FRIENDS.get(draft.get("buy", "")))
    return haul if haul.startswith(("taken", "gone")) else friend or haul


def trial_of(board: Board, seat: int, draft: Json) -> Trial | None:
    """None if there is none, or its cards or its friend have gone. More seeds undo its watering."""
    if "try" not in draft or seat in board.hauls:
        return None
    haul, buy = where_now(board, draft["try"]), FRIENDS.get(draft.get("buy", ""))
    if haul is None or friend_trouble(board, seat, buy):
        return None
    steps = leaving_out(draft, "try", "buy")
    if len(haul.cards) > len(haul_named(draft["try"]).cards):
        steps = leaving_out(steps, "water", "twice", "discard")
    before = board.after_picking(seat, haul, buy)
    return Trial(buy, before, replayed(before.begin_tend(haul), steps), steps)
