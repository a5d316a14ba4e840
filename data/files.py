"""The SQLite file as a whole: its migrations, its backups, and who is using it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

MIGRATIONS = Path(__file__).parent / "migrations"


class UnusableDatabase(Exception):
    """A file cannot be used. The message is one line that says why."""


@contextmanager
def _faults_of(path: Path, deed: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UnusableDatabase(f"{path} cannot be {deed}: {reason}.") from error


def _opened(path: Path, mode: str) -> closing[sqlite3.Connection]:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    return closing(sqlite3.connect(address, uri=True, isolation_level=None))


def _scripts() -> list[Path]:
    return sorted(MIGRATIONS.glob("*.sql"))


def _schema(path: Path, connection: sqlite3.Connection) -> int:
    """The number of migrations that a file has had."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if version > len(_scripts()):
        raise UnusableDatabase(f"{path} was written by a newer Hedgerow. Upgrade this one.")
    if (version or names) and not (version and "pulse" in names):
        raise UnusableDatabase(f"{path} is another program's database.")
    return version


def migrate(path: Path) -> None:
    """Create the file or bring it up to date, each migration whole or not at all."""
    with _faults_of(path, "opened"):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        with _opened(path, "ro") as connection:
            version = _schema(path, connection)
        if 0 < version < len(_scripts()):
            back_up(path, path.with_name(f"{path.name}.schema-{version}.backup"))
        with _opened(path, "rw") as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(_scripts()[version:], version + 1):
                sql = script.read_text("utf-8")
                connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
            # SQLite opens a read-only file without complaint.
            connection.executescript("BEGIN; UPDATE pulse SET at = at; ROLLBACK;")


def examine(path: Path) -> int:
    """Check a whole file without changing it, and return its schema. Raises UnusableDatabase."""
    with _faults_of(path, "read"):
        path.stat()
        with _opened(path, "ro") as connection:
            version = _schema(path, connection)
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise UnusableDatabase(f"{path} is damaged: {' '.join(verdict.split())}.")
    return version


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other processes from running on a database. The claim ends with this process."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False)
    with _faults_of(path, "opened"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise UnusableDatabase(
                f"Another Hedgerow is running on {path}. Stop it first."
            ) from None
    try:
        yield
    finally:
        lock.release()


def _copy(source: Path, beside: Path) -> Path:
    """A consistent copy, as one file on the disk, under a name of its own."""
    copy = beside.with_name(f"{beside.name}.{os.getpid()}.part")
    copy.touch(0o600)
    try:
        with _opened(source, "ro") as old, _opened(copy, "rw") as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
    except BaseException:
        copy.unlink()
        raise
    return copy


def back_up(path: Path, to: Path) -> None:
    """Safe while the bot runs. It replaces an older backup, and no other kind of file."""
    with _faults_of(path, "read"):
        path.stat()
        with _opened(path, "ro") as connection:
            _schema(path, connection)
    with _faults_of(to, "written"):
        if to.exists() and to.stat().st_size:
            with to.open("rb") as existing:
                header = existing.read(19)
            # A database in use has a 2 here, for its write-ahead log.
            if not header.startswith(b"SQLite format 3") or header[18] != 1:
                raise UnusableDatabase(f"{to} is there already, and is not a backup.")
            examine(to)
        _copy(path, to).replace(to)


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place, and return where the old database is kept."""
    with claimed(path), _faults_of(path, "replaced"):
        if not examine(backup):
            raise UnusableDatabase(f"{backup} is empty, and so is not a backup.")
        path = path.resolve()
        copy, kept = _copy(backup, path), None
        if path.exists():
            kept = path.with_name(f"{path.name}.replaced-{time.time_ns() // 10**6}")
            path.rename(kept)
        for suffix in ("-wal", "-shm"):
            log = Path(f"{path}{suffix}")
            if log.exists():
                log.rename(f"{kept}{suffix}") if kept else log.unlink()
        copy.rename(path)
        return kept
