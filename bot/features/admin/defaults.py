"""A server's own choices: the board, the usual game, and where games may be opened."""

from typing import Any

from bot.features.board import keeping
from bot.features.daily import posts as daily_posts
from bot.features.digest import posts as digest_posts
from bot.features.lobby.opening import why_no_thread
from bot.games import DEFAULT_GAME, GAMES
from bot.runtime.refusal import Refusal
from bot.screens import languages
from bot.screens.listing import pace_words
from bot.screens.parts import (
    OPTIONS_IN_A_MENU,
    Button,
    Control,
    Menu,
    Option,
    Picker,
    Row,
    Screen,
    lines,
    number,
)
from bot.tables.model.clock import PACES, USUAL_PACE
from bot.tables.model.visitor import Visitor
from bot.tables.service.servers import Servers
from bot.tables.service.storage import Agenda, Storage
from data import guilds
from render.language import listed, say, translated

_CHOICES: dict[str, dict[str, Any]] = {
    "": {},
    **{f"game {name}": {"game": name} for name in GAMES},
    **{f"pace {name}": {"pace": str(name)} for name in PACES},
    "threads on": {"threads": True},
    "threads off": {"threads": False},
    **{f"language {key}": {"language": key} for key in languages.names()},
}


async def place_board(agenda: Agenda, storage: Storage, visitor: Visitor, remove: bool) -> Screen:
    guild_id, around = visitor.require_moderator()
    if remove:
        await keeping.move(agenda, storage, guild_id, None)
        return [say("I am taking the board away.")]
    if len(around.within()) > 1:
        raise Refusal(say("The board belongs in a channel, and this is a thread."))
    visitor.require_postable()
    await keeping.move(agenda, storage, guild_id, visitor.channel_id)
    await digest_posts.begin(agenda, storage, guild_id)
    posting = say("I am posting the board here. It lists this channel's games, and its threads'.")
    no_thread = why_no_thread(visitor)
    threads = f"⚠️ {no_thread}" if no_thread else say("New games here get a thread each.")
    return [lines(posting, threads)]


async def board_pressed(
    agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    return await place_board(agenda, storage, visitor, remove=control.value != "here")


async def change(
    servers: Servers, agenda: Agenda, storage: Storage, visitor: Visitor, **given: Any
) -> Screen:
    """Those that are None stay as they are."""
    guild_id, _ = visitor.require_moderator()
    changes = {name: value for name, value in given.items() if value is not None}
    if "language" in changes:
        changes["language"] = languages.to_store(changes["language"])
    before = await storage.read(guilds.settings, guild_id)
    if changes:
        await storage.write(*guilds.change(guild_id, **changes))
    if changes.get("language", before.language) != before.language:
        await servers.language_changed(guild_id)
        await keeping.refresh(agenda, guild_id)
    no_thread = why_no_thread(visitor) if changes.get("threads") else None
    note = lines(say("Saved.") if changes else None, no_thread and f"⚠️ {no_thread}")
    return await _screen(storage, visitor, note)


async def pressed(
    servers: Servers, agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    if control.value not in _CHOICES:
        raise Refusal(say("I do not know that setting."))
    return await change(servers, agenda, storage, visitor, **_CHOICES[control.value])


async def channels_chosen(
    servers: Servers, agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    return await change(
        servers, agenda, storage, visitor, channels=[*map(number, control.value.split())]
    )


async def podium_chosen(
    agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    guild_id, around = visitor.require_moderator()
    channel_id = number(control.value) if control.value else None
    if channel_id is not None and (lacks := around.bot_lacks_in(channel_id)):
        raise Refusal(
            say(
                "I cannot post in {where} without {permissions}.",
                where=f"<#{channel_id}>",
                permissions=listed(say("**{name}**", name=each) for each in lacks),
            )
        )
    await daily_posts.move_podium(agenda, storage, guild_id, channel_id)
    return await _screen(storage, visitor, say("Saved."))


def _set(value: str) -> Control:
    return Control("admin-default", value=value)


async def _screen(storage: Storage, visitor: Visitor, note: str) -> Screen:
    guild_id, around = visitor.require_moderator()
    guild = await storage.read(guilds.settings, guild_id)
    game, pace = guild.game or DEFAULT_GAME, guild.pace or USUAL_PACE
    games = [
        Option(translated(g.title), _set(f"game {n}"), chosen=n == game) for n, g in GAMES.items()
    ]
    paces = [Option(pace_words(s), _set(f"pace {n}"), chosen=n == pace) for n, s in PACES.items()]
    channels = [each for each in guild.channels if around.exists(each)]
    podium = [each for each in [guild.podium_channel_id] if each and around.exists(each)]
    if guild.threads:
        threads = say("**Threads:** every new game gets one")
        turn = Button(say("Only when a channel is taken"), _set("threads off"))
    else:
        threads = say("**Threads:** when a channel has a game already, or the board")
        turn = Button(say("A thread for every game"), _set("threads on"))
    anywhere = listed(f"<#{each}>" for each in channels) or say("any channel")
    posted = f"<#{guild.podium_channel_id}>" if guild.podium_channel_id else say("off")
    language = languages.in_words(guild.language, languages.of_server(guild, visitor.server_locale))
    return [
        lines(note, f"### {say('This server')}", say("**The usual game and pace**")),
        Menu(say("The usual game"), games),
        Menu(say("The usual time for each turn"), paces),
        say("**Language in channels:** {language}", language=language),
        languages.menu(say("The language in channels"), "admin-default", guild.language),
        threads,
        Row([turn]),
        say("**Games may be opened in:** {channels}", channels=anywhere),
        Picker(
            say("Any channel"),
            Control("admin-channels"),
            "any channels",
            OPTIONS_IN_A_MENU,
            channels,
        ),
        say("**The daily garden's podium:** {where}", where=posted),
        Picker(say("No podium"), Control("admin-podium"), "text channels", 1, podium),
    ]
