"""The worst case of every screen fits Discord's limits: full tables, long names, every option."""

import asyncio
from dataclasses import replace
from itertools import cycle, groupby
from random import Random

import pytest
from simcord.components import walk_components

from bot.app import DECLARED
from bot.chat import plain, views
from bot.features.advice import review_screens as advice
from bot.features.advice.weighing import Fall, Opinion, OwnTurn, Review
from bot.features.gardens.actions import gardens
from bot.features.help.actions import help_page
from bot.features.history import screens as history
from bot.features.history.log import log
from bot.features.inbox import screens as inbox
from bot.features.table import screens as channel
from bot.games import GAMES
from bot.runtime import workers
from bot.runtime.times import DAY
from bot.screens import panel, pushes
from bot.screens.game import advisor_of
from bot.screens.parts import Menu, Push, Row
from bot.screens.table_parts import go_on_buttons
from bot.tables.flow import lobby, turns
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from data.rows import Notice, Person, Seat, Stored, TableRow
from render.language import reading_in
from render.picture import Picture
from scripts.samples import every_option
from tests.bot.steps import BACKWARDS, FINAL, LANGUAGES, LARGE, skip_the_middle

NOW = 4_000_000_000
SNOWFLAKE = 2**63 - 99
LONG_NOTE = "⚠️ " + "That was for an earlier step, so nothing changed. " * 2


def crowded_table(name, rng):
    game = GAMES[name]
    options = every_option(name, game.rules.max_players)
    row = TableRow(
        NOW, name, 1, options, SNOWFLAKE, SNOWFLAKE, SNOWFLAKE, "#" + "_" * 32, DAY, NOW, NOW
    )
    row.hints_allowed, row.server_name, row.name = True, "_" * 32, "*" * 32
    # Every letter of these names has to be escaped.
    seats = [
        Seat(n, SNOWFLAKE + n, "_*" * 16, note="_" * 300) for n in range(game.rules.max_players)
    ]
    people = {seat.user_id: Person(seat.user_id, away_until=NOW + DAY) for seat in seats}
    return Table(Stored(row, seats), game, None, people, NOW, DECLARED)


def in_trouble(table):
    table.outbox[:] = [Notice(1, "table", NOW, blocked=True)]
    for seat in table.seats:
        seat.deadline = seat.paused_until = NOW + DAY
        seat.votes, seat.hints = ["end"], 30


def actions(screen):
    parts = [
        each
        for part in screen
        if isinstance(part, Row)
        for each in part.buttons
        if not each.disabled
    ]
    parts += [each for part in screen if isinstance(part, Menu) for each in part.options]
    return [each.control.value for each in parts if each.control.verb == "do"]


def screens(name, rng):
    """Every screen of a game that is played by pressing at random."""
    table = crowded_table(name, rng)
    yield channel.table_message(table)
    lobby.start(table, Visitor(SNOWFLAKE, ""), rng)
    for page in (*GAMES[name].help_pages(), "Commands"):
        yield help_page(GAMES[name], page, table, SNOWFLAKE)
    many = [
        replace(table, stored=replace(table.stored, row=replace(table.row, id=NOW + n)))
        for n in range(30)
    ]
    yield inbox.games(many, SNOWFLAKE, 0, LONG_NOTE)
    pages = {}
    while table.playing:
        skip_the_middle(table)
        seat = rng.choice(table.awaited if rng.random() < 0.9 else table.seats)
        in_trouble(table)
        yield (
            screen := panel.panel(
                table, seat.user_id, LONG_NOTE, pages.get(seat.number, ""), waiting=99
            )
        )
        if rng.random() < 0.1:
            yield log(table, seat.user_id, 0)
            yield pushes.by_dm(
                table, seat.user_id, LONG_NOTE, go_on_buttons(table, shared=False)[:1]
            )
        if not (choices := actions(screen)):
            continue
        moves, round_ = len(table.moves), table.progress.round
        if rng.random() < 0.8:
            onward = [each for each in choices if not BACKWARDS.match(each)]
            choices = [each for each in onward if FINAL.match(each)] or onward or choices
        pages[seat.number] = turns.press(
            table, seat, table.decision(seat), rng.choice(choices)
        ).page
        if table.playing and len(table.moves) > moves:
            in_trouble(table)
            yield channel.table_message(table)
            if table.progress.round > round_:
                yield channel.summary(table, len(table.moves))
                yield gardens(table, None, SNOWFLAKE)
    yield channel.final(table)
    yield pushes.by_dm(table, seat.user_id, LONG_NOTE)
    yield panel.panel(table, seat.user_id, LONG_NOTE, pages[seat.number])
    yield history.round_(table, table.moves[-1].round, 0)
    if advisor_of(table):
        chances = dict.fromkeys(table.rounds(), [-100] * len(table.seats))
        best, *costly = wordiest(table)
        yield advice.review(table, Review(chances, costly, best, Fall(max(chances), 100, 10)))
        yield advice.retried(table, costly[-1], costly[-1]._replace(cost=0))


def wordiest(table):
    states, costly = table.states(), []
    for seat in table.seats:
        own = (move for move in table.moves if move.seat == seat.number)
        for _, (first, *rest) in groupby(own, key=lambda move: move.turn):
            view = table.play.rules.view(states[first.number - 1], seat.number)
            moves = [each.move for each in (first, *rest)]
            costly.append(Opinion(OwnTurn(first.number, first.round, view, moves, 100), moves, 100))
    return sorted(costly, key=lambda each: len(table.play.turn_words(each.turn.view, each.better)))[
        -4:
    ]


def check_plain(message):
    assert len(message.content) <= 2000 and len(message.view.to_components()) <= 5
    assert len(message.embeds) <= 10 and sum(map(len, message.embeds)) <= 4096
    check(message)


def check(message):
    parts = list(walk_components(message.view.to_components()))
    assert len(parts) <= 40
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert all(len(part.get("components", ())) <= 5 for part in parts)
    assert all(len(part.get("label", "")) <= 80 for part in parts)
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    for part in parts:
        options = part.get("options", [])
        assert len({each["value"] for each in options}) == len(options) <= 25
        assert all(len(str(value)) <= 100 for each in options for value in each.values())
        assert all(0 < len(each["description"]) <= 1024 for each in part.get("items", ()))


def uncut(text, longest):
    assert len(text) <= longest, text
    return text


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
async def test_every_screen_fits(name, monkeypatch):
    """The languages take turns, unless `ONLY_LANGUAGE` names one."""
    monkeypatch.setattr(views, "_cut", uncut)
    monkeypatch.setattr(Picture, "draw", lambda picture: b"")
    monkeypatch.setattr(workers, "run", asyncio.to_thread)
    count, every = 0, screens(name, Random(1))
    for language in cycle(LANGUAGES):
        with reading_in(language):
            if (screen := next(every, None)) is None:
                break
        count += 1
        for text_mode in (False, True):
            if isinstance(screen, Push):
                check_plain(await plain.message(screen, text_mode=text_mode))
            else:
                check(await views.message(screen, text_mode=text_mode))
    assert count > (300 if name in LARGE else 30)
