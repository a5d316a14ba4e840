"""A person's newest panel, while it waits, shows by itself that the wait is over.

Nothing here is stored, and nothing here counts as a visit: nobody may be looking.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from cachetools import TTLCache

from bot.chat import views
from bot.chat.responding import Response
from bot.chat.visitors import language_of
from bot.runtime.gate import Gate
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.runtime.times import MINUTE
from bot.screens.panel import panel_in_play, waiting_for
from bot.screens.parts import Reply, Shown, news_in, still
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.background import Background
from bot.tables.service.services import Services
from render.language import reading_in

log = logging.getLogger(__name__)

# Discord lets an interaction's answer be edited for 15 minutes.
EDITABLE = 14 * MINUTE
MOST_OPEN = 300
# Seconds between two that were put off, so that they make no burst of their own.
SPACING = 0.03


@dataclass(slots=True)
class _Open:
    # The message's, as `Answers` locks it.
    key: int
    response: Response
    visitor: Visitor
    shown: Shown
    # Whether it is to be looked at when there is a spare moment.
    put_off: bool = False


class OpenPanels:
    def __init__(self, services: Services, locks: Locks, gate: Gate) -> None:
        """Whoever edits a message holds its lock in `locks`."""
        self._services, self._locks, self._gate = services, locks, gate
        self._open = TTLCache[int, _Open, int](MOST_OPEN, EDITABLE, services.storage.clock)
        self._tasks = Background()
        self._catching_up = False

    def pressed(self, user_id: int, key: int) -> None:
        if (panel := self._open.get(user_id)) and panel.key == key:
            del self._open[user_id]

    def forget(self, user_id: int) -> None:
        """They have a newer panel."""
        self._open.pop(user_id, None)

    def watch(self, key: int, response: Response, visitor: Visitor, shown: Shown) -> None:
        response.let_go()
        self._open[visitor.id] = panel = _Open(key, response, visitor, shown)
        # The table may have moved on while this was being sent.
        self._begin(panel)

    def saved(self, table: Table) -> None:
        for seat in table.players:
            panel = self._open.get(seat.user_id or 0)
            here = panel and panel.shown.table_id == table.row.id
            if panel and here and panel.shown.waiting_for != waiting_for(table, seat):
                self._begin(panel)

    async def close(self) -> None:
        self._open.clear()
        await self._tasks.cancel()

    def _begin(self, panel: _Open) -> None:
        if not self._gate.behind:
            self._tasks.spawn(self._keep_up(panel))
            return
        panel.put_off = True
        if not self._catching_up:
            self._catching_up = True
            self._tasks.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        while True:
            await self._gate.spare_moment()
            panel = next((each for each in self._open.values() if each.put_off), None)
            if panel is None:
                self._catching_up = False
                return
            panel.put_off = False
            self._tasks.spawn(self._keep_up(panel))
            await asyncio.sleep(SPACING)

    async def _keep_up(self, panel: _Open) -> None:
        try:
            with suppress(Refusal):
                async with self._locks[panel.key]:
                    if self._open.get(panel.visitor.id) is panel:
                        await self._show(panel)
        except Exception:
            log.exception("Table %s: an open panel failed to keep up", panel.shown.table_id)

    async def _show(self, panel: _Open) -> None:
        services, visitor = self._services, panel.visitor
        table = await services.tables.look(panel.shown.table_id)
        seat = table.require_seat(visitor.id)
        if waiting_for(table, seat) == panel.shown.waiting_for:
            return
        with reading_in(await language_of(services.people, visitor)):
            answer = await panel_in_play(services.tables, services.storage, table, visitor)
            screen = still(answer.screen if isinstance(answer, Reply) else answer)
        message = await views.message(screen, text_mode=table.person(seat).text_mode)
        edited, shown = await panel.response.edit(message), news_in(screen)
        if edited and shown and shown.waiting_for:
            panel.shown = shown
        else:
            self.pressed(visitor.id, panel.key)
