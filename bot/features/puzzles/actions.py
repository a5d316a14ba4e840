"""Listing the puzzles, opening a try, and sharing."""

from functools import partial

from bot.features.puzzles import order, posts, screens, tries
from bot.features.puzzles.kind import PuzzleTable
from bot.features.puzzles.order import PUZZLERS
from bot.features.puzzles.shipped import WEEKDAYS
from bot.features.puzzles.tries import Try
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.screens.panel import panel, panel_in_play
from bot.screens.parts import Answer, Control, Screen, number
from bot.tables.mail import outbox
from bot.tables.model.flags import Flag
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Location, Opener
from bot.tables.service.people import People
from bot.tables.service.positions import discard
from bot.tables.service.storage import Storage
from data import puzzles
from data import tables as stored_tables
from data.rows import Seat
from render.language import say

# A person's latest try at each of a game's puzzles, by its day, or None for the spare.
Kept = dict[int | None, Table]


async def _kept(tables: Tables, storage: Storage, user_id: int, game: str) -> Kept:
    """Any that can no longer be played or shared is deleted. The caller is alone with them."""
    kept, yesterday = Kept(), storage.clock() // DAY - 1
    for table_id in await storage.read(stored_tables.of_kind, user_id, PuzzleTable.key):
        if (await tables.unplayed(table_id)).row.game == game:
            table = await tables.look(table_id, even_aside=True)
            day = Try.at(table.row).day
            if table.aside or not tries.still_shipped(table.row) or (day or yesterday) < yesterday:
                await discard(tables, table_id)
            else:
                kept[day] = table
    return kept


async def _unfinished(storage: Storage, user_id: int, game: str, day: int, kept: Kept) -> bool:
    tally = await tries.tally(storage, user_id, game, day)
    return bool(tally.spent or day in kept) and not tally.done


async def _begin(
    tables: Tables, opener: Opener, visitor: Visitor, game: str, this: Try, kept: Kept
) -> Screen:
    if this.day in kept:
        await discard(tables, kept[this.day].row.id)
    table = await opener.open_game(
        game,
        [Seat(0, visitor.id, visitor.name)],
        Location(visitor.guild_id),
        kind=PuzzleTable.key,
        setup=tries.numbered(game, this.puzzle).setup,
        prepare=partial(tries.set_up, this=this),
    )
    return panel(table, visitor.id)


def _game_and_number(control: Control) -> tuple[str, int]:
    game, _, rest = control.value.partition(" ")
    if game not in PUZZLERS:
        raise Refusal(say("I do not know that button."))
    return game, number(rest)


async def listing(
    tables: Tables,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control | None = None,
) -> Screen:
    async with people.alone_with(visitor.id):
        return await _listing(tables, storage, visitor.id)


async def _listing(tables: Tables, storage: Storage, user_id: int, note: str = "") -> Screen:
    day, every = storage.clock() // DAY, []
    for game in PUZZLERS:
        tally = await tries.tally(storage, user_id, game, day)
        kept = await _kept(tables, storage, user_id, game)
        earlier = await _unfinished(storage, user_id, game, day - 1, kept)
        streak = await storage.read(puzzles.streak, user_id, game, day if tally.done else day - 1)
        every.append(screens.Progress(game, tally, streak, earlier))
    return screens.listing(day, every, note)


async def today(
    tables: Tables, opener: Opener, people: People, storage: Storage, visitor: Visitor, game: str
) -> Answer:
    control = Control("puzzle", value=f"{game} {storage.clock() // DAY}")
    return await of_a_day(tables, opener, people, storage, visitor, control)


async def of_a_day(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Answer:
    """The try in hand, or else the next, or else the answer. Yesterday's only if it was begun."""
    game, day = _game_and_number(control)
    async with people.alone_with(visitor.id):
        kept, age = await _kept(tables, storage, visitor.id, game), storage.clock() // DAY - day
        # Read after the table, so that a try which has just closed is in it.
        tally, table = await tries.tally(storage, visitor.id, game, day), kept.get(day)
        if age and not (age == 1 and (table or tally.spent)):
            return await _listing(tables, storage, visitor.id, say("That day's puzzle is over."))
        if table and (table.playing or tally.solved):
            table = await tables.wake(table.row.id, visitor)
            return await panel_in_play(tables, storage, table, visitor)
        puzzle = order.daily(await order.own_seed(storage, opener.rng), game, day)
        if tally.done:
            return screens.answer(game, Try(puzzle, day, tally.spent), table, visitor)
        return await _begin(tables, opener, visitor, game, Try(puzzle, day, tally.spent + 1), kept)


async def another(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Screen:
    """The spare after their last, so that none comes twice before all have come."""
    game, difficulty = _game_and_number(control)
    if not 1 <= difficulty <= WEEKDAYS:
        raise Refusal(say("I do not know that button."))
    spares = order.spares(await order.own_seed(storage, opener.rng), game, difficulty)
    async with people.alone_with(visitor.id):
        kept = await _kept(tables, storage, visitor.id, game)
        last = Try.at(kept[None].row).puzzle if None in kept else None
        index = spares.index(last) + 1 if last in spares else opener.rng.randrange(len(spares))
        this = Try(spares[index % len(spares)], None, 1)
        return await _begin(tables, opener, visitor, game, this, kept)


async def spare_again(
    tables: Tables, opener: Opener, people: People, visitor: Visitor, control: Control
) -> Screen:
    async with people.alone_with(visitor.id):
        table = await tables.look(control.table, visitor)
        last, game = _made(table, visitor), table.row.game
        if last.day is not None:
            raise Refusal(say("I do not know that button."))
        if tries.tally_after(table).done:
            return screens.answer(game, last, table, visitor)
        this = last._replace(number=last.number + 1)
        return await _begin(tables, opener, visitor, game, this, {None: table})


def _made(table: Table, visitor: Visitor) -> Try:
    table.require_seat(visitor.id)
    if not (isinstance(table.kind, PuzzleTable) and tries.made(table)):
        raise Refusal(say("I do not know that button."))
    return Try.at(table.row)


async def share(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    visitor.require_may_share()
    async with tables.change(control.table, visitor) as table:
        done = _made(table, visitor).day is not None and tries.tally_after(table).done
        if not (done and visitor.channel_id):
            raise Refusal(say("A card is for a daily puzzle that you have finished."))
        if tries.too_late(table):
            raise Refusal(say("That day's puzzle is over."))
        if not Flag(f"shared in {visitor.channel_id}").set(table.seats[0]):
            raise Refusal(say("You have shared that card here already."))
        outbox.add(table, posts.Card(visitor.channel_id), user_id=visitor.id)
    return [say("I am posting your card. It shows no garden, so it gives nothing away.")]
