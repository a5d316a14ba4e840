"""Opening a table, and gathering its players."""

from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot.chat.answers import Interaction
from bot.chat.commands import answer, choices, describe, game_choices, with_the_games_options
from bot.chat.feature import Feature
from bot.features.lobby import actions, changing, newcomers, news
from bot.features.lobby.choosing import Wishes
from bot.screens.names import LONGEST_NAME
from bot.tables.flow.lobby import AllStay, Closing, Company
from bot.tables.flow.terms import Changed
from bot.tables.mail.notices import Begun
from bot.tables.model.clock import PACES
from engine.options import Value
from engine.phrases import phrase


@app_commands.command(description=phrase("Open a lobby here"))
@describe(
    game=phrase("Which game (the usual one here unless you choose)"),
    pace=phrase("Time for each turn (the usual one here unless you choose)"),
    name=phrase("What to call the table"),
    seats=phrase("It starts by itself once so many seats are taken"),
    invite_only=phrase("Only those whom you invite can join"),
)
@app_commands.choices(pace=choices(PACES), game=game_choices())
@with_the_games_options
async def new(
    interaction: Interaction,
    game: str | None = None,
    pace: str | None = None,
    name: Range[str, 1, LONGEST_NAME] | None = None,
    seats: Range[int, 1, 10] | None = None,
    invite_only: bool | None = None,
    **options: Value | None,
) -> None:
    wishes = Wishes(name or "", seats, invite_only)
    action = partial(actions.new_as_usual, game=game, options=options, pace=pace, wishes=wishes)
    await answer(interaction, action)


FEATURE = Feature(
    garden=[new],
    presses={
        "new": actions.new_pressed,
        "stay": actions.stay,
        "join": newcomers.join,
        "leave-lobby": actions.leave,
        "add-computer": actions.add_computer,
        "remove-computer": changing.remove_computer,
        "level": changing.set_level,
        "hints": changing.allow_hints,
        "lobby-settings": changing.show,
        "lobby-set": changing.choose,
        "lobby-name": changing.show,
        "lobby-rename": changing.rename,
        "start": actions.start,
    },
    forms={"lobby-name": changing.ask_name},
    notices={
        Company: news.company,
        Closing: news.closing,
        Changed: news.changed,
        AllStay: news.all_stay,
        Begun: news.begun,
    },
)
