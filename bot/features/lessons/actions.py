"""Opening a lesson, their list, and the game that follows them."""

from functools import partial

from bot.features.lessons import attempts, screens
from bot.features.lessons.kinds import LessonTable
from bot.features.lobby.opening import lobby_here
from bot.games import game_named
from bot.screens.game import Game, Lesson
from bot.screens.panel import panel, panel_in_play
from bot.screens.parts import Answer, Control, Screen
from bot.screens.table_parts import unless_unposted
from bot.tables.flow import lobby
from bot.tables.model.visitor import Visitor
from bot.tables.play import SeatView
from bot.tables.service.access import Tables
from bot.tables.service.opening import Location, Opener
from bot.tables.service.people import People
from bot.tables.service.positions import in_place_of_the_last
from bot.tables.service.storage import Storage
from data.rows import Seat
from render.language import say


def _gentle_computer() -> Seat:
    return Seat(0, None, f"{lobby.COMPUTER}1", "beginner")


async def learn(
    tables: Tables, opener: Opener, people: People, storage: Storage, visitor: Visitor, game: str
) -> Screen:
    """The first lesson itself, until one has been passed."""
    taught, person = game_named(game), await people.person(visitor.id)
    if any(attempts.has_passed(person, taught, each) for each in taught.lessons):
        return screens.listing(taught, person, visitor.guild_id)
    return await _begin(tables, opener, people, storage, visitor, taught, taught.lessons[0])


async def learn_pressed(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Screen:
    return await learn(tables, opener, people, storage, visitor, control.value)


async def list_pressed(people: People, visitor: Visitor, control: Control) -> Screen:
    person = await people.person(visitor.id)
    return screens.listing(game_named(control.value), person, visitor.guild_id)


async def study(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Screen:
    name, _, key = control.value.partition(" ")
    game = game_named(name)
    if lesson := attempts.lesson_named(game, key):
        return await _begin(tables, opener, people, storage, visitor, game, lesson)
    return screens.listing(game, await people.person(visitor.id), visitor.guild_id)


async def _begin(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    game: Game[SeatView],
    lesson: Lesson[SeatView],
) -> Screen:
    position, learner = lesson.position(), Seat(0, visitor.id, visitor.name)
    async with in_place_of_the_last(tables, people, storage, visitor.id, LessonTable.key):
        table = await opener.open_game(
            game.rules.name,
            [learner, _gentle_computer()] if position.reply else [learner],
            Location(visitor.guild_id),
            options=position.options,
            kind=LessonTable.key,
            setup=position.setup,
            prepare=partial(attempts.set_up, lesson=lesson),
        )
    return panel(table, visitor.id)


async def first_game(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Answer:
    """An ordinary game, which begins at once."""
    game = game_named(control.value).rules.name
    async with lobby_here(tables, opener, storage, visitor, game, {}, None) as table:
        lobby.add_seat(table, _gentle_computer())
        lobby.start(table, visitor, opener.rng)
    table = await tables.once_sent(table.row.id)
    note = unless_unposted(table, say("Your game has begun."))
    return await panel_in_play(tables, storage, table, visitor, note=note)


async def take_that_back(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    """A button of the tutorials, whose games go on."""
    note = say("Lessons have replaced the tutorial, so nothing was taken back.")
    return panel(await tables.wake(control.table, visitor), visitor.id, note)
