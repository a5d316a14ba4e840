"""The `hedgerow` command. Discord is always a stand-in here."""

import asyncio
import json
from pathlib import Path

import aiohttp
import discord
import pytest
from PIL import Image

from bot.app import Hedgerow
from bot.chat import registration
from bot.host.settings import Settings, read_settings
from tests.bot.terminal import TOKEN, hedgerow, one_line

CASES = Path(__file__).parents[1] / "cases"
CASE = json.loads((CASES / "seedkeepers.jsonl").read_text("utf-8").splitlines()[0])
RECORD = CASE["record"]

pytestmark = pytest.mark.usefixtures("home")


def replayed(record, *flags, encoding="utf-8"):
    text = record if isinstance(record, str) else json.dumps(record, indent=1)
    Path("game.json").write_text(text, encoding, newline="\r\n")
    return hedgerow("replay", "game.json", *flags)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_prints_the_result(encoding):
    result = replayed(RECORD, "--json", encoding=encoding)
    assert json.loads(result.stdout) == CASE["checks"][-1]["result"]


def test_replay_prints_the_gardens_for_a_person():
    player = CASE["checks"][-1]["result"]["players"][0]
    text = " ".join(replayed(RECORD).stdout.split())
    assert f"{RECORD['players'][0]}: {player['score']} points" in text
    assert " ".join(player["garden"]) in text


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (RECORD | {"moves": RECORD["moves"][:1] * 2}, "move 2: "),
        (RECORD | {"moves": [7]}, "move 1: "),
        (RECORD | {"game": "chess"}, "unknown game 'chess'"),
        (RECORD | {"setup": {}}, "deck"),
        ("", "empty"),
        ("{", "not JSON"),
    ],
)
def test_replay_names_what_is_wrong(record, cause):
    assert cause in one_line(replayed(record))


@pytest.mark.long
@pytest.mark.parametrize("level", ["beginner", "casual", "Regular", "skilled", "expert"])
@pytest.mark.parametrize("cases", ["seedkeepers-friends", "cottage"])
def test_autoplay_adds_so_many_legal_moves_and_the_same_each_time(cases, level):
    record = json.loads((CASES / f"{cases}.jsonl").read_text("utf-8").splitlines()[0])["record"]
    record |= {"moves": record["moves"][:9], "note": "kept"}
    Path("game.json").write_text(json.dumps(record))
    arguments = ("autoplay", "game.json", "--level", level, "--seed", "7", "--moves", "3")
    longer = json.loads(hedgerow(*arguments).stdout)
    assert longer == json.loads(hedgerow(*arguments).stdout)
    assert len(longer["moves"]) == 12
    assert longer | {"moves": longer["moves"][:9]} == record
    assert replayed(longer).exit_code == 0


def test_replay_draws_a_time_lapse_or_the_last_picture():
    for name, kind, frames in (("a.gif", "GIF", 5), ("a.png", "PNG", 1)):
        assert replayed(RECORD, "--picture", name).exit_code == 0
        with Image.open(name) as drawn:
            assert (drawn.format, min(drawn.n_frames, 5)) == (kind, frames)
    assert "cannot be written" in one_line(replayed(RECORD, "--picture", "no/folder.png"))
    assert ".gif or .png" in one_line(replayed(RECORD, "--picture", "game.json"))
    assert "seats are 0 to" in one_line(replayed(RECORD, "--picture", "a.gif", "--seat", "11"))


def test_autoplay_goes_on_to_the_end():
    Path("game.json").write_text(json.dumps(RECORD | {"moves": []}))
    whole = hedgerow("autoplay", "game.json").stdout
    assert json.loads(replayed(whole, "--json").stdout)["over"]


def test_replay_names_a_file_that_it_cannot_read():
    assert "lost.json cannot be read" in one_line(hedgerow("replay", "lost.json"))


def test_the_example_names_every_setting_and_changes_none(tmp_path):
    example = (Path(__file__).parents[2] / ".env.example").read_text("utf-8")
    assert all(f"\n{name.upper()}=" in example for name in Settings.model_fields)
    defaults = read_settings()
    Path(".env").write_text(example)
    assert read_settings() == defaults
    assert hedgerow("has-token").exit_code == 3


def test_run_without_a_token_or_with_a_bad_setting_says_so(monkeypatch):
    assert "DISCORD_TOKEN is not set" in one_line(hedgerow("run"))
    monkeypatch.setenv("HEDGEROW_LOG_LEVEL", "loud")
    assert "HEDGEROW_LOG_LEVEL" in one_line(hedgerow("run"))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(discord.LoginFailure(), "rejected"), (aiohttp.ClientConnectionError(), "network")],
)
def test_run_gives_one_line_when_it_cannot_log_in(monkeypatch, fault, cause):
    async def log_in(http, token):
        raise fault

    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(discord.http.HTTPClient, "static_login", log_in)
    line = one_line(hedgerow("run"))
    assert cause in line
    assert TOKEN not in line


@pytest.mark.long
def test_run_prints_an_invitation_with_the_least_permissions(monkeypatch):
    async def log_in(bot, token):
        bot._connection.application_id = 42
        monkeypatch.setattr(registration, "to_register", lambda tree: asyncio.sleep(0))
        await bot.setup_hook()

    async def connect(bot):
        pass

    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(Hedgerow, "login", log_in)
    monkeypatch.setattr(Hedgerow, "connect", connect)
    least = discord.Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        attach_files=True,
        create_public_threads=True,
        read_message_history=True,
    )
    link = hedgerow("run").stdout.split()[-1]
    assert "client_id=42" in link
    assert f"permissions={least.value}" in link
