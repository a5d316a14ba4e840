"""Has its feature send one notice from the outbox, and says what came of it."""

import logging
from functools import partial

from bot.chat import faults
from bot.chat.feature import Feature
from bot.chat.first_dms import TooSoon
from bot.chat.messenger import Messenger, Outgoing
from bot.tables.mail import outbox
from bot.tables.mail.notices import Subject, subject
from bot.tables.model.table import Table
from bot.tables.service.timers import Outcome
from data.rows import Notice
from render.language import reading_in

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, messenger: Messenger, features: Feature) -> None:
        self._messenger = messenger
        self._senders = features.notices

    async def deliver(self, table: Table, notice: Notice) -> Outcome:
        effect: Outcome | None = None
        about, user_id = subject(table, notice), notice.user_id
        if user_id is not None and not about.still_concerns(table, user_id):
            return partial(outbox.done, sent=notice)
        try:
            async with self._messenger.patience():
                effect = await self._send(Outgoing(table, notice, about))
            log.debug("Table %s: sent its %s", table.row.id, notice.kind)
        except TooSoon as soon:
            return partial(outbox.put_off, sent=notice, until=soon.until)
        except faults.FAULTS as fault:
            log.warning("Table %s: could not send its %s: %r", table.row.id, notice.kind, fault)
            if faults.code(fault) == faults.UNKNOWN_CHANNEL and table.row.channel_id:
                return partial(_lose_channel, table.row.channel_id)
            if not faults.hopeless(fault):
                tried_enough = notice.attempts >= faults.RETRIES_OF_A_REFUSAL
                lasting = not faults.passing(fault) and (notice.blocked or tried_enough)
                return partial(
                    outbox.failed, sent=notice, blocked=faults.forbidden(fault) or lasting
                )
        except Exception:
            # It would fail the same way again, and hold up all that follows it.
            log.exception("Table %s: dropped its %s", table.row.id, notice.kind)

        def outcome(table: Table) -> None:
            owed = any(each.number == notice.number for each in table.outbox)
            # Nothing is kept of somebody who has erased their data while this was on its way.
            if effect and (notice.user_id is None or owed or table.seat_of(notice.user_id)):
                effect(table)
            if user_id is not None:
                about.sent(table, user_id)
            outbox.done(table, notice)

        return outcome

    async def _send(self, out: Outgoing[Subject]) -> Outcome | None:
        with reading_in(await self._messenger.language_at(out.table)):
            return await self._senders[type(out.subject)](self._messenger, out)


def _lose_channel(channel_id: int, table: Table) -> None:
    if table.row.channel_id == channel_id:
        outbox.lose_channel(table)
