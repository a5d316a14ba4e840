"""Taking a turn, and being called to it."""

from functools import partial

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.answers import Interaction
from bot.chat.commands import answer, answers_to, describe
from bot.chat.feature import Feature
from bot.features.turns import actions, calls, picking
from bot.games import DEFAULT_GAME, GAMES
from bot.tables.flow.plans import PlanPlayed, RoundOpens
from bot.tables.mail.notices import LostAnswer, Nudge, Reminder, TurnCall
from engine.phrases import phrase


async def _offers(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offer = partial(picking.pick_choices, typed=typed)
    return await answers_to(interaction).choices(interaction, offer)


@app_commands.command(description=phrase("Take seeds or a tile on your turn"))
@describe(typed=phrase("What to take. Type to narrow the list"))
@app_commands.rename(typed=GAMES[DEFAULT_GAME].pick_option)
@app_commands.autocomplete(typed=_offers)
async def pick(interaction: Interaction, typed: str | None = None) -> None:
    await answer(interaction, partial(picking.pick, typed=typed))


FEATURE = Feature(
    commands=[pick],
    presses={"play": actions.play, "do": actions.do, "nudge": actions.nudge},
    notices={
        TurnCall: calls.call,
        Reminder: calls.call,
        Nudge: calls.call,
        LostAnswer: calls.send_panel,
        PlanPlayed: calls.plan_played,
        RoundOpens: calls.round_opens,
    },
)
