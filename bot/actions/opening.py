"""Opening a table, and the lobby's buttons."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.actions.finding import game_named
from bot.actions.playing import panel_in_play
from bot.screens.names import named
from bot.screens.panel import place
from bot.screens.parts import Button, Control, Row, Screen, when
from bot.tables import ending, lobby, outbox, sleep
from bot.tables.play import LEVELS
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables
from data.rows import Seat
from engine.rules import Json
from engine.words import listed


async def new(
    tables: Tables, visitor: Visitor, game: str, options: Json, pace: int | None
) -> Screen:
    chosen = game_named(game)
    for option, on in options.items():
        if on and option not in chosen.options:
            raise Refusal(f"{chosen.title} has no `{option}` option.")
    options = {option: bool(options.get(option)) for option in chosen.options}
    async with _lobby_here(tables, visitor, game, options, pace):
        pass
    return [
        "Your lobby is open. Press **Start** once your friends have joined, or now to play solo."
    ]


async def rematch(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    old = await tables.look(control.table, visitor)
    old.require_seat(visitor.id)
    row = old.row
    if old.open or row.kind != "table":
        raise Refusal("A rematch follows a table's game once it is over.")
    if visitor.guild_id != row.guild_id:
        raise Refusal(f"Press **Rematch** on the game's last message, in {place(old)}.")
    here = await tables.in_channel(visitor.channel_id)
    if here and here.row.status == "lobby" and here.row.game == row.game:
        return await join(tables, visitor, Control("join", here.row.id))
    async with _lobby_here(tables, visitor, row.game, row.options, row.pace) as table:
        invited = [named(seat.name) for seat in lobby.repeat(table, old)]
    told = f" I am inviting {listed(invited)}." if invited else ""
    return [f"Your lobby is open.{told} Press **Start** when you are ready."]


@asynccontextmanager
async def _lobby_here(
    tables: Tables, visitor: Visitor, game: str, options: Json, pace: int | None
) -> AsyncIterator[Table]:
    visitor.require_postable()
    async with tables.lock(("channel", visitor.channel_id)):
        old = await tables.in_channel(visitor.channel_id)
        if old and old.open:
            async with tables.change(old.row.id, visitor) as old:
                _make_way(old)
        async with tables.create(visitor, game, options, pace) as table:
            yield table


def _make_way(table: Table) -> None:
    time = sleep.replaceable_at(table)
    if time is not None and time <= table.now:
        ending.finish(table, "ended")
    elif table.open:
        asleep = f" It is asleep, and can be replaced {when(time)}." if time else ""
        raise Refusal(
            f"There is a game here already.{asleep} `/garden table` brings it back, and a thread "
            "can hold another."
        )


async def join(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    await tables.require_room(visitor.id)
    async with tables.visit(control.table, visitor) as table:
        lobby.join(table, visitor)
    return ["You are in. I will tell you when it is your turn; `/garden settings` says how."]


async def leave(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        lobby.leave(table, visitor)
    return ["You have left the lobby."]


async def add_computer(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        lobby.add_computer(table, visitor)
    return _levels(table, table.seats[-1])


async def set_level(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    level, _, name = control.value.partition(" ")
    async with tables.visit(control.table, visitor) as table:
        seat = lobby.set_level(table, visitor, name, level)
    return _levels(table, seat)


def _levels(table: Table, seat: Seat) -> Screen:
    buttons = [
        Button(
            level.capitalize(),
            Control("level", table.row.id, value=f"{level} {seat.name}"),
            "primary" if level == seat.level else "secondary",
            disabled=level == seat.level,
        )
        for level in LEVELS
    ]
    return [
        f"{seat.name} has joined, and plays at the level **{seat.level}**.\n"
        "-# A newcomer can beat the beginner. The expert is very hard to beat.",
        Row(buttons),
    ]


async def allow_hints(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        lobby.allow_hints(table, visitor, control.value == "on")
    if table.row.hints_allowed:
        return ["Everybody may ask the expert for hints. The table shows who does."]
    return ["There will be no hints, unless you play solo."]


async def remove_computer(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        lobby.remove_computer(table, visitor)
    return ["A computer has left."]


async def start(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        lobby.start(table, visitor, tables.rng)
    return await panel_in_play(tables, table, visitor)


async def bring_table(tables: Tables, visitor: Visitor) -> Screen:
    """Post the table message anew, or move here a game of the visitor's whose channel is gone."""
    visitor.require_postable()
    async with tables.lock(("channel", visitor.channel_id)):
        table = await tables.in_channel(visitor.channel_id)
        if not (table and table.open):
            table = await _without_a_channel(tables, visitor)
        async with tables.visit(table.row.id, visitor) as table:
            if not table.open:
                raise Refusal("That game is over.")
            table.row.channel_id, table.row.place = visitor.channel_id, visitor.place
            table.row.buried = True
            outbox.refresh_table(table)
            outbox.unblock(table)
    return ["Here is the table."]


async def _without_a_channel(tables: Tables, visitor: Visitor) -> Table:
    for table in await tables.of(visitor.id):
        row = table.row
        if (row.kind, row.channel_id, row.guild_id) == ("table", None, visitor.guild_id):
            return table
    raise Refusal("There is no game here. `/garden new` opens one.")
