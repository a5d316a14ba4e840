"""Leagues: their seasons, who plays in each, its games, and the points that those earned."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from data.columns import built, columns, delete, insert, update
from data.database import Database, Statement
from data.rows import Json

# The kind of job that runs a server's leagues.
JOB = "league"
# The kind of mark of somebody whom a moderator has taken off a sign-up.
TAKEN_OFF = "taken off"


@dataclass(frozen=True, slots=True)
class Season:
    id: int
    guild_id: int
    game: str
    # Counted from 1 for each server and game. One that was cancelled gives its number up.
    number: int
    options: Json
    pace: int
    weeks: int
    repeats: bool
    # Where its messages and threads go.
    channel_id: int
    channel_name: str
    server_name: str
    starts_at: int
    status: Literal["sign-up", "running", "finished", "cancelled"] = "sign-up"
    # 0 during the sign-up. Once it is finished or cancelled, when that was.
    ends_at: int = 0
    # When its next division's tables may be opened.
    opens_at: int = 0
    # The season that its divisions follow from.
    previous_id: int | None = None
    # Its live message, and a mark of what that shows.
    message_id: int | None = None
    shown: str = ""
    # Whether its podium has been posted, and whether nothing at all is left to do for it.
    announced: bool = False
    settled: bool = False
    # How much of the bot's downtime its date has been given back.
    downtime: int = 0
    # While the bot is out of its server, the time up to which that has been given back.
    lost_since: int | None = None
    channel_gone: bool = False

    @property
    def going(self) -> bool:
        return self.status in ("sign-up", "running")


@dataclass(frozen=True, slots=True)
class Entrant:
    season_id: int
    # From 0, best first. During the sign-up, the order of joining.
    seed: int
    # `rows.ERASED` once they have erased their data.
    user_id: int
    name: str
    # From 1, or 0 during the sign-up.
    division: int = 0
    # In their division, once the season is over. Whoever was withdrawn has none.
    place: int | None = None
    # They have left the season, or were taken out of it.
    gone: bool = False
    # The key of the latest news of the season that they were told.
    last_told: str = ""
    # Their points, once the season is over.
    sixths: int = 0


@dataclass(frozen=True, slots=True)
class Fixture:
    """One game of a season."""

    season_id: int
    division: int
    number: int
    # Its entrants, in the order of their seats.
    seeds: list[int]
    table_id: int | None = None


class Earned(NamedTuple):
    """By whoever began a game in one seat."""

    table_id: int
    seat: int
    # Points, in sixths, so that shared ones are whole.
    sixths: int
    won: bool
    score: int


class Running(NamedTuple):
    """A game that is not over."""

    paused: bool
    # Seconds, in all the pauses that are over.
    paused_for: int
    aside: bool


class Title(NamedTuple):
    number: int
    division: int


def add(row: Season | Entrant | Fixture) -> Statement:
    return insert(
        {Season: "seasons", Entrant: "entrants", Fixture: "fixtures"}[type(row)], columns(row)
    )


def change(season: Season, **changes: Any) -> Statement:
    values = columns(replace(season, **changes))
    return update("seasons", {"id": season.id}, {name: values[name] for name in changes})


def change_dates(season: Season, **changes: Any) -> Statement:
    """A date is saved with the lost time that it has been given back."""
    names = "starts_at", "ends_at", "downtime", "lost_since"
    return change(season, **{name: getattr(season, name) for name in names} | changes)


def move(season: Season, channel_id: int, channel_name: str) -> Statement:
    return change(
        season,
        channel_id=channel_id,
        channel_name=channel_name,
        channel_gone=False,
        message_id=None,
        shown="",
    )


def lose_channel(season: Season) -> Statement:
    """Unless it has been moved meanwhile."""
    key = {"id": season.id, "channel_id": season.channel_id}
    return update("seasons", key, {"channel_gone": True})


def tell_again(season: Season, news: str) -> Statement:
    sql = "UPDATE entrants SET last_told = '' WHERE season_id = ? AND last_told LIKE ?"
    return sql, (season.id, f"{news}%")


def withdraw(guild_id: int, user_id: int, told: str) -> Statement:
    running = "SELECT id FROM seasons WHERE guild_id = ? AND status = 'running'"
    sql = f"UPDATE entrants SET gone = 1, last_told = ? WHERE season_id IN ({running})"
    return f"{sql} AND user_id = ?", (told, guild_id, user_id)


def withdraw_if_seatless(table_id: int, user_id: int) -> Statement:
    """Leaving the last of one's running games is leaving the season."""
    season = "SELECT season_id FROM fixtures WHERE table_id = ?1"
    seated = (
        "SELECT 1 FROM fixtures JOIN tables ON id = table_id JOIN seats USING (table_id) "
        "WHERE season_id = entrants.season_id AND status = 'playing' AND user_id = ?2"
    )
    own = "SELECT value FROM fixtures, json_each(seeds) WHERE table_id = ?1"
    where = f"season_id = ({season}) AND user_id = ?2 AND seed IN ({own}) AND NOT EXISTS ({seated})"
    return f"UPDATE entrants SET gone = 1 WHERE {where}", (table_id, user_id)


def change_entrant(entrant: Entrant, **changes: Any) -> Statement:
    return update("entrants", {"season_id": entrant.season_id, "seed": entrant.seed}, changes)


def remove(entrant: Entrant) -> Statement:
    return delete("entrants", {"season_id": entrant.season_id, "seed": entrant.seed})


def opened(fixture: Fixture, table_id: int) -> Statement:
    key = {"season_id": fixture.season_id, "division": fixture.division, "number": fixture.number}
    return update("fixtures", key, {"table_id": table_id})


def earn(earned: Earned) -> Statement:
    """Only while its season runs."""
    running = "FROM fixtures JOIN seasons ON id = season_id WHERE status = 'running'"
    return (
        f"INSERT INTO league_points SELECT ?1, ?2, ?3, ?4, ?5 {running} AND table_id = ?1",
        earned,
    )


async def _seasons(database: Database, where: str, *values: object) -> list[Season]:
    found = await database.read(f"SELECT * FROM seasons WHERE {where}", *values)
    return [built(Season, each) for each in found]


async def season(database: Database, season_id: int) -> Season | None:
    return next(iter(await _seasons(database, "id = ?", season_id)), None)


async def of_server(database: Database, guild_id: int) -> list[Season]:
    """Latest first."""
    return await _seasons(database, "guild_id = ? ORDER BY id DESC", guild_id)


async def entrants(database: Database, season_id: int) -> list[Entrant]:
    sql = "SELECT * FROM entrants WHERE season_id = ? ORDER BY seed"
    return [built(Entrant, each) for each in await database.read(sql, season_id)]


async def fixtures(database: Database, season_id: int) -> list[Fixture]:
    sql = "SELECT * FROM fixtures WHERE season_id = ? ORDER BY division, number"
    return [built(Fixture, each) for each in await database.read(sql, season_id)]


async def fixture_at(database: Database, table_id: int) -> Fixture | None:
    found = await database.read("SELECT * FROM fixtures WHERE table_id = ?", table_id)
    return built(Fixture, found[0]) if found else None


async def running_tables(database: Database, season_id: int) -> dict[int, Running]:
    found = await database.read(
        "SELECT id, paused, paused_for, id IN (SELECT table_id FROM set_aside) "
        "FROM fixtures JOIN tables ON id = table_id WHERE season_id = ? AND status = 'playing'",
        season_id,
    )
    return {table_id: Running(*rest) for table_id, *rest in found}


async def played_in_person(database: Database, season_id: int) -> set[tuple[int, int]]:
    """Each table and seat in which more than stand-ins have moved."""
    own = "SELECT 1 FROM moves WHERE (table_id, seat) = (seats.table_id, seats.number)"
    sql = "SELECT table_id, seats.number FROM fixtures JOIN seats USING (table_id)"
    where = f"season_id = ? AND EXISTS ({own} AND made_by != 'stand-in')"
    return {(each[0], each[1]) for each in await database.read(f"{sql} WHERE {where}", season_id)}


async def earned(database: Database, season_id: int) -> list[Earned]:
    sql = "SELECT league_points.* FROM fixtures JOIN league_points USING (table_id)"
    return [Earned(*each) for each in await database.read(f"{sql} WHERE season_id = ?", season_id)]


async def titles(database: Database, user_id: int, guild_id: int | None, game: str) -> list[Title]:
    """The divisions that a person has won: in one server, or with None in all."""
    found = await database.read(
        "SELECT number, division FROM entrants JOIN seasons ON id = season_id "
        "WHERE user_id = ? AND guild_id = coalesce(?, guild_id) AND game = ? AND place = 1 "
        "AND sixths ORDER BY id",
        *(user_id, guild_id, game),
    )
    return [Title(*each) for each in found]


async def everything(database: Database, user_id: int) -> list[Json]:
    sql = (
        "SELECT guild_id, game, number AS season, entrants.* FROM entrants "
        "JOIN seasons ON id = season_id WHERE user_id = ?"
    )
    found = [*map(dict, await database.read(sql, user_id))]
    for each in found:
        points = await database.read(
            "SELECT table_id, sixths / 6.0 AS points FROM fixtures JOIN league_points "
            "USING (table_id) WHERE season_id = ? AND json_extract(seeds, '$[' || seat || ']') = ?",
            *(each["season_id"], each["seed"]),
        )
        each["points"] = [*map(dict, points)]
    return found


def erase(user_id: int) -> list[Statement]:
    """A season that has begun keeps their row, with no name, so that it stays whole."""
    servers = "SELECT guild_id FROM entrants JOIN seasons ON id = season_id WHERE user_id = ?"
    return [
        (f"UPDATE jobs SET due_at = 0 WHERE kind = '{JOB}' AND key IN ({servers})", (user_id,)),
        ("DELETE FROM entrants WHERE user_id = ? AND division = 0", (user_id,)),
        ("UPDATE entrants SET user_id = 0, name = '', gone = 1 WHERE user_id = ?", (user_id,)),
    ]
