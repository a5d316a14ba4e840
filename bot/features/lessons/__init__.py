"""Lessons: private positions, each with one task, played through the real turn."""

from functools import partial

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer, game_option
from bot.chat.feature import Feature
from bot.features.lessons import actions
from bot.features.lessons.kinds import FormerTutorial, LessonTable
from bot.games import DEFAULT_GAME
from engine.phrases import phrase


@app_commands.command(description=phrase("Learn to play in a few short lessons, in private"))
@game_option
async def tutorial(interaction: Interaction, game: str = DEFAULT_GAME) -> None:
    await answer(interaction, partial(actions.learn, game=game))


FEATURE = Feature(
    garden=[tutorial],
    kinds=[LessonTable(), FormerTutorial()],
    presses={
        "tutorial": actions.learn_pressed,
        "lessons": actions.list_pressed,
        "study": actions.study,
        "first-game": actions.first_game,
        "lesson": actions.take_that_back,
    },
)
