"""A person's stats, and a server's leaderboards."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import WHOSE, answer, describe, game_option, player_chosen
from bot.chat.feature import Feature
from bot.features.stats import actions
from bot.games import DEFAULT_GAME
from engine.phrases import phrase


@app_commands.command(description=phrase("A player's games, wins and scores"))
@describe(player=WHOSE)
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    await answer(interaction, partial(actions.stats, player=player_chosen(interaction, player)))


@app_commands.command(description=phrase("This server's ratings, and today's daily garden"))
@game_option
async def leaderboard(interaction: Interaction, game: str = DEFAULT_GAME) -> None:
    await answer(interaction, partial(actions.leaderboard, board=game))


FEATURE = Feature(
    garden=[stats, leaderboard],
    presses={
        "stats": actions.stats_pressed,
        "stats-of": actions.stats_of,
        "board": actions.board_pressed,
    },
)
