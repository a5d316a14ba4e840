"""Between the classes of `rows` and SQL. Names in SQL come from those classes, never from users."""

import sqlite3
from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, TypeVar

import orjson

from data.database import Statement

Row = TypeVar("Row")
Columns = dict[str, Any]

JSON_COLUMNS = frozenset(
    {"options", "setup", "result", "draft", "queue", "votes", "told", "move", "plan_news"}
    | {"detail", "channels", "seeds", "quiet", "stood", "asked", "tips"}
    | {"agreed", "last_choices"}
)
_FLAGS = frozenset(
    {"buried", "won", "hinted", "hints_allowed", "blocked", "games_wait", "text_mode", "motion"}
    | {"is_dm", "outdated", "may_plan", "round_notice", "vacated", "changed_hands", "took_over"}
    | {"invite_only", "paused", "invitations", "threads", "greeted", "digest"}
    | {"repeats", "announced", "settled", "gone", "channel_gone", "joined_late", "covered"}
)


class _Layout(NamedTuple):
    read: Callable[[Any], tuple[Any, ...]]
    in_json: frozenset[str]
    flags: frozenset[str]


@cache
def _layout(kind: Any) -> _Layout:
    names = kind.__slots__
    return _Layout(attrgetter(*names), JSON_COLUMNS.intersection(names), _FLAGS.intersection(names))


def columns(row: Any) -> Columns:
    read, in_json, _ = _layout(row.__class__)
    values = dict(zip(row.__slots__, read(row), strict=True))
    for name in in_json:
        if values[name] is not None:
            # `list` is for named tuples.
            values[name] = orjson.dumps(values[name], list, orjson.OPT_NON_STR_KEYS).decode()
    return values


def built(kind: Callable[..., Row], found: sqlite3.Row | Columns) -> Row:
    names = tuple(found.keys())
    values = [*found.values()] if isinstance(found, dict) else [*found]
    read, in_json, flags = _reading(kind, names)
    for index in in_json:
        if values[index] is not None:
            values[index] = orjson.loads(values[index])
    for index in flags:
        values[index] = bool(values[index])
    return read(values)  # type: ignore[no-any-return]


@cache
def _reading(
    kind: Any, names: tuple[str, ...]
) -> tuple[Callable[[list[Any]], Any], list[int], list[int]]:
    """What makes a row of these columns' values, and which of them are JSON and which flags."""
    _, in_json, flags = _layout(kind)
    places = {name: index for index, name in enumerate(names)}
    if not hasattr(kind, "table_id"):
        places.pop("table_id", None)
    in_order = itemgetter(*(places.get(name, 0) for name in kind.__slots__))

    def by_name(values: list[Any]) -> Any:
        return kind(**{name: values[index] for name, index in places.items()})

    def by_place(values: list[Any]) -> Any:
        return kind(*in_order(values))

    # That is far quicker, but needs every column.
    read = by_place if places.keys() == set(kind.__slots__) else by_name
    return (
        read,
        [*map(places.__getitem__, in_json & {*places})],
        [*map(places.__getitem__, flags & {*places})],
    )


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
