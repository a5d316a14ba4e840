"""Finished games: the list, a game round by round, and a garden's time-lapse."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import WHOSE, answer
from bot.chat.feature import Feature
from bot.features.history import actions
from engine.phrases import phrase


@app_commands.command(description=phrase("Finished games, round by round"))
@app_commands.describe(player=WHOSE)
async def history(interaction: Interaction, player: discord.User | None = None) -> None:
    await answer(interaction, partial(actions.games, user_id=(player or interaction.user).id))


FEATURE = Feature(
    garden=[history],
    presses={
        "history": actions.games_pressed,
        "round": actions.look_back,
        "timelapse": actions.timelapse,
    },
)
