"""Working out the feats and rosettes of a finished game, and of those from earlier releases."""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bot.chat.messenger import Messenger
from bot.runtime.refusal import Refusal
from bot.screens.game import game_of
from bot.tables.model.table import Table, replayed
from data import club
from data.database import Statement, passes

log = logging.getLogger(__name__)

JUDGE = "judge"
# With a second's rest after so many games, presses are answered meanwhile.
AT_A_TIME = 20
# The keys of what records are kept of: a `SeatResult`'s score, and its game's own best.
SCORE, BEST = MEASURES = ("score", "best")


def _variant(table: Table) -> str:
    """Without the defaults, so that a game which gains an option keeps its records."""
    values = ((each, each.value_in(table.row.options)) for each in table.play.options)
    return json.dumps({o.key: v for o, v in values if v != o.default}, sort_keys=True)


def _earned(table: Table) -> Iterator[Statement]:
    """A rosette has to be won before a stand-in's first move, and a record with none at all.

    It is not stored when a hint was taken, so one rules out both.
    """
    row, game = table.row, game_of(table)
    for seat in table.seats:
        if seat.user_id is None or seat.hints or seat.changed_hands:
            continue
        covered = (m for m in table.moves if (m.seat, m.made_by) == (seat.number, "stand-in"))
        first = next(covered, None)
        view = table.view_after(table.moves.index(first)) if first else table.view()
        for each in game.rosettes:
            if each.earned(view, seat.number):
                yield club.add_rosette(row.id, seat.user_id, each.key, table.kind.secret_until(row))
        if row.guild_id and not first and not table.alone:
            result = game.results(view)[seat.number]
            for measure, value in ((SCORE, result.score), (BEST, result.best)):
                yield club.add_feat(row.id, seat.user_id, measure, value, _variant(table))


async def finished(table: Table) -> list[Statement]:
    return [*_earned(table)] if table.kind.counts else []


def _replay(table: Table) -> list[Statement]:
    """A game that can no longer be played through earns nothing."""
    try:
        if table.row.rules_version != table.rules.version:
            raise LookupError(f"It has version {table.row.rules_version} of its rules")
        return [*_earned(replace(table, state=replayed(table.play, table.stored, table.moves)))]
    except Exception as fault:
        if passes(fault):
            raise
        log.warning("Table %s is left out of records and rosettes: %r", table.row.id, fault)
        return []


async def catch_up(messenger: Messenger, _: int) -> int | None:
    """It posts nothing, and leaves the cache of states to the games that are being played."""
    table_ids = await messenger.storage.read(club.unjudged, AT_A_TIME)
    changes = [*map(club.judged, table_ids)]
    for table_id in table_ids:
        # One may have been erased meanwhile.
        with suppress(Refusal):
            changes += await asyncio.to_thread(_replay, await messenger.tables.unplayed(table_id))
    await messenger.storage.write(*changes)
    return messenger.storage.clock() + 1 if len(table_ids) == AT_A_TIME else None
