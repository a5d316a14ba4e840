"""The way of every command and press: act, and answer. No error gets past here."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord
from discord.app_commands import Choice

from bot.chat import views
from bot.chat.acknowledging import Acknowledgements
from bot.chat.admission import Admission
from bot.chat.feature import Feature
from bot.chat.open_panels import OpenPanels
from bot.chat.responding import Response, twice
from bot.chat.visitors import Interaction as Interaction
from bot.chat.visitors import as_if_at, language_of, remember_locale, visitor_of
from bot.runtime import workers
from bot.runtime.gate import BUSY, Busy, Gate
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.screens import languages
from bot.screens.parts import Answer, Control, Reply, Screen, Shown, news_in, still, with_way_back
from bot.screens.table_parts import with_play
from bot.tables.flow import plans
from bot.tables.mail import outbox, posts
from bot.tables.mail.notices import LostAnswer
from bot.tables.model.visitor import Visitor
from bot.tables.service import receipts
from bot.tables.service.access import Tables
from bot.tables.service.receipts import Receipt
from bot.tables.service.services import Served, Services
from bot.tables.service.timers import Timers
from data import people as stored_people
from data.database import CannotSave, Locked
from engine.phrases import phrase
from render.language import reading_in, say, translated

log = logging.getLogger(__name__)

# Seconds for a form or for choices, which cannot be deferred.
AT_ONCE_OR_NEVER = 2

# After its services, it is given the visitor.
Action = Served[Answer]
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class _Acted:
    message: views.Message
    # The same in motion, if that is wanted.
    moving: Screen | None = None
    sequel: Callable[[], Awaitable[Screen]] | None = None
    news: Shown | None = None


def _control(interaction: Interaction) -> Control | None:
    data: dict[str, Any] = dict(interaction.data or {})
    text = str(data.get("custom_id", ""))
    if text.startswith(views.MENU):
        text = str(next(iter(data.get("values") or []), ""))
    control = Control.read(text)
    if control and data.get("component_type") in views.PICKERS:
        return replace(control, value=" ".join([control.value, *data.get("values", ())]).strip())
    if control and interaction.type is discord.InteractionType.modal_submit:
        return replace(control, value=data["components"][0]["component"].get("value") or "")
    return control


def _logged_as(interaction: Interaction) -> str:
    """For the log, which a host who also plays must learn no secret from."""
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    control = _control(interaction) or Control("unknown")
    return "".join(re.findall("^[a-z-]+", control.value)) if control.verb == "do" else control.verb


def _this_task() -> asyncio.Task[Any]:
    task = asyncio.current_task()
    assert task is not None
    return task


class Answers:
    def __init__(
        self,
        services: Services,
        timers: Timers,
        admission: Admission,
        gate: Gate,
        features: Feature,
    ) -> None:
        self._gate, self._acknowledgements = gate, Acknowledgements(gate)
        self.services, self.tables = services, services.tables
        self.features = features
        self._timers = timers
        self._admission = admission
        self._panels = Locks()
        self.open_panels = OpenPanels(services, self._panels, gate)
        # The latest press on each panel, for as long as it is being answered.
        self._latest: WeakValueDictionary[int, asyncio.Task[Any]] = WeakValueDictionary()
        # The same for the one that brought each person their newest panel.
        self._newest: WeakValueDictionary[int, asyncio.Task[Any]] = WeakValueDictionary()

    async def to_press(self, interaction: Interaction) -> None:
        control, pressed = _control(interaction), interaction.message
        if (
            control
            and control.verb in self.features.forms
            and await self._ask(interaction, control)
        ):
            return

        async def press(tables: Tables, visitor: Visitor) -> Answer:
            if control is None or control.verb not in self.features.presses:
                raise Refusal(say("I do not know that button. `/hedgerow` has your games."))
            if control.verb in self.features.in_the_channel and not visitor.guild_id:
                table = await tables.look(control.table, visitor)
                if table.row.guild_id and table.seat_of(visitor.id):
                    visitor = await as_if_at(interaction.client, table, visitor)
            return await self.services.serve(self.features.presses[control.verb])(visitor, control)

        private = pressed and (pressed.flags.ephemeral or interaction.guild_id is None)
        await self.answer(
            interaction, press, pressed if private and control and not control.shared else None
        )

    async def _ask(self, interaction: Interaction, control: Control) -> bool:
        """Show a form. If that fails, the verb's press answers, and can say why."""
        visitor = visitor_of(interaction)
        if self._admission.objection(visitor.id):
            return False
        try:
            asking = partial(self.features.forms[control.verb], control=control)
            form = await self._at_once(interaction, visitor, asking)
        except (Busy, TimeoutError):
            await self._turn_away(self._response(interaction, visitor), visitor, BUSY)
            return True
        except Refusal:
            return False
        except Exception:
            log.exception("Table %s: %s failed", control.table, control.verb)
            return False
        return await twice(lambda: interaction.response.send_modal(views.modal(form)))

    async def choices(
        self, interaction: Interaction, offer: Served[dict[str, str]]
    ) -> list[Choice[str]]:
        """For autocomplete. After its services `offer` is given the visitor, and labels values."""
        visitor, labels = visitor_of(interaction), {}
        with suppress(Busy, TimeoutError):
            labels = await self._at_once(interaction, visitor, offer)
        return [Choice(name=label, value=value) for value, label in labels.items()]

    async def _at_once(
        self, interaction: Interaction, visitor: Visitor, work: Served[Result]
    ) -> Result:
        """In their language. Raises Busy or TimeoutError."""

        async def served() -> Result:
            with self._admission.entered(_this_task()):
                async with self._gate.passed(visitor.id, visitor.guild_id, brief=True):
                    await self._reached_by(visitor)
                    with reading_in(await language_of(self.services.people, visitor)):
                        return await self.services.serve(work)(visitor)

        age = self._acknowledgements.age(interaction) if self._gate.behind else 0
        # If it is too late it still goes on, since it may be saving a visit.
        return await asyncio.wait_for(asyncio.shield(served()), AT_ONCE_OR_NEVER - age)

    def _response(
        self, interaction: Interaction, visitor: Visitor, panel: discord.Message | None = None
    ) -> Response:
        language = partial(language_of, self.services.people, visitor)
        return Response(interaction, panel, language, self._acknowledgements)

    async def _turn_away(self, response: Response, visitor: Visitor, reason: str) -> None:
        language = languages.for_locale(visitor.locale)
        # The database may be what is slow, or the bot may be stopping and have closed it.
        with suppress(Exception):
            async with asyncio.timeout(0):
                language = await language_of(self.services.people, visitor)
        with reading_in(language):
            words = f"⚠️ {translated(reason)}"
        await response.aside(words)

    async def answer(
        self, interaction: Interaction, action: Action, panel: discord.Message | None = None
    ) -> None:
        """Answer privately: in place of `panel`, or else in a new message."""
        visitor, receipt = visitor_of(interaction, in_place=panel is not None), Receipt()
        response = self._response(interaction, visitor, panel)
        if objection := self._admission.objection(visitor.id):
            await self._turn_away(response, visitor, objection)
            return
        # A new message is known by the interaction that it answers, before it has an id.
        key = (panel.interaction_metadata or panel).id if panel else interaction.id
        act = partial(self._act, visitor, receipt, _logged_as(interaction))
        with self._admission.entered(_this_task()), closing(response):
            try:
                acted = await self._first_answer(response, visitor, key, partial(act, action))
            except Busy:
                self._admission.note_busy()
                await self._turn_away(response, visitor, BUSY)
                return
            if acted:
                await self._note_seen(acted, visitor)
            elif receipt.saved and receipt.table_id:
                await self._send_panel_instead(receipt.table_id, visitor.id)
        if acted:
            await self._what_follows(acted, response, visitor, key, act)

    async def _first_answer(
        self, response: Response, visitor: Visitor, key: int, act: Callable[[], Awaitable[_Acted]]
    ) -> _Acted | None:
        """None unless it arrived. Raises Busy, before anything is done."""
        async with self._gate.passed(visitor.id, visitor.guild_id) as worked:
            if not await response.begin():
                return None
            self.services.people.note_press(visitor.id, visitor.guild_id)
            self.open_panels.pressed(visitor.id, key)
            self._latest[key] = _this_task()
            # Two quick presses on a panel are answered in order, so that the later picture stays.
            async with self._panels[key]:
                if not await response.begin():
                    return None
                acted = await act()
                worked()
                return acted if await response.first(acted.message) else None

    async def _what_follows(
        self,
        acted: _Acted,
        response: Response,
        visitor: Visitor,
        key: int,
        act: Callable[[Action], Awaitable[_Acted]],
    ) -> None:
        """What takes longer follows the answer, unless they have pressed on."""
        task, answered = _this_task(), True
        if sequel := acted.sequel:
            acted = await act(lambda *_: sequel())
            async with self._panels[key]:
                answered = self._latest.get(key) is task and await response.later(acted.message)
            if answered:
                await self._note_seen(acted, visitor)
        if acted.moving and self._latest.get(key) is task and not self._gate.behind:
            with workers.on_behalf_of(visitor.id, visitor.guild_id):
                moving = await views.in_motion(acted.moving)
            async with self._panels[key]:
                if moving and self._latest.get(key) is task:
                    await response.edit(moving)
        if (
            answered
            and acted.news
            and acted.news.waiting_for
            and self._newest.get(visitor.id) is task is self._latest.get(key)
        ):
            self.open_panels.watch(key, response, visitor, acted.news)

    async def _note_seen(self, acted: _Acted, visitor: Visitor) -> None:
        """If this cannot be saved, they only hear once more what they have seen."""
        if not (news := acted.news):
            return
        self._newest[visitor.id] = _this_task()
        self.open_panels.forget(visitor.id)
        with suppress(Refusal, CannotSave):
            if news.tip and not acted.sequel:
                await self.services.storage.write(stored_people.saw_tip(visitor.id, news.tip))
            if news.result or news.plan_news:
                async with self.tables.change(news.table_id, even_aside=True) as table:
                    plans.saw_the_news(table, visitor.id, news.plan_news)
                    if news.result:
                        posts.saw_the_result(table, visitor.id, in_dm=visitor.on_dm_panel)

    async def _act(self, visitor: Visitor, receipt: Receipt, name: str, action: Action) -> _Acted:
        language = languages.for_locale(visitor.locale)
        try:
            await self._reached_by(visitor)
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
            return _Acted(message, screen if moves else None, reply.sequel, news_in(screen))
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
        return _Acted(await views.message(screen))

    async def _reached_by(self, visitor: Visitor) -> None:
        """A press shows that its shard is up, whatever the gateway has reported so far."""
        await self._timers.start(self.services.uptime.shard_of(visitor.guild_id))

    async def _their_game(self, table_id: int | None, user_id: int) -> int | None:
        if table_id is None:
            return None
        with suppress(Refusal):
            table = await self.tables.look(table_id)
            return table_id if table.playing and table.seat_of(user_id) else None
        return None

    async def _send_panel_instead(self, table_id: int, user_id: int) -> None:
        with suppress(Refusal, CannotSave):
            async with self.tables.change(table_id) as table:
                if table.playing and table.seat_of(user_id):
                    outbox.cancel(table, LostAnswer, user_id=user_id)
                    outbox.add(table, LostAnswer(), user_id=user_id)
