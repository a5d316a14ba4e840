"""Hints and reviews."""

from functools import partial

from bot.actions.finding import finished_table
from bot.screens import advice
from bot.screens.parts import Control, Screen
from bot.tables import outbox, thinking
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables

HINTED = "hinted"


async def hint(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        table.require_playing()
        seat = table.require_seat(visitor.id)
        if not table.gives_hints:
            raise Refusal("This game is played without hints.")
        if seat.turn is None:
            raise Refusal("A hint is for your turn, and it is not your turn.")
        if HINTED not in seat.told:
            seat.told.append(HINTED)
            seat.hints += 1
            outbox.refresh_table(table)
    async with tables.lock(("advice", visitor.id)):
        return advice.hint(table, seat, await thinking.hint(table, seat))


async def review(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await finished_table(tables, visitor, control)
    if tables.lock(("advice", visitor.id)).locked():
        raise Refusal("I am still thinking about your last request. Try again in a moment.")
    visitor.sequel = partial(_reviewed, tables, table, visitor)
    return ["🔎 The expert is going through the game. That takes a few seconds."]


async def _reviewed(tables: Tables, table: Table, visitor: Visitor) -> Screen:
    async with tables.lock(("advice", visitor.id)):
        seat = table.seat_of(visitor.id)
        slips = await thinking.slips(table, seat) if seat else None
        return advice.review(table, await thinking.forecasts(table), slips)
