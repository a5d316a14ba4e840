"""The slash commands. Each only hands its options to an action."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.actions import (
    daily,
    history,
    learning,
    looking,
    opening,
    personal,
    playing,
    privacy,
    seating,
    standing,
    zones,
)
from bot.chat.answers import Answers, Interaction, visitor_of
from bot.games import DEFAULT_GAME, GAMES
from bot.screens.names import cleaned
from bot.tables.clocks import PACES

_GAMES = [Choice(name=game.title, value=name) for name, game in GAMES.items()]
_WHICH_GAME = f"Which game ({GAMES[DEFAULT_GAME].title} unless you choose)"


def _player(interaction: Interaction, chosen: discord.User | None) -> tuple[int, str]:
    user = chosen or interaction.user
    return user.id, cleaned(user.display_name)


class Garden(app_commands.Group, name="garden", description="Garden board games, played over days"):
    def __init__(self, answers: Answers) -> None:
        super().__init__()
        self.answer = answers.answer

    @app_commands.command(description="Open a lobby here")
    @app_commands.describe(
        game=_WHICH_GAME,
        pace="Time for each turn (1 day unless you choose)",
        friends="Play Seedkeepers with Garden Friends",
    )
    @app_commands.choices(game=_GAMES, pace=[Choice(name=name, value=name) for name in PACES])
    async def new(
        self,
        interaction: Interaction,
        game: str = DEFAULT_GAME,
        pace: str = "1 day",
        friends: bool = False,
    ) -> None:
        action = partial(opening.new, game=game, options={"friends": friends}, pace=PACES[pace])
        await self.answer(interaction, action)

    @app_commands.command(description="Learn to play in three minutes, in private")
    @app_commands.describe(game=_WHICH_GAME)
    @app_commands.choices(game=_GAMES)
    async def tutorial(self, interaction: Interaction, game: str = DEFAULT_GAME) -> None:
        await self.answer(interaction, partial(learning.tutorial, game=game))

    @app_commands.command(description="Today's solo garden, the same for everyone")
    @app_commands.describe(podium="For moderators: post yesterday's podium here each day, or stop")
    async def daily(
        self, interaction: Interaction, podium: Literal["here", "off"] | None = None
    ) -> None:
        await self.answer(
            interaction, partial(daily.set_podium, on=podium == "here") if podium else daily.today
        )

    @app_commands.command(description="A player's games, wins and scores")
    @app_commands.describe(player="Whose (yours unless you choose)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.answer(interaction, partial(standing.stats, player=_player(interaction, player)))

    @app_commands.command(description="This server's ratings, and today's daily garden")
    @app_commands.describe(game=_WHICH_GAME)
    @app_commands.choices(game=_GAMES)
    async def leaderboard(self, interaction: Interaction, game: str = DEFAULT_GAME) -> None:
        await self.answer(interaction, partial(standing.leaderboard, board=game))

    @app_commands.command(description="Finished games, round by round")
    @app_commands.describe(player="Whose (yours unless you choose)")
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.answer(
            interaction, partial(history.games, user_id=_player(interaction, player)[0])
        )

    @app_commands.command(description="Get or erase all that is stored about you")
    async def privacy(self, interaction: Interaction) -> None:
        await self.answer(interaction, privacy.hand_over)

    @app_commands.command(description="Bring the table message back")
    async def table(self, interaction: Interaction) -> None:
        await self.answer(interaction, opening.bring_table)

    @app_commands.command(description="Look at a garden")
    @app_commands.describe(player="Whose garden (yours unless you choose)")
    async def show(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.answer(
            interaction, partial(looking.show, player_id=player.id if player else None)
        )

    @app_commands.command(description="All your games, those that await you first")
    async def games(self, interaction: Interaction) -> None:
        await self.answer(interaction, looking.games)

    @app_commands.command(description="The rules in pictures, and the commands")
    async def help(self, interaction: Interaction) -> None:
        await self.answer(interaction, looking.help_here)

    @app_commands.command(description="Your notices, quiet hours, text mode and motion")
    @app_commands.describe(
        notify="How to tell you that it is your turn",
        time_zone="Such as Europe/Berlin, New York or UTC+2",
        quiet_from="The hour at which your quiet hours begin, 0 to 23",
        quiet_until="The hour at which they end, at most 10 hours later",
        text_mode="Words in place of pictures, for a screen reader",
        motion="Whether chains are animated",
    )
    async def settings(
        self,
        interaction: Interaction,
        notify: Literal["dm", "mention", "neither"] | None = None,
        time_zone: str | None = None,
        quiet_from: Range[int, 0, 23] | None = None,
        quiet_until: Range[int, 0, 23] | None = None,
        text_mode: bool | None = None,
        motion: bool | None = None,
    ) -> None:
        action = partial(
            personal.change_settings,
            notify=notify,
            time_zone=time_zone,
            quiet_from=quiet_from,
            quiet_until=quiet_until,
            text_mode=text_mode,
            motion=motion,
        )
        await self.answer(interaction, action)

    @settings.autocomplete("time_zone")
    async def _time_zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=zone, value=zone) for zone in zones.zone_choices(typed)]

    @app_commands.command(description="Take a break from all your games")
    @app_commands.describe(
        days="For how long, up to 14 days; 0 if you are back",
        games="Whether your games wait (as they do unless you choose), or a stand-in plays",
    )
    async def away(
        self,
        interaction: Interaction,
        days: Range[int, 0, 14],
        games: Literal["wait", "stand-in"] = "wait",
    ) -> None:
        await self.answer(
            interaction, partial(personal.away, days=days, games_wait=games == "wait")
        )

    @app_commands.command(description="Give up your seat in this game")
    async def leave(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.ask_leave)

    @app_commands.command(description="End this game for everybody")
    async def end(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.ask_end)


def register(tree: app_commands.CommandTree[discord.Client], answers: Answers) -> None:
    tree.add_command(Garden(answers), override=True)

    async def hauls(interaction: Interaction, typed: str) -> list[Choice[str]]:
        choices = await playing.pick_choices(answers.tables, visitor_of(interaction), typed)
        return [Choice(name=label, value=value) for value, label in choices.items()]

    @app_commands.command(description="Take seeds or a tile on your turn")
    @app_commands.describe(haul="What to take. Type to narrow the list")
    @app_commands.autocomplete(haul=hauls)
    async def pick(interaction: Interaction, haul: str | None = None) -> None:
        await answers.answer(interaction, partial(playing.pick, typed=haul))

    tree.add_command(pick, override=True)
