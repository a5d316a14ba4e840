"""Beginning the tutorial. A person has one at a time."""

from bot.features.tutorial.kind import TutorialTable
from bot.games import game_named
from bot.screens.panel import panel
from bot.screens.parts import Control, Screen
from bot.tables import ending
from bot.tables.table import Visitor
from bot.tables.tables import Location, Tables
from data.rows import Seat


async def tutorial(tables: Tables, visitor: Visitor, game: str) -> Screen:
    setup = game_named(game).tutorial.setup
    async with tables.alone_with_person(visitor.id):
        for old in await tables.of(visitor.id):
            if isinstance(old.kind, TutorialTable):
                async with tables.change(old.row.id) as old:
                    ending.finish(old, "ended")
        seats, location = [Seat(0, visitor.id, visitor.name)], Location(visitor.guild_id)
        table = await tables.open_game(game, seats, location, kind=TutorialTable.key, setup=setup)
    # Through `wake`, a DM that this was pressed in becomes the tutorial's.
    return panel(await tables.wake(table.row.id, visitor), visitor.id)


async def tutorial_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return await tutorial(tables, visitor, control.value)
