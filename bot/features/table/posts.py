"""Sending what a table owes its channel."""

import asyncio
from functools import partial

from bot.chat.messenger import Messenger, Outgoing
from bot.features.club import news as club
from bot.features.table import screens
from bot.screens.table_parts import for_all
from bot.tables.mail import calls, outbox
from bot.tables.mail.notices import Final, GameOver, Removal, Summary, TableMessage
from bot.tables.service.timers import Outcome


async def show_table(messenger: Messenger, out: Outgoing[TableMessage]) -> Outcome | None:
    rivalry = await club.before_a_rematch(messenger, out.table)
    return await messenger.show_table(out, screens.table_message(out.table, rivalry))


async def post_summary(messenger: Messenger, out: Outgoing[Summary]) -> None:
    screen = await asyncio.to_thread(screens.summary, out.table, out.subject.last_move)
    await messenger.post(out.channel_id, for_all(out.table, screen), out.nonce)


async def post_final(messenger: Messenger, out: Outgoing[Final]) -> Outcome | None:
    if out.notice.user_id is not None:
        # Release 0.1.0 owed this to each player of a game that had lost its channel.
        return lambda table: calls.tell(table, table.require_seat(out.person.user_id), GameOver())
    honours = await club.honours(messenger, out.table)
    screen = await asyncio.to_thread(screens.final, out.table, *honours)
    await messenger.post(out.channel_id, screen, out.nonce)
    return partial(outbox.posted_table, message_id=None)


async def remove(messenger: Messenger, out: Outgoing[Removal]) -> None:
    await messenger.remove(out.channel_id, out.subject.message_id)
