"""Games in virtual time, under every fault at random. SIMULATED_GAMES says how many."""

import json
import os
from bisect import bisect
from collections import Counter, defaultdict
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest
from simcord.http import router

from bot.games import GAMES
from data import database
from engine.record import Record, replay
from tests.bot.simulation.season import Season
from tests.bot.simulation.weather import Weather

SIMULATED = int(os.environ.get("SIMULATED_GAMES", 2))
GAMES_A_SEASON = min(SIMULATED, 4)
SEASONS = SIMULATED // GAMES_A_SEASON


def check_that_games_end_or_sleep(world):
    fates = Counter()
    for table, game, options, setup, status, asleep, result in world.sql(
        "SELECT id, game, options, setup, status, asleep_since, result FROM tables"
    ):
        assert status == "finished" or asleep
        fates["asleep" if asleep else status] += 1
        moves = world.sql("SELECT move FROM moves WHERE table_id = ? ORDER BY number", table)
        record = Record(
            format=1,
            game=game,
            players=[
                name for (name,) in world.sql("SELECT name FROM seats WHERE table_id = ?", table)
            ],
            options=json.loads(options),
            setup=json.loads(setup),
            moves=[json.loads(move) for (move,) in moves],
        )
        rules = GAMES[game].rules
        replayed = rules.result(replay(rules, record))
        assert replayed == json.loads(result) if result else not replayed["over"]
    return fates


def check_the_notices(season, weather):
    sends = defaultdict(list)
    for call in weather.calls:
        sends[(*call[:4], bisect(season.returns, call.time))].append(call)
        player = season.players[call.user]
        hour = datetime.fromtimestamp(call.time, ZoneInfo(player.zone)).hour
        assert (hour - player.quiet[0]) % 24 >= player.quiet[1], f"{call} is in quiet hours"
        assert call.turn is not None, f"{call} is out of turn"
        assert player.notify != "neither"
    for calls in sends.values():
        assert not any(call.outcome_known for call in calls[:-1]), f"{calls} repeats"
    company = Counter(player.table for player in season.players.values())
    owed = {
        (table, user, turn)
        for table, user, turn in season.world.sql("SELECT * FROM turn_log")
        if season.players[user].notify in ("dm", "mention") and company[table] > 1
    }
    told = {key[:3] for key in sends if key[3] == "turn"}
    assert owed - told - season.excused - weather.unreachable == set()
    return Counter(key[3] + " notices" for key in sends)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(SEASONS))
async def test_games_end_or_sleep_with_no_move_lost_and_one_notice_a_turn(world, monkeypatch, seed):
    weather = Weather(world, Random(f"weather {seed}"), router.dispatch)
    monkeypatch.setattr(router, "dispatch", weather)
    monkeypatch.setattr(database, "PATIENCE", 50)
    season = Season(world, weather, Random(seed))
    await season.run(GAMES_A_SEASON)

    fates = check_that_games_end_or_sleep(world)
    assert season.acknowledged
    assert set(season.acknowledged) <= set(world.sql("SELECT table_id, number, move FROM moves"))
    notices = check_the_notices(season, weather)
    ((planned,),) = world.sql(
        "SELECT count(*) FROM moves WHERE made_by = 'queue' "
        "AND json_extract(move, '$.do') IN ('tend', 'end')"
    )
    assert planned or season.counts["plans"] < 10
    season.counts["planned turns"] = planned
    # All that is still owed is to people who have shut every way to them.
    assert world.sql("SELECT * FROM outbox WHERE NOT blocked OR user_id IS NULL") == []
    moves = Counter({"moves": len(season.acknowledged), "faults": weather.counts.total()})
    print(json.dumps(fates + moves + notices + season.counts))
