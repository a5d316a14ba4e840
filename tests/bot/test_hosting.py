"""Settings as people save them, the doctor, backups and restoring."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.host.settings import read_settings
from data import files
from tests.bot.terminal import TOKEN, hedgerow, one_line

pytestmark = pytest.mark.usefixtures("home")


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'export DISCORD_TOKEN = "{}" ',
        "discord_token='Bot {}'",
        "DISCORD_TOKEN= bot  {} # from the Bot page",
        "  SET Discord_Token=\u201c{}\u201d",
    ],
)
def test_a_token_is_read_as_people_save_it(line, encoding):
    Path(".env").write_text(f"# Mine\n\n{line.format(TOKEN)}\n", encoding, newline="\r\n")
    assert read_settings().token == TOKEN
    assert hedgerow("has-token").exit_code == 0


def test_the_environment_wins_over_the_file(monkeypatch):
    Path(".env").write_text("HEDGEROW_LOG_LEVEL=error\nHEDGEROW_DATABASE='a b.db'")
    monkeypatch.setenv("HEDGEROW_LOG_LEVEL", " debug ")
    settings = read_settings()
    assert (settings.hedgerow_log_level, settings.hedgerow_database) == ("DEBUG", Path("a b.db"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"\n\n{TOKEN}", "line 3 is not NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", "line 1 is not NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "unclosed quote"),
        (f"DISCORD_TOKN={TOKEN}", "Is it DISCORD_TOKEN?"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "characters that no token has"),
        ('HEDGEROW_DATABASE="C:\\new\\table.db"', "single quotes"),
        ("HEDGEROW_DISCORD_API=http://proxy.example", "must be https"),
        ("# \udce9", "Save it as UTF-8"),
        pytest.param("#" * 100_001, "larger than", id="large"),
    ],
)
def test_the_doctor_names_what_is_wrong_with_a_setting_and_never_the_token(text, cause):
    Path(".env").write_text(text, errors="surrogateescape")
    result = hedgerow("doctor", "--offline")
    assert result.exit_code == 1
    assert cause in result.stdout
    assert TOKEN not in result.output


def test_offline_the_doctor_prints_the_settings_and_examines_the_database():
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nHEDGEROW_DATABASE=games.db")
    result = hedgerow("doctor", "--offline")
    assert (result.exit_code, Path("games.db").exists()) == (0, False)
    assert "DISCORD_TOKEN=(hidden)\n  HEDGEROW_DATABASE=games.db" in result.stdout
    files.migrate(Path("games.db"))
    assert "Database: sound" in hedgerow("doctor", "--offline").stdout
    with Path("games.db").open("r+b") as file:
        file.seek(4096 * 3)
        file.write(b"frost" * 1000)
    assert "hedgerow restore" in hedgerow("doctor", "--offline").stdout


async def test_a_backup_of_a_running_bot_restores_to_a_game_that_goes_on(world, monkeypatch):
    (wren,) = await world.game(1)
    planting = await wren.pick()
    monkeypatch.setenv("HEDGEROW_DATABASE", str(world.path))
    for _ in range(2):
        assert hedgerow("backup", "copy.db").exit_code == 0
    backed_up = dump(world.path)
    await wren.play()
    await wren.tend()
    await world.stop()
    later = dump(world.path)
    kept = hedgerow("restore", "copy.db").stdout.split()[-1]
    assert (dump(world.path), dump(kept)) == (backed_up, later)
    await world.restart()
    assert not (await wren.press("do plant 1-2", planting)).refusal
    assert world.draft(wren) == {"plant": [[1, 2]]}


def test_backup_and_restore_destroy_nothing(monkeypatch):
    monkeypatch.setenv("HEDGEROW_DATABASE", "games.db")
    assert "games.db cannot be read" in one_line(hedgerow("backup", "copy.db"))
    files.migrate(Path("games.db"))
    before = dump("games.db")
    Path("notes.txt").write_text("Sow the beans in May.")
    Path("empty.db").touch()
    for arguments, cause in (
        (("backup", "games.db"), "not a backup"),
        (("backup", "notes.txt"), "not a backup"),
        (("backup", "no/folder.db"), "cannot be written"),
        (("restore", "notes.txt"), "not a database"),
        (("restore", "empty.db"), "is empty"),
        (("restore", "lost.db"), "cannot be read"),
    ):
        assert cause in one_line(hedgerow(*arguments))
    hedgerow("backup", "copy.db")
    with files.claimed(Path("games.db")):
        assert "Another Hedgerow is running" in one_line(hedgerow("restore", "copy.db"))
    assert (dump("games.db"), Path("notes.txt").read_text()) == (before, "Sow the beans in May.")
