"""Handing a person their data, and erasing a person's or a server's."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.privacy import actions, stored
from bot.tables.servers import ERASE_SERVER
from bot.tables.tables import FLUSH
from data import marks
from engine.phrases import phrase


@app_commands.command(description=phrase("Get or erase all that is stored about you"))
async def privacy(interaction: Interaction) -> None:
    await answer(interaction, actions.hand_over)


FEATURE = Feature(
    garden=[privacy],
    presses={
        "privacy": actions.privacy_page,
        "ask-erase": actions.ask_erase,
        "erase": actions.erase,
    },
    jobs={ERASE_SERVER: stored.erase_server, FLUSH: stored.flush, marks.JOB: stored.forget},
)
