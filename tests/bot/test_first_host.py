"""Writing `.env`, the privacy policy, and machines on which the bot must not begin."""

import shutil
import sqlite3
import stat
import subprocess
from pathlib import Path

import pytest

from bot.host import settings, volumes
from data import files, health
from tests.bot.terminal import TOKEN, hedgerow, one_line

pytestmark = pytest.mark.usefixtures("home")
ENV = Path(".env")


@pytest.mark.parametrize(
    ("given", "command"), [([], "run"), (["--version"], "--version"), (["--help"], "--help")]
)
def test_the_run_script_starts_no_bot_for_a_question(given, command):
    """Its `hedgerow` has a token, and only says what it was asked."""
    shutil.copy(Path(__file__).parents[2] / "run", "run")
    for folder in ("scripts", "bin"):
        Path(folder).mkdir()
    Path("scripts/environment.sh").write_text('venv="$root"; need() { :; }')
    Path("bin/hedgerow").write_text('#!/bin/sh\necho "$1"')
    Path("bin/hedgerow").chmod(0o700)
    asked = subprocess.run(["./run", *given], capture_output=True, text=True, check=True)
    assert asked.stdout.split()[-1] == command


def test_setup_without_a_terminal_says_so():
    assert "no terminal" in one_line(hedgerow("setup"))
    assert not ENV.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Grüße\nOTHER='a b'", "# Grüße\nOTHER='a b'\nDISCORD_TOKEN={}\n"),
        ("A=1\r\n", "A=1\r\nDISCORD_TOKEN={}\r\n"),
        ("DISCORD_TOKEN=\r\n\r\nA=1\r\n", "DISCORD_TOKEN={}\r\n\r\nA=1\r\n"),
        ("A=1\nset DISCORD_TOKEN='' # here\n", "A=1\nset DISCORD_TOKEN={} # here\n"),
        (
            "export discord_token = 'old' # mine\n",
            "# export discord_token = 'old' # mine\nexport DISCORD_TOKEN={}\n",
        ),
        ('DISCORD_TOKEN="old\n"\nA=1', '# DISCORD_TOKEN="old\n# "\nDISCORD_TOKEN={}\nA=1'),
        ('A="1\nDISCORD_TOKEN=b"\n', 'A="1\nDISCORD_TOKEN=b"\nDISCORD_TOKEN={}\n'),
        (f"DISCORD_TOKEN=a\nDISCORD_TOKEN={TOKEN}", "DISCORD_TOKEN=a\nDISCORD_TOKEN={}"),
        (
            "#DISCORD_TOKEN=a\nOLD_BOTS_DISCORD_TOKEN=b\n",
            "#DISCORD_TOKEN=a\nOLD_BOTS_DISCORD_TOKEN=b\nDISCORD_TOKEN={}\n",
        ),
        (
            "DISCORD_TOKEN=a\nDISCORD_TOKEN=b",
            "DISCORD_TOKEN=a\n# DISCORD_TOKEN=b\nDISCORD_TOKEN={}",
        ),
    ],
)
def test_a_token_is_saved_privately_and_nothing_else_is_lost(before, after, encoding):
    ENV.write_bytes(before.encode(encoding))
    ENV.chmod(0o644)
    settings.save("DISCORD_TOKEN", TOKEN)
    assert ENV.read_bytes().decode() == after.format(TOKEN)
    assert (settings.read_settings().token, stat.S_IMODE(ENV.stat().st_mode)) == (TOKEN, 0o600)


def test_a_link_stays_a_link_and_a_folder_is_left_alone():
    ENV.mkdir()
    with pytest.raises(settings.BadSettings, match="cannot be written"):
        settings.save("DISCORD_TOKEN", TOKEN)
    assert [*Path().iterdir()] == [ENV]
    ENV.rmdir()
    ENV.symlink_to("secrets")
    settings.save("DISCORD_TOKEN", TOKEN)
    assert ENV.is_symlink() and TOKEN in Path("secrets").read_text()


def test_the_policy_has_this_hosts_contact_and_settings_and_no_secret():
    assert "--contact" in one_line(hedgerow("privacy"))
    plain = hedgerow("privacy", "--contact", "wren@example.org").stdout
    assert "wren@example.org" in plain and "Your Discord user id" in plain
    assert "keeps 7 backups" in plain and "Other services" not in plain
    assert "hedgerow privacy" not in plain and "](" not in plain
    ENV.write_text(
        f"DISCORD_TOKEN={TOKEN}\nHEDGEROW_CONTACT=Wren on Discord\nHEDGEROW_BACKUPS_KEPT=30\n"
        "HEDGEROW_HEARTBEAT_URL=https://hush.example\nHEDGEROW_DISCORD_API=https://hush.example"
    )
    own = hedgerow("privacy").stdout
    assert all(each in own for each in ("Wren on Discord", "30 days old", "a proxy", "a monitor"))
    assert not any(each in own for each in (TOKEN, "hush", "7 days"))
    ENV.write_text("HEDGEROW_CONTACT=Wren\nHEDGEROW_BACKUPS_KEPT=0")
    assert "no daily backups" in hedgerow("privacy").stdout


@pytest.mark.parametrize(
    "address",
    ["https://a.example/hush", "a.example/hush", "ftp://hush", "http://a:hush", "http://[hush"],
)
def test_the_heartbeats_address_is_checked_and_never_shown(address):
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\nHEDGEROW_HEARTBEAT_URL={address}")
    result = hedgerow("doctor", "--offline")
    assert "HEDGEROW_HEARTBEAT_URL" in result.stdout and "hush" not in result.output
    assert result.exit_code == (0 if address.startswith("https") else 1)


@pytest.mark.parametrize(
    "text",
    [
        "HEDGEROW_CONTACT=WrenDISCORD_TOKEN=hush",
        'HEDGEROW_CONTACT="Wren\nHEDGEROW_HEARTBEAT_URL=https://a.example/hush"',
        "HEDGEROW_DATABASE=DISCORD_TOKEN=hush",
    ],
)
def test_a_secret_that_has_run_into_another_setting_is_not_printed(text):
    ENV.write_text(f"# Mine\n\n{text}")
    assert "line 3 runs into another setting" in one_line(hedgerow("privacy"))
    assert "hush" not in hedgerow("doctor", "--offline").output


@pytest.mark.parametrize("address", ["https://a.example/hush/api", "https://[hush]/api"])
def test_a_proxys_address_stays_out_of_a_bug_report(address):
    ENV.write_text(f"HEDGEROW_DISCORD_API={address}")
    output = hedgerow("doctor", "--offline").output
    assert "HEDGEROW_DISCORD_API" in output and "hush" not in output


def test_a_proxys_address_with_a_password_is_refused_in_one_line():
    ENV.write_text("HEDGEROW_DISCORD_API=http://wren:hush@127.0.0.1/api")
    line = one_line(hedgerow("status"))
    assert "no name or password" in line and "hush" not in line


@pytest.fixture
def hosted(monkeypatch):
    """If a guard fails, the bot finds nothing to connect to."""
    monkeypatch.setattr("bot.host.hosting._set_up_logging", lambda *_: None)
    monkeypatch.setattr("bot.host.hosting._serve", lambda *_: pytest.fail("It started"))
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\nHEDGEROW_DATABASE='my data/games.db'")
    return Path("my data/games.db").absolute()


def test_too_old_a_sqlite_is_refused_in_one_line(hosted, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 33, 9))
    assert "has SQLite 3.33.9, and Hedgerow needs 3.34" in one_line(hedgerow("run"))
    assert "FAULT Machine" in hedgerow("doctor", "--offline").stdout
    with pytest.raises(files.UnusableDatabase):
        files.migrate(hosted)
    assert not hosted.parent.exists()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 0))
    assert hedgerow("doctor", "--offline").exit_code == 0


@pytest.mark.parametrize("platform", volumes.PLATFORMS, ids=lambda each: each.name)
def test_no_new_database_is_made_off_a_volume(platform, hosted, monkeypatch):
    def mount(folder, kind):
        place = str(folder).replace(" ", r"\040")
        Path("mounts").write_text(f"/dev/vda / ext4 rw 0 0\n/dev/vdb {place} {kind} rw 0 0\n")
        monkeypatch.setenv("RAILWAY_VOLUME_MOUNT_PATH", str(folder) if kind == "ext4" else "")

    monkeypatch.setattr(volumes, "MOUNTS", Path("mounts"))
    mount(hosted.parent, "tmpfs")
    assert hedgerow("doctor", "--offline").exit_code == 0
    monkeypatch.setenv(platform.variable, "1")
    for folder, kind in ((hosted.parent, "tmpfs"), (Path("my").absolute(), "ext4")):
        mount(folder, kind)
        assert platform.remedy in one_line(hedgerow("run"))
    assert hedgerow("doctor", "--offline").exit_code == 1
    assert not hosted.parent.exists()
    mount(hosted.parent, "ext4")
    assert "ok    Machine" in hedgerow("doctor", "--offline").stdout
    mount("/elsewhere", "ext4")
    files.migrate(hosted)
    assert "note  Machine" in hedgerow("doctor", "--offline").stdout
    assert platform.remedy in hedgerow("status").stdout


def test_the_status_tells_of_a_disk_that_is_nearly_full(hosted, monkeypatch):
    files.migrate(hosted)
    monkeypatch.setattr(health, "SPARE_ROOM", 0)
    assert "Disk" not in hedgerow("status").stdout
    monkeypatch.setattr(health, "SPARE_ROOM", 10**18)
    assert "note  Disk: nearly full" in hedgerow("status").stdout
