"""A backup's checksum, which travels in the file. Never use this on a database that is open.

It ends one more page, after the last that SQLite knows of, and covers every byte before it. Two
marks say that it is there, so that damage to either cannot pass the file off as one without: a
label before the checksum, and a set value in the header's count of changes. SQLite carries neither
into a copy that it makes.
"""

import hashlib
import os
from pathlib import Path
from typing import BinaryIO

_LABEL, _COUNT = b"Hedgerow backup, SHA-256:", b"HgRw"
_SIZE = hashlib.sha256().digest_size
# Places in SQLite's header. It trusts its own count of pages only if the two counts agree.
_JOURNAL_AT, _COUNT_AT, _COUNT_AGAIN_AT = 18, 24, 92
_WRITE_AHEAD = b"\2\2"


def add(path: Path, page_size: int) -> None:
    with path.open("r+b") as file:
        for place in (_COUNT_AT, _COUNT_AGAIN_AT):
            file.seek(place)
            file.write(_COUNT)
        file.seek(0, os.SEEK_END)
        # A whole page, since any other length counts as cut off.
        file.write(_LABEL.rjust(page_size - _SIZE, b"\0"))
        file.write(_of_the_first(file.tell(), file))
        file.flush()
        os.fsync(file.fileno())


def is_in(path: Path) -> bool:
    with path.open("rb") as file:
        if _has(file, _COUNT_AT, _COUNT):
            return True
        # A backup that was put in place by hand, and played on, may still end with its label.
        if _has(file, _JOURNAL_AT, _WRITE_AHEAD):
            return False
        return _has(file, max(path.stat().st_size - _SIZE - len(_LABEL), 0), _LABEL)


def matches(path: Path) -> bool:
    with path.open("rb") as file:
        return _of_the_first(path.stat().st_size - _SIZE, file) == file.read()


def _has(file: BinaryIO, place: int, value: bytes) -> bool:
    file.seek(place)
    return file.read(len(value)) == value


def _of_the_first(length: int, file: BinaryIO) -> bytes:
    file.seek(0)
    digest = hashlib.sha256()
    for start in range(0, length, 2**20):
        digest.update(file.read(min(2**20, length - start)))
    return digest.digest()
