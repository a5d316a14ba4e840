"""How a try at a puzzle differs from an ordinary table."""

from bot.features.puzzles import screens, tries
from bot.features.puzzles.tries import TRIES, Try
from bot.screens.kinds import PositionKind
from bot.screens.parts import Button, Row, Screen, home_button, still
from bot.screens.table_parts import titled
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.storage import Storage
from data.rows import TableRow
from render.language import say


class PuzzleTable(PositionKind, key="puzzle"):
    blind = True

    def name(self, row: TableRow) -> str:
        return ""

    def where(self, table: Table) -> str:
        return say("your puzzle")

    def label(self, table: Table) -> str:
        return screens.label(table.row.game, Try.at(table.row))

    def lead(self, table: Table) -> str:
        task = say("**Score {number} this turn.**", number=tries.puzzle_at(table).best)
        count = say("Try {number} of {all}.", number=Try.at(table.row).number, all=TRIES)
        return f"> 🧩 {task} {count}"

    def buttons(self, table: Table) -> list[Button]:
        return [screens.list_button()]

    def pressed(self, table: Table) -> None:
        tries.go_on(table)

    def closed(self, table: Table, *, just_now: bool) -> Screen:
        return [say("This try is over."), Row([screens.list_button(), home_button()])]

    async def result(
        self, storage: Storage, table: Table, visitor: Visitor, page: str
    ) -> Screen | None:
        if table.aside or not tries.made(table):
            return None
        screen = screens.verdict(table, await tries.streak_at(storage, table), visitor)
        return titled(table, screen if page else still(screen))
