"""How a league's game differs from an ordinary table."""

import re

from bot.features.league import points
from bot.runtime.times import MINUTE
from bot.screens.kinds import ShownKind
from bot.screens.parts import Button, Control
from bot.tables.model.table import Table
from data import jobs, leagues
from data.database import Statement
from data.rows import TableRow
from engine.phrases import phrase
from render.language import say


def game_name(season: object, division: object, game: object) -> str:
    return phrase(
        "Season {season}, division {division}, game {game}",
        season=season,
        division=division,
        game=game,
    )


class LeagueTable(ShownKind, key="league"):
    allows_hints = allows_rematch = sleeps = needs_room = False
    moderators_only = phrase(
        "A league game is played to its end, unless a moderator ends it. "
        "`/garden leave` gives up your own seat."
    )
    # Each player is first in one game, and so has one call. Nothing else may buzz as a season
    # begins, and that call waits until their other games are there too.
    adds_players_to_thread = False
    first_call_wait = MINUTE

    def name(self, row: TableRow) -> str:
        """What is stored has the three numbers, in some language."""
        return game_name(*re.findall(r"\d+", row.name))

    def left(self, row: TableRow, user_id: int) -> list[Statement]:
        return [leagues.withdraw_if_seatless(row.id, user_id)]

    def warning_to_a_leaver(self) -> str:
        return say("If it is your last running league game, you are withdrawn from the season.")

    def footnote(self, table: Table) -> str | None:
        forced = table.row.forced_after is not None
        return say("⏰ Stand-ins finished this game at the season's end.") if forced else None

    def call(self, table: Table, your_turn: str) -> str:
        if table.moves:
            return your_turn
        return say("your league games have begun, and {your_turn}", your_turn=your_turn)

    def buttons(self, table: Table) -> list[Button]:
        control = Control("league", table.row.id, shared=True)
        return [Button(say("League standings"), control)]


async def count_points(table: Table) -> list[Statement]:
    """They are saved with the last move, and so once."""
    return [*map(leagues.earn, points.earned(table))] if isinstance(table.kind, LeagueTable) else []


async def table_changed(table: Table) -> list[Statement]:
    """Games that change together share one edit of the season's message."""
    if not isinstance(table.kind, LeagueTable) or table.row.guild_id is None:
        return []
    table.job_due = True
    return [jobs.by(jobs.Job(leagues.JOB, table.row.guild_id, table.now + MINUTE), table.now)]
