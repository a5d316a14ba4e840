"""What a club remembers of its finished games: records, rivalries, rosettes and a week's play."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import orjson

from data.database import Database, Statement
from data.results import Whose

# A game in a public thread belongs to the channel that the thread is in.
_AT_HOME = (
    "(?2 ISNULL OR (SELECT coalesce(parent_id, channel_id) FROM tables WHERE id = {}.table_id) "
    "IN (SELECT value FROM json_each(?2)))"
)
_NAME = (
    "coalesce((SELECT name FROM seats WHERE (table_id, user_id) = ({0}, {1})), "
    "(SELECT name FROM departures WHERE (table_id, user_id) = ({0}, {1})))"
)
_FEAT = (
    "feats.table_id, user_id, measure, value, feats.game, variant, feats.finished_at, "
    + _NAME.format("feats.table_id", "feats.user_id")
)
_OF_THE_WEEK = (
    "SELECT id FROM tables INDEXED BY tables_by_finish WHERE guild_id = ?1 AND status = 'finished' "
    "AND finished_at >= ?3 AND finished_at < ?4"
)
_IN_COMPANY = "(SELECT count(*) FROM seats WHERE table_id = id AND level ISNULL) > 1"
_HERE = "coalesce(parent_id, channel_id) IN (SELECT value FROM json_each(?2))"


def _listed(items: Iterable[int | str]) -> str:
    return orjson.dumps([*items]).decode()


class Club(NamedTuple):
    """The games of a server that count somewhere: those of these channels, or with None all."""

    guild_id: int | None
    channels: frozenset[int] | None = None

    @property
    def values(self) -> tuple[int | None, str | None]:
        return self.guild_id, None if self.channels is None else _listed(self.channels)


class Moment(NamedTuple):
    """When a game finished. Its id orders those of one second."""

    at: int
    table_id: int


EVER = Moment(2**62, 0)


class Feat(NamedTuple):
    table_id: int
    user_id: int
    measure: str
    value: int
    game: str
    # The options that were not at their defaults, as JSON.
    variant: str
    finished_at: int
    name: str


class Rivalry(NamedTuple):
    """In how many games each of two people finished ahead of the other."""

    user_id: int
    name: str
    ahead: int
    rival_id: int
    rival: str
    behind: int

    @property
    def turned(self) -> "Rivalry":
        return Rivalry(self.rival_id, self.rival, self.behind, self.user_id, self.name, self.ahead)


def add_feat(table_id: int, user_id: int, measure: str, value: int, variant: str) -> Statement:
    """Unless they have erased their data meanwhile."""
    return (
        "INSERT OR IGNORE INTO feats SELECT table_id, user_id, ?3, ?4, guild_id, game, ?5, "
        "finished_at FROM results WHERE (table_id, user_id) = (?1, ?2)",
        (table_id, user_id, measure, value, variant),
    )


def add_rosette(table_id: int, user_id: int, rosette: str, secret_until: int) -> Statement:
    """Unless they have erased their data meanwhile."""
    return (
        "INSERT OR IGNORE INTO rosettes SELECT table_id, user_id, ?3, ?4 "
        "FROM results WHERE (table_id, user_id) = (?1, ?2)",
        (table_id, user_id, rosette, secret_until),
    )


async def unjudged(database: Database, most: int) -> list[int]:
    """A server at a time, so that each is soon up to date."""
    sql = "SELECT table_id FROM unjudged ORDER BY guild_id DESC LIMIT ?"
    return [each[0] for each in await database.read(sql, most)]


def judged(table_id: int) -> Statement:
    return "DELETE FROM unjudged WHERE table_id = ?", (table_id,)


async def catching_up(database: Database, guild_id: int | None) -> bool:
    """Whether any of a server's games, or with None of any, has yet to be judged."""
    where, values = ("WHERE guild_id = ?", [guild_id]) if guild_id else ("", [])
    return bool(await database.look_up(f"SELECT 1 FROM unjudged {where} LIMIT 1", *values))


async def feats_at(database: Database, table_id: int) -> list[Feat]:
    sql = f"SELECT {_FEAT} FROM feats WHERE table_id = ?"
    return [Feat(*each) for each in await database.read(sql, table_id)]


async def record(
    database: Database, club: Club, game: str, variant: str, measure: str, before: Moment = EVER
) -> list[Feat]:
    """It stays with whoever was first to reach it, and those of one game share it."""
    found = await database.read(
        f"SELECT {_FEAT} FROM feats WHERE (table_id, value) = ("
        "SELECT table_id, value FROM feats INDEXED BY records "
        "WHERE (guild_id, game, variant, measure) = (?1, ?3, ?4, ?5) "
        f"AND (finished_at, table_id) < (?6, ?7) AND {_AT_HOME.format('feats')} "
        "ORDER BY value DESC, finished_at, table_id LIMIT 1) AND measure = ?5",
        *club.values,
        *(game, variant, measure, *before),
    )
    return [Feat(*each) for each in found]


async def variants(database: Database, guild_id: int, game: str) -> list[str]:
    """Each is one step in the index, where DISTINCT would read every game."""
    sql = "SELECT min(variant) FROM feats WHERE guild_id = ? AND game = ? AND variant > ?"
    found = [""]
    while following := (await database.look_up(sql, guild_id, game, found[-1]))[0][0]:
        found.append(following)
    return found[1:]


async def rivalries(
    database: Database, club: Club, game: str, user_ids: Collection[int], before: Moment = EVER
) -> list[Rivalry]:
    """Those of these people with anybody, the longest first. A seat taken over has no place."""
    names = [_NAME.format("latest", each) for each in ("one", "other")]
    found = await database.read(
        f"SELECT one, {names[0]}, ahead, other, {names[1]}, behind FROM ("
        "SELECT own.user_id AS one, theirs.user_id AS other, max(own.table_id) AS latest, "
        "sum(own.place < theirs.place) AS ahead, sum(own.place > theirs.place) AS behind "
        "FROM results AS own CROSS JOIN results AS theirs USING (table_id) "
        "WHERE own.user_id IN (SELECT value FROM json_each(?4)) AND own.guild_id = ?1 "
        "AND own.game = ?3 AND own.seats > 1 AND own.place != theirs.place "
        "AND NOT own.took_over AND NOT theirs.took_over "
        "AND coalesce(own.score, theirs.score) NOTNULL "
        f"AND (own.finished_at, own.table_id) < (?5, ?6) AND {_AT_HOME.format('own')} "
        "GROUP BY 1, 2) ORDER BY ahead + behind DESC, abs(ahead - behind), latest DESC, one, other",
        *club.values,
        *(game, _listed(user_ids), *before),
    )
    return [Rivalry(*each) for each in found]


async def rosettes_of(
    database: Database, whose: Whose, game: str, keys: Sequence[str], now: int
) -> set[str]:
    """Those of these that they won in a game which stats count, unless it is still a secret."""
    counted = f"SELECT 1 {whose.sql} AND game = ?3 AND table_id = rosettes.table_id"
    found = await database.read(
        "SELECT value FROM json_each(?4) WHERE EXISTS (SELECT 1 FROM rosettes "
        f"WHERE (user_id, rosette) = (?1, value) AND secret_until <= ?5 AND EXISTS ({counted}))",
        *whose,
        *(game, _listed(keys), now),
    )
    return {each[0] for each in found}


async def first_rosettes(database: Database, club: Club, moment: Moment) -> set[tuple[int, str]]:
    """Each person's rosettes of that game, but for those that they had won before it."""
    found = await database.read(
        "SELECT user_id, rosette FROM rosettes AS new JOIN results AS this "
        "USING (table_id, user_id) WHERE table_id = ?4 AND NOT EXISTS ("
        "SELECT 1 FROM rosettes AS old CROSS JOIN results USING (table_id, user_id) "
        "WHERE (old.user_id, old.rosette, game) = (new.user_id, new.rosette, this.game) "
        "AND (?1 ISNULL OR guild_id = ?1) AND (finished_at, old.table_id) < (?3, ?4) "
        f"AND {_AT_HOME.format('old')})",
        *club.values,
        *moment,
    )
    return {(each[0], each[1]) for each in found}


class Week(NamedTuple):
    """Of games of two or more people."""

    games: int
    # Whether a person made a move, in any game of those channels.
    played: bool
    # Each one's name and wins, the most first.
    winners: list[tuple[str, int]]
    # The highest first, and of equal ones the earliest.
    feats: list[Feat]


async def week(database: Database, club: Club, since: int, until: int) -> Week:
    values = (*club.values, since, until)
    finished = f"{_OF_THE_WEEK} AND {_HERE} AND {_IN_COMPANY}"
    # One that finished since may have been played in that week too.
    later = _OF_THE_WEEK.replace("AND finished_at < ?4", "")
    running = "SELECT id FROM tables WHERE guild_id = ?1 AND status = 'playing'"
    ((games, played),) = await database.read(
        f"SELECT (SELECT count(*) FROM ({finished})), EXISTS (SELECT 1 FROM moves "
        f"WHERE table_id IN ({later} AND {_HERE} UNION {running} AND {_HERE}) "
        "AND made_by IN ('player', 'queue') AND made_at >= ?3 AND made_at < ?4)",
        *values,
    )
    winners = await database.read(
        f"SELECT {_NAME.format('latest', 'winner')}, wins FROM ("
        "SELECT user_id AS winner, max(table_id) AS latest, count(*) AS wins FROM results "
        f"WHERE table_id IN ({finished}) AND won GROUP BY user_id) ORDER BY wins DESC, latest",
        *values,
    )
    feats = await database.read(
        f"SELECT {_FEAT} FROM feats WHERE table_id IN ({finished}) "
        "ORDER BY value DESC, finished_at, table_id",
        *values,
    )
    return Week(games, bool(played), [(w[0], w[1]) for w in winners], [Feat(*f) for f in feats])
