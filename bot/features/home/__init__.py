"""`/hedgerow`: the one command to know, from which everything can be pressed."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.home import moderators, page
from engine.phrases import phrase


@app_commands.command(description=phrase("Start here: learn, play, and see who waits for you"))
async def hedgerow(interaction: Interaction) -> None:
    await answer(interaction, page.home)


FEATURE = Feature(commands=[hedgerow], presses={"home": page.home, "tools": moderators.tools})
