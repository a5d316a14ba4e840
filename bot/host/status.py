"""`hedgerow status`, and the file in which the running bot says how it is."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from bot.chat.standing import QUARANTINED
from bot.host import volumes
from bot.host.settings import Settings
from data import backups, files, health
from engine.words import counted

# Seconds: how often the bot writes its file, and after how long that counts as silence.
REPORT_EVERY, SILENCE = 15, 60
OVERDUE = 5 * 60
# Times in a row.
KEEPS_FAILING = 3
STALE_BACKUP = 2 * 24 * 3600

Grade = Literal["ok", "note", "FAULT"]


class Line(NamedTuple):
    grade: Grade
    subject: str
    words: str


class Report(NamedTuple):
    connected: bool
    can_save: bool
    # Why the last daily backup failed, if it did.
    backup_trouble: str | None
    # Why Discord has not taken the slash commands, if it has not.
    commands_refused: str | None = None
    # Whether Discord lets the bot write to nobody new.
    quarantined: bool = False
    # Why an alert has not reached the owner.
    undelivered: str | None = None


def _file(database: Path) -> Path:
    return Path(f"{database.resolve()}.status")


def write_report(database: Path, report: Report | None) -> None:
    """If it cannot be written it is removed, since an old one would say that all is well."""
    file, part = _file(database), Path(f"{_file(database)}.part")
    try:
        if report:
            part.write_text(json.dumps(report))
            part.replace(file)
            return
    except OSError:
        pass
    for each in (file, part):
        with suppress(OSError):
            each.unlink()


def _report(database: Path) -> Report | None:
    try:
        if abs(time.time() - _file(database).stat().st_mtime) <= SILENCE:
            return Report(*json.loads(_file(database).read_text()))
    except (OSError, ValueError, TypeError):
        pass
    return None


def lines(settings: Settings) -> Iterator[Line]:
    """Raises UnusableDatabase."""
    path = settings.hedgerow_database
    if not path.exists():
        yield Line("FAULT", "Bot", f"stopped. There is no database at {path} yet.")
        return
    running = files.is_claimed(path)
    report = _report(path) if running else None
    yield _bot(running=running, report=report)
    yield from _refusals(report) if report else ()
    trouble = health.write_trouble(path)
    if report and not report.can_save:
        trouble = trouble or "the bot's last write failed"
    if trouble:
        yield Line("FAULT", "Database", f"cannot be written: {trouble}.")
    else:
        yield Line("ok", "Database", "can be written.")
    yield from _disk(path)
    yield from _counts(health.counts(path, int(time.time()) - OVERDUE))
    if failing := health.failing_jobs(path, KEEPS_FAILING):
        which = (
            f"{kind}{f' of server {key}' if key else ''}, {times} times"
            for kind, key, times in failing[:20]
        )
        yield Line("note", "Jobs failing", f"{'; '.join(which)}. The log says why.")
    yield _backup(settings, report)
    yield from _copies(settings)
    if report and report.undelivered:
        mend = "They must share a server with the bot, and allow DMs from it"
        yield Line(
            "note", "Alerts", f"one has not reached its owner: {report.undelivered}. {mend}."
        )


def _bot(*, running: bool, report: Report | None) -> Line:
    if not running:
        return Line("FAULT", "Bot", "stopped.")
    if report is None:
        return Line("FAULT", "Bot", "running, but it is starting, hangs, or cannot write.")
    if not report.connected:
        return Line("FAULT", "Bot", "running, and not connected to Discord.")
    return Line("ok", "Bot", "running and connected.")


def _refusals(report: Report) -> Iterator[Line]:
    """They are notes, since a restart would mend neither."""
    if reason := report.commands_refused:
        then = "Games and any earlier commands work, and the bot tries again"
        yield Line("note", "Commands", f"not registered. {then}. The reason: {reason}")
    if report.quarantined:
        yield Line("note", "Quarantine", QUARANTINED)


def _disk(path: Path) -> Iterator[Line]:
    if (free := health.scarce_room(path)) is not None:
        yield Line("note", "Disk", f"nearly full, with {free // 10**6} MB free.")
    if warning := volumes.warning(path):
        yield Line("note", "Disk", warning)


def _counts(counts: health.Counts) -> Iterator[Line]:
    games = f"{counts.running} running, {counts.lobbies} in a lobby, {counts.over} over."
    yield Line("ok", "Games", games)
    notices = f"{counts.overdue} overdue, {counts.blocked} waiting for a permission."
    yield Line("note" if counts.overdue else "ok", "Notices", notices)
    if aside := counts.set_aside:
        which = f"{counted(len(aside), 'table')}: {', '.join(map(str, aside[:20]))}"
        yield Line("note", "Set aside", f"{which}. The log says why.")
    else:
        yield Line("ok", "Set aside", "no table.")


def _backup(settings: Settings, report: Report | None) -> Line:
    folder = settings.backup_folder
    last = backups.latest(settings.hedgerow_database, folder)
    made = last.stat().st_mtime if last else 0
    words = f"none in {folder}."
    if last:
        words = f"{last}, made {datetime.fromtimestamp(made, UTC):%Y-%m-%d %H:%M} UTC."
    if report and report.backup_trouble:
        return Line("note", "Last backup", f"{words} Today's failed: {report.backup_trouble}")
    return Line("ok" if time.time() - made < STALE_BACKUP else "note", "Last backup", words)


def _copies(settings: Settings) -> Iterator[Line]:
    path, folder = settings.hedgerow_database, settings.backup_folder
    days = backups.days_kept(settings.hedgerow_backups_kept)
    # A day more, since the bot does not look every moment.
    if old := backups.older_than(days + 1, path, folder, datetime.now(UTC)):
        why = "They stay while the bot is stopped, backups fail, or it cannot remove them"
        yield Line("note", "Old copies", f"over {days} days old. {why}: {_names(old)}")
    if theirs := backups.of_the_host(path, folder):
        why = "erased data lasts in these until you delete them"
        yield Line("note", "Your copies", f"{why}: {_names(theirs)}")


def _names(paths: list[Path]) -> str:
    return ", ".join(map(str, paths))
