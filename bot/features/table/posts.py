"""Sending what a table owes its channel."""

import asyncio
from functools import partial

from bot.chat.messenger import Messenger, Outgoing
from bot.features.table import screens
from bot.screens.parts import Screen, still
from bot.tables import outbox
from bot.tables.notices import Final, Removal, Summary, TableMessage
from bot.tables.table import Table
from bot.tables.timers import Outcome


def _for_all(table: Table, screen: Screen) -> Screen:
    """Everybody sees the same message, so it moves only if no player has turned motion off."""
    return screen if all(table.person(seat).motion for seat in table.players) else still(screen)


async def show_table(messenger: Messenger, out: Outgoing[TableMessage]) -> Outcome | None:
    return await messenger.show_table(out, screens.table_message(out.table))


async def post_summary(messenger: Messenger, out: Outgoing[Summary]) -> None:
    screen = await asyncio.to_thread(screens.summary, out.table, out.subject.last_move)
    await messenger.post(out.channel_id, _for_all(out.table, screen), out.nonce)


async def post_final(messenger: Messenger, out: Outgoing[Final]) -> Outcome | None:
    if out.notice.user_id is not None:
        await messenger.dm_if_open(out, lambda: screens.final(out.table), silent=False)
        return None
    screen = _for_all(out.table, screens.final(out.table))
    await messenger.post(out.channel_id, screen, out.nonce, silent=False)
    return partial(outbox.posted_table, message_id=None)


async def remove(messenger: Messenger, out: Outgoing[Removal]) -> None:
    await messenger.remove(out.channel_id, out.subject.message_id)
