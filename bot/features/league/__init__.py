"""Leagues that run themselves, season after season."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.answers import Interaction
from bot.chat.commands import (
    IN_SERVERS,
    answer,
    choices,
    describe,
    game_choices,
    with_the_games_options,
)
from bot.chat.feature import Feature
from bot.features.league import actions, kind, managing, news, organising, running, seasons
from bot.tables.model.clock import PACES
from data.leagues import JOB
from engine.options import Value
from engine.phrases import phrase

LEAGUE = app_commands.Group(
    name="league", description=phrase("This server's leagues"), allowed_contexts=IN_SERVERS
)
_WHICH = phrase("Which game's league, if there are several")


@LEAGUE.command(description=phrase("For moderators: open a league's sign-up here"))
@describe(
    game=phrase("Which game (the usual one here unless you choose)"),
    pace=phrase("Time for each turn (the usual one here unless you choose)"),
    weeks=phrase("How long a season lasts (long enough for its games unless you choose)"),
    repeat=phrase("Whether season follows season, with promotion and relegation"),
)
@app_commands.choices(game=game_choices(), pace=choices(each for each in PACES if PACES[each]))
@with_the_games_options
async def new(
    interaction: Interaction,
    game: str | None = None,
    pace: str | None = None,
    weeks: Range[int, 1, organising.MOST_WEEKS] | None = None,
    repeat: bool = False,
    **options: Value | None,
) -> None:
    action = partial(
        organising.new, game=game, options=options, pace=pace, weeks=weeks, repeat=repeat
    )
    await answer(interaction, action)


@LEAGUE.command(description=phrase("The divisions, and your own games"))
@describe(game=_WHICH)
@app_commands.choices(game=game_choices())
async def standings(interaction: Interaction, game: str | None = None) -> None:
    await answer(interaction, partial(actions.standings, game=game))


@LEAGUE.command(description=phrase("Past seasons and their champions"))
async def history(interaction: Interaction) -> None:
    await answer(interaction, actions.history)


@LEAGUE.command(
    description=phrase("For moderators: take a player out of the season, or disqualify them")
)
@describe(
    player=phrase("Who is to go"),
    substitute=phrase("Who takes their seats (without one, the seats are free)"),
    game=_WHICH,
)
@app_commands.choices(game=game_choices())
async def replace(
    interaction: Interaction,
    player: discord.User,
    substitute: discord.User | None = None,
    game: str | None = None,
) -> None:
    new_id = substitute.id if substitute else None
    action = partial(organising.replace, game=game, user_id=player.id, substitute_id=new_id)
    await answer(interaction, action)


@LEAGUE.command(description=phrase("For moderators: make the season, or its sign-up, last longer"))
@describe(days=phrase("By how many days"), game=_WHICH)
@app_commands.choices(game=game_choices())
async def extend(
    interaction: Interaction, days: Range[int, 1, 90], game: str | None = None
) -> None:
    await answer(interaction, partial(organising.extend, game=game, days=days))


@LEAGUE.command(description=phrase("For moderators: cancel the season, and any after it"))
@describe(game=_WHICH)
@app_commands.choices(game=game_choices())
async def cancel(interaction: Interaction, game: str | None = None) -> None:
    await answer(interaction, partial(organising.ask_cancel, game=game))


FEATURE = Feature(
    commands=[LEAGUE],
    kinds=[kind.LeagueTable()],
    presses={
        "league": actions.of_a_table,
        "league-join": actions.join,
        "league-leave": actions.leave,
        "league-rules": actions.rules,
        "league-start": organising.start,
        "league-cancel": organising.cancel,
        "league-let-back": organising.let_back,
        "league-move": organising.move,
        "division": actions.division_pressed,
        "seasons": actions.history,
        "standings": actions.standings_pressed,
        "league-wish": managing.wish_pressed,
        "league-open": managing.open_pressed,
        "league-manage": managing.manage,
        "league-replace": managing.replace_pressed,
    },
    notices={seasons.HeldUp: news.held_up},
    jobs={JOB: running.run},
    on_finish=[kind.count_points],
    on_listing=[kind.table_changed],
    on_server=[running.server_changed],
    on_member_lost=[running.member_lost],
)
