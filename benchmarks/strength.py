"""How well each computer plays, on deals that no tuning or training has seen."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

from bot.games import GAMES
from bot.tables.play import LEVELS
from engine.record import Record, replay
from engine.rules import Json

DEALS = 200


class Match(NamedTuple):
    game: str
    options: Json
    # The first is measured, and takes each seat in turn.
    levels: tuple[str, ...]


_SOLO: dict[str, tuple[str, Json]] = {
    "seedkeepers solo": ("seedkeepers", {}),
    "seedkeepers friends": ("seedkeepers", {"friends": True}),
    "cottage solo": ("cottage", {}),
}
MATCHES = {
    **{f"{name} {level}": Match(*_SOLO[name], (level,)) for name in _SOLO for level in LEVELS},
    "seedkeepers four": Match("seedkeepers", {}, ("expert", *["regular"] * 3)),
    "cottage two": Match("cottage", {}, ("expert", "regular")),
    **{
        f"{game} {upper} against {lower}": Match(game, {}, (upper, lower))
        for game in ("seedkeepers", "cottage")
        for lower, upper in pairwise(LEVELS)
    },
}


def _play(match: Match, deal: int) -> tuple[int, bool, list[float]]:
    """The score, whether it is a win, and the CPU seconds of each turn."""
    game, count = GAMES[match.game], len(match.levels)
    rules, measured = game.rules, deal % count
    setup = rules.deal(count, match.options, Random(f"benchmark {deal}"))
    state, seconds = rules.start(count, match.options, setup), []
    moves: list[Json] = []
    while awaited := rules.progress(state).awaited:
        seat, began = next(iter(awaited)), time.process_time()
        turn = game.computer(rules.view(state, seat), match.levels[seat - measured], deal)
        seconds += [time.process_time() - began] * (seat == measured)
        for move in turn:
            state = rules.play(state, move)
        moves += turn
    record = Record(
        format=1,
        game=match.game,
        players=[""] * count,
        options=match.options,
        setup=setup,
        moves=moves,
    )
    result = rules.result(replay(rules, record))
    return result["players"][measured]["score"], result["winners"] == [measured], seconds


def measure(only: str = "", deals: int = DEALS, processes: int | None = None) -> Json:
    figures = {}
    with ProcessPoolExecutor(processes) as pool:
        for name in (name for name in MATCHES if only in name):
            games = list(pool.map(partial(_play, MATCHES[name]), range(deals)))
            scores, wins = [each[0] for each in games], [100 * each[1] for each in games]
            turns = [seconds for each in games for seconds in each[2]]
            figures[name] = {
                "mean": fmean(scores),
                "standard error": stdev(scores) / deals**0.5,
                "wins %": fmean(wins),
                "wins standard error": stdev(wins) / deals**0.5,
                "median turn s": median(turns),
                "worst turn s": max(turns),
            }
    return figures
