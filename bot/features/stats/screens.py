"""The cards of stats and of ratings."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from statistics import median_low
from typing import NamedTuple

from bot.games import GAMES
from bot.runtime.times import DAY, HOUR, MINUTE
from bot.screens.game import Game
from bot.screens.names import bold, told_apart
from bot.screens.parts import Button, Control, Row, Screen, lines
from bot.tables.play import SeatView
from bot.tables.service.storage import Storage
from data.leagues import Title
from data.results import Totals
from data.rows import Rating, Result
from render.cards import Rank, ranking_card, stats_card
from render.language import listed, say, say_plural, translated
from render.shelf import Shelved

RANKS_SHOWN = 10
_UNKNOWN = "–"


class Board(NamedTuple):
    title: str
    # It is given the server, the viewer, and what follows its key in the control's value.
    show: Callable[[Storage, int, int, str], Awaitable[Screen]]


# Those that other features put beside the games' ratings, by their keys.
OTHER_BOARDS: dict[str, Board] = {}


def tier_name(game: Game[SeatView], key: str) -> str:
    return translated(next((tier for tier in game.tiers if tier == key), key))


def _duration(seconds: int) -> str:
    if seconds >= 2 * DAY:
        return say_plural("{count} day", "{count} days", round(seconds / DAY))
    if seconds >= 2 * HOUR:
        return say_plural("{count} hour", "{count} hours", round(seconds / HOUR))
    if seconds >= 2 * MINUTE:
        return say("{minutes} min", minutes=round(seconds / MINUTE))
    return say("{seconds} sec", seconds=seconds)


def _figure(value: float | None) -> str:
    return _UNKNOWN if value is None else str(round(value)).replace("-", "−")


def _titles(titles: Sequence[Title]) -> list[str]:
    told = []
    for division in sorted({each.division for each in titles}):
        numbers = [each.number for each in titles if each.division == division]
        seasons = say_plural(
            "season {numbers}", "seasons {numbers}", len(numbers), numbers=listed(numbers)
        )
        told.append(
            say("🏆 **League champion:** {seasons}", seasons=seasons)
            if division == 1
            else say("🏅 Won division {number}: {seasons}", number=division, seasons=seasons)
        )
    return told


def stats(
    game: Game[SeatView],
    user_id: int,
    name: str,
    totals: Totals,
    recent: Sequence[Result],
    titles: Sequence[Title],
    won: Collection[str],
    rivalries: str,
) -> Screen:
    others = Row(
        [
            Button(
                translated(each.title),
                Control("stats", value=f"{key} {user_id} {name}"),
                disabled=each is game,
            )
            for key, each in GAMES.items()
        ]
    )
    title = translated(game.title)
    if not recent:
        none = say("{name} has finished no game of {game} here yet.", name=bold(name), game=title)
        return [none, others]
    times = [each.usual_seconds for each in recent if each.usual_seconds is not None]
    facts = {
        say("Games"): str(totals.games),
        say("Wins"): str(totals.wins),
        say("Usual turn"): _duration(median_low(times)) if times else _UNKNOWN,
        say("Best score"): _figure(totals.best_score),
        say("Mean score"): _figure(totals.mean_score),
        translated(game.best): _figure(totals.best),
    }
    tiers = {tier_name(game, key): count for key, count in totals.tiers.items()}
    own = [each for each in recent if not (each.hinted or each.took_over)]
    scores = [each.score for each in own if each.score is not None]
    hinted = f"-# {say('Games with hints count as games and wins only.')}"
    shelf = [
        Shelved(each.sprite, translated(each.title), translated(each.how), each.key in won)
        for each in game.rosettes
    ]
    return [
        stats_card(name, title, facts, tiers, scores, shelf),
        lines(*_titles(titles), rivalries),
        hinted if any(each.hinted for each in recent) else "",
        others,
    ]


def boards(shown: str) -> Row:
    titles = {key: each.title for key, each in GAMES.items()}
    titles |= {key: each.title for key, each in OTHER_BOARDS.items()}
    return Row(
        [
            Button(translated(title), Control("board", value=key), disabled=key == shown)
            for key, title in titles.items()
        ]
    )


def leaderboard(
    game: Game[SeatView], places: Mapping[Rating, int], viewer: int, records: str
) -> Screen:
    ranks = [
        Rank(
            place,
            name,
            say_plural(
                "won {wins} of {count} game",
                "won {wins} of {count} games",
                each.games,
                wins=each.wins,
            ),
            each.rating,
            each.user_id == viewer,
        )
        for (each, place), name in zip(
            places.items(), told_apart([each.name for each in places]), strict=True
        )
    ]
    subtitle, empty = say("Ratings in this server"), say("No game has been rated yet.")
    note = say(
        "Games of two or more people are rated, from 1000, unless they allow hints. "
        "Leaving counts as last place."
    )
    return [
        ranking_card(translated(game.title), subtitle, ranks, empty),
        f"-# {note}",
        records,
        boards(game.rules.name),
    ]
