"""A person's one attempt at a day's garden."""

from bot.features.daily.days import closes
from bot.features.daily.kind import DailyTable
from bot.screens.parts import when
from bot.tables import ending
from bot.tables.play import Play, SeatView
from bot.tables.table import DAY, Refusal, Visitor
from bot.tables.tables import Location, Tables
from data import dailies, guilds
from data.rows import Seat
from render.language import say


async def attempt(tables: Tables, visitor: Visitor, play: Play[SeatView]) -> int:
    """The table of today's attempt, which is begun if need be and entered in this server."""
    today = tables.clock() // DAY
    async with tables.alone_with_person(visitor.id):
        table_id = await tables.read(dailies.attempt, visitor.id, today)
        if table_id is None:
            table_id = await _begin(tables, visitor, play, today)
        if visitor.guild_id is not None:
            entry = dailies.enter(visitor.guild_id, today, visitor.id, visitor.name)
            await tables.write(guilds.note(visitor.guild_id), entry)
    return table_id


async def _begin(tables: Tables, visitor: Visitor, play: Play[SeatView], today: int) -> int:
    if await tables.read(dailies.spent, visitor.id, today):
        opens = when(closes(today))
        raise Refusal(
            say("You have had today's attempt. The next garden opens {when}.", when=opens)
        )
    while (day := await tables.read(dailies.day, today)) is None:
        # Shuffled when it is first asked for, so that nobody can know it before.
        await tables.write(*dailies.deal(today, play.rules.deal(1, {}, tables.rng)))
    for old in await tables.of(visitor.id):
        # Yesterday's can still be finished. Older ones would only pile up.
        if old.row.day is not None and old.row.day < today - 1:
            async with tables.change(old.row.id) as old:
                ending.finish(old, "ended")
    table = await tables.open_game(
        play.rules.name,
        [Seat(0, visitor.id, visitor.name)],
        Location(visitor.guild_id),
        kind=DailyTable.key,
        setup=day.setup,
        day=today,
        also=lambda table_id: [dailies.begin(visitor.id, today, table_id)],
    )
    return table.row.id
