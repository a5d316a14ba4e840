"""The way of every command and press: wait, act, and answer. No error gets past here."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord
from discord.app_commands import Choice

from bot.chat import views
from bot.chat.acknowledging import Acknowledgements
from bot.chat.acting import Acted, Acting, Action
from bot.chat.admission import Admission
from bot.chat.feature import Feature
from bot.chat.open_panels import OpenPanels
from bot.chat.responding import Response, twice
from bot.chat.visitors import Interaction as Interaction
from bot.chat.visitors import as_if_at, language_of, visitor_of
from bot.runtime import workers
from bot.runtime.gate import BUSY, Busy, Gate
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.screens import languages
from bot.screens.parts import Answer, Control
from bot.tables.flow import plans
from bot.tables.mail import outbox, posts
from bot.tables.mail.notices import LostAnswer
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.receipts import Receipt
from bot.tables.service.services import Served, Services
from bot.tables.service.timers import Timers
from data import people as stored_people
from data.database import CannotSave
from render.language import reading_in, say, translated

log = logging.getLogger(__name__)

# Seconds for a form or for choices, which cannot be deferred.
AT_ONCE_OR_NEVER = 2

Result = TypeVar("Result")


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
        self._acting = Acting(services, timers)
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
                    await self._acting.reached_by(visitor)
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
        act = partial(self._acting.act, visitor, receipt, _logged_as(interaction))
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
        self, response: Response, visitor: Visitor, key: int, act: Callable[[], Awaitable[Acted]]
    ) -> Acted | None:
        """None unless it arrived. Raises Busy, before anything is done."""
        # Two quick presses on a panel are answered in order, so that the later picture stays.
        async with self._gate.passed(visitor.id, visitor.guild_id) as worked, self._panels[key]:
            if not await response.begin():
                return None
            self.services.people.note_press(visitor.id, visitor.guild_id)
            self.open_panels.pressed(visitor.id, key)
            self._latest[key] = _this_task()
            acted = await act()
            worked()
            return acted if await response.first(acted.message) else None

    async def _what_follows(
        self,
        acted: Acted,
        response: Response,
        visitor: Visitor,
        key: int,
        act: Callable[[Action], Awaitable[Acted]],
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

    async def _note_seen(self, acted: Acted, visitor: Visitor) -> None:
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

    async def _send_panel_instead(self, table_id: int, user_id: int) -> None:
        with suppress(Refusal, CannotSave):
            async with self.tables.change(table_id) as table:
                if table.playing and table.seat_of(user_id):
                    outbox.cancel(table, LostAnswer, user_id=user_id)
                    outbox.add(table, LostAnswer(), user_id=user_id)
