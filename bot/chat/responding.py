"""Getting an answer to whoever pressed: directly if it is ready in time, and else by an edit."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat import faults, reasons, views
from bot.chat.acknowledging import THREE_SECONDS, Acknowledgements
from bot.chat.refused import or_in_words
from bot.chat.telling import PLAIN_NO_MORE
from bot.chat.visitors import Interaction
from bot.runtime.gate import Busy
from render.language import Language, reading_in, say

# Seconds. Discord waits three for a first response, which may have pictures to carry.
DIRECT_ANSWER = 1
# One that has not even begun by then is in a burst, all of which takes a while to acknowledge.
NOT_BEGUN = 0.6
# While Discord hangs, every press would pile up behind the "busy" of those before it.
ASIDE_OR_NEVER = 20


class Response:
    """To one interaction, privately: in place of `panel`, or else in a new message."""

    def __init__(
        self,
        interaction: Interaction,
        panel: discord.Message | None,
        language: Callable[[], Awaitable[Language]],
        acknowledgements: Acknowledgements,
    ) -> None:
        self._acknowledgements = acknowledgements
        self._came = time.monotonic()
        self._made = self._came - acknowledgements.age(interaction)
        # Since when the bot had served nobody, though this was on its way.
        self._unserved_since = max(acknowledgements.begun_at, self._made)
        # Whether Discord has told its person that it failed.
        self._expired = False
        self._interaction, self._in_place, self._language = interaction, panel is not None, language
        # Whether all that shows is that the bot is thinking.
        self._thinking = False
        # The follow-up that has taken the first answer's place.
        self._follow_up: int | None = None
        self._was_plain = bool(panel and not panel.flags.components_v2)
        self._deferring: asyncio.Task[bool] | None = None
        self._alarm = self._defer_at(NOT_BEGUN)

    @property
    def age(self) -> float:
        return time.monotonic() - self._made

    @property
    def _waited_out(self) -> bool:
        return time.monotonic() > self._came + THREE_SECONDS

    def _defer_at(self, age: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(max(age - self.age, 0), self._defer)

    def _defer(self) -> asyncio.Task[bool]:
        response = self._interaction.response
        defer = partial(response.defer, ephemeral=True, thinking=not self._in_place)
        self._deferring = self._deferring or asyncio.create_task(self._acknowledge(defer))
        return self._deferring

    async def _acknowledge(self, request: Callable[[], Awaitable[object]]) -> bool:
        fault: Exception | None = TimeoutError()
        async with self._acknowledgements.in_turn():
            # Its age may be a wrong clock's, so Discord is asked unless it has waited here.
            self._expired = self._waited_out
            if not self._expired:
                with suppress(TimeoutError):
                    fault = await asyncio.wait_for(_fault_of(request), THREE_SECONDS)
        self._expired |= fault is not None and faults.code(fault) == faults.UNKNOWN_INTERACTION
        if self._expired or (fault and self._waited_out):
            self._note_loss()
        return fault is None

    def _note_loss(self) -> None:
        """If nobody else was served in its three seconds either, the bot was as good as down."""
        since, still_nobody = self._unserved_since, self._acknowledgements.begun_at < self._came
        if (time.monotonic() if still_nobody else self._came) > since + THREE_SECONDS:
            self._acknowledgements.gate.closed_since(since)

    async def begin(self) -> bool:
        """Tell whether it can still be answered. If not, nothing must be done for it.

        Raises Busy if its three seconds are over, and Discord has not said which it is.
        """
        self._alarm.cancel()
        if not self._deferring and self.age <= NOT_BEGUN:
            self._alarm = self._defer_at(DIRECT_ANSWER)
        elif not await self._defer() and not self._expired and self._waited_out:
            raise Busy
        if not self._expired:
            self._acknowledgements.begun_at = time.monotonic()
        return not self._expired

    async def aside(self, words: str) -> None:
        """A new message, which leaves the panel as it was."""
        self._alarm.cancel()
        interaction = self._interaction
        if self._deferring is None:
            await self._acknowledge(
                partial(interaction.response.send_message, words, ephemeral=True)
            )
        elif await self._deferring or not self._expired:
            with suppress(TimeoutError):
                async with asyncio.timeout(ASIDE_OR_NEVER), self._acknowledgements.afterwards:
                    # It takes the place of a new message that is still thinking.
                    await twice(partial(interaction.followup.send, words, ephemeral=True))

    def close(self) -> None:
        self._alarm.cancel()

    def let_go(self) -> None:
        """Of the message that was pressed, which is large, and is not needed for an edit."""
        self._interaction.message = None

    async def first(self, message: views.Message) -> bool:
        """Tell whether it arrived."""
        self._alarm.cancel()
        if self._deferring is None:
            fault = await _fault_of(partial(or_in_words, self._directly, message))
            # Only a response that was refused leaves the interaction open to another.
            if fault is None or not faults.hopeless(fault):
                return fault is None
        await self._defer()
        self._thinking = not self._in_place
        return await self.later(message)

    async def later(self, message: views.Message) -> bool:
        """In place of what was shown before, or if that cannot be edited, after it."""
        edit, follow_up = (partial(or_in_words, way, message) for way in (self._edit, self._follow))
        if await twice(edit):
            return True
        # Discord takes a follow-up for one more edit, until an edit has ended the thinking.
        apologised = self._thinking and await twice(self._apologise)
        followed = await twice(follow_up)
        if apologised and followed:
            await twice(self._interaction.delete_original_response)
        return followed

    async def edit(self, message: views.Message) -> bool:
        """Only in place, since what is there already will do."""
        return await twice(partial(self._edit, message))

    async def _directly(self, message: views.Message) -> None:
        response, files = self._interaction.response, message.files()
        if not self._in_place:
            await response.send_message(view=message.view, files=files, ephemeral=True)
        else:
            also = PLAIN_NO_MORE if self._was_plain else {}
            await response.edit_message(view=message.view, attachments=files, **also)
        self._was_plain = False

    async def _edit(self, message: views.Message) -> None:
        also = PLAIN_NO_MORE if self._was_plain else {}
        fields = {"view": message.view, "attachments": message.files(), **also}
        if self._follow_up:
            await self._interaction.followup.edit_message(self._follow_up, **fields)
        else:
            await self._interaction.edit_original_response(**fields)
        self._was_plain = self._thinking = False

    async def _apologise(self) -> None:
        with reading_in(await self._language()):
            words = say("⚠️ Discord refused my answer. `/hedgerow` has your games.")
        await self._interaction.edit_original_response(content=words)
        self._was_plain, self._thinking = True, False

    async def _follow(self, message: views.Message) -> None:
        sent = await self._interaction.followup.send(
            view=message.view, files=message.files(), ephemeral=True, wait=True
        )
        self._follow_up, self._was_plain, self._thinking = sent.id, False, False


async def twice(request: Callable[[], Awaitable[object]]) -> bool:
    """Make a request, once more after a passing fault, and tell whether it went through."""
    return await _fault_of(request) is None


async def _fault_of(request: Callable[[], Awaitable[object]]) -> Exception | None:
    last = None
    for _ in range(2):
        try:
            # An interaction's requests are outside the global rate limit, and can be cancelled.
            async with asyncio.timeout(faults.PATIENCE):
                await request()
        except faults.FAULTS as fault:
            if faults.code(fault) == faults.ALREADY_ACKNOWLEDGED:
                return None
            # Anybody may dismiss a panel.
            if faults.code(fault) != faults.UNKNOWN_MESSAGE:
                reasons.note("Could not answer", fault)
            last = fault
            if not faults.passing(fault):
                break
        else:
            return None
    return last
