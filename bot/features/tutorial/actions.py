"""Beginning the tutorial. A person has one at a time."""

from bot.features.tutorial.coaching import strayed_after
from bot.features.tutorial.kind import TutorialTable
from bot.games import game_named
from bot.runtime.refusal import Refusal
from bot.screens.panel import panel
from bot.screens.parts import Control, Screen
from bot.tables.flow import ending, turns
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Location, Opener
from bot.tables.service.people import People
from data.rows import Seat
from render.language import say


async def tutorial(
    tables: Tables, opener: Opener, people: People, visitor: Visitor, game: str, lessons: int = 0
) -> Screen:
    """Begin after so many lessons."""
    taught, page = game_named(game).tutorial, ""
    async with people.alone_with(visitor.id):
        for old in await tables.of(visitor.id):
            if isinstance(old.kind, TutorialTable):
                async with tables.change(old.row.id) as old:
                    ending.finish(old, "ended")
        seats, location = [Seat(0, visitor.id, visitor.name)], Location(visitor.guild_id)
        table = await opener.open_game(
            game, seats, location, kind=TutorialTable.key, setup=taught.setup
        )
    async with tables.change_for(table.row.id, visitor) as table:
        for action, _ in taught.lessons[:lessons]:
            page = turns.press(table, table.seats[0], table.decision(table.seats[0]), action).page
    return panel(table, visitor.id, page=page)


async def back_to_the_lesson(
    tables: Tables, opener: Opener, people: People, visitor: Visitor, control: Control
) -> Screen:
    """No move can be unmade, so the lessons that were followed are played again."""
    table = await tables.look(control.table, visitor)
    if not isinstance(table.kind, TutorialTable):
        raise Refusal(say("Only a tutorial's moves can be taken back."))
    table.require_playing()
    followed = strayed_after(table)
    if followed is None:
        return panel(table, visitor.id)
    return await tutorial(tables, opener, people, visitor, table.row.game, followed)


async def tutorial_pressed(
    tables: Tables, opener: Opener, people: People, visitor: Visitor, control: Control
) -> Screen:
    return await tutorial(tables, opener, people, visitor, control.value)
