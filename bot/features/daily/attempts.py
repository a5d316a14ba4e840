"""A person's one attempt at a day's garden."""

from bot.features.daily.days import closes
from bot.features.daily.kind import DailyTable
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.screens.parts import when
from bot.tables.flow import ending
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.play import Play, SeatView
from bot.tables.service.access import Tables
from bot.tables.service.opening import Location, Opener
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data import dailies, guilds
from data.rows import Seat
from render.language import say


async def attempt(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    play: Play[SeatView],
) -> int:
    """The table of today's attempt, which is begun if need be and entered in this server."""
    today = storage.clock() // DAY
    async with people.alone_with(visitor.id):
        table_id = await storage.read(dailies.attempt, visitor.id, today)
        if table_id is None:
            table_id = await _begin(tables, opener, storage, visitor, play, today)
        if visitor.guild_id is not None:
            entry = dailies.enter(visitor.guild_id, today, visitor.id, visitor.name)
            await storage.write(guilds.note(visitor.guild_id), entry)
    return table_id


async def _begin(
    tables: Tables,
    opener: Opener,
    storage: Storage,
    visitor: Visitor,
    play: Play[SeatView],
    today: int,
) -> int:
    if await storage.read(dailies.spent, visitor.id, today):
        opens = when(closes(today))
        raise Refusal(
            say("You have had today's attempt. The next garden opens {when}.", when=opens)
        )
    while (day := await storage.read(dailies.day, today)) is None:
        # Shuffled when it is first asked for, so that nobody can know it before.
        await storage.write(*dailies.deal(today, play.rules.deal(1, {}, opener.rng)))
    for old in await tables.of(visitor.id):
        # Yesterday's can still be finished. Older ones would only pile up.
        if old.row.day is not None and old.row.day < today - 1:
            async with tables.change(old.row.id) as old:
                ending.finish(old, "ended")

    def prepare(table: Table) -> None:
        table.row.day = today
        table.also.append(dailies.begin(visitor.id, today, table.row.id))

    table = await opener.open_game(
        play.rules.name,
        [Seat(0, visitor.id, visitor.name)],
        Location(visitor.guild_id),
        kind=DailyTable.key,
        setup=day.setup,
        prepare=prepare,
    )
    return table.row.id
