"""Handing a person their data, and erasing a person's or a server's."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.privacy import actions, stored
from data import marks
from engine.phrases import phrase


@app_commands.command(description=phrase("Get or erase all that is stored about you"))
async def privacy(interaction: Interaction) -> None:
    await answer(interaction, actions.hand_over)


FEATURE = Feature(
    garden=[privacy],
    presses={
        "data": actions.hand_over,
        "privacy": actions.privacy_page,
        "ask-erase": actions.ask_erase,
        "erase": actions.erase,
    },
    jobs={
        stored.ERASE_SERVER: stored.erase_server,
        stored.FLUSH: stored.flush,
        marks.JOB: stored.forget,
    },
    on_server=[stored.server_changed],
)
