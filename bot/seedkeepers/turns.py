"""A turn as far as it is made, in or out of turn.

Until the pick is made, its draft names the haul and any friend to buy, and then the tend's steps.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.seedkeepers.changes import friend_trouble, where_now
from bot.seedkeepers.drafts import (
    FRIENDS,
    haul_key,
    haul_named,
    is_whole,
    leaving_out,
    replayed,
    unwatered,
)
from engine.rules import Json
from engine.seedkeepers.board import Board
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.garden import Chain, Planting, Wave
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.player import Player
from engine.seedkeepers.tending import Tending

# What 0.2.0 stored in place of "haul".
TRIED = "try"
_STEPS = ("land", "plant", "discard", "twice", "water")


class Turn(NamedTuple):
    board: Board
    seat: int
    buy: Friend | None
    # The player with the pick paid for.
    before: Player
    tending: Tending
    steps: Json

    @property
    def key(self) -> str:
        return haul_key(self.tending.haul)

    @property
    def picked(self) -> bool:
        return self.seat in self.board.hauls

    @property
    def due(self) -> bool:
        return self.picked or self.seat == self.board.picker

    @property
    def whole(self) -> bool:
        return is_whole(self.steps)

    @property
    def planting(self) -> bool:
        tending = self.tending
        return bool(tending.seeds_left) and not (
            tending.garden.full or tending.watered or self.steps.get("discard")
        )

    @property
    def for_sale(self) -> list[Friend]:
        friends = () if self.picked else self.board.for_sale(self.seat)
        return [each for each in friends if each is not self.buy]

    @property
    def draft(self) -> Json:
        return self.steps if self.picked else begun(self.key, self.buy) | self.steps

    @property
    def pick(self) -> list[Json]:
        """The move, unless it is made already."""
        haul = self.tending.haul
        pick = Pick(seat=self.seat, source=haul.source, plant=haul.plant, buy=self.buy)
        return [] if self.picked else [pick.spelled()]

    def moves(self, tending: Tending) -> list[Json]:
        return [*self.pick, tending.move(self.seat).spelled()]

    def as_laid(self) -> "Turn":
        """With its seeds lying on their plots, and nothing grown. It is only to be shown."""
        tending = self.tending
        seeds = dict.fromkeys(tending.planted, Planting(tending.haul.plant, 0, False))
        garden = replace(tending.before, plantings={**tending.before.plantings, **seeds})
        chains = (Chain((Wave((), (), garden),)),) if seeds else ()
        return self._replace(tending=replace(tending, chains=chains))

    def gain(self, tending: Tending) -> int:
        """What the turn adds to the score by the end of the round, if it ends in this tend."""
        after = self.board.awarded(self.before.after(tending))
        return after.score - self.board.players[self.seat].score


def begun(key: str, buy: Friend | None) -> Json:
    return {"haul": key, "buy": str(buy)} if buy else {"haul": key}


def named(key: str, buy: Friend | None) -> str:
    """A pick, as actions spell it."""
    return f"{key} {buy}" if buy else key


def key_of(draft: Json) -> str:
    return str(draft.get("haul") or draft.get(TRIED, ""))


def wanted(draft: Json) -> tuple[str, Friend | None] | None:
    """The pick that a draft has chosen, and has yet to make."""
    return (key_of(draft), FRIENDS.get(draft.get("buy", ""))) if key_of(draft) else None


def without_trial(draft: Json) -> Json:
    return {} if wanted(draft) else draft


def drafted(board: Board, seat: int, draft: Json) -> Turn | None:
    """With as much of the draft as still fits. None if it has no haul, or that has been taken.

    Raises IllegalMove if the seat has tended.
    """
    steps = {key: value for key, value in draft.items() if key in _STEPS}
    if seat in board.hauls:
        tending = replayed(board.begin_tend(seat), steps)
        return Turn(board, seat, None, board.players[seat], tending, steps)
    key, buy = wanted(draft) or ("", None)
    haul = where_now(board, key) if key else None
    if haul is None:
        return None
    if friend_trouble(board, seat, buy):
        buy, steps = None, leaving_out(unwatered(steps), "land")
    if len(haul.cards) > len(haul_named(key).cards):
        steps = unwatered(steps)
    before = board.after_picking(seat, haul, buy)
    return Turn(board, seat, buy, before, replayed(before.begin_tend(haul), steps), steps)
