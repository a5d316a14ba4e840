"""One go at a lesson: setting it up, playing the other seat, and judging it.

Its table is named by the lesson's key. A pass is counted among the person's tips.
"""

from bot.screens.game import Game, Lesson, Position, game_of
from bot.tables.flow import ending, positions, turns
from bot.tables.model.table import Table, replayed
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


def go_on(table: Table) -> None:
    """After a press. The go ends with the learner's turn, or with a plan that falls through."""
    position, learner = lesson_at(table).position(), table.seats[0]
    if learner.queue and position.reply and not begun(table):
        positions.make(table, position.reply)
        turns.play_on(table)
    if not _over(table, position):
        return
    if table.playing:
        ending.finish(table, "ended")
    if passed(table) and learner.user_id:
        table.also.append(people.saw_tip(learner.user_id, _mark(game_of(table), lesson_at(table))))


def begun(table: Table) -> bool:
    return len(table.moves) > len(lesson_at(table).position().moves)


def _over(table: Table, position: Position) -> bool:
    if positions.own_moves(table, len(position.moves), 0):
        return positions.turn_is_played(table, len(position.moves), 0)
    return begun(table)


def views(table: Table) -> tuple[SeatView, SeatView]:
    """The learner's, as the lesson began and as things stand."""
    assert table.state is not None
    given = table.moves[: len(lesson_at(table).position().moves)]
    before = replayed(table.play, table.stored, given)
    return table.rules.view(before, 0), table.rules.view(table.state, 0)


def passed(table: Table) -> bool:
    return lesson_at(table).passed(*views(table))


def judged(table: Table) -> bool:
    """Whether the go was played out."""
    return _over(table, lesson_at(table).position())
