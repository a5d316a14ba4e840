"""The presses with which a host changes a lobby."""

from collections.abc import Callable

from bot.features.lobby import choosing, settings
from bot.features.lobby.options import options_of, read
from bot.runtime.refusal import Refusal
from bot.screens.names import LONGEST_NAME
from bot.screens.parts import Control, Form, Screen, number
from bot.tables.flow import lobby
from bot.tables.model.clock import PACES
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from engine.rules import Json
from render.language import say, translated


def shown(table: Table, visitor: Visitor, page: str = "") -> Screen:
    words = settings.how_to_start(table, visitor)
    if page == "computers":
        return settings.computers(table, words)
    return settings.page(table, visitor, words)


async def show(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.require_host(table, visitor)
    return shown(table, visitor, control.value)


async def refused(tables: Tables, visitor: Visitor, control: Control, refusal: Refusal) -> Screen:
    """A refusal would take the place of the host's settings, so they come back under it."""
    table = await tables.look(control.table, visitor)
    if control.shared or not lobby.may_change(table, visitor):
        raise refusal
    return [f"⚠️ {translated(refusal.args[0])}", *settings.page(table, visitor, "")]


async def _change(
    tables: Tables,
    visitor: Visitor,
    control: Control,
    change: Callable[[Table], object],
    page: str = "",
) -> Screen:
    try:
        async with tables.change_for(control.table, visitor) as table:
            change(table)
    except Refusal as refusal:
        return await refused(tables, visitor, control, refusal)
    return shown(table, visitor, page)


def _choose(table: Table, visitor: Visitor, choice: str) -> Json:
    """Tell what to remember of it."""
    lobby.require_host(table, visitor)
    match choice.split(" ", 1):
        case ["game", game]:
            choosing.set_game(table, visitor, game)
            return {"game": game}
        case ["option", option]:
            game, chosen = table.row.game, dict([read(option)])
            lobby.set_game(table, visitor, game, options_of(game, table.row.options | chosen))
            return choosing.its_options(table)
        case ["pace", pace] if pace in PACES:
            lobby.set_pace(table, visitor, PACES[pace])
            return {"pace": pace}
        case ["seats", seats]:
            choosing.set_seats(table, visitor, None if seats == "any" else number(seats))
            return {"seats": table.row.wanted_seats}
        case ["invite-only", "on" | "off" as switch]:
            lobby.set_invite_only(table, visitor, switch == "on")
            return {"invite_only": table.row.invite_only}
        case ["computer", "add"]:
            lobby.add_computer(table, visitor)
            return {}
    raise Refusal(say("I do not know that setting."))


async def choose(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    try:
        async with tables.change_for(control.table, visitor) as table:
            was_shut = table.row.invite_only
            choosing.remember(table, visitor, _choose(table, visitor, control.value))
            if was_shut:
                await choosing.tell_watchers(storage, table)
    except Refusal as refusal:
        return await refused(tables, visitor, control, refusal)
    return shown(table, visitor, "computers" if control.value == "computer add" else "")


async def allow_hints(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    def change(table: Table) -> None:
        lobby.allow_hints(table, visitor, control.value == "on")
        choosing.remember(table, visitor, {"hints": table.row.hints_allowed})

    return await _change(tables, visitor, control, change)


async def set_level(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    level, _, key = control.value.partition(" ")
    return await _change(
        tables, visitor, control, lambda t: lobby.set_level(t, visitor, key, level), "computers"
    )


async def remove_computer(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return await _change(
        tables, visitor, control, lambda table: lobby.remove_computer(table, visitor), "computers"
    )


async def ask_name(tables: Tables, visitor: Visitor, control: Control) -> Form:
    table = await tables.look(control.table, visitor)
    lobby.require_host(table, visitor)
    answer, label = Control("lobby-rename", table.row.id), say("What to call the table")
    return Form(say("Rename"), label, answer, table.row.name, LONGEST_NAME)


async def rename(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return await _change(
        tables, visitor, control, lambda table: choosing.set_name(table, visitor, control.value)
    )
