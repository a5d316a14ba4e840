"""A retry: a private table with a game's deal, and its moves as far as one turn.

It is named by that game's id and the number of the turn's first move. Computers that never move
hold the other seats, so that it keeps nothing about anybody else.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.features.advice import review_screens as screens
from bot.features.advice import weighing
from bot.runtime.refusal import Refusal
from bot.screens.footer import packed
from bot.screens.game import game_of
from bot.screens.kinds import PositionKind
from bot.screens.parts import Button, Control, Screen
from bot.tables.flow import ending, lobby, positions
from bot.tables.model.table import Table
from bot.tables.service.access import Tables
from bot.tables.service.opening import Location, Opener
from data.rows import Seat, TableRow
from render.language import say, translated


class _Source(NamedTuple):
    table_id: int
    number: int

    @classmethod
    def of(cls, retry: Table) -> "_Source":
        return cls(*map(int, retry.row.name.split()))


async def own_turn(game: Table, seat: Seat, number: int) -> weighing.OwnTurn:
    """Raises Refusal."""
    for turn in await asyncio.to_thread(weighing.own_turns, game, seat):
        if turn.number == number:
            return turn
    raise Refusal(say("That is not a turn that you played."))


async def begin(opener: Opener, game: Table, seat: Seat, number: int) -> Table:
    def set_up(retry: Table) -> None:
        retry.row.name = f"{game.row.id} {number}"
        positions.make(retry, (each.move for each in game.moves[: number - 1]))

    order = [Seat(0, None, f"{lobby.COMPUTER}{n}", "beginner") for n in range(1, len(game.seats))]
    order.insert(seat.number, Seat(0, seat.user_id, seat.name))
    return await opener.open_game(
        game.row.game,
        order,
        Location(game.row.guild_id),
        options=game.row.options,
        kind=RetryTable.key,
        setup=game.row.setup,
        prepare=set_up,
    )


def _seat(retry: Table) -> int:
    return next(seat.number for seat in retry.seats if not seat.level)


def _is_played(retry: Table) -> bool:
    return positions.turn_is_played(retry, _Source.of(retry).number - 1, _seat(retry))


async def _judged(tables: Tables, retry: Table) -> Screen:
    source, seat = _Source.of(retry), _seat(retry)
    game = await tables.look(source.table_id)
    then = await own_turn(game, game.seats[seat], source.number)
    moves = [each.move for each in positions.own_moves(retry, source.number - 1, seat)]
    try:
        opinions = [await weighing.weigh(game, each) for each in (then, then._replace(moves=moves))]
    except Refusal as refusal:
        return _waiting(retry, f"{say('What you did was saved.')} {translated(refusal.args[0])}")
    return screens.retried(game, *opinions)


def _waiting(retry: Table, why: str) -> Screen:
    refresh = Button(say("Refresh"), Control("play", retry.row.id))
    return [why, *packed([refresh, screens.to_the_review(_Source.of(retry).table_id)])]


class RetryTable(PositionKind, key="retry"):
    def name(self, row: TableRow) -> str:
        return ""

    def where(self, table: Table) -> str:
        return say("your retry")

    def label(self, table: Table) -> str:
        return say("A retry, which changes no result")

    def lead(self, table: Table) -> str:
        turn = game_of(table).turn_name(table.view(table.seats[_seat(table)]))
        task = say("**{turn}**, as you saw it then. Find a better move.", turn=turn)
        others = say("Computers hold the other seats here.") if table.seats[1:] else None
        return " ".join(filter(None, ("> 🔁", task, others)))

    def buttons(self, table: Table) -> list[Button]:
        return [screens.to_the_review(_Source.of(table).table_id)]

    def pressed(self, table: Table) -> None:
        if table.playing and _is_played(table):
            ending.finish(table, "ended")

    def closed(self, table: Table, *, just_now: bool) -> Screen:
        """Never the position that followed, which has what the player could not see."""
        if not _is_played(table):
            again = screens.retry_button(say("Try again"), *_Source.of(table))
            return [say("That retry is over."), *packed([again, *self.buttons(table)])]
        return _waiting(table, say("🔎 The expert is weighing your turn."))

    def sequel(self, tables: Tables, table: Table) -> Callable[[], Awaitable[Screen]] | None:
        return partial(_judged, tables, table) if _is_played(table) else None
