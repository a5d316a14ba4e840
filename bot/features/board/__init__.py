"""A server's tables in one place: the board's live message, and `/garden open`."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.board import actions, keeping
from engine.phrases import phrase


@app_commands.command(name="open", description=phrase("This server's tables that you can join"))
async def open_(interaction: Interaction) -> None:
    await answer(interaction, actions.all_tables)


FEATURE = Feature(
    garden=[open_],
    presses={"tables": actions.all_tables},
    jobs={keeping.BOARD: keeping.keep},
    can_wait=[keeping.BOARD],
    on_listing=[keeping.table_changed],
)
