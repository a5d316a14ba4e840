"""The tutorial: a private table with no channel, and one for each person at a time."""

from bot.actions.finding import game_named
from bot.screens.panel import panel
from bot.screens.parts import Control, Screen
from bot.tables import ending, lobby
from bot.tables.table import Visitor
from bot.tables.tables import Tables


async def tutorial(tables: Tables, visitor: Visitor, game: str) -> Screen:
    chosen = game_named(game)
    async with tables.lock(("person", visitor.id)):
        for old in await tables.of(visitor.id):
            if old.row.kind == "tutorial":
                async with tables.change(old.row.id) as old:
                    ending.finish(old, "ended")
        async with tables.create(visitor, game, {}, None, kind="tutorial") as table:
            lobby.start(table, visitor, tables.rng, chosen.tutorial.setup)
    return panel(table, visitor.id)


async def tutorial_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return await tutorial(tables, visitor, control.value)
