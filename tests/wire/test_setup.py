"""`hedgerow setup` in a terminal, against the loopback server."""

import asyncio
import os
import pty
import signal
import stat
import sys
from contextlib import asynccontextmanager, suppress

import pytest

from tests.wire.crowd import GUILD
from tests.wire.process import HEDGEROW, ROOT, until
from tests.wire.server import TOKEN, reply

pytestmark = pytest.mark.long

ASKED = "It will not be shown: "
START = "Start it now? [Y/n] "


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard, self._shown, self._answered = process, keyboard, b"", 0
        os.set_blocking(keyboard, False)

    @property
    def screen(self):
        with suppress(OSError):
            while more := os.read(self._keyboard, 4096):
                self._shown += more
        return self._shown.decode(errors="replace")

    async def answer(self, question, typed):
        await until(lambda: question in self.screen[self._answered :])
        self._answered = len(self.screen)
        os.write(self._keyboard, typed.encode())

    async def ended(self):
        return await asyncio.wait_for(self.process.wait(), 30), self.screen


@asynccontextmanager
async def setting_up(wire, folder, **settings):
    keyboard, terminal = pty.openpty()
    others = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "HEDGEROW_"))}
    ours = {"PYTHONPATH": str(ROOT), "HEDGEROW_DISCORD_API": wire.api, "XDG_DATA_HOME": str(folder)}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, *HEDGEROW, "setup"),
        cwd=folder,
        env=others | ours | {"HOME": str(folder)} | settings,
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
        start_new_session=True,
    )
    try:
        yield Terminal(process, keyboard)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
        os.close(keyboard)
        os.close(terminal)


async def test_from_nothing_to_a_running_bot_past_two_slips(wire, tmp_path):
    async with setting_up(wire, tmp_path) as host:
        await host.answer(ASKED, "the-client-secret\n")
        await host.answer(ASKED, "två ord\n")
        await host.answer(ASKED, f' "Bot {TOKEN}" \n')
        await host.answer(START, "\n")
        await asyncio.wait_for(wire.connected.wait(), 30)
        assert (await (await wire.command(5, 6, GUILD, "help")).answer).controls
        host.process.send_signal(signal.SIGINT)
        code, screen = await host.ended()
    assert code == 0
    assert "discord.com/developers/applications" in screen
    assert "Discord rejected that" in screen and "no token has" in screen
    assert "oauth2/authorize?client_id=1&" in screen
    assert not any(secret in screen for secret in (TOKEN, "the-client-secret", "Traceback"))
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600


async def test_a_second_time_enter_keeps_the_token_and_all_else(wire, tmp_path):
    text = f"# Mine\nDISCORD_TOKEN={TOKEN}\nHEDGEROW_BACKUPS_KEPT=3\n"
    (tmp_path / ".env").write_text(text)
    async with setting_up(wire, tmp_path) as host:
        await host.answer(ASKED, "\n")
        await host.answer(START, "n\n")
        assert (await host.ended())[0] == 0
    assert ((tmp_path / ".env").read_text(), wire.counts["sessions"]) == (text, 0)


async def test_refusals_change_nothing(wire, tmp_path):
    async def forbidden(request, handler):
        return reply({"message": "Forbidden", "code": 0}, 403)

    (tmp_path / ".env").write_text("DISCORD_TOKEN=old\n")
    for typed, trouble, words in (
        (["a\n", "b\n", "\n"], None, "No token was accepted"),
        (["\x04"], None, "Stopped"),
        ([f"{TOKEN}\n"], forbidden, "Discord answered 403"),
    ):
        wire.trouble = trouble
        async with setting_up(wire, tmp_path) as host:
            for each in typed:
                await host.answer(ASKED, each)
            code, screen = await host.ended()
        assert code == 1 and words in screen and "Traceback" not in screen
        assert [each.read_text() for each in tmp_path.iterdir()] == ["DISCORD_TOKEN=old\n"]


async def test_it_starts_no_bot_that_could_not_work_or_would_be_another(wire, tmp_path):
    async def code_grant(request, handler):
        if request.path.endswith("/applications/@me"):
            return reply({"id": "1", "name": "Hedgerow", "bot_require_code_grant": True})
        return await handler(request)

    for settings, trouble, words in (
        ({"DISCORD_TOKEN": "other"}, None, "wins over .env"),
        ({}, code_grant, "FAULT OAuth2 code grant"),
    ):
        wire.trouble = trouble
        async with setting_up(wire, tmp_path, **settings) as host:
            await host.answer(ASKED, f"{TOKEN}\n")
            code, screen = await host.ended()
        assert code == 1 and words in screen and START not in screen
        assert TOKEN in (tmp_path / ".env").read_text()
