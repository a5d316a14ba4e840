"""Doing what a press asks, and making a message of whatever comes of it, even a fault."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.chat import views
from bot.chat.visitors import remember_locale
from bot.runtime import workers
from bot.runtime.refusal import Refusal
from bot.screens import languages
from bot.screens.parts import Answer, Reply, Screen, Shown, news_in, still, with_way_back
from bot.screens.table_parts import with_play
from bot.tables.model.visitor import Visitor
from bot.tables.service import receipts
from bot.tables.service.receipts import Receipt
from bot.tables.service.services import Served, Services
from bot.tables.service.timers import Timers
from data.database import CannotSave, Locked
from engine.phrases import phrase
from render.language import reading_in, say, translated

log = logging.getLogger(__name__)

# After its services, it is given the visitor.
Action = Served[Answer]


@dataclass(frozen=True, slots=True)
class Acted:
    message: views.Message
    # The same in motion, if that is wanted.
    moving: Screen | None = None
    sequel: Callable[[], Awaitable[Screen]] | None = None
    news: Shown | None = None


class Acting:
    def __init__(self, services: Services, timers: Timers) -> None:
        self.services, self._timers = services, timers

    async def act(self, visitor: Visitor, receipt: Receipt, name: str, action: Action) -> Acted:
        language = languages.for_locale(visitor.locale)
        try:
            await self.reached_by(visitor)
            language = await remember_locale(self.services.people, self.services.storage, visitor)
            await self.services.servers.member_named(visitor)
            asker = workers.on_behalf_of(visitor.id, visitor.guild_id)
            with reading_in(language), asker, receipts.kept_on(receipt):
                try:
                    answer = await self.services.serve(action)(visitor)
                    log.info("Table %s: %s", receipt.table_id or "-", name)
                except Refusal as refusal:
                    log.info("Table %s: %s, refused", receipt.table_id or "-", name)
                    their_game = await self._their_game(receipt.table_id, visitor.id)
                    answer = with_play(f"⚠️ {translated(refusal.args[0])}", their_game)
            reply = answer if isinstance(answer, Reply) else Reply(answer)
            # The action may have changed their settings.
            person, screen = await self.services.people.person(visitor.id), reply.screen
            with reading_in(languages.of_person(replace(person, locale=visitor.locale))):
                screen = with_way_back(screen)
            moves = person.motion and not person.text_mode and still(screen) != screen
            message = await views.message(still(screen), text_mode=person.text_mode)
            return Acted(message, screen if moves else None, reply.sequel, news_in(screen))
        except Locked:
            log.error("Table %s: %s, not saved: the database is locked", receipt.table_id, name)
            trouble = phrase(
                "Another program has locked my database. If that lasts, tell whoever hosts me."
            )
        except CannotSave as fault:
            log.error("Table %s: %s, not saved: %s", receipt.table_id or "-", name, fault)
            trouble = phrase(
                "I cannot write to my disk, which is full or read-only. Tell whoever hosts me."
            )
        except Exception:
            log.exception("Table %s: %s failed", receipt.table_id or "-", name)
            trouble = phrase("Something went wrong on my side.")
        with reading_in(language):
            lost = say("Nothing was saved, so try again.")
            fate = say("What you did was saved.") if receipt.saved else lost
            screen = with_play(f"⚠️ {translated(trouble)} {fate}", receipt.table_id)
        return Acted(await views.message(screen))

    async def reached_by(self, visitor: Visitor) -> None:
        """A press shows that its shard is up, whatever the gateway has reported so far."""
        await self._timers.start(self.services.uptime.shard_of(visitor.guild_id))

    async def _their_game(self, table_id: int | None, user_id: int) -> int | None:
        if table_id is None:
            return None
        with suppress(Refusal):
            table = await self.services.tables.look(table_id)
            return table_id if table.playing and table.seat_of(user_id) else None
        return None
