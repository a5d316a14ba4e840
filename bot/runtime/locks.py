"""A lock for each key, kept only while it is in use."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        # A lock belongs to one event loop, and a module's `Locks` can outlive that.
        return self._locks.setdefault((asyncio.get_running_loop(), key), asyncio.Lock())
