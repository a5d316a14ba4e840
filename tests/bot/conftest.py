import asyncio
import logging
import os

import pytest
from loky.backend.reduction import dumps

from bot.chat.localising import Translator
from bot.features.daily import comparing
from bot.runtime import workers
from data.database import Database
from render.picture import Picture
from tests.bot.world import open_world

pytest.register_assert_rewrite("tests.bot.helpers", "tests.bot.terminal")


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. `tests/data` and `tests/wire` keep the real setting."""
    open_durably = Database.open

    async def opened(path):
        database = await open_durably(path)
        database._writer.execute("PRAGMA synchronous = OFF")
        return database

    monkeypatch.setattr(Database, "open", opened)


@pytest.fixture
def quick_expert(monkeypatch, request):
    if not request.node.get_closest_marker("workers"):
        monkeypatch.setattr(comparing, "solo_score", lambda play, setup, level: 231)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty folder to run the command in, with none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in [each for each in os.environ if each.upper().startswith(("DISCORD_", "HEDGEROW_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


async def _in_a_thread(work, *given):
    """It must be fit to send to a worker all the same."""
    dumps((work, given))
    return await asyncio.to_thread(work, *given)


async def _untranslated(*_):
    return None


@pytest.fixture
def shortcuts(request, monkeypatch):
    """What a world leaves out, unless its test asks for it."""
    if not request.node.get_closest_marker("drawn"):
        monkeypatch.setattr(Picture, "draw", lambda picture: b"")
    if not request.node.get_closest_marker("workers"):
        monkeypatch.setattr(workers, "run", _in_a_thread)
    if "translations" not in request.module.__name__ and "languages" not in request.module.__name__:
        # Translating every command is a good part of starting, and only those tests look at it.
        monkeypatch.setattr(Translator, "_checked_translate", _untranslated)


@pytest.fixture
async def world(tmp_path, caplog, shortcuts):
    opened, finished = asyncio.Future(), asyncio.Event()

    # SimCord must be entered and left in one task, and pytest-asyncio would use two.
    async def keep_open():
        async with open_world(tmp_path / "hedgerow.db") as world:
            opened.set_result(world)
            await finished.wait()

    keeper = asyncio.create_task(keep_open())
    await asyncio.wait([opened, keeper], return_when=asyncio.FIRST_COMPLETED)
    yield opened.result() if opened.done() else keeper.result()
    finished.set()
    await keeper
    # The bot catches its own errors, so a test would not otherwise hear of them.
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors, errors[0].exc_info
