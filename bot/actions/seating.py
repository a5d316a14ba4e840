"""Leaving, taking a seat, coming back, voting and ending."""

from bot.actions import opening
from bot.actions.finding import number, table_here
from bot.screens.panel import panel, place, with_play
from bot.screens.parts import Button, Control, Row, Screen
from bot.tables import seats, votes
from bot.tables.table import Table, Visitor
from bot.tables.tables import Tables


def _asking(question: str, yes: str, verb: str, table: Table) -> Screen:
    buttons = [
        Button(yes, Control(verb, table.row.id), "danger"),
        Button("Cancel", Control("cancel", table.row.id)),
    ]
    return [question, Row(buttons)]


async def cancel(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return ["Nothing has changed."]


async def ask_leave(tables: Tables, visitor: Visitor) -> Screen:
    table = await table_here(tables, visitor)
    table.require_seat(visitor.id)
    if not table.playing:
        return await opening.leave(tables, visitor, Control("leave-lobby", table.row.id))
    question = (
        f"Leave the game in {place(table)}? A stand-in plays your seat until somebody takes it. "
        "For a break, use `/garden away`."
    )
    return _asking(question, "Leave the game", "leave", table)


async def leave(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change(control.table, visitor) as table:
        table.require_playing()
        seats.abandon(table, table.require_seat(visitor.id))
    return ["You have left the game."]


async def take(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change(control.table, visitor) as table:
        seats.take(table, visitor, number(control.value))
    return panel(table, visitor.id, "The seat is yours.")


async def back(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.look(control.table, visitor)
    table.require_playing()
    seat = table.require_seat(visitor.id)
    if table.moving(seat) and not table.away(seat):
        return panel(table, visitor.id, "You are not away, so nothing has changed.")
    if table.away(seat):
        await tables.change_person(visitor.id, away_until=table.now)
    async with tables.visit(control.table, visitor) as table:
        table.require_playing()
        seats.come_back(table, table.require_seat(visitor.id))
    return panel(table, visitor.id, "Welcome back.")


async def go_on(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        tally = votes.go_on(table, visitor, number(control.value))
    if tally.carried:
        return panel(table, visitor.id, "The game goes on, with a stand-in until they are back.")
    return with_play(f"Your vote is in: {tally.votes} of the {tally.needed} needed.", table.row.id)


def _as_seen_by(table: Table, visitor: Visitor) -> Visitor:
    """Managing a channel counts only for that channel's game."""
    visitor.may_manage = visitor.may_manage and visitor.channel_id == table.row.channel_id
    return visitor


async def ask_end(tables: Tables, visitor: Visitor, control: Control | None = None) -> Screen:
    table = await (tables.look(control.table, visitor) if control else table_here(tables, visitor))
    if votes.may_end_at_once(table, _as_seen_by(table, visitor)):
        question = f"End the game in {place(table)} for everybody? This cannot be undone."
        return _asking(question, "End the game", "end", table)
    question = (
        f"End the game in {place(table)}? It takes {votes.to_end(table).needed} of its players."
    )
    return _asking(question, "Vote to end the game", "end", table)


async def end(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change(control.table, visitor) as table:
        votes.end(table, _as_seen_by(table, visitor))
    if not table.open:
        return ["The game is ended."]
    tally = votes.to_end(table)
    return [
        f"Your vote is in: {tally.votes} of the {tally.needed} needed. The others can vote on the "
        "table message until this round ends."
    ]
