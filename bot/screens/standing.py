"""A person's stats, and a server's leaderboards."""

from collections.abc import Mapping, Sequence
from statistics import median_low
from typing import Any

from bot.games import GAMES
from bot.screens.game import Game
from bot.screens.names import bold
from bot.screens.parts import Button, Control, Row, Screen
from bot.tables.table import DAY, HOUR, MINUTE
from data.results import Totals
from data.rows import Rating, Result
from engine.words import counted
from render.cards import Rank, ranking_card, stats_card

DAILY = "daily"
_UNKNOWN = "–"


def _duration(seconds: int) -> str:
    for size, unit in ((DAY, "days"), (HOUR, "hours"), (MINUTE, "min")):
        if seconds >= 2 * size:
            return f"{round(seconds / size)} {unit}"
    return f"{seconds} sec"


def _figure(value: float | None) -> str:
    return _UNKNOWN if value is None else str(round(value)).replace("-", "−")


def stats(
    game: Game[Any], user_id: int, name: str, totals: Totals, recent: Sequence[Result]
) -> Screen:
    others = Row(
        [
            Button(
                each.title, Control("stats", value=f"{key} {user_id} {name}"), disabled=each is game
            )
            for key, each in GAMES.items()
        ]
    )
    if not recent:
        return [f"{bold(name)} has finished no game of {game.title} here yet.", others]
    times = [each.usual_seconds for each in recent if each.usual_seconds is not None]
    facts = {
        "Games": str(totals.games),
        "Wins": str(totals.wins),
        "Usual turn": _duration(median_low(times)) if times else _UNKNOWN,
        "Best score": _figure(totals.best_score),
        "Mean score": _figure(totals.mean_score),
        game.best: _figure(totals.best),
    }
    scores = [each.score for each in recent if each.score is not None and not each.hinted]
    hinted = "-# Games with hints count as games and wins only."
    return [
        stats_card(name, game.title, facts, totals.tiers, scores),
        hinted * any(each.hinted for each in recent),
        others,
    ]


def boards(shown: str) -> Row:
    titles = {name: game.title for name, game in GAMES.items()} | {DAILY: "Daily garden"}
    return Row(
        [
            Button(titles[name], Control("board", value=name), disabled=name == shown)
            for name in titles
        ]
    )


def leaderboard(game: Game[Any], places: Mapping[Rating, int], viewer: int) -> Screen:
    ranks = [
        Rank(
            place,
            each.name,
            f"won {each.wins} of {counted(each.games, 'game')}",
            each.rating,
            each.user_id == viewer,
        )
        for each, place in places.items()
    ]
    return [
        ranking_card(game.title, "Ratings in this server", ranks, "No game has been rated yet."),
        "-# Games of two or more people are rated, from 1000. Leaving counts as last place.",
        boards(game.rules.name),
    ]
