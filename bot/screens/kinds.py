"""How a kind of table is shown."""

from collections.abc import Awaitable, Callable
from typing import cast

from bot.screens.names import escaped, has_own_thread, named, table_name
from bot.screens.parts import Answer, Button, Screen
from bot.tables.mail import threads
from bot.tables.model.kinds import Kind
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from data.rows import TableRow
from render.language import say


class ShownKind(Kind):
    """What a feature subclasses. As it stands, it shows an ordinary table."""

    def where(self, table: Table) -> str:
        """Markdown, for the end of a sentence such as "It is your turn in …"."""
        row = table.row
        if row.guild_id is None:
            return say("your DMs")
        if threads.awaited(table):
            return f"<#{row.parent_id}>"
        if row.channel_id is None:
            return say("{channel} (deleted)", channel=escaped(row.channel_name))
        return f"<#{row.channel_id}>"

    def label(self, table: Table) -> str:
        """Plain text, for a list in which Discord shows no link."""
        row = table.row
        return table_name(table) or (row.channel_name if row.guild_id else say("DM"))

    def heading(self, table: Table) -> str:
        """Markdown that names the table and its server, for the top of a panel."""
        row = table.row
        name = "" if has_own_thread(table) else named(table_name(table))
        return " · ".join(filter(None, (name, self.where(table), named(row.server_name))))

    def title(self) -> str | None:
        """In a list of finished games, in place of the game's own."""
        return None

    def call(self, table: Table, your_turn: str) -> str:
        """The clause that calls a player to their turn."""
        return your_turn

    def warning_to_a_leaver(self) -> str | None:
        return None

    def footnote(self, table: Table) -> str | None:
        """Under the standings."""
        return None

    def clock_line(self, table: Table) -> str | None:
        """In place of a turn's deadline."""
        return None

    def lead(self, table: Table) -> str | None:
        """Above the game's instruction, at every step."""
        return None

    def pressed(self, table: Table) -> None:
        """Change the table further after a step of the game, in the same transaction."""

    def closed(self, table: Table, *, just_now: bool) -> Screen | None:
        """The whole panel once the table has closed, in place of the usual one."""
        return None

    def sequel(self, tables: Tables, table: Table) -> Callable[[], Awaitable[Screen]] | None:
        """A slower panel, to take the place of `closed`."""
        return None

    def buttons(self, table: Table) -> list[Button]:
        """For the end of a panel while the game runs, and for its start once it is over."""
        return []

    async def result(
        self, storage: Storage, table: Table, visitor: Visitor, page: str
    ) -> Answer | None:
        """For a player of a table that has closed, in place of the standings and of `closed`."""
        return None

    def why_secret(self, row: TableRow) -> str:
        return say("That game is still a secret.")


class PrivateKind(ShownKind):
    """One person's, and in no count."""

    has_channel = watchable = allows_rematch = counts = listed_while_asleep = returned_to = False
    erased_with_player = True

    def heading(self, table: Table) -> str:
        return self.label(table)


class PositionKind(PrivateKind):
    """One turn from a position that is given: see `flow.positions`."""

    allows_hints = gives_tips = recaps = computers_think = needs_room = False


def shown(table: Table) -> ShownKind:
    # The tables are given whole kinds, and know only their `Kind`.
    return cast(ShownKind, table.kind)


def where(table: Table) -> str:
    return shown(table).where(table)
