"""Tables that are set up straight in the database, and players who press on at them."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from bot.app import DECLARED, LISTENERS
from bot.games import GAMES
from bot.runtime.times import DAY
from bot.tables.flow import lobby, turns
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.services import Listeners, Services
from data import people
from data.database import Database
from tests.wire.server import Press, Sent, Wire

GUILD = 7
_BACKWARDS = ("replant", "unqueue", "undo", "untry", "once", "discard", "cat", "fold", "look")


class Plan(NamedTuple):
    game: str
    people: int
    # How far it has been played.
    until: Callable[[Table], bool] = lambda table: True
    friends: bool = False
    expert: bool = False


def sql(database: Path, query: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(query, values).fetchall()


async def set_up(database: Path, plans: Sequence[Plan]) -> list[int]:
    """Each table has a channel and players of its own, who have had a DM. It owes no notice."""
    opened, table_ids = await Database.open(database), []
    listeners = Listeners(on_finish=LISTENERS.on_finish)
    services = Services(opened, DECLARED, listeners, lambda: int(time.time()), Random(1))
    tables, opener = services.tables, services.opener
    for channel, plan in enumerate(plans, 100):
        host, *guests = (
            Visitor(100 * channel + n, f"Player {n}", GUILD, channel) for n in range(plan.people)
        )
        options = {each.key: plan.friends for each in GAMES[plan.game].options}
        async with opener.create(host, plan.game, options, DAY) as table:
            table_ids.append(table.row.id)
        for guest in guests:
            async with tables.change(table.row.id) as table:
                lobby.join(table, replace(guest, let_in_at=table.row.id))
        async with tables.change(table.row.id) as table:
            if plan.expert:
                lobby.add_computer(table, host)
                table.seats[-1].level = "expert"
            lobby.start(table, host, opener.rng)
            while table.playing and (turns.thinker(table) or not plan.until(table)):
                seat = turns.thinker(table) or table.awaited[0]
                turns.make(table, seat, table.play.stand_in(table.view(seat), {}), "player")
        async with tables.change(table.row.id) as table:
            table.outbox.clear()
            table.row.message_id, table.row.message_at, table.row.buried = channel, table.now, False
        await opened.write(*(people.note_dm(each.id, each.id) for each in (host, *guests)))
    await opened.close()
    return table_ids


class Player:
    def __init__(self, wire: Wire, table_id: int, user_id: int, channel: int, guild: int) -> None:
        self.wire, self.table_id, self.user_id = wire, table_id, user_id
        self.place = channel, guild
        self.panel: Sent | None = None

    @classmethod
    def awaited(
        cls, wire: Wire, database: Path, table_id: int, *, tending: bool = False
    ) -> "Player | None":
        """With `tending`, the one who made the last move."""
        found = sql(
            database,
            "SELECT user_id, channel_id, guild_id FROM seats JOIN tables ON id = table_id "
            "WHERE id = ?1 AND turn AND user_id AND (NOT ?2 OR number = "
            "(SELECT seat FROM moves WHERE table_id = id ORDER BY number DESC LIMIT 1))",
            table_id,
            tending,
        )
        return cls(wire, table_id, *found[0]) if found else None

    @property
    def play(self) -> str:
        return f"panel:play:{self.table_id}::"

    async def press(self, custom_id: str) -> Press:
        """Returns once it is answered."""
        press = await self.wire.press(self.user_id, *self.place, custom_id)
        self.panel = await asyncio.wait_for(asyncio.shield(press.answer), 30)
        return press

    def way_on(self, rng: Random) -> str | None:
        """A control that takes the turn further, if it is still theirs."""
        if self.panel is None:
            return self.play
        if any(each.endswith(":seeds-only") for each in self.panel.controls):
            return None
        onward = [
            each
            for each in self.panel.controls
            if ":do:" in each and not each.endswith(_BACKWARDS)
            if not any(f":{verb}" in each for verb in ("queue", "try"))
        ]
        final = [each for each in onward if ":take" in each or each.endswith(":end")]
        return rng.choice(final or onward) if onward else None
