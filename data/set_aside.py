"""Tables that cannot be read, and what can still be read of them."""

import json
from typing import Any

from data.columns import JSON_COLUMNS, built
from data.database import Database, Statement
from data.rows import Departure, Ender, Move, Notice, Seat, Stored, TableRow

# What stands in for a value that cannot be read. Any other is an empty list.
_BLANK = {
    "options": "{}",
    "draft": "{}",
    "move": "{}",
    "detail": "{}",
    "setup": None,
    "result": None,
}


def add(table_id: int, now: int) -> Statement:
    return "INSERT OR IGNORE INTO set_aside VALUES (?, ?)", (table_id, now)


def put_back(table_id: int, lost: int, now: int) -> list[Statement]:
    """Its clocks are owed the time that it has lost."""
    sql = "UPDATE tables SET downtime = downtime - ?, due_at = ? WHERE id = ?"
    return [("DELETE FROM set_aside WHERE table_id = ?", (table_id,)), (sql, (lost, now, table_id))]


async def every(database: Database) -> dict[int, int]:
    """Each table, with the time since which it has been set aside."""
    return {each[0]: each[1] for each in await database.read("SELECT * FROM set_aside")}


async def any_open(database: Database) -> bool:
    # CROSS has it go through the few that are set aside, and not through every open table.
    sql = "SELECT 1 FROM set_aside CROSS JOIN tables ON id = table_id WHERE status IN (?, ?)"
    return bool(await database.read(sql, "lobby", "playing"))


async def _salvaged(database: Database, table: str, kind: type[Any], where: str) -> list[Any]:
    columns = await database.read(f"SELECT name, type FROM pragma_table_info('{table}')")
    # As bytes, since text that is not UTF-8 cannot be fetched.
    names = (f"CAST({n} AS BLOB) AS {n}" if sort == "TEXT" else n for n, sort in columns)
    found = []
    for row in await database.read(f"SELECT {', '.join(names)} FROM {table} WHERE {where}"):
        values = {
            n: v.decode(errors="replace") if isinstance(v, bytes) else v
            for n, v in dict(row).items()
        }
        for name in JSON_COLUMNS.intersection(values):
            blank = _BLANK.get(name, "[]")
            try:
                sound = isinstance(json.loads(values[name]), list if blank == "[]" else dict)
            except (ValueError, TypeError, RecursionError):
                sound = False
            values[name] = values[name] if sound else blank
        found.append(built(kind, values))
    return found


async def load(database: Database, table_id: int) -> Stored | None:
    """Whatever cannot be read is blank. Only changes are ever saved, so it stays as it is."""
    rows = await _salvaged(database, "tables", TableRow, f"id = {int(table_id)}")
    if not rows:
        return None
    its = f"table_id = {int(table_id)}"
    return Stored(
        rows[0],
        await _salvaged(database, "seats", Seat, f"{its} ORDER BY number"),
        await _salvaged(database, "moves", Move, f"{its} ORDER BY number"),
        await _salvaged(database, "outbox", Notice, f"{its} ORDER BY number"),
        await _salvaged(database, "departures", Departure, f"{its} ORDER BY rowid"),
        enders=await _salvaged(database, "enders", Ender, f"{its} ORDER BY name"),
    )
