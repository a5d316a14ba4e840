"""The steps of games that are played by pressing at random, in and out of turn."""

import os
import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from bot.app import DECLARED
from bot.features.advice.expert import Rival
from bot.features.advice.screens import hint
from bot.features.lessons import attempts
from bot.features.lessons.kinds import LessonTable
from bot.games import GAMES
from bot.runtime.times import DAY
from bot.screens.panel import panel
from bot.screens.parts import Menu, Row, Screen
from bot.screens.reasons import Reasoner
from bot.tables.flow import lobby, turns
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from data.rows import Person, Seat, Stored, TableRow
from render.language import available, reading_in
from tests.bot.lesson_ways import WAYS

LANGUAGES = [e for e in available().values() if os.environ.get("ONLY_LANGUAGE", e.code) == e.code]
# Games with many kinds of step, so that a walk which finds few has gone wrong.
LARGE = ("seedkeepers", "cottage")
NOW = 1_800_000_000
NAMES = ("Marguerite", "Robin", "Hazel", "Bramblewood")
BACKWARDS = re.compile(r"(try )?(replant|un|once|fold|look|discard|allow no|first \d|buy$)")


FINAL = re.compile(r"(plan|save|play|end)( |$)")


class Press(NamedTuple):
    table: Table
    seat: Seat
    screen: Screen
    # What is about to be pressed.
    action: str
    label: str
    # Makes the screen anew.
    again: Callable[[], Screen]


def table_of(game, players, rng, pace=DAY, **options):
    row = TableRow(1, game, 1, options, 1, 1, 1, "#garden", pace, NOW, NOW)
    row.hints_allowed, row.server_name, row.stock_name = True, "Board games", 1
    seats = [Seat(n, n + 1, NAMES[n]) for n in range(players)]
    people = {seat.user_id: Person(seat.user_id) for seat in seats}
    table = Table(Stored(row, seats), GAMES[game], None, people, NOW, DECLARED)
    lobby.start(table, Visitor(1, ""), rng)
    return table


def skip_the_middle(table):
    """Its rounds are much like the first, and in Cottage Garden they are long."""
    while table.playing and table.progress.round in (3, 4):
        seat = table.awaited[0]
        seat.draft, seat.queue = {}, []
        turns.make(table, seat, table.play.stand_in(table.view(seat), {}), "player")


def choices(screen):
    """Each action of the game that a screen offers, with its label."""
    buttons = [each for part in screen if isinstance(part, Row) for each in part.buttons]
    offered = [each for each in buttons if not each.disabled]
    offered += [each for part in screen if isinstance(part, Menu) for each in part.options]
    return {each.control.value: each.label for each in offered if each.control.verb == "do"}


def presses(game, players, seed, **options):
    """Each press of a whole game, just before it is made."""
    rng = Random(seed)
    table, pages = table_of(game, players, rng, **options), {}
    while table.playing:
        skip_the_middle(table)
        turns.play_on(table)
        if not table.playing:
            return
        seat = rng.choice(table.awaited if rng.random() < 0.4 else table.seats)
        for _ in range(rng.randint(1, 9)):
            page, done = pages.get(seat.number, ""), seat.turn is None and not seat.draft
            again = partial(panel, table, seat.user_id, page=page, waiting=2 if done else 0)
            screen = again()
            offered = choices(screen)
            onward = [a for a in offered if not BACKWARDS.match(a)]
            final = [action for action in onward if FINAL.match(action)]
            if not offered:
                yield Press(table, seat, screen, "", "", again)
                break
            pool = rng.choices([final or onward, onward, list(offered)], (12, 7, 1))[0]
            action = rng.choice(pool or list(offered))
            yield Press(table, seat, screen, action, offered[action], again)
            pages[seat.number] = turns.press(table, seat, table.decision(seat), action).page
            turns.play_on(table)
            if not table.playing:
                return


def in_each_language(make):
    made = {}
    for language in LANGUAGES:
        with reading_in(language):
            made[language] = make()
    return made


def hints(game):
    """Of the hints in a solo game, the wordiest of each kind of reason, in each language."""
    table, found = table_of(game, 1, Random(0)), {}
    while isinstance(table.play, Reasoner) and table.playing:
        (seat,) = table.seats
        view, seat.draft = table.view(seat), {"begun": True}
        moves, greedy = table.play.computer(view, "regular", 0), table.play.greedy_turn(view)
        made = in_each_language(partial(hint, table, seat, moves, Rival(greedy, drafted=False)))
        found.setdefault(f"hint {table.play.reason(view, moves, greedy).kind}", []).append(made)
        seat.draft = {}
        turns.make(table, seat, moves, "player")
    return {
        name: max(every, key=lambda made: sum(len(each[-2]) for each in made.values()))
        for name, every in found.items()
    }


def lesson_table(game, lesson):
    position = lesson.position()
    row = TableRow(1, game, 1, position.options, 1, 1, None, "", None, NOW, NOW, LessonTable.key)
    seats = [Seat(0, 1, NAMES[0]), Seat(1, None, "Computer 1", "beginner")]
    stored = Stored(row, seats if position.reply else seats[:1])
    table = Table(stored, GAMES[game], None, {1: Person(1)}, NOW, DECLARED)
    lobby.deal(table, Random(0), position.setup)
    attempts.set_up(table, lesson)
    return table


def press_in_lesson(table, action):
    page = turns.press(table, table.seats[0], table.decision(table.seats[0]), action).page
    attempts.go_on(table)
    return page


def lessons(game):
    """Each step of passing each lesson, and the end of a failed go, in each language."""
    for lesson in GAMES[game].lessons:
        table, page = lesson_table(game, lesson), ""
        passing, failing = WAYS[game][lesson.key]
        for action in passing.split(", "):
            yield in_each_language(partial(panel, table, 1, page=page))
            page = press_in_lesson(table, action)
        yield in_each_language(partial(panel, table, 1, page=page))
        if failing:
            table = lesson_table(game, lesson)
            for action in failing.split(", "):
                press_in_lesson(table, action)
            yield in_each_language(partial(panel, table, 1))


def tallest(game, players, seed, **options):
    """Of each kind of step, the one with the most rows and then text, in each language."""
    found, sizes = {}, {}
    for press in presses(game, players, seed, **options):
        screen = press.screen
        verbs = [a.removeprefix("try ").split()[0] for a in choices(screen)] or ["rest"]
        trying = "trying " if any(key in press.seat.draft for key in ("haul", "trial")) else ""
        waiting = "waiting " if press.seat.turn is None else ""
        name = f"{waiting}{trying}{verbs[0]}"
        if _size(screen) > sizes.get(name, ()):
            sizes[name], found[name] = _size(screen), in_each_language(press.again)
    return found


def _size(screen):
    text = "\n".join(part for part in screen if isinstance(part, str)).partition("###")[2]
    return sum(isinstance(part, Row | Menu) for part in screen), len(text)
