"""What a channel sees of its game: the table message, round summaries and the ending."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.features.table import actions, posts
from bot.screens.kinds import ShownKind
from bot.tables.mail.notices import Final, Removal, Summary, TableMessage
from bot.tables.model.kinds import ORDINARY
from engine.phrases import phrase


class OrdinaryTable(ShownKind, key=ORDINARY):
    """It has every default."""


@app_commands.command(description=phrase("Bring the table message back"))
async def table(interaction: Interaction) -> None:
    await answer(interaction, actions.bring_table)


FEATURE = Feature(
    garden=[table],
    presses={"bring": actions.bring_table, "breakdown": actions.breakdown},
    kinds=[OrdinaryTable()],
    notices={
        TableMessage: posts.show_table,
        Summary: posts.post_summary,
        Final: posts.post_final,
        Removal: posts.remove,
    },
)
