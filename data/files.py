"""The SQLite file as a whole: its migrations, its backups, and who is using it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from data import checksum, library, soundness

MIGRATIONS = Path(__file__).parent / "migrations"


# Beside a running bot, a copy goes to the disk so many pages at a time, and rests so many times as
# long as each took. Every move would wait for one large flush.
PAGES_AT_ONCE, REST = 250, 3


class UnusableDatabase(Exception):
    """A file cannot be used. The message is one line that says why."""


class Damaged(UnusableDatabase):
    """A backup would mend it."""


@contextmanager
def _faults_of(path: Path, deed: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        reason = getattr(error, "strerror", None) or error
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        broken = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        raise (Damaged if broken else UnusableDatabase)(
            f"{path} cannot be {deed}: {reason}."
        ) from error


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
    if (version or names) and not (version > 0 and "pulse" in names):
        raise UnusableDatabase(f"{path} is another program's database.")
    return version


def _require_no_folder(path: Path) -> None:
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise UnusableDatabase(f"{path} is {'a folder' if path.is_dir() else 'no ordinary file'}.")


def migrate(path: Path) -> None:
    """Create the file or bring it up to date, each migration whole or not at all."""
    if fault := library.sqlite_fault():
        raise UnusableDatabase(fault)
    _require_no_folder(path)
    with _faults_of(path, "opened"):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        with _opened(path, "ro") as connection:
            version = _schema(path, connection)
        if 0 < version < len(_scripts()):
            # One damaged game must not keep the others from an upgrade.
            _back_up(path, path.with_name(f"{path.name}.schema-{version}.backup"), games=False)
        with _opened(path, "rw") as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(_scripts()[version:], version + 1):
                sql = script.read_text("utf-8")
                connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
            # SQLite opens a read-only file without complaint.
            connection.executescript("BEGIN; UPDATE pulse SET at = at; ROLLBACK;")


def examine(path: Path) -> int:
    """Check a whole file without changing it, and return its schema. Raises UnusableDatabase."""
    return _examined(path, path, games=True)


def _examined(path: Path, called: Path, *, games: bool) -> int:
    _require_no_folder(path)
    with _faults_of(called, "read"):
        path.stat()
        with _opened(path, "ro") as connection:
            version = _schema(called, connection)
            fault = soundness.of_the_file(path, connection, _scripts()[:version])
            if version and games and not fault:
                fault = soundness.of_the_games(connection)
    if fault:
        raise Damaged(f"{called} is damaged: {fault}.")
    return version


def _lock(path: Path, patience: float) -> FileLock:
    return FileLock(f"{path.resolve()}.lock", timeout=patience)


def is_claimed(path: Path) -> bool:
    with _faults_of(path, "opened"):
        # Made by another user, the lock's file could keep the bot from starting.
        if not Path(_lock(path, 0).lock_file).exists():
            return False
        try:
            with _lock(path, 0):
                return False
        except Timeout:
            return True


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other processes from running on a database. The claim ends with this process."""
    # `is_claimed` may be holding it for a moment.
    lock = _lock(path, 0.3)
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


def _gently(old: sqlite3.Connection, new: sqlite3.Connection, file: BinaryIO) -> None:
    began = time.monotonic()

    def rest(*_: int) -> None:
        nonlocal began
        os.fsync(file)
        time.sleep(min(REST * (time.monotonic() - began), 1))
        began = time.monotonic()

    # Outside a transaction it would begin again after each of the bot's writes.
    old.executescript("BEGIN; SELECT count(*) FROM sqlite_master;")
    old.backup(new, pages=PAGES_AT_ONCE, progress=rest)


def _copy(source: Path, beside: Path, *, in_use: bool = False) -> Path:
    """A consistent copy, as one file on the disk, under a name of its own."""
    copy = beside.with_name(f"{beside.name}.{os.getpid()}.part")
    copy.touch(0o600)
    try:
        with copy.open("r+b") as file, _opened(source, "ro") as old, _opened(copy, "rw") as new:
            _gently(old, new, file) if in_use else old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
    except BaseException:
        copy.unlink()
        raise
    return copy


def back_up(path: Path, to: Path) -> None:
    """Safe while the bot runs. A sound copy replaces an older backup, and no other kind of file."""
    _back_up(path, to, games=True, in_use=True)


def _back_up(path: Path, to: Path, *, games: bool, in_use: bool = False) -> None:
    _require_no_folder(path)
    with _faults_of(path, "read"):
        path.stat()
        with _opened(path, "ro") as connection:
            if not _schema(path, connection):
                raise UnusableDatabase(f"{path} is empty, so there is nothing to back up.")
            # A copy would make up the missing end with zeros.
            if fault := soundness.of_the_length(path, connection):
                raise Damaged(f"{path} is damaged: {fault}.")
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    with _faults_of(to, "written"):
        if to.exists() and to.stat().st_size:
            with to.open("rb") as existing:
                header = existing.read(19)
            # A database in use has a 2 here, for its write-ahead log.
            if not header.startswith(b"SQLite format 3") or header[18] != 1:
                raise UnusableDatabase(f"{to} is there already, and is not a backup.")
            _examined(to, to, games=False)
        copy = _copy(path, to, in_use=in_use)
        try:
            checksum.add(copy, page_size)
            _examined(copy, path, games=games)
            copy.replace(to)
        finally:
            copy.unlink(missing_ok=True)


def _require_unchanged(backup: Path) -> None:
    """An earlier release's backup has no checksum, and nor has a database copied by hand."""
    _require_no_folder(backup)
    with _faults_of(backup, "read"):
        if checksum.is_in(backup) and not checksum.matches(backup):
            raise Damaged(f"{backup} is damaged: it does not match its checksum.")


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place, and return where the old database is kept."""
    _require_no_folder(path)
    with claimed(path), _faults_of(path, "replaced"):
        _require_unchanged(backup)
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
