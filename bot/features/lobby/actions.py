"""`/garden new`, and the lobby's buttons."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.lobby import screens
from bot.games import game_named
from bot.screens.panel import panel_in_play
from bot.screens.parts import Answer, Control, Screen, when
from bot.screens.table_parts import titled, unless_unposted, way_of_telling
from bot.tables import ending, lobby, sleep
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables
from engine.rules import Json
from render.language import say


async def new(
    tables: Tables, visitor: Visitor, game: str, options: Json, pace: int | None
) -> Screen:
    chosen = game_named(game)
    for option, on in options.items():
        if on and option not in chosen.options:
            raise Refusal(say("{game} has no `{option}` option.", game=chosen.title, option=option))
    options = {option: bool(options.get(option)) for option in chosen.options}
    async with lobby_here(tables, visitor, game, options, pace) as table:
        person = table.people[visitor.id]
    opened = say(
        "Your lobby is open. Press **Start** once your friends have joined, or now to play solo."
    )
    opened = unless_unposted(await tables.once_sent(table.row.id), opened)
    return way_of_telling(person, opened) if visitor.guild_id else [opened]


@asynccontextmanager
async def lobby_here(
    tables: Tables, visitor: Visitor, game: str, options: Json, pace: int | None
) -> AsyncIterator[Table]:
    visitor.require_postable()
    async with tables.alone_in_channel(visitor.channel_id):
        old = await tables.in_channel(visitor.channel_id)
        if old and old.open:
            async with tables.change(old.row.id, visitor) as old:
                _make_way(old, visitor)
        async with tables.create(visitor, game, options, pace) as table:
            yield table


def _make_way(table: Table, visitor: Visitor) -> None:
    time = sleep.replaceable_at(table)
    if time is not None and time <= table.now:
        ending.finish(table, "ended", [table.ender(visitor)])
    elif table.open:
        sentences = (
            say("There is a game here already."),
            say("It is asleep, and can be replaced {when}.", when=when(time)) if time else None,
            say("`/garden table` brings it back, and a thread can hold another."),
        )
        raise Refusal(" ".join(filter(None, sentences)))


async def join(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    await tables.require_room(visitor.id)
    async with tables.change_for(control.table, visitor) as table:
        lobby.join(table, visitor)
    joined = way_of_telling(table.people[visitor.id], say("You are in."))
    return titled(table, joined) if visitor.guild_id is None else joined


async def leave(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.leave(table, visitor)
    return [say("You have left the lobby.")]


async def add_computer(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.add_computer(table, visitor)
    return screens.levels(table, table.seats[-1])


async def set_level(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    level, _, key = control.value.partition(" ")
    async with tables.change_for(control.table, visitor) as table:
        seat = lobby.set_level(table, visitor, key, level)
    return screens.levels(table, seat)


async def allow_hints(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.allow_hints(table, visitor, control.value == "on")
    if table.row.hints_allowed:
        return [say("Everybody may ask the expert for hints. The table shows who does.")]
    return [say("There will be no hints, unless you play solo.")]


async def remove_computer(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.remove_computer(table, visitor)
    return [say("A computer has left.")]


async def start(tables: Tables, visitor: Visitor, control: Control) -> Answer:
    async with tables.change_for(control.table, visitor) as table:
        lobby.start(table, visitor, tables.rng)
    return await panel_in_play(tables, table, visitor)
