"""Quick copies of the frozen dataclasses that states are made of."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

Value = TypeVar("Value")


@cache
def _unfrozen(kind: Any) -> tuple[type, Callable[[Any], Any]]:
    """A class with the same fields, which are far quicker to set, and what reads them."""
    names = [each.name for each in fields(kind)]
    return make_dataclass(kind.__name__, names, slots=True), attrgetter(*names)


def replace(value: Value, /, **changes: Any) -> Value:
    """As in `dataclasses`, whose own would be a third of a replay.

    The class has `slots=True`, more than one field, and no base class.
    """
    kind: Any = type(value)
    unfrozen, read = _unfrozen(kind)
    copy: Value = unfrozen(*read(value))
    for name in changes:
        setattr(copy, name, changes[name])
    copy.__class__ = kind
    return copy
