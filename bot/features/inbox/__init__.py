"""All of a person's games in one list."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.inbox import actions
from engine.phrases import phrase


@app_commands.command(description=phrase("All your games, those that await you first"))
async def games(interaction: Interaction) -> None:
    await answer(interaction, actions.games)


FEATURE = Feature(garden=[games], presses={"games": actions.games})
