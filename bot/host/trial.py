"""`hedgerow doctor --channel`: what Discord makes of each kind of message.

It opens neither the database nor a session, so a bot that is running is not disturbed.
"""

import asyncio
import platform
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib import metadata
from typing import Any, TypeVar

import discord

from bot.app import LAST_MOMENT
from bot.chat import commands, faults, plain, reasons, registration, views
from bot.chat.messenger import send_once
from bot.chat.telling import PLAIN_NO_MORE
from bot.chat.threads import Threads
from bot.features import FEATURES
from bot.host import specimens
from bot.host.doctor import Finding
from bot.host.hosting import reaching_discord
from bot.host.settings import Settings
from bot.runtime import workers

Result = TypeVar("Result")
Message = views.Message | plain.Message

THREAD = "hedgerow doctor"
_ADVICE = {
    faults.UNKNOWN_CHANNEL: "With Developer Mode on, a channel's menu has Copy Channel ID.",
    faults.NO_ACCESS: "Invite the bot to that server, and let it view the channel.",
    faults.NO_PERMISSION: "Give the bot the permissions of its invitation in that channel.",
}


def run(settings: Settings, channel_id: int, tell: Callable[[Finding], None]) -> None:
    """Raises CannotRun."""
    versions = (
        f"hedgerow {metadata.version('hedgerow')}, discord.py {discord.__version__}, "
        f"Python {platform.python_version()}, {platform.system()}."
    )
    tell(Finding("Versions", True, versions))
    try:
        with reaching_discord(settings):
            asyncio.run(_try_out(settings.token, channel_id, tell))
    finally:
        workers.close()


async def _try_out(token: str, channel_id: int, tell: Callable[[Finding], None]) -> None:
    def without_the_token(finding: Finding) -> None:
        # A proxy's page of error may quote the request.
        tell(finding._replace(words=finding.words.replace(token, "[token]")))

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        trial = _Trial(client, without_the_token)
        try:
            await trial.commands()
            await trial.channel(channel_id)
        finally:
            await trial.tidy()


def _why(fault: Exception) -> str:
    advice = _ADVICE.get(faults.code(fault))
    return f"{reasons.of(fault)}. {advice}" if advice else reasons.of(fault)


class _Trial:
    """Nothing is tried again in a simpler form, as the bot would, since that hides the reason."""

    def __init__(self, client: discord.Client, tell: Callable[[Finding], None]) -> None:
        self._client, self._tell, self._threads = client, tell, Threads(client)
        # The ids of messages, each with that of its channel.
        self._posted: dict[int, int] = {}
        self._thread: int | None = None

    async def _ask(self, subject: str, request: Awaitable[Result]) -> Result | None:
        """With None, the fault has been told."""
        try:
            async with faults.patience(self._client):
                return await request
        except faults.FAULTS as fault:
            self._tell(Finding(subject, False, _why(fault)))
            return None

    async def _step(self, subject: str, request: Awaitable[object]) -> bool:
        async def made() -> bool:
            await request
            return True

        if went := bool(await self._ask(subject, made())):
            self._tell(Finding(subject, True, "accepted."))
        return went

    async def commands(self) -> None:
        """It only looks, since the bot that is running may be of another release."""
        tree = commands.new_tree(self._client)
        commands.add_all(tree, FEATURES)

        async def finding() -> Finding:
            if await registration.to_register(tree) is None:
                return Finding("Commands", True, "registered.")
            words = (
                "not yet this release's. The bot registers them, or `hedgerow status` says why not."
            )
            return Finding("Commands", True, words, note=True)

        if found := await self._ask("Commands", finding()):
            self._tell(found)

    async def channel(self, channel_id: int) -> None:
        channel = await self._ask("Channel", self._client.fetch_channel(channel_id))
        if channel is None:
            return
        self._tell(Finding("Channel", True, f"found, a {type(channel).__name__}."))
        if isinstance(channel, discord.ForumChannel):
            if await self._step("Forum post", self._open_post(channel)) and self._thread:
                await self._messages(self._thread)
                await self._in_the_thread(self._thread)
        elif line := await self._messages(channel_id):
            if not isinstance(channel, discord.TextChannel):
                untried = "not tried, since this kind of channel has none."
                self._tell(Finding("Thread", True, untried, note=True))
            elif await self._step("Thread", self._threads.start(channel_id, line, THREAD)):
                self._thread = line
                await self._in_the_thread(line)

    async def _open_post(self, forum: discord.ForumChannel) -> None:
        first = await views.message(specimens.words())
        self._thread, message_id = await self._threads.post(forum, THREAD, first, 0)
        self._posted[message_id] = self._thread

    async def _in_the_thread(self, thread_id: int) -> None:
        await self._post("Message in the thread", thread_id, await views.message(specimens.words()))
        await self._step("Thread renamed", self._threads.rename(thread_id, f"{THREAD}, done"))

    async def _messages(self, channel_id: int) -> int | None:
        """Return the first, unless not even that was taken."""
        nonce, words = secrets.token_hex(8), await views.message(specimens.words())
        first = await self._post("Words", channel_id, words, nonce)
        if first is None:
            return None
        if again := await self._ask("Sent twice", self._send(channel_id, words, nonce)):
            shown = "shown once." if again == first else "shown twice, as it may be after a crash."
            self._tell(Finding("Sent twice", again == first, shown))
        for subject, screen in specimens.screens():
            message = await views.message(screen)
            if message.screen != screen:
                self._tell(Finding(subject, False, "no worker process drew it in time."))
            elif posted := await self._post(subject, channel_id, message):
                await self._step(f"{subject}, edited", self._edit(posted, message))
        assert self._client.user is not None
        call = specimens.call(self._client.user.id)
        panel = await views.message(call.screen)
        if posted := await self._post("Call to a turn", channel_id, await plain.message(call)):
            await self._step("Call, edited to a panel", self._edit(posted, panel, **PLAIN_NO_MORE))
        await self._step("Words, edited to a picture", self._edit(first, panel))
        return first

    async def _post(
        self, subject: str, channel_id: int, message: Message, nonce: str | None = None
    ) -> int | None:
        if posted := await self._ask(subject, self._send(channel_id, message, nonce)):
            self._tell(Finding(subject, True, "accepted."))
        return posted

    async def _send(self, channel_id: int, message: Message, nonce: str | None) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        # It may mention only itself.
        itself = self._client.user.id if self._client.user else None
        sending = asyncio.create_task(
            send_once(channel, message, nonce, silent=True, mention=itself)
        )
        try:
            return await asyncio.shield(sending)
        finally:
            # After Ctrl+C, one that is on its way has to be removed too.
            await asyncio.wait([sending], timeout=LAST_MOMENT)
            if sending.done() and not sending.exception():
                self._posted[sending.result()] = channel_id

    def _message(self, message_id: int) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(self._posted[message_id])
        return channel.get_partial_message(message_id)

    async def _edit(self, message_id: int, message: views.Message, **also: Any) -> None:
        await self._message(message_id).edit(view=message.view, attachments=message.files(), **also)

    async def tidy(self) -> None:
        left = [each for each in reversed(self._posted) if not await self._remove(each)]
        if self._posted:
            removed = f"{len(self._posted) - len(left)} of {len(self._posted)}."
            self._tell(Finding("Messages removed", not left, removed))
        if self._thread and (found := await self._ask("Thread removed", self._close(self._thread))):
            self._tell(found)

    async def _remove(self, message_id: int) -> bool:
        async def gone() -> bool:
            with suppress(discord.NotFound):
                await self._message(message_id).delete()
            return True

        return bool(await self._ask("Removing a message", gone()))

    async def _close(self, thread_id: int) -> Finding:
        try:
            await self._client.http.delete_channel(thread_id)
        except discord.Forbidden:
            await self._client.http.edit_channel(thread_id, archived=True)
            why = "only closed, since deleting it takes Manage Threads. The bot does not need that."
            return Finding("Thread removed", True, why, note=True)
        return Finding("Thread removed", True, "accepted.")
