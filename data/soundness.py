"""What can be wrong with a database that SQLite opens without complaint."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"


def of_the_length(path: Path, connection: sqlite3.Connection) -> str | None:
    """SQLite reads whatever is missing from a last page as zeros."""
    # Only SQLite may open the file: closing it would drop all of this process's locks on it.
    (page,) = connection.execute("PRAGMA page_size").fetchone()
    return "its end is cut off" if path.stat().st_size % page else None


def of_the_file(path: Path, connection: sqlite3.Connection, scripts: Sequence[Path]) -> str | None:
    """`scripts` are the migrations that it claims to have had."""
    if fault := of_the_length(path, connection):
        return fault
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return " ".join(verdict.split())
    with closing(sqlite3.connect(":memory:")) as model:
        for script in scripts:
            model.executescript(script.read_text("utf-8"))
        missing = set(model.execute(_TABLES)) - set(connection.execute(_TABLES))
    return f"its table {min(missing)[0]} is missing" if missing else None


def of_the_games(connection: sqlite3.Connection) -> str | None:
    """Zeros inside a value pass SQLite's check. A game that is set aside is known to be damaged."""
    tables = {name for (name,) in connection.execute(_TABLES)}
    known = "SELECT table_id FROM set_aside" if "set_aside" in tables else ""
    for table, key, column in (("moves", "table_id", "move"), ("tables", "id", "setup")):
        zeros = f"instr(CAST({column} AS BLOB), x'00')"
        sql = f"SELECT {key} FROM {table} WHERE {zeros} AND {key} NOT IN ({known}) LIMIT 1"
        if table in tables and (found := connection.execute(sql).fetchone()):
            return f"part of game {found[0]} has been overwritten"
    return None
