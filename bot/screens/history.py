"""Finished games."""

from collections.abc import Sequence

from bot.games import GAMES, game_of
from bot.screens import channel
from bot.screens.names import isolated
from bot.screens.parts import Button, Control, Entry, Menu, Option, Row, Screen
from bot.tables.table import Table
from data.rows import Result
from engine.words import points
from render.timelapse import timelapse

GAMES_ON_A_PAGE = 8


def games(results: Sequence[Result], user_id: int, page: int, today: int, *, more: bool) -> Screen:
    if not results:
        return ["There is no finished game here yet. `/garden new` or `/garden daily` begins one."]
    turning = [
        Button(label, Control("history", value=f"{user_id} {to}"))
        for label, to, there in (("Newer", page - 1, page > 0), ("Older", page + 1, more))
        if there
    ]
    return [
        "### Finished games",
        *(_entry(each, today) for each in results),
        *[Row(turning)] * bool(turning),
    ]


def _entry(result: Result, today: int) -> Entry:
    title = "The daily garden" if result.day else GAMES[result.game].title
    if result.score is None:
        facts = ["left the game"]
    elif result.seats == 1:
        facts = [points(result.score), result.tier or "solo"]
    else:
        place = "🏆 first" if result.won else f"number {result.place}"
        facts = [points(result.score), f"{place} of {result.seats}"]
    text = f"**{title}** · <t:{result.finished_at}:D>\n{' · '.join(facts + ['💡'] * result.hinted)}"
    if result.day == today:
        return Entry(
            text, Button("Opens tomorrow", Control("round", result.table_id), disabled=True)
        )
    return Entry(text, Button("Open", Control("round", result.table_id, shared=True)))


def _control(table: Table, verb: str, round_: int, seat: int) -> Control:
    return Control(verb, table.row.id, value=f"{round_} {seat}")


def round_(table: Table, number: int, seat: int) -> Screen:
    game, rounds = game_of(table), table.rounds()
    view = game.rules.view(rounds[number], None)
    # No two controls of a message may be alike, so each has a number of its own.
    steps = [
        Button(label, Control("round", table.row.id, decision, f"{to} {seat}"), disabled=off)
        for label, decision, to, off in (
            ("First", "0", min(rounds), number == min(rounds)),
            ("Earlier", "1", number - 1, number == min(rounds)),
            ("Later", "2", number + 1, number == max(rounds)),
            ("Last", "3", max(rounds), number == max(rounds)),
        )
    ]
    gardens = [
        Option(
            isolated(name), _control(table, "round", number, each), points(feat.score), each == seat
        )
        for each, (name, feat) in enumerate(zip(table.names, game.feats(view), strict=True))
    ]
    return [
        f"### {game.title} · after round {number} of {max(rounds)}",
        game.garden(view, table.names, seat),
        Row(steps),
        *[Menu("Whose garden?", gardens)] * (len(gardens) > 1),
        Row(
            [
                Button("Time-lapse", _control(table, "timelapse", number, seat), "primary"),
                Button("Review", Control("review", table.row.id, shared=True)),
            ]
        ),
        channel.record_file(table),
    ]


def growing(table: Table, seat: int) -> Screen:
    game, last = game_of(table), table.moves[-1].round
    views = [game.rules.view(state, None) for state in table.states()]
    return [
        timelapse(game.growth(views, table.names, seat)),
        Row(
            [
                Button("Again", _control(table, "timelapse", last, seat), "primary"),
                Button("Round by round", _control(table, "round", last, seat)),
            ]
        ),
    ]
