"""The list of lessons, and how a go went."""

from bot.features.lessons import attempts
from bot.games import GAMES
from bot.screens.footer import packed
from bot.screens.game import Game, Lesson, game_of
from bot.screens.names import names_of
from bot.screens.parts import Button, Control, Menu, Option, Screen, home_button, lines, still
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from data.rows import Person
from render.language import say, translated


def _study(game: Game[SeatView], lesson: Lesson[SeatView]) -> Control:
    return Control("study", value=f"{game.rules.name} {lesson.key}")


def _after(game: Game[SeatView], lesson: Lesson[SeatView]) -> Control | None:
    later = game.lessons[game.lessons.index(lesson) + 1 :]
    return _study(game, later[0]) if later else None


def list_button(game: Game[SeatView]) -> Button:
    return Button(say("All lessons"), Control("lessons", value=game.rules.name))


def skip_buttons(game: Game[SeatView], lesson: Lesson[SeatView]) -> list[Button]:
    """None for the last, which is left by the list."""
    onward = _after(game, lesson)
    return [Button(say("Skip this lesson"), onward)] if onward else []


def _to_a_game(game: Game[SeatView], guild_id: int | None, *, stand_out: bool) -> list[Button]:
    gentle = Control("first-game", value=game.rules.name)
    play = Button(say("Play a gentle computer"), gentle, "success" if stand_out else "secondary")
    return [play, Button(say("All tables"), Control("tables"))] if guild_id else [play]


def verdict(table: Table, *, moving: bool) -> Screen:
    game, lesson, judged = game_of(table), attempts.lesson_at(table), attempts.judged(table)
    outcome = game.lesson_outcome(*attempts.views(table), names_of(table)) if judged else []
    if not (judged and attempts.passed(table)):
        clue = f"💡 {translated(lesson.clue)}" if judged and lesson.clue else None
        heading = say("### Not quite") if judged else None
        text = lines(heading, f"> 🎓 {translated(lesson.task)}", clue)
        again = Button(say("Try again"), _study(game, lesson), "success")
        buttons = [again, *skip_buttons(game, lesson)]
    else:
        text = lines(say("### Well done!"), translated(lesson.moral))
        if onward := _after(game, lesson):
            buttons = [Button(say("Next lesson"), onward, "success")]
        else:
            buttons = _to_a_game(game, table.row.guild_id, stand_out=True)
    shown = outcome if moving else still(outcome)
    return [*shown, text, *packed([*buttons, list_button(game), home_button()])]


def listing(game: Game[SeatView], person: Person, guild_id: int | None) -> Screen:
    """It leads on from the furthest that was passed, so that one which was skipped stays so."""
    passed = [attempts.has_passed(person, game, each) for each in game.lessons]
    reached = max((number for number, done in enumerate(passed, 1) if done), default=0)
    titles = [
        f"{'✅' if done else '▫️'} {number} · {translated(lesson.title)}"
        for number, (lesson, done) in enumerate(zip(game.lessons, passed, strict=True), 1)
    ]
    options = [Option(t, _study(game, each)) for t, each in zip(titles, game.lessons, strict=True)]
    onward = [
        Button(say("Next lesson"), _study(game, each), "success")
        for each in game.lessons[reached : reached + 1]
    ]
    others = [
        Button(say("Learn {game}", game=other.title), Control("lessons", value=name))
        for name, other in GAMES.items()
        if other is not game
    ]
    return [
        lines(say("### Lessons in {game}", game=game.title), *titles),
        Menu(say("Choose a lesson"), options),
        *packed([*onward, *_to_a_game(game, guild_id, stand_out=not onward), *others]),
    ]
