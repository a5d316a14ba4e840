"""`/garden-admin`, for those who may manage a server, and the bot's greeting to a new one."""

from functools import partial

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import (
    answer,
    choices,
    describe,
    for_moderators,
    game_choices,
    language_choices,
)
from bot.chat.feature import Feature
from bot.features.admin import defaults, managing, news
from bot.tables.flow.moderating import Moderated, SeatGiven, SeatLost
from bot.tables.model.clock import PACES
from engine.phrases import phrase

ADMIN = for_moderators("garden-admin", phrase("Run this server's garden games"))


@ADMIN.command(description=phrase("Keep a live list of tables in this channel"))
@describe(remove=phrase("Take the board away"))
async def board(interaction: Interaction, remove: bool = False) -> None:
    await answer(interaction, partial(defaults.place_board, remove=remove))


@ADMIN.command(description=phrase("This server's games, the stalled first, to manage"))
async def tables(interaction: Interaction) -> None:
    await answer(interaction, managing.every_table)


@ADMIN.command(
    name="defaults", description=phrase("The usual game and pace, language, threads and channels")
)
@describe(
    game=phrase("The usual game"),
    pace=phrase("The usual time for each turn"),
    threads=phrase("Whether every new game gets a thread"),
    language=phrase("The language of what everybody in a channel sees"),
)
@app_commands.choices(game=game_choices(), pace=choices(PACES), language=language_choices())
async def defaults_(
    interaction: Interaction,
    game: str | None = None,
    pace: str | None = None,
    threads: bool | None = None,
    language: str | None = None,
) -> None:
    action = partial(defaults.change, game=game, pace=pace, threads=threads, language=language)
    await answer(interaction, action)


FEATURE = Feature(
    commands=[ADMIN],
    presses={
        "admin-tables": managing.every_table,
        "admin-table": managing.one_table,
        "admin-seat": managing.one_seat,
        "admin-free": managing.free,
        "admin-replace": managing.replace,
        "admin-pause": managing.pause,
        "admin-resume": managing.resume,
        "admin-ask-end": managing.ask_end,
        "admin-end": managing.end,
        "admin-board": defaults.board_pressed,
        "admin-default": defaults.pressed,
        "admin-channels": defaults.channels_chosen,
        "admin-podium": defaults.podium_chosen,
    },
    notices={Moderated: news.moderated, SeatLost: news.seat_lost, SeatGiven: news.seat_given},
    jobs={news.GREETING: news.greet},
    on_server=[news.server_changed],
)
