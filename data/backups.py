"""Dated backups in a folder: one a day by the running bot, and any that its host asks for."""

import re
from datetime import datetime
from pathlib import Path

from data import files, health
from data.files import UnusableDatabase


def _dated(path: Path, folder: Path, pattern: str) -> list[Path]:
    name = re.compile(rf"{re.escape(path.stem)}-{pattern}")
    return sorted(each for each in folder.glob("*") if name.fullmatch(each.name))


def into_folder(path: Path, folder: Path, now: datetime) -> Path:
    """Raises UnusableDatabase."""
    to = folder / f"{path.stem}-{now:%Y-%m-%d-%H%M%S}.db"
    files.back_up(path, to)
    return to


def daily(path: Path, folder: Path, kept: int, now: datetime) -> Path | None:
    """Make today's, unless it is there, and then remove the oldest. Raises UnusableDatabase."""
    to = folder / f"{path.stem}-daily-{now:%Y-%m-%d}.db"
    try:
        # Copies of a database that has been emptied must not push out the good ones.
        if to.exists() or not health.holds_anything(path):
            return None
        folder.mkdir(0o700, parents=True, exist_ok=True)
        for unfinished in _dated(path, folder, r"daily-[\d-]{10}\.db\.\d+\.part(-\w+)?"):
            unfinished.unlink()
        files.back_up(path, to)
        others = [each for each in _dated(path, folder, r"daily-[\d-]{10}\.db") if each != to]
        for old in others[: max(len(others) + 1 - kept, 0)]:
            old.unlink()
    except OSError as error:
        raise UnusableDatabase(f"{folder} cannot be written: {error.strerror}.") from error
    return to


def latest(path: Path, folder: Path) -> Path | None:
    found = _dated(path, folder, r"(daily-)?[\d-]+\.db")
    return max(found, key=lambda each: each.stat().st_mtime, default=None)
