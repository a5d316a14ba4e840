"""`/garden show`, the Gardens button, and their screen."""

from bot.runtime.refusal import Refusal
from bot.screens.game import game_of
from bot.screens.names import isolated, names_of
from bot.screens.parts import Control, Menu, Option, Screen, number, rows
from bot.screens.posting import GARDEN, post_buttons
from bot.screens.table_parts import back_to_game, look_back_buttons, roll, titled
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.finding import table_here
from render.language import say


async def show(tables: Tables, visitor: Visitor, player_id: int | None) -> Screen:
    table = await table_here(tables, visitor, over=True)
    seat = table.seat_of(player_id or visitor.id)
    if player_id and seat is None:
        raise Refusal(say("That person has no seat in this game."))
    return gardens(table, seat.number if seat else None, visitor.id)


async def show_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.wake(control.table, visitor)
    return gardens(table, number(control.value) if control.value else None, visitor.id)


def gardens(table: Table, seat: int | None, viewer: int) -> Screen:
    if table.state is None:
        raise Refusal(say("That game has not started, so there are no gardens."))
    if seat is not None and seat >= len(table.seats):
        raise Refusal(say("There is no such seat."))
    table_id, names = table.row.id, names_of(table)
    screen: Screen = [game_of(table).garden(table.view(), names, seat if names[1:] else 0)]
    if len(names) > 1:
        options = [
            Option(
                isolated(name),
                Control("show", table_id, value="" if each is None else str(each)),
                chosen=each == seat,
            )
            for each, name in [(None, say("Everybody")), *enumerate(names)]
        ]
        if seat is None and table.playing:
            screen.append(roll(table))
        screen.append(Menu(say("Whose garden?"), options))
    own = table.seat_of(viewer)
    buttons = [back_to_game(table_id)] if table.playing and own else []
    if own and (seat == own.number or len(names) == 1):
        buttons += post_buttons(table, own, GARDEN)
    return titled(table, [*screen, *rows([*buttons, *look_back_buttons(table, shared=False)])])
