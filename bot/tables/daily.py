"""The daily garden: one solo deal for each UTC day, and one attempt at it for each person."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.tables import ending, lobby, workshop
from bot.tables.play import Play, played_on
from bot.tables.table import DAY, Refusal, Table, Visitor
from bot.tables.tables import Tables
from data import dailies, guilds
from engine.rules import Json


class Standing(NamedTuple):
    """How a finished attempt compares."""

    ranked: bool
    streak: int
    # The board of the server in which it is looked at.
    board: list[dailies.Entry]
    expert_score: int | None


async def attempt(tables: Tables, visitor: Visitor, play: Play[Any]) -> int:
    """The table of today's attempt, which is begun if need be and entered in this server."""
    database, today = tables.database, tables.clock() // DAY
    async with tables.lock(("person", visitor.id)):
        table_id = await dailies.attempt(database, visitor.id, today)
        if table_id is None:
            table_id = await _begin(tables, visitor, play, today)
        if visitor.guild_id is not None:
            entry = dailies.enter(visitor.guild_id, today, visitor.id, visitor.name)
            await database.write(guilds.note(visitor.guild_id), entry)
    return table_id


async def _begin(tables: Tables, visitor: Visitor, play: Play[Any], today: int) -> int:
    database = tables.database
    if await dailies.spent(database, visitor.id, today):
        raise Refusal(f"You have had today's attempt. The next garden opens <t:{closes(today)}:R>.")
    while (day := await dailies.day(database, today)) is None:
        # Shuffled when it is first asked for, so that nobody can know it before.
        await database.write(*dailies.deal(today, play.rules.deal(1, {}, tables.rng)))
    for old in await tables.of(visitor.id):
        # Yesterday's can still be finished. Older ones would only pile up.
        if old.row.day is not None and old.row.day < today - 1:
            async with tables.change(old.row.id) as old:
                ending.finish(old, "ended")
    async with tables.create(visitor, play.rules.name, {}, None, kind="daily") as table:
        table.row.day, table.row.place = today, f"Daily garden, {date(today)}"
        lobby.start(table, visitor, tables.rng, day.setup)
        table.also.append(dailies.begin(visitor.id, today, table.row.id))
    return table.row.id


def date(day: int) -> str:
    moment = datetime.fromtimestamp(day * DAY, UTC)
    return f"{moment.day} {moment:%B %Y}"


def closes(day: int) -> int:
    return (day + 1) * DAY


async def standing(tables: Tables, table: Table, guild_id: int | None) -> Standing:
    database, day, user_id = tables.database, table.row.day, table.seats[0].user_id
    assert day is not None and user_id is not None
    dealt, streak = await dailies.day(database, day), await dailies.streak(database, user_id, day)
    board = await dailies.board(database, guild_id, day) if guild_id else []
    return Standing(bool(streak), streak, board, dealt.expert_score if dealt else None)


async def let_the_expert_play(tables: Tables, table: Table) -> None:
    """Once a day, for the first person to finish."""
    assert table.row.day is not None
    async with tables.lock(("day", table.row.day)):
        day = await dailies.day(tables.database, table.row.day)
        if day and day.expert_score is None:
            score = await workshop.run(_experts_score, table.play, day.setup)
            await tables.database.write(dailies.expert_scored(table.row.day, score))


def _experts_score(play: Play[Any], setup: Json) -> int:
    state = play.rules.start(1, {}, setup)
    for move in played_on(play, state, ["expert"], 0):
        state = play.rules.play(state, move)
    return play.feats(play.rules.view(state, None))[0].score
