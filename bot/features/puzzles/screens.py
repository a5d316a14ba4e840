"""Today's puzzles, how a try went, the answer, and the card."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.daily.days import closes, date
from bot.features.puzzles import order, tries
from bot.features.puzzles.answers import explained
from bot.features.puzzles.shipped import WEEKDAYS
from bot.features.puzzles.tries import TRIES, Tally, Try
from bot.games import GAMES
from bot.screens.footer import packed
from bot.screens.game import game_of
from bot.screens.names import bold, names_of
from bot.screens.parts import Button, Control, Entry, Row, Screen, home_button, lines, when
from bot.screens.table_parts import shared_control
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from render.cards import puzzle_card
from render.language import points, say, say_plural, translated


class Progress(NamedTuple):
    """A person's, with one game's puzzles."""

    game: str
    today: Tally
    streak: int
    yesterdays_is_open: bool


def list_button() -> Button:
    return Button(say("Puzzles"), Control("puzzles"))


def _of_a_day(game: str, day: int) -> Control:
    return Control("puzzle", value=f"{game} {day}")


def _out_of_seven(difficulty: int) -> str:
    return say("{difficulty} of {most}", difficulty=difficulty, most=WEEKDAYS)


def label(game: str, this: Try) -> str:
    hard = _out_of_seven(order.difficulty_of(game, this.puzzle))
    if this.day is None:
        return say("A spare puzzle · difficulty {difficulty}", difficulty=hard)
    return say("Puzzle of {date} · difficulty {difficulty}", date=date(this.day), difficulty=hard)


def _streak(days: int) -> str | None:
    told = say_plural(
        "🔥 Your streak is **{count} day**.", "🔥 Your streak is **{count} days**.", days
    )
    return told if days else None


def _tally_words(tally: Tally) -> str:
    if tally.solved:
        return say_plural("✅ Solved in {count} try.", "✅ Solved in {count} tries.", tally.spent)
    if tally.done:
        return say("No tries are left.")
    return say_plural(
        "You have {count} try left.", "You have {count} tries left.", TRIES - tally.spent
    )


def listing(today: int, every: Sequence[Progress], note: str) -> Screen:
    about = say(
        "Find the turn that scores most. Your draft shows no growth or score, and its last press "
        "spends a try."
    )
    clock = say(
        "Difficulty {difficulty}. The next puzzles open {when}.",
        difficulty=_out_of_seven(order.difficulty_on(today)),
        when=when(closes(today)),
    )
    screen: Screen = [lines(note, f"### 🧩 {say('Daily puzzles')}", about, f"-# {clock}")]
    for game, tally, streak, yesterdays_is_open in every:
        control = _of_a_day(game, today)
        solve, look = Button(say("Solve"), control, "success"), Button(say("The answer"), control)
        text = lines(f"**{translated(GAMES[game].title)}**", _tally_words(tally), _streak(streak))
        screen.append(Entry(text, look if tally.done else solve))
        if yesterdays_is_open:
            finish = Button(say("Finish it"), _of_a_day(game, today - 1))
            screen.append(Entry(say("-# Yesterday's is still open."), finish))
    return screen


def _onward(game: str, this: Try, table: Table | None, visitor: Visitor) -> Screen:
    """From a puzzle that is done. Its card is posted by the table of the last try."""
    spare = Control("spare", value=f"{game} {order.difficulty_of(game, this.puzzle)}")
    buttons = [Button(say("Another"), spare, "primary"), list_button(), home_button()]
    if table and this.day is not None and visitor.guild_id and not tries.too_late(table):
        buttons.insert(0, Button(say("Share"), shared_control(table, "share-puzzle"), "success"))
    return [*packed(buttons)]


def verdict(table: Table, streak: int, visitor: Visitor) -> Screen:
    game, this, puzzle = table.row.game, Try.at(table.row), tries.puzzle_at(table)
    tally, views, names = tries.tally_after(table), tries.views(table), names_of(table)
    if tally.solved:
        own = [each.move for each in table.moves[len(puzzle.moves) :]]
        picture, _, why = explained(game, puzzle, own, names[0])
        text = lines(f"### {_tally_words(tally)}", why, _streak(streak))
        return [picture, text, *_onward(game, this, table, visitor)]
    short = say(
        "That scored {points}, and the best is {best}.",
        points=points(tries.gain(game_of(table), *views)),
        best=points(puzzle.best),
    )
    control = (
        Control("spare-again", table.row.id) if this.day is None else _of_a_day(game, this.day)
    )
    on = Button(say("See the answer") if tally.done else say("Try again"), control, "success")
    left, onward = _tally_words(tally), [on]
    if tries.too_late(table):
        left, onward = say("That day's puzzle is over."), []
    return [
        *game_of(table).lesson_outcome(*views, names),
        lines(say("### Not quite"), f"{short} {left}"),
        *packed([*onward, list_button(), home_button()]),
    ]


def answer(game: str, last: Try, table: Table | None, visitor: Visitor) -> Screen:
    puzzle = tries.numbered(game, last.puzzle)
    picture, turn, why = explained(game, puzzle, puzzle.answer, visitor.name)
    text = lines(f"### {say('The answer')}", turn, why)
    return [f"-# {label(game, last)}", picture, text, *_onward(game, last, table, visitor)]


def card(table: Table, streak: int) -> Screen:
    this, tally, name = Try.at(table.row), tries.tally_after(table), table.names[0]
    game, day = translated(game_of(table).title), date(this.day or 0)
    facts = {
        say("Game"): game,
        say("Difficulty"): _out_of_seven(order.difficulty_of(table.row.game, this.puzzle)),
        say("Streak"): say_plural("{count} day", "{count} days", streak),
    }
    values = {"name": bold(name), "game": game, "date": day}
    told = (
        say("{name} solved the {game} puzzle of {date}.", **values)
        if tally.solved
        else say("The {game} puzzle of {date} was too much for {name}.", **values)
    )
    play = Button(say("Try today's puzzles"), Control("puzzles", shared=True), "success")
    return [puzzle_card(day, name, tally.spent, TRIES, tally.solved, facts), told, Row([play])]
