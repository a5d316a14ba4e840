"""One go at a lesson: setting it up, playing the other seat, and judging it.

Its table is named by the lesson's key. A pass is counted among the person's tips.
"""

from bot.screens.game import Game, Lesson, game_of
from bot.tables.flow import positions, turns
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from data import people
from data.rows import Person


def lesson_named(game: Game[SeatView], key: str) -> Lesson[SeatView] | None:
    return next((each for each in game.lessons if each.key == key), None)


def lesson_at(table: Table) -> Lesson[SeatView]:
    game = game_of(table)
    return lesson_named(game, table.row.name) or game.lessons[0]


def _mark(game: Game[SeatView], lesson: Lesson[SeatView]) -> str:
    return f"{game.rules.name} lesson {lesson.key}"


def has_passed(person: Person, game: Game[SeatView], lesson: Lesson[SeatView]) -> bool:
    return _mark(game, lesson) in person.tips


def set_up(table: Table, lesson: Lesson[SeatView]) -> None:
    table.row.name = lesson.key
    positions.make(table, lesson.position().moves)


def _given(table: Table) -> int:
    return len(lesson_at(table).position().moves)


def go_on(table: Table) -> None:
    """After a press."""
    reply, learner = lesson_at(table).position().reply, table.seats[0]
    if learner.queue and reply and len(table.moves) == _given(table):
        positions.make(table, reply)
        turns.play_on(table)
    if positions.close_if_over(table, _given(table)) and passed(table) and learner.user_id:
        table.also.append(people.saw_tip(learner.user_id, _mark(game_of(table), lesson_at(table))))


def views(table: Table) -> tuple[SeatView, SeatView]:
    return positions.views(table, _given(table))


def passed(table: Table) -> bool:
    return lesson_at(table).passed(*views(table))


def judged(table: Table) -> bool:
    """Whether the go was played out."""
    return positions.over(table, _given(table))
