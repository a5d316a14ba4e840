"""Finished games by person, and ratings by server."""

from collections.abc import Iterable
from typing import NamedTuple

from data.columns import built, columns, insert
from data.database import Database, Statement
from data.rows import Rating, Result


class Whose(NamedTuple):
    """A person's games in one server, or with no server all of them."""

    user_id: int
    guild_id: int | None

    @property
    def sql(self) -> str:
        entered = "SELECT 1 FROM entries WHERE (guild_id, day, user_id) = (?2, results.day, ?1)"
        server = "?2 IS NULL" if self.guild_id is None else f"(guild_id = ?2 OR EXISTS ({entered}))"
        return f"FROM results WHERE user_id = ?1 AND {server}"


class Totals(NamedTuple):
    games: int
    wins: int
    # Scores, tiers and the game's own record leave out games with hints, and seats taken over.
    best_score: int | None
    mean_score: float | None
    best: int | None
    tiers: dict[str, int]


def add(result: Result) -> Statement:
    return insert("results", columns(result))


async def latest(
    database: Database, whose: Whose, most: int, *, skip: int = 0, game: str | None = None
) -> list[Result]:
    sql = (
        f"SELECT * {whose.sql} AND game = coalesce(?3, game) "
        "ORDER BY finished_at DESC, table_id DESC LIMIT ?4 OFFSET ?5"
    )
    found = await database.read(sql, *whose, game, most, skip)
    return [built(Result, each) for each in found]


async def played_in(database: Database, table_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM results WHERE table_id = ? AND user_id = ?"
    return bool(await database.look_up(sql, table_id, user_id))


async def totals(database: Database, whose: Whose, game: str) -> Totals:
    unaided = "FILTER (WHERE NOT hinted AND NOT took_over AND score NOTNULL)"
    (sums,) = await database.read(
        f"SELECT count(*), coalesce(sum(won), 0), max(score) {unaided}, avg(score) {unaided}, "
        f"max(best) {unaided} {whose.sql} AND game = ?3",
        *whose,
        game,
    )
    tiers = await database.read(
        f"SELECT tier, count(*) {whose.sql} AND game = ?3 AND tier NOTNULL AND NOT hinted "
        "GROUP BY tier ORDER BY min(score)",
        *whose,
        game,
    )
    games, wins, best_score, mean_score, best = sums
    return Totals(games, wins, best_score, mean_score, best, {t[0]: t[1] for t in tiers})


def rate(rating: Rating) -> Statement:
    sql, values = insert("ratings", columns(rating))
    return sql.replace("INSERT", "REPLACE", 1), values


async def ratings(
    database: Database, guild_id: int, game: str, user_ids: Iterable[int]
) -> dict[int, Rating]:
    wanted = list(user_ids)
    sql = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id IN"
    found = await database.read(f"{sql} ({', '.join('?' * len(wanted))})", guild_id, game, *wanted)
    return {each["user_id"]: built(Rating, each) for each in found}


async def leaders(database: Database, guild_id: int, game: str, most: int) -> list[Rating]:
    sql = "SELECT * FROM ratings WHERE guild_id = ? AND game = ? ORDER BY rating DESC LIMIT ?"
    return [built(Rating, each) for each in await database.read(sql, guild_id, game, most)]


async def place_of(database: Database, rating: Rating) -> int:
    sql = "SELECT 1 + count(*) FROM ratings WHERE guild_id = ? AND game = ? AND rating > ?"
    return int((await database.read(sql, rating.guild_id, rating.game, rating.rating))[0][0])
