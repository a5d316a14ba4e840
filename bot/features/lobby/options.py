"""From the options that somebody asks for, to a game and the options that its table stores."""

from bot.chat.localising import option_name
from bot.games import DEFAULT_GAME, GAMES, game_named
from bot.runtime.refusal import Refusal
from engine.options import Value, with_defaults
from engine.rules import Json
from render.language import say


def usual_game(servers: str | None, options: Json) -> str:
    """The server's, unless that lacks an option that is wanted."""
    games = (each for each in (servers, DEFAULT_GAME, *GAMES) if each and each in GAMES)
    return next((each for each in games if not _lacking(each, options)), DEFAULT_GAME)


def options_of(game: str, options: Json) -> Json:
    """A value for each that the game has. Raises Refusal for what it lacks."""
    if why := _lacking(game, options):
        raise Refusal(why)
    return with_defaults(GAMES[game].options, options)


def spelled(key: str, value: Value) -> str:
    """
    >>> spelled("friends", True), spelled("friends", False), spelled("season", "long")
    ('friends', 'friends=', 'season=long')
    """
    return key if value is True else f"{key}={value or ''}"


def read(text: str) -> tuple[str, Value]:
    key, equals, value = text.partition("=")
    return key, (value or False) if equals else True


def _lacking(name: str, options: Json) -> str | None:
    """A command has every game's options. It gives None for one that was left out."""
    game = game_named(name)
    declared = {each.key: each.values for each in game.options}
    for key, value in options.items():
        option = option_name(key)
        # Any game can be played without a switch that it does not have.
        if key not in declared and value:
            return say("{game} has no `{option}` option.", game=game.title, option=option)
        if key in declared and value is not None and value not in declared[key]:
            return say("{game} has no such choice of `{option}`.", game=game.title, option=option)
    return None
