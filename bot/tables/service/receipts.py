"""What has been done for one press, so that even an error can be answered truthfully."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class Receipt:
    table_id: int | None = None
    saved: bool = False


_current: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


@contextmanager
def kept_on(receipt: Receipt | None) -> Iterator[None]:
    token = _current.set(receipt)
    try:
        yield
    finally:
        _current.reset(token)


def note(table_id: int | None = None, *, saved: bool = False) -> None:
    if receipt := _current.get():
        receipt.table_id, receipt.saved = table_id or receipt.table_id, saved or receipt.saved
