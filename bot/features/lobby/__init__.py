"""Opening a table, and gathering its players."""

import inspect
from functools import partial
from typing import Any

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer, choices, game_option
from bot.chat.feature import Feature
from bot.features.lobby import actions, news
from bot.games import DEFAULT_GAME, GAMES
from bot.tables.clocks import PACES
from bot.tables.lobby import Closing, Company
from bot.tables.notices import Begun
from engine.phrases import phrase


def _with_the_games_options(callback: Any) -> Any:
    """discord.py reads a command's options off its signature."""
    described = {
        option: phrase("Play {game} with {option}", game=game.title, option=name)
        for game in GAMES.values()
        for option, name in game.options.items()
    }
    *fixed, _ = inspect.signature(callback).parameters.values()
    switch = partial(inspect.Parameter, kind=fixed[-1].kind, default=False, annotation=bool)
    callback.__signature__ = inspect.Signature([*fixed, *map(switch, described)])
    return app_commands.describe(**described)(callback)


@app_commands.command(description=phrase("Open a lobby here"))
@app_commands.describe(pace=phrase("Time for each turn (1 day unless you choose)"))
@app_commands.choices(pace=choices(PACES))
@game_option
@_with_the_games_options
async def new(
    interaction: Interaction, game: str = DEFAULT_GAME, pace: str = "1 day", **options: bool
) -> None:
    await answer(interaction, partial(actions.new, game=game, options=options, pace=PACES[pace]))


FEATURE = Feature(
    garden=[new],
    presses={
        "join": actions.join,
        "leave-lobby": actions.leave,
        "add-computer": actions.add_computer,
        "remove-computer": actions.remove_computer,
        "level": actions.set_level,
        "hints": actions.allow_hints,
        "start": actions.start,
    },
    notices={Company: news.company, Closing: news.closing, Begun: news.begun},
)
