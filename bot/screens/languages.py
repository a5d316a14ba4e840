"""Who reads which language. There is only English so far."""

from bot.tables.table import Table
from data.rows import Person
from render.language import ENGLISH, Language


def of_person(person: Person) -> Language:
    return ENGLISH


def of_server(guild_id: int | None) -> Language:
    return ENGLISH


def of_channel(table: Table) -> Language:
    """A game in a DM has its player as its only reader."""
    if table.row.guild_id is None and table.players:
        return of_person(table.person(table.players[0]))
    return of_server(table.row.guild_id)
