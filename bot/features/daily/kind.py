"""How a daily garden differs from an ordinary table."""

from bot.features.daily import comparing, screens
from bot.features.daily.days import closes, date
from bot.runtime.times import DAY
from bot.screens.kinds import ShownKind
from bot.screens.parts import Reply, Screen, when
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.storage import Storage
from data import dailies
from data.database import Statement
from data.rows import Result, TableRow
from render.language import say


class DailyTable(ShownKind, key="daily"):
    has_channel = allows_hints = allows_rematch = listed_while_asleep = False
    erased_with_player = True

    def secret_until(self, row: TableRow) -> int:
        return closes(row.day or 0)

    def why_secret(self, row: TableRow) -> str:
        opens = when(self.secret_until(row))
        return say("A daily garden stays secret until its day ends, {when}.", when=opens)

    def finished(self, row: TableRow, results: list[Result]) -> list[Statement]:
        return [
            dailies.rank(each.user_id, row.day, each.score)
            for each in results
            if row.day == each.finished_at // DAY and each.score is not None
        ]

    def where(self, table: Table) -> str:
        if table.secret:
            return say("today's daily garden")
        return say("an earlier day's garden (unranked)")

    def label(self, table: Table) -> str:
        return say("Daily garden, {date}", date=date(table.row.day or 0))

    heading = label

    def title(self) -> str:
        return say("The daily garden")

    def clock_line(self, table: Table) -> str:
        if table.secret:
            return say("The daily garden closes {when}.", when=when(self.secret_until(table.row)))
        return say("This daily garden's day is over, so it is no longer ranked.")

    async def result(
        self, storage: Storage, table: Table, visitor: Visitor, page: str
    ) -> Reply | None:
        if not table.finished:
            return None
        guild_id, may_share = visitor.guild_id or table.row.guild_id, visitor.guild_id is not None

        async def with_the_experts_score() -> Screen:
            await comparing.let_the_expert_play(storage, table)
            later = await comparing.compare(storage, table, guild_id)
            return screens.finished(table, later, page, may_share=may_share)

        now = await comparing.compare(storage, table, guild_id)
        return Reply(
            screens.finished(table, now, page, may_share=may_share),
            with_the_experts_score if now.expert_score is None else None,
        )
