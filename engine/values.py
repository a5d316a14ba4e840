"""Changed copies of the frozen dataclasses that states are made of."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from itertools import repeat
from operator import attrgetter, call
from typing import Any, TypeVar

Value = TypeVar("Value")


@cache
def _slots(kind: Any) -> tuple[Callable[[Any], Any], dict[str, Any]]:
    names = [each.name for each in fields(kind)]
    return attrgetter(*names), {name: getattr(kind, name).__set__ for name in names}


def replace(value: Value, /, **changes: Any) -> Value:
    """As in `dataclasses`, whose own would be a third of a replay. The class has `slots=True`."""
    kind: Any = type(value)
    read, setters = _slots(kind)
    copy: Value = object.__new__(kind)
    [*map(call, setters.values(), repeat(copy), read(value))]
    for name, each in changes.items():
        setters[name](copy, each)
    return copy
