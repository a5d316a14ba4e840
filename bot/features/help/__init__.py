"""The rules in pictures, and the commands."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.help import actions
from engine.phrases import phrase


@app_commands.command(description=phrase("The rules in pictures, and the commands"))
async def help(interaction: Interaction) -> None:
    await answer(interaction, actions.help_here)


FEATURE = Feature(garden=[help], presses={"help": actions.help_pressed})
