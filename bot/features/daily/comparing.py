"""How a finished attempt compares: with earlier days, the server, and the expert."""

from typing import NamedTuple

from bot.runtime import workers
from bot.runtime.locks import Locks
from bot.tables.model.table import Table
from bot.tables.play import solo_score
from bot.tables.service.storage import Storage
from data import dailies

_DAYS = Locks()


class Comparison(NamedTuple):
    ranked: bool
    streak: int
    # The board of the server in which it is looked at.
    board: list[dailies.Entry]
    expert_score: int | None


async def compare(storage: Storage, table: Table, guild_id: int | None) -> Comparison:
    day, user_id = table.row.day, table.seats[0].user_id
    assert day is not None and user_id is not None
    dealt = await storage.read(dailies.day, day)
    streak = await storage.read(dailies.streak, user_id, day)
    board = await storage.read(dailies.board, guild_id, day) if guild_id else []
    return Comparison(bool(streak), streak, board, dealt.expert_score if dealt else None)


async def let_the_expert_play(storage: Storage, table: Table) -> None:
    """Once a day, when the first person finishes. It is for everybody, so it is nobody's share."""
    assert table.row.day is not None
    async with _DAYS[table.row.day]:
        day = await storage.read(dailies.day, table.row.day)
        if day and day.expert_score is None:
            with workers.on_behalf_of(None):
                score = await workers.run(solo_score, table.play, day.setup, "expert")
            await storage.write(dailies.expert_scored(table.row.day, score))
