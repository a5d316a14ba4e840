"""The way of every command and press: acknowledge, act, answer. No error gets past here."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.actions.presses import press
from bot.chat import faults, permissions, views
from bot.chat.door import Door
from bot.screens.names import cleaned
from bot.screens.panel import with_play
from bot.screens.parts import Control, Screen, still
from bot.tables import outbox
from bot.tables.table import Refusal, Visitor
from bot.tables.tables import Tables
from bot.tables.timers import Timers
from data.database import CannotSave

log = logging.getLogger(__name__)

Interaction = discord.Interaction[discord.Client]
Action = Callable[[Tables, Visitor], Awaitable[Screen]]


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


def _deed(interaction: Interaction) -> str:
    """For the log, which a host who also plays must learn no secret from."""
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    control = _control(interaction) or Control("unknown")
    return "".join(re.findall("^[a-z-]+", control.value)) if control.verb == "do" else control.verb


class Answers:
    def __init__(self, tables: Tables, timers: Timers, door: Door) -> None:
        self.tables = tables
        self._timers = timers
        self._door = door
        # The latest press on each panel, for as long as it is being answered.
        self._latest: WeakValueDictionary[int, asyncio.Task[Any]] = WeakValueDictionary()

    async def to_press(self, interaction: Interaction) -> None:
        control, pressed = _control(interaction), interaction.message
        private = pressed and (pressed.flags.ephemeral or interaction.guild_id is None)
        await self.answer(
            interaction,
            lambda tables, visitor: press(tables, visitor, control),
            pressed if private and control and not control.shared else None,
        )

    async def answer(
        self, interaction: Interaction, action: Action, panel: discord.Message | None = None
    ) -> None:
        """Answer privately: in place of `panel`, or else in a new message."""
        if objection := self._door.objection(interaction.user.id):
            await _twice(
                lambda: interaction.response.send_message(f"⚠️ {objection}", ephemeral=True)
            )
            return
        visitor, deed = visitor_of(interaction), _deed(interaction)
        self.tables.presence.note(visitor.id)
        key = panel.id if panel else interaction.id
        task = asyncio.current_task()
        assert task is not None
        self._latest[key] = task
        with self._door.entered(task):
            # The work is done while the acknowledgement is on its way.
            acknowledging = asyncio.create_task(
                _twice(lambda: interaction.response.defer(ephemeral=True, thinking=panel is None))
            )
            # Two quick presses on a panel are answered in order, so that the later picture stays.
            async with self.tables.lock(("panel", key)):
                message, moving = await self._act(action, visitor, deed)
                await acknowledging
                answered = await _show(interaction, message)
            if not answered and visitor.saved and visitor.table_id:
                await self._send_panel_instead(visitor.table_id, visitor.id)
        if not answered:
            return

        async def follow_with(message: views.Message) -> None:
            async with self.tables.lock(("panel", key)):
                if self._latest.get(key) is task:
                    await _show(interaction, message)

        # What takes longer follows the answer, unless they have pressed on.
        if sequel := visitor.sequel:
            message, moving = await self._act(lambda *_: sequel(), visitor, deed)
            await follow_with(message)
        if moving:
            await follow_with(await views.message(moving))

    async def _act(
        self, action: Action, visitor: Visitor, deed: str
    ) -> tuple[views.Message, Screen | None]:
        """The answer, and the same in motion if that is wanted."""
        try:
            # A press shows that the bot can be reached, whatever the gateway has reported so far.
            await self._timers.start()
            try:
                screen = await action(self.tables, visitor)
                log.info("Table %s: %s", visitor.table_id or "-", deed)
            except Refusal as refusal:
                log.info("Table %s: %s, refused", visitor.table_id or "-", deed)
                screen = with_play(f"⚠️ {refusal}", await self._their_game(visitor))
            person = await self.tables.person(visitor.id)
            moves = person.motion and not person.text_mode and still(screen) != screen
            message = await views.message(still(screen), text_mode=person.text_mode)
            return message, screen if moves else None
        except CannotSave as fault:
            log.error("Table %s: %s, not saved: %s", visitor.table_id or "-", deed, fault)
            trouble = "I cannot write to my disk, which is full or read-only. Tell whoever hosts me"
        except Exception:
            log.exception("Table %s: %s failed", visitor.table_id or "-", deed)
            trouble = "Something went wrong on my side"
        fate = "What you did was saved" if visitor.saved else "Nothing was saved, so try again"
        return await views.message(with_play(f"⚠️ {trouble}. {fate}.", visitor.table_id)), None

    async def _their_game(self, visitor: Visitor) -> int | None:
        if visitor.table_id is None:
            return None
        with suppress(Refusal):
            table = await self.tables.look(visitor.table_id)
            return table.row.id if table.playing and table.seat_of(visitor.id) else None
        return None

    async def _send_panel_instead(self, table_id: int, user_id: int) -> None:
        async with self.tables.change(table_id) as table:
            if table.playing and table.seat_of(user_id):
                outbox.drop(table, "panel", user_id=user_id)
                outbox.owe(table, "panel", user_id=user_id)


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
