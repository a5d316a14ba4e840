"""`/garden open`, and the board's buttons."""

from bot.features.board import screens
from bot.features.lobby.actions import new_as_usual
from bot.games import GAMES, game_named
from bot.screens import listing
from bot.screens.parts import Button, Control, Screen, lines, number, page_buttons, page_of, rows
from bot.tables.flow import entry
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.storage import Storage
from data import guests, guilds, listings
from engine.options import Value
from render.language import say, translated

TABLES_ON_A_PAGE = 8


async def seen_by(storage: Storage, visitor: Visitor) -> screens.Sorted:
    guild_id, _ = visitor.require_server()
    every = await storage.read(listings.of_server, guild_id, visitor.id)
    seen = [
        each
        for each in every
        if each.seated or entry.sees(visitor, Venue(guild_id, each.channel_id, each.parent_id))
    ]
    return screens.Sorted.of(seen)


async def all_tables(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control | None = None
) -> Screen:
    (guild_id, _), sorted_ = visitor.require_server(), await seen_by(storage, visitor)
    wanted = number(control.value or "0") if control else 0
    shown, page, pages = page_of(sorted_.in_order, wanted, TABLES_ON_A_PAGE)
    watching = await storage.read(guests.watches, guild_id, visitor.id)
    watch = (
        Button(say("Stop telling me"), Control("watch", value="off", shared=True))
        if watching
        else Button(say("Tell me of open tables"), Control("watch", value="on", shared=True))
    )
    return [
        lines(f"### {say('Tables in this server')}", sorted_.counts()),
        *map(listing.entry, await screens.loaded(tables, shown)),
        *rows(page_buttons("tables", page, pages)),
        *rows([screens.new_game_button(), watch]),
    ]


def _spelled(key: str, value: Value) -> str:
    """
    >>> _spelled("friends", True), _spelled("friends", False), _spelled("season", "long")
    ('friends', 'friends=', 'season=long')
    """
    return key if value is True else f"{key}={value or ''}"


def _read(spelled: str) -> tuple[str, Value]:
    key, equals, value = spelled.partition("=")
    return key, (value or False) if equals else True


async def new_game(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    """It first asks which. Its value is then the game, and any option."""
    guild_id, _ = visitor.require_server()
    if control.value:
        game, *options = control.value.split(" ")
        name = game_named(game).rules.name
        return await new_as_usual(
            tables, opener, storage, visitor, name, dict(map(_read, options)), None
        )
    usual = (await storage.read(guilds.settings, guild_id)).game
    buttons: list[Button] = []
    for name, each in sorted(GAMES.items(), key=lambda item: item[0] != usual):
        first = Control("new", value=name)
        buttons.append(Button(translated(each.title), first, "secondary" if buttons else "success"))
        buttons += (
            Button(
                say("{game}, with {options}", game=each.title, options=option.words(value)),
                Control("new", value=f"{name} {_spelled(option.key, value)}"),
            )
            for option in each.options
            for value in option.values
            if value != option.default
        )
    more = say("`/garden new` also takes a name, a pace and a number of seats.")
    return [lines(say("Which game?"), f"-# {more}"), *rows(buttons)]
