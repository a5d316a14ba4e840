"""Dated backups in a folder, how long the bot's own copies last, and which are the host's."""

import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from data import checksum, files, health
from data.files import UnusableDatabase

log = logging.getLogger(__name__)

# However few backups are kept, a host has this long to go back on an upgrade or an accident.
LEAST_DAYS = 7

# What follows the database's name in that of a copy, and what SQLite puts beside any file.
_DAILY = r"-daily-(\d{4}-\d\d-\d\d)\.db"
_BY_HAND = r"-[\d-]+\.db"
_UPGRADE = r"\.schema-\d+\.backup"
_REPLACED = r"\.replaced-\d+"
_PART = r"\.\d+\.part"
_LOGS = "(?:-journal|-wal|-shm)"


def days_kept(kept: int) -> int:
    """The age at which any copy that the bot made by itself goes."""
    return max(kept, LEAST_DAYS)


def _named(folder: Path, start: str, pattern: str) -> list[Path]:
    name = re.compile(re.escape(start) + pattern)
    return sorted(each for each in folder.glob("*") if name.fullmatch(each.name))


def into_folder(path: Path, folder: Path, now: datetime) -> Path:
    """Raises UnusableDatabase."""
    to = folder / f"{path.stem}-{now:%Y-%m-%d-%H%M%S}.db"
    files.back_up(path, to)
    return to


def daily(path: Path, folder: Path, kept: int, now: datetime) -> Path | None:
    """Make today's if one is wanted, and unless that fails remove the bot's old copies.

    Raises UnusableDatabase.
    """
    to, made = folder / f"{path.stem}-daily-{now:%Y-%m-%d}.db", None
    try:
        # Copies of a database that has been emptied must not push out the good ones.
        if kept and not to.exists() and health.holds_anything(path):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            _remove(_named(folder, path.stem, f"{_DAILY}{_PART}{_LOGS}?"))
            files.back_up(path, to)
            made = to
            others = [each for each in _named(folder, path.stem, _DAILY) if each != to]
            _remove(others[: max(len(others) + 1 - kept, 0)])
        _remove(older_than(days_kept(kept), path, folder, now))
        if (now - _found_lost(path)).days >= days_kept(kept):
            _loss_note(path).unlink(missing_ok=True)
    except OSError as error:
        raise UnusableDatabase(f"{folder} cannot be written: {error.strerror}.") from error
    return made


def _remove(copies: list[Path]) -> None:
    for copy in copies:
        for each in (copy, *_named(copy.parent, copy.name, _LOGS)):
            try:
                each.unlink(missing_ok=True)
            except OSError as error:
                log.error("%s cannot be removed: %s", each, error.strerror)


def older_than(days: int, path: Path, folder: Path, now: datetime) -> list[Path]:
    """The copies that the bot made by itself, finished or not, so many days ago or more."""
    lost = _found_lost(path)
    return [copy for copy, made in _own(path, folder) if (now - max(made, lost)).days >= days]


def _loss_note(path: Path) -> Path:
    return path.with_name(f"{path.name}.lost")


def note_a_loss(path: Path, folder: Path) -> None:
    """Before a start. If the database is gone, its copies are all there is, and last anew."""
    with suppress(OSError):
        if not (path.exists() and path.stat().st_size) and any(_own(path, folder)):
            _loss_note(path).touch()


def _found_lost(path: Path) -> datetime:
    note = _loss_note(path)
    return datetime.fromtimestamp(note.stat().st_mtime if note.exists() else 0, UTC)


def _own(path: Path, folder: Path) -> Iterator[tuple[Path, datetime]]:
    for copy in _named(folder, path.stem, f"{_DAILY}({_PART})?{_LOGS}?"):
        # By its name, which stays as it is when the folder is copied to another disk.
        with suppress(ValueError):
            day = re.findall(_DAILY, copy.name)[-1]
            yield copy, datetime.fromisoformat(day).replace(tzinfo=UTC)
    for copy in _named(path.parent, path.name, f"{_UPGRADE}({_PART})?{_LOGS}?"):
        with suppress(FileNotFoundError):
            yield copy, datetime.fromtimestamp(copy.stat().st_mtime, UTC)


def of_the_host(path: Path, folder: Path) -> list[Path]:
    """What the host's commands left in the folder or beside the database. Not for the bot's use."""
    real, folder = path.resolve(), folder.resolve()
    found = set(_named(real.parent, real.name, f"({_REPLACED}|{_PART})"))
    live = {real, *_named(real.parent, real.name, rf"({_LOGS}|\.lock)")}
    for place in {folder, real.parent, path.parent.resolve()}:
        found.update(_named(place, path.stem, f"{_BY_HAND}({_PART})?"))
        # Under a name of the host's choosing, a backup is known by its checksum.
        for each in place.glob("*"):
            with suppress(OSError):
                if not each.is_file() or re.search(f"{_DAILY}|{_UPGRADE}", each.name):
                    continue
                if each.resolve() not in live and checksum.is_in(each):
                    found.add(each)
    return sorted(found)


def latest(path: Path, folder: Path) -> Path | None:
    found = _named(folder, path.stem, f"({_DAILY}|{_BY_HAND})")
    return max(found, key=lambda each: each.stat().st_mtime, default=None)
