"""How a lesson differs from an ordinary table."""

from bot.features.lessons import attempts, screens
from bot.screens.game import game_of
from bot.screens.kinds import PositionKind, PrivateKind
from bot.screens.parts import Button, Screen
from bot.tables.model.table import Table
from data.rows import TableRow
from render.language import say, translated


class LessonTable(PositionKind, key="lesson"):
    teaches = True

    def name(self, row: TableRow) -> str:
        return ""

    def where(self, table: Table) -> str:
        return say("your lesson")

    def label(self, table: Table) -> str:
        lessons, lesson = game_of(table).lessons, attempts.lesson_at(table)
        number = lessons.index(lesson) + 1
        return say(
            "Lesson {number} of {all}: {title}", number=number, all=len(lessons), title=lesson.title
        )

    def lead(self, table: Table) -> str:
        return f"> 🎓 {translated(attempts.lesson_at(table).task)}"

    def buttons(self, table: Table) -> list[Button]:
        game = game_of(table)
        return [*screens.skip_buttons(game, attempts.lesson_at(table)), screens.list_button(game)]

    def pressed(self, table: Table) -> None:
        attempts.go_on(table)

    def closed(self, table: Table, *, just_now: bool) -> Screen:
        return screens.verdict(table, moving=just_now)


class FormerTutorial(PrivateKind, key="tutorial"):
    """One that was left half done goes on as a private game."""

    teaches = True

    def where(self, table: Table) -> str:
        return say("your tutorial")

    def label(self, table: Table) -> str:
        return say("Tutorial")

    def buttons(self, table: Table) -> list[Button]:
        return [screens.list_button(game_of(table))]
