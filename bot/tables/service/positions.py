"""Of each kind of position, only a person's latest go is kept."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.tables.service.access import Tables
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data import tables as stored_tables


async def discard(tables: Tables, table_id: int) -> None:
    async with tables.change(table_id, even_aside=True) as table:
        table.also.append(stored_tables.erase(table_id))


@asynccontextmanager
async def in_place_of_the_last(
    tables: Tables, people: People, storage: Storage, user_id: int, kind: str
) -> AsyncIterator[None]:
    """To open the next one in."""
    async with people.alone_with(user_id):
        for table_id in await storage.read(stored_tables.of_kind, user_id, kind):
            await discard(tables, table_id)
        yield
