"""What the features' slash commands share, and putting them on a client."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.acting import Action
from bot.chat.answers import Answers, Interaction
from bot.chat.feature import Feature
from bot.games import DEFAULT_GAME, GAMES
from bot.screens import languages
from bot.screens.names import cleaned
from engine.phrases import phrase

Callback = TypeVar("Callback")

WHOSE = phrase("Whose (yours unless you choose)")
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)


class Tree(app_commands.CommandTree[discord.Client]):
    answers: Answers


def garden_group(features: Feature) -> app_commands.Group:
    description = phrase("Garden board games, played over days")
    group = app_commands.Group(name="garden", description=description)
    for subcommand in features.garden:
        group.add_command(subcommand)
    return group


def new_tree(client: discord.Client) -> Tree:
    return Tree(
        client,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )


def add_all(tree: app_commands.CommandTree[discord.Client], features: Feature) -> None:
    for command in (garden_group(features), *features.commands):
        tree.add_command(command, override=True)


def register(tree: app_commands.CommandTree[discord.Client], answers: Answers) -> None:
    cast(Tree, tree).answers = answers
    add_all(tree, answers.features)


def answers_to(interaction: Interaction) -> Answers:
    # The commands are made once, and serve every client of the process.
    tree: Tree = interaction.client.tree  # type: ignore[attr-defined]
    return tree.answers


async def answer(interaction: Interaction, action: Action) -> None:
    await answers_to(interaction).answer(interaction, action)


def describe(**options: str) -> Callable[[Callback], Callback]:
    """discord.py would make a plain string of each phrase, which could not be translated."""
    return app_commands.describe(
        **{name: app_commands.locale_str(words) for name, words in options.items()}
    )


def language_choices() -> list[Choice[str]]:
    return [Choice(name=name, value=key) for key, name in languages.names().items()]


def choices(names: Iterable[str]) -> list[Choice[str]]:
    """Of phrases, whose English is their value."""
    return [Choice(name=name, value=str(name)) for name in names]


def game_choices() -> list[Choice[str]]:
    return [Choice(name=game.title, value=name) for name, game in GAMES.items()]


def with_the_games_options(callback: Any) -> Any:
    """discord.py reads a command's options off its signature. Games may share a key."""
    described: dict[str, str] = {}
    offered: dict[str, dict[str, Choice[str]]] = {}
    for game in GAMES.values():
        for option in game.options:
            described[option.key] = phrase(
                "Play {game} with {option}", game=game.title, option=option.label
            )
            for value, label in option.values.items():
                if isinstance(value, str):
                    offered.setdefault(option.key, {})[value] = Choice(name=label, value=value)
    *fixed, _ = inspect.signature(callback).parameters.values()
    added = [
        inspect.Parameter(
            key, fixed[-1].kind, default=None, annotation=str if key in offered else bool
        )
        for key in described
    ]
    callback.__signature__ = inspect.Signature([*fixed, *added])
    with_choices = app_commands.choices(**{key: [*each.values()] for key, each in offered.items()})
    return describe(**described)(with_choices(callback))


def for_moderators(name: str, description: str) -> app_commands.Group:
    """Discord hides it from others unless a server says otherwise, so each action checks too."""
    return app_commands.Group(
        name=name,
        description=description,
        allowed_contexts=IN_SERVERS,
        default_permissions=discord.Permissions(manage_guild=True),
    )


def game_option(callback: Callable[..., Any]) -> Any:
    """Describes a command's `game`, and offers every game."""
    which = phrase("Which game ({default} unless you choose)", default=GAMES[DEFAULT_GAME].title)
    return describe(game=which)(app_commands.choices(game=game_choices())(callback))


def player_chosen(interaction: Interaction, chosen: discord.User | None) -> tuple[int, str]:
    user = chosen or interaction.user
    return user.id, cleaned(user.display_name)
