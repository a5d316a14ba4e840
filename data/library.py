"""The SQLite that this Python has, which on Linux is the system's."""

import sqlite3
from contextlib import closing

# That of Debian 11 and RHEL 9.
OLDEST = (3, 34)


def sqlite_version() -> str:
    return ".".join(map(str, sqlite3.sqlite_version_info))


def sqlite_fault() -> str | None:
    """Why it will not do, in one line."""
    mend = "Use a newer system, the Docker image, or a Python that brings its own, such as uv's."
    if sqlite3.sqlite_version_info < OLDEST:
        oldest = ".".join(map(str, OLDEST))
        return f"This Python has SQLite {sqlite_version()}, and Hedgerow needs {oldest}. {mend}"
    try:
        # Before 3.38, they were there only if whoever built it asked for them.
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json(1)")
    except sqlite3.OperationalError:
        return f"This Python's SQLite lacks the JSON functions, which Hedgerow needs. {mend}"
    return None
