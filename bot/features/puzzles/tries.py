"""One try at a puzzle, which is a table, and a person's count of them.

A day's tries are marks, which outlast the table and an erasure.
"""

import json
from typing import NamedTuple

from bot.features.daily.days import closes
from bot.features.puzzles import shipped
from bot.features.puzzles.order import PUZZLERS
from bot.features.puzzles.shipped import Puzzle
from bot.runtime.refusal import Refusal
from bot.screens.game import Game, game_of
from bot.tables.flow import positions
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from bot.tables.service.storage import Storage
from data import marks, puzzles
from data.rows import TableRow
from engine.phrases import phrase

TRIES = 3


class Try(NamedTuple):
    """It is stored as its table's name."""

    puzzle: int
    # None for a spare.
    day: int | None
    # From 1.
    number: int

    @classmethod
    def at(cls, row: TableRow) -> "Try":
        return cls(*json.loads(row.name))


class Tally(NamedTuple):
    spent: int
    solved: bool

    @property
    def done(self) -> bool:
        return self.solved or self.spent >= TRIES


def _mark(game: str) -> str:
    return f"{game} puzzle"


async def tally(storage: Storage, user_id: int, game: str, day: int) -> Tally:
    spent = await storage.read(marks.of, _mark(game), day, user_id, storage.clock())
    return Tally(len(spent), any(each.value for each in spent))


def numbered(game: str, number: int) -> Puzzle:
    return shipped.numbered(PUZZLERS[game].puzzles, number)


def still_shipped(row: TableRow) -> bool:
    """A release may have brought other puzzles."""
    number = Try.at(row).puzzle
    known = number < shipped.count(PUZZLERS[row.game].puzzles)
    return known and numbered(row.game, number).setup == row.setup


def puzzle_at(table: Table) -> Puzzle:
    """Raises Refusal."""
    if not still_shipped(table.row):
        raise Refusal(phrase("That puzzle has been replaced. `/garden puzzle` has today's."))
    return numbered(table.row.game, Try.at(table.row).puzzle)


def set_up(table: Table, this: Try) -> None:
    table.row.name = json.dumps(this)
    positions.make(table, numbered(table.row.game, this.puzzle).moves)


def gain(game: Game[SeatView], before: SeatView, after: SeatView) -> int:
    return game.results(after)[0].score - game.results(before)[0].score


def made(table: Table) -> bool:
    return positions.over(table, len(puzzle_at(table).moves))


def views(table: Table) -> tuple[SeatView, SeatView]:
    return positions.views(table, len(puzzle_at(table).moves))


def tally_after(table: Table) -> Tally:
    """Of a try that has been made."""
    solved = gain(game_of(table), *views(table)) >= puzzle_at(table).best
    return Tally(Try.at(table.row).number, solved)


def too_late(table: Table) -> bool:
    """A day's puzzle counts until the next day is over."""
    day = Try.at(table.row).day
    return day is not None and table.now >= closes(day + 1)


def go_on(table: Table) -> None:
    """After a press. The last spends the try."""
    day, game, user_id = Try.at(table.row).day, table.row.game, table.seats[0].user_id
    if not positions.close_if_over(table, len(puzzle_at(table).moves)):
        return
    if day is not None and user_id and not too_late(table):
        solved, lasts = tally_after(table).solved, closes(day + 1) - table.now
        table.also += marks.add(_mark(game), day, user_id, table.now, lasts, int(solved))
        table.also += [puzzles.solve(user_id, game, day)] if solved else []


async def streak_at(storage: Storage, table: Table) -> int:
    day, user_id = Try.at(table.row).day, table.seats[0].user_id
    if day is None or user_id is None:
        return 0
    return await storage.read(puzzles.streak, user_id, table.row.game, day)
