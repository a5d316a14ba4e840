"""Giving each copy of a running game a deal and moves of its own, in any release's database."""

import json
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.population import FINISHED, RUNNING
from bot.games import GAMES
from bot.tables.play import rules_of
from engine.rules import Json


class Stage(NamedTuple):
    """How far a game has been played. Its seats' turns and clocks fit any deal that is as far."""

    table_id: int
    game: str
    options: str
    players: int
    round: int
    awaited: tuple[tuple[int, int], ...]


# A move's number, seat, round, turn and text.
Columns = tuple[int, int, int, int, str]
# The setup, and the moves.
Played = tuple[str, list[Columns]]

_STAGES = (
    "SELECT id, game, options, setup, (SELECT count(*) FROM seats WHERE table_id = id), "
    "(SELECT json_group_array(json(move)) FROM moves WHERE table_id = id) "
    f"FROM tables WHERE id >= {RUNNING} AND id < {FINISHED}"
)
# Each release is given the same games.
_played: dict[tuple[Stage, str], Played] = {}


def _play_to(wanted: tuple[Stage, str]) -> Played:
    """By the stand-in, up to the stage and the kind of its last move."""
    (table_id, game, spelled, players, round_, awaited), last = wanted
    play, options = GAMES[game], json.loads(spelled)
    rules = rules_of(play)
    for attempt in count():
        setup = rules.deal(players, options, Random(f"{table_id} {attempt}"))
        state, moves = rules.start(players, options, setup), list[Columns]()
        while not (now := rules.progress(state)).over and now.round <= round_:
            seat, turn = min(now.awaited.items())
            for move in play.stand_in(rules.view(state, seat), {}):
                state = rules.play(state, move)
                moves.append((len(moves) + 1, seat, now.round, turn, json.dumps(move)))
            now = rules.progress(state)
            there = (now.round, tuple(sorted(now.awaited.items()))) == (round_, awaited)
            if there and (last == "pick") == (move["do"] == "pick"):
                return json.dumps(setup), moves
    raise AssertionError


def _stage(game: str, options: str, setup: str, players: int, moves: list[Json]) -> Stage:
    rules = rules_of(GAMES[game])
    state = rules.start(players, json.loads(options), json.loads(setup))
    for move in moves:
        state = rules.play(state, move)
    now = rules.progress(state)
    return Stage(0, game, options, players, now.round, tuple(sorted(now.awaited.items())))


def deal_anew(database: Path) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        originals, wanted = {}, []
        for table_id, game, options, setup, players, spelled in connection.execute(_STAGES):
            if setup not in originals:
                moves = json.loads(spelled)
                originals[setup] = _stage(game, options, setup, players, moves), moves[-1]["do"]
            stage, last = originals[setup]
            wanted.append((stage._replace(table_id=table_id), last))
        new = [each for each in wanted if each not in _played]
        with ProcessPoolExecutor() as pool:
            _played.update(zip(new, pool.map(_play_to, new, chunksize=50), strict=True))
        for each in wanted:
            _put(connection, each[0].table_id, *_played[each])


def _put(connection: sqlite3.Connection, table_id: int, setup: str, moves: list[Columns]) -> None:
    connection.execute("UPDATE tables SET setup = ? WHERE id = ?", (setup, table_id))
    made_at = "SELECT max(made_at) FROM moves WHERE table_id = ?"
    ((time,),) = connection.execute(made_at, (table_id,))
    connection.execute("DELETE FROM moves WHERE table_id = ?", (table_id,))
    connection.executemany(
        "INSERT INTO moves (table_id, number, seat, round, turn, move, turn_began, made_at, "
        f"made_by) VALUES ({table_id}, ?, ?, ?, ?, ?, {time}, {time}, 'player')",
        moves,
    )
