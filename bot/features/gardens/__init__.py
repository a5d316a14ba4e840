"""Looking at anybody's garden."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer, describe
from bot.chat.feature import Feature
from bot.features.gardens import actions
from engine.phrases import phrase


@app_commands.command(description=phrase("Look at a garden"))
@describe(player=phrase("Whose garden (yours unless you choose)"))
async def show(interaction: Interaction, player: discord.User | None = None) -> None:
    await answer(interaction, partial(actions.show, player_id=player.id if player else None))


FEATURE = Feature(garden=[show], presses={"show": actions.show_pressed})
