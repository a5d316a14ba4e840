"""The daily garden: one solo deal for each UTC day, and one attempt at it for each person."""

from functools import partial
from typing import Literal

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer, describe
from bot.chat.feature import Feature
from bot.features.daily import actions, posts, screens
from bot.features.daily.kind import DailyTable
from bot.features.stats.screens import OTHER_BOARDS, Board
from engine.phrases import phrase


@app_commands.command(description=phrase("Today's solo garden, the same for everyone"))
@describe(podium=phrase("For moderators: post yesterday's podium here each day, or stop"))
async def daily(interaction: Interaction, podium: Literal["here", "off"] | None = None) -> None:
    action = partial(actions.set_podium, on=podium == "here") if podium else actions.today
    await answer(interaction, action)


OTHER_BOARDS[screens.BOARD] = Board(phrase("Daily garden"), actions.board)
FEATURE = Feature(
    garden=[daily],
    kinds=[DailyTable()],
    presses={"daily": actions.today, "share": actions.share, "podium": actions.podium_pressed},
    notices={posts.Card: posts.post_card},
    jobs={posts.PODIUM: posts.post_podium},
)
