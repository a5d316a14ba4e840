"""Databases full of games, copied from a few that were really played."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from bot.runtime.times import DAY
from bot.screens.tips import TIMES_SHOWN
from bot.seedkeepers.tips import TIPS
from bot.tables.model.table import Table
from data import people
from tests.wire.crowd import Plan, set_up

# The ids of the copies begin here.
RUNNING, FINISHED = 1_000_000, 2_000_000
GAMES_A_SERVER = 100
# A club's server and channel, and the Monday before which it finished 20 games each week.
CLUB, WEEK_ENDS, BETWEEN_GAMES = 1000, 20_458 * DAY, 7 * DAY // 20
_COPIED = ("tables", "seats", "moves", "results", "feats", "rosettes")
_TIPS = [
    *(f"seedkeepers {key}" for key in TIPS),
    *(f"cottage {key}" for key in ("round", "plan", "goal", "fits", "draft", "cats")),
]
_COPIES = "CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, original, server, who)"


def _in_round(number: int) -> Callable[[Table], bool]:
    return lambda table: table.progress.round >= number


def _planting_late(table: Table) -> bool:
    return table.progress.round == 10 and table.moves[-1].move["do"] == "pick"


# Of every ten running games: one late in mid-turn, one of ten players, and two with an expert.
MIX = (
    Plan("seedkeepers", 3, _planting_late),
    Plan("seedkeepers", 10, _in_round(6)),
    Plan("seedkeepers", 1, _in_round(4), expert=True),
    Plan("seedkeepers", 1, _in_round(7)),
    Plan("seedkeepers", 2, _in_round(2)),
    Plan("seedkeepers", 4, _in_round(8), friends=True),
    Plan("seedkeepers", 3, _in_round(5)),
    Plan("cottage", 1, _in_round(3), expert=True),
    Plan("cottage", 2, _in_round(4)),
    Plan("cottage", 4, _in_round(3)),
)
_PLAYED_OUT = [
    Plan(game, 2, lambda table: False) for game in ("seedkeepers", "seedkeepers", "cottage")
]


def servers(finished: int) -> list[int]:
    return [*range(1000, 1000 + finished // GAMES_A_SERVER)]


async def populate(database: Path, finished: int, running: int) -> None:
    """More games mean more servers and more people, each as busy as before."""
    originals = await set_up(database, [*MIX, *_PLAYED_OUT])
    guilds = len(servers(finished))
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute(_COPIES)
        copies = [
            (RUNNING + n, originals[n % len(MIX)], 1000 + n % guilds, (RUNNING + n) * 100)
            for n in range(running)
        ]
        for n in range(finished):
            server, original = 1000 + n % guilds, originals[len(MIX) + n // guilds % 3]
            copies.append((FINISHED + n, original, server, server * 100 + n // guilds % 5 * 2))
        connection.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", copies)
        for name in _COPIED:
            _copy_rows(connection, name)
        # First DMs are paced and tips are counted, and these players have had theirs.
        tips = dict.fromkeys(_TIPS, TIMES_SHOWN)
        playing = (
            "SELECT DISTINCT user_id FROM seats JOIN tables ON id = table_id "
            "WHERE user_id AND status = 'playing'"
        )
        for (user_id,) in connection.execute(playing).fetchall():
            connection.execute(*people.change(user_id, dm_channel_id=user_id, tips=tips))
        connection.executescript(
            "INSERT OR IGNORE INTO guilds (guild_id) SELECT server FROM copies;"
            "INSERT OR IGNORE INTO ratings SELECT guild_id, game, user_id, 'Player', 25, 5,"
            " 1000 + user_id % 97, count(*), sum(won) FROM results GROUP BY 1, 2, 3;"
        )


async def populate_club(database: Path, finished: int) -> None:
    """More games mean a longer history, of the same ten people in the same channel."""
    originals = await set_up(database, _PLAYED_OUT)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(_COPIES)
        copies = [(FINISHED - n, originals[n % 3], CLUB, 100 + n % 5 * 2) for n in range(finished)]
        connection.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", copies)
        for name in _COPIED:
            _copy_rows(connection, name)
        for name, key in (("tables", "id"), ("results", "table_id"), ("feats", "table_id")):
            time = f"{WEEK_ENDS} - 1 - ({FINISHED} - {key}) * {BETWEEN_GAMES}"
            connection.execute(f"UPDATE {name} SET finished_at = {time} WHERE guild_id = {CLUB}")
        connection.execute(f"UPDATE tables SET parent_id = {CLUB} WHERE guild_id = {CLUB}")


def _copy_rows(connection: sqlite3.Connection, name: str) -> None:
    changed = {
        **dict.fromkeys(("id", "table_id", "channel_id"), "copy"),
        **{person: f"who + {person} % 100" for person in ("user_id", "host_id")},
        "guild_id": "server",
    }
    columns = [each[1] for each in connection.execute(f"PRAGMA table_info({name})")]
    connection.execute(
        f"INSERT INTO {name} SELECT {', '.join(changed.get(each, each) for each in columns)} "
        f"FROM copies CROSS JOIN {name} ON {columns[0]} = original"
    )
