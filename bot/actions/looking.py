"""Gardens, a person's games, and help."""

from bot.actions.finding import number, table_here
from bot.games import DEFAULT_GAME, GAMES, game_of
from bot.screens import browsing
from bot.screens.parts import Control, Screen
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables


def _gardens(table: Table, seat: int | None, visitor: Visitor) -> Screen:
    if table.state is None:
        raise Refusal("That game has not started, so there are no gardens.")
    if seat is not None and seat >= len(table.seats):
        raise Refusal("There is no such seat.")
    return browsing.gardens(table, 0 if len(table.seats) == 1 else seat, visitor.id)


async def show(tables: Tables, visitor: Visitor, player_id: int | None) -> Screen:
    table = await table_here(tables, visitor, over=True)
    seat = table.seat_of(player_id or visitor.id)
    if player_id and seat is None:
        raise Refusal("That person has no seat in this game.")
    return _gardens(table, seat.number if seat else None, visitor)


async def show_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        pass
    return _gardens(table, number(control.value) if control.value else None, visitor)


async def help_here(tables: Tables, visitor: Visitor) -> Screen:
    return _help(await tables.in_channel(visitor.channel_id), "", visitor)


async def help_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = None
    if control.table:
        async with tables.visit(control.table, visitor) as table:
            pass
    return _help(table, control.value, visitor)


def _help(table: Table | None, page: str, visitor: Visitor) -> Screen:
    game = game_of(table) if table else GAMES[DEFAULT_GAME]
    return browsing.help_page(game, page, table, visitor.id)


async def games(tables: Tables, visitor: Visitor, control: Control | None = None) -> Screen:
    page = number(control.value) if control else 0
    theirs = [t for t in await tables.of(visitor.id) if t.row.kind == "table" or not t.asleep]
    return browsing.games(theirs, visitor.id, page)
