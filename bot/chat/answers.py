"""The way of every command and press: acknowledge, act, answer. No error gets past here."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.chat import faults, permissions, views
from bot.chat.admission import Admission
from bot.chat.feature import Feature
from bot.screens import languages
from bot.screens.names import cleaned
from bot.screens.parts import Answer, Control, Reply, Screen, still
from bot.screens.table_parts import with_play
from bot.tables import outbox
from bot.tables.locks import Locks
from bot.tables.notices import LostAnswer
from bot.tables.table import Refusal, Visitor
from bot.tables.tables import Receipt, Tables
from bot.tables.timers import Timers
from data.database import CannotSave
from data.rows import Person
from engine.phrases import phrase
from render.language import reading_in, say, translated

log = logging.getLogger(__name__)

Interaction = discord.Interaction[discord.Client]
Action = Callable[[Tables, Visitor], Awaitable[Answer]]


@dataclass(frozen=True, slots=True)
class _Acted:
    message: views.Message
    # The same in motion, if that is wanted.
    moving: Screen | None = None
    sequel: Callable[[], Awaitable[Screen]] | None = None


def visitor_of(interaction: Interaction) -> Visitor:
    in_guild = interaction.guild_id is not None
    allowed = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return Visitor(
        interaction.user.id,
        cleaned(interaction.user.display_name),
        interaction.guild_id,
        interaction.channel_id,
        f"#{cleaned(getattr(interaction.channel, 'name', None) or 'channel')}"
        if in_guild
        else "DM",
        in_guild and (allowed.manage_channels or (in_thread and allowed.manage_threads)),
        permissions.missing(interaction),
    )


def _control(interaction: Interaction) -> Control | None:
    data: dict[str, Any] = dict(interaction.data or {})
    text = str(data.get("custom_id", ""))
    if text.startswith(views.MENU):
        text = str(next(iter(data.get("values") or []), ""))
    return Control.read(text)


def _logged_as(interaction: Interaction) -> str:
    """For the log, which a host who also plays must learn no secret from."""
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    control = _control(interaction) or Control("unknown")
    return "".join(re.findall("^[a-z-]+", control.value)) if control.verb == "do" else control.verb


class Answers:
    def __init__(
        self, tables: Tables, timers: Timers, admission: Admission, features: Feature
    ) -> None:
        self.tables = tables
        self.features = features
        self._timers = timers
        self._admission = admission
        self._panels = Locks()
        # The latest press on each panel, for as long as it is being answered.
        self._latest: WeakValueDictionary[int, asyncio.Task[Any]] = WeakValueDictionary()

    async def to_press(self, interaction: Interaction) -> None:
        control, pressed = _control(interaction), interaction.message
        press = partial(self.features.press, control=control)
        private = pressed and (pressed.flags.ephemeral or interaction.guild_id is None)
        await self.answer(
            interaction, press, pressed if private and control and not control.shared else None
        )

    async def answer(
        self, interaction: Interaction, action: Action, panel: discord.Message | None = None
    ) -> None:
        """Answer privately: in place of `panel`, or else in a new message."""
        if objection := self._admission.objection(interaction.user.id):
            with reading_in(languages.of_person(Person(interaction.user.id))):
                words = f"⚠️ {translated(objection)}"
            await _twice(lambda: interaction.response.send_message(words, ephemeral=True))
            return
        visitor, receipt = visitor_of(interaction), Receipt()
        act = partial(self._act, visitor, receipt, _logged_as(interaction))
        self.tables.presence.note(visitor.id)
        key = panel.id if panel else interaction.id
        task = asyncio.current_task()
        assert task is not None
        self._latest[key] = task
        with self._admission.entered(task):
            # The work is done while the acknowledgement is on its way.
            acknowledging = asyncio.create_task(
                _twice(lambda: interaction.response.defer(ephemeral=True, thinking=panel is None))
            )
            # Two quick presses on a panel are answered in order, so that the later picture stays.
            async with self._panels[key]:
                acted = await act(action)
                await acknowledging
                answered = await _show(interaction, acted.message)
            if not answered and receipt.saved and receipt.table_id:
                await self._send_panel_instead(receipt.table_id, visitor.id)
        if not answered:
            return

        async def follow_with(message: views.Message) -> None:
            async with self._panels[key]:
                if self._latest.get(key) is task:
                    await _show(interaction, message)

        # What takes longer follows the answer, unless they have pressed on.
        if sequel := acted.sequel:
            acted = await act(lambda *_: sequel())
            await follow_with(acted.message)
        if acted.moving:
            await follow_with(await views.message(acted.moving))

    async def _act(self, visitor: Visitor, receipt: Receipt, name: str, action: Action) -> _Acted:
        person = Person(visitor.id)
        try:
            # A press shows that the bot can be reached, whatever the gateway has reported so far.
            await self._timers.start()
            person = await self.tables.person(visitor.id)
            with reading_in(languages.of_person(person)):
                try:
                    answer = await action(self.tables.recording_on(receipt), visitor)
                    log.info("Table %s: %s", receipt.table_id or "-", name)
                except Refusal as refusal:
                    log.info("Table %s: %s, refused", receipt.table_id or "-", name)
                    their_game = await self._their_game(receipt.table_id, visitor.id)
                    answer = with_play(f"⚠️ {translated(refusal.args[0])}", their_game)
            reply = answer if isinstance(answer, Reply) else Reply(answer)
            # The action may have changed their settings.
            person, screen = await self.tables.person(visitor.id), reply.screen
            moves = person.motion and not person.text_mode and still(screen) != screen
            message = await views.message(still(screen), text_mode=person.text_mode)
            return _Acted(message, screen if moves else None, reply.sequel)
        except CannotSave as fault:
            log.error("Table %s: %s, not saved: %s", receipt.table_id or "-", name, fault)
            trouble = phrase(
                "I cannot write to my disk, which is full or read-only. Tell whoever hosts me."
            )
        except Exception:
            log.exception("Table %s: %s failed", receipt.table_id or "-", name)
            trouble = phrase("Something went wrong on my side.")
        with reading_in(languages.of_person(person)):
            lost = say("Nothing was saved, so try again.")
            fate = say("What you did was saved.") if receipt.saved else lost
            screen = with_play(f"⚠️ {translated(trouble)} {fate}", receipt.table_id)
        return _Acted(await views.message(screen))

    async def _their_game(self, table_id: int | None, user_id: int) -> int | None:
        if table_id is None:
            return None
        with suppress(Refusal):
            table = await self.tables.look(table_id)
            return table_id if table.playing and table.seat_of(user_id) else None
        return None

    async def _send_panel_instead(self, table_id: int, user_id: int) -> None:
        async with self.tables.change(table_id) as table:
            if table.playing and table.seat_of(user_id):
                outbox.cancel(table, LostAnswer, user_id=user_id)
                outbox.add(table, LostAnswer(), user_id=user_id)


async def _show(interaction: Interaction, message: views.Message) -> bool:
    return await _twice(
        lambda: interaction.edit_original_response(view=message.view, attachments=message.files())
    )


async def _twice(request: Callable[[], Awaitable[object]]) -> bool:
    """Make a request, once more after a passing fault, and tell whether it went through."""
    for _ in range(2):
        try:
            async with asyncio.timeout(faults.PATIENCE):
                await request()
        except faults.FAULTS as fault:
            if faults.code(fault) == faults.ALREADY_ACKNOWLEDGED:
                return True
            # The fault's own text may hold the interaction's address, and with it its token.
            log.warning("Could not answer: %s, code %s", type(fault).__name__, faults.code(fault))
            if not faults.passing(fault):
                break
        else:
            return True
    return False
