"""Between the classes of `rows` and SQL. Names in SQL come from those classes, never from users."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Any, TypeVar

from data.database import Statement

Row = TypeVar("Row")
Columns = dict[str, Any]

JSON_COLUMNS = frozenset(
    {"options", "setup", "result", "draft", "queue", "votes", "told", "move", "plan_news"}
    | {"detail", "channels", "seeds"}
)
_FLAGS = frozenset(
    {"buried", "won", "hinted", "hints_allowed", "blocked", "games_wait", "text_mode", "motion"}
    | {"is_dm", "outdated", "may_plan", "round_notice", "vacated", "changed_hands", "took_over"}
    | {"invite_only", "paused", "invitations", "threads", "greeted"}
    | {"repeats", "announced", "settled", "gone"}
)


_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def columns(row: Any) -> Columns:
    values = {name: getattr(row, name) for name in row.__slots__}
    for name in JSON_COLUMNS.intersection(values):
        if values[name] is not None:
            values[name] = _as_json(values[name])
    return values


def built(kind: type[Row], found: sqlite3.Row | Columns) -> Row:
    values = dict(found)
    if not hasattr(kind, "table_id"):
        values.pop("table_id", None)
    for name in JSON_COLUMNS.intersection(values):
        if values[name] is not None:
            values[name] = json.loads(values[name])
    for name in _FLAGS.intersection(values):
        values[name] = bool(values[name])
    return kind(**values)


def insert(table: str, values: Columns, conflict: str = "") -> Statement:
    marks = ", ".join("?" * len(values))
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks}) {conflict}"
    return sql, tuple(values.values())


def update(table: str, key: Mapping[str, int], values: Columns) -> Statement:
    changes = ", ".join(f"{name} = ?" for name in values)
    return f"UPDATE {table} SET {changes} WHERE {_where(key)}", (*values.values(), *key.values())


def delete(table: str, key: Mapping[str, int]) -> Statement:
    return f"DELETE FROM {table} WHERE {_where(key)}", tuple(key.values())


def _where(key: Mapping[str, int]) -> str:
    return " AND ".join(f"{name} = ?" for name in key)
