"""A person's games together: the list, the way from one to the next, and one DM for each."""

from discord import app_commands

from bot.chat import telling
from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.inbox import actions
from bot.tables.mail.notices import PanelInPlace, Tidying
from engine.phrases import phrase


@app_commands.command(description=phrase("All your games, those that await you first"))
async def games(interaction: Interaction) -> None:
    await answer(interaction, actions.games)


FEATURE = Feature(
    garden=[games],
    presses={"games": actions.games, "next": actions.next_game},
    notices={Tidying: telling.remove_outdated, PanelInPlace: telling.correct_dm},
)
