"""A person's own settings, and being away."""

import asyncio
from functools import partial
from typing import Literal

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.answers import Interaction
from bot.chat.commands import answer, answers_to, describe, language_choices
from bot.chat.feature import Feature
from bot.features.settings import actions, breaks, zones
from bot.tables.model.visitor import Visitor
from bot.tables.service.storage import Storage
from engine.phrases import phrase


@app_commands.command(
    description=phrase("Your language, notices, quiet hours, text mode and motion")
)
@describe(
    notify=phrase("How to tell you that it is your turn"),
    time_zone=phrase("A city, a country, or one such as CET or UTC+5:30"),
    quiet_from=phrase("The hour at which your quiet hours begin, 0 to 23"),
    quiet_until=phrase("The hour at which they end, at most 10 hours later"),
    text_mode=phrase("Words in place of pictures, for a screen reader"),
    motion=phrase("Whether chains are animated"),
    round_notice=phrase("A silent DM when a round opens, so that you can plan your turn"),
    invitations=phrase("Whether people can invite you to their tables"),
    language=phrase("The language of your panels and DMs"),
)
@app_commands.choices(language=language_choices())
async def settings(
    interaction: Interaction,
    notify: Literal["dm", "mention", "neither"] | None = None,
    time_zone: str | None = None,
    quiet_from: Range[int, 0, 23] | None = None,
    quiet_until: Range[int, 0, 23] | None = None,
    text_mode: bool | None = None,
    motion: bool | None = None,
    round_notice: bool | None = None,
    invitations: bool | None = None,
    language: str | None = None,
) -> None:
    action = partial(
        actions.change_settings,
        notify=notify,
        time_zone=time_zone,
        quiet_from=quiet_from,
        quiet_until=quiet_until,
        text_mode=text_mode,
        motion=motion,
        round_notice=round_notice,
        invitations=invitations,
        language=language,
    )
    await answer(interaction, action)


@settings.autocomplete("time_zone")
async def _time_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def offer(storage: Storage, visitor: Visitor) -> dict[str, str]:
        found = await asyncio.to_thread(zones.zone_choices, typed)
        return {zone: zones.label(zone, storage.clock()) for zone in found}

    return await answers_to(interaction).choices(interaction, offer)


@app_commands.command(description=phrase("Take a break from all your games"))
@describe(
    days=phrase("For how long, up to 14 days; 0 if you are back"),
    games=phrase("Whether your games wait (as they do unless you choose), or a stand-in plays"),
)
async def away(
    interaction: Interaction,
    days: Range[int, 0, 14] | None = None,
    games: Literal["wait", "stand-in"] = "wait",
) -> None:
    await answer(interaction, partial(breaks.away, days=days, games_wait=games == "wait"))


FEATURE = Feature(
    garden=[settings, away],
    forms={"ask-zone": actions.ask_for_a_place},
    presses={
        "set": actions.setting_pressed,
        "zone": actions.zone_chosen,
        "ask-zone": actions.place_not_asked,
        "clock": actions.clock_pressed,
        "break": breaks.break_pressed,
    },
)
