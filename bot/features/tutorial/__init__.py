"""A private solo game, with lessons over its panel."""

from functools import partial

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer, game_option
from bot.chat.feature import Feature
from bot.features.tutorial import actions
from bot.features.tutorial.kind import TutorialTable
from bot.games import DEFAULT_GAME
from engine.phrases import phrase


@app_commands.command(description=phrase("Learn to play in three minutes, in private"))
@game_option
async def tutorial(interaction: Interaction, game: str = DEFAULT_GAME) -> None:
    await answer(interaction, partial(actions.tutorial, game=game))


FEATURE = Feature(
    garden=[tutorial],
    kinds=[TutorialTable()],
    presses={"tutorial": actions.tutorial_pressed, "lesson": actions.back_to_the_lesson},
)
