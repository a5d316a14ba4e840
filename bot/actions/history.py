"""Finished games: the list, a game round by round, and a garden's time-lapse."""

import asyncio

from bot.actions.finding import finished_table, number
from bot.actions.standing import whose
from bot.screens import history
from bot.screens.parts import Control, Screen
from bot.tables.table import DAY, Refusal, Table, Visitor
from bot.tables.tables import Tables
from data import results


async def games(tables: Tables, visitor: Visitor, user_id: int, page: int = 0) -> Screen:
    size = history.GAMES_ON_A_PAGE
    found = await results.latest(
        tables.database, whose(visitor, user_id), size + 1, skip=min(page, 10**6) * size
    )
    return history.games(found[:size], user_id, page, tables.clock() // DAY, more=len(found) > size)


async def games_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    user_id, _, page = control.value.partition(" ")
    return await games(tables, visitor, number(user_id), number(page))


def _place(table: Table, visitor: Visitor, value: str) -> tuple[int, int]:
    """The round and the seat that a control names: unless it does, the last and one's own."""
    round_, _, seat = value.partition(" ")
    own = table.seat_of(visitor.id) or table.seats[0]
    place = number(round_ or str(table.moves[-1].round)), number(seat or str(own.number))
    if place[1] >= len(table.seats) or all(move.round != place[0] for move in table.moves):
        raise Refusal("That game has no such round or seat.")
    return place


async def look_back(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await finished_table(tables, visitor, control)
    return await asyncio.to_thread(history.round_, table, *_place(table, visitor, control.value))


async def timelapse(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await finished_table(tables, visitor, control)
    person = table.people[visitor.id]
    if person.text_mode or not person.motion:
        raise Refusal("A time-lapse needs motion on, and text mode off, in `/garden settings`.")
    return await asyncio.to_thread(history.growing, table, _place(table, visitor, control.value)[1])
