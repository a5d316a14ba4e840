"""The states of the tables that were used last. Replaying their moves gives the same, slower."""

import io
import pickle
from collections import OrderedDict
from typing import Any, NamedTuple

from isal import isal_zlib

from bot.tables.play import GameState
from data.rows import Move
from engine.values import pickled_as

# So many are kept as they are, at some 60 KB each.
STATES_KEPT = 128
# Older ones are packed into a twentieth of that, and are quicker to unpack than to replay.
PACKED_BYTES = 8_000_000


class Kept(NamedTuple):
    moves: list[Move]
    state: GameState | None


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        return pickled_as(value)


class KeptStates:
    def __init__(self) -> None:
        self._whole: OrderedDict[int, Kept] = OrderedDict()
        # One that is unpacked stays here too, until it changes.
        self._packed: OrderedDict[int, bytes] = OrderedDict()
        self._size = 0

    def get(self, table_id: int) -> Kept:
        if table_id not in self._whole and table_id in self._packed:
            self._keep_whole(table_id, pickle.loads(isal_zlib.decompress(self._packed[table_id])))
        return self._whole.get(table_id) or Kept([], None)

    def keep(self, table_id: int, moves: list[Move], state: GameState) -> None:
        if table_id not in self._whole or self._whole[table_id].state is not state:
            self._size -= len(self._packed.pop(table_id, b""))
        self._keep_whole(table_id, Kept([*moves], state))

    def _keep_whole(self, table_id: int, kept: Kept) -> None:
        self._whole[table_id] = kept
        self._whole.move_to_end(table_id)
        if len(self._whole) > STATES_KEPT:
            self._pack(*self._whole.popitem(last=False))

    def _pack(self, table_id: int, kept: Kept) -> None:
        if table_id not in self._packed:
            _Packer(file := io.BytesIO()).dump(kept)
            self._packed[table_id] = packed = isal_zlib.compress(file.getvalue())
            self._size += len(packed)
        self._packed.move_to_end(table_id)
        while self._size > PACKED_BYTES:
            self._size -= len(self._packed.popitem(last=False)[1])
