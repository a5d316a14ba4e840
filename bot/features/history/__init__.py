"""What has happened: a game's log, its finished rounds, a time-lapse, and the list of games."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import WHOSE, answer, describe
from bot.chat.feature import Feature
from bot.features.history import actions, log
from engine.phrases import phrase


@app_commands.command(description=phrase("Finished games, round by round"))
@describe(player=WHOSE)
async def history(interaction: Interaction, player: discord.User | None = None) -> None:
    await answer(interaction, partial(actions.games, user_id=(player or interaction.user).id))


FEATURE = Feature(
    garden=[history],
    presses={
        "history": actions.games_pressed,
        "history-of": actions.games_of,
        "log": log.log_pressed,
        "round": actions.look_back,
        "timelapse": actions.timelapse,
    },
)
