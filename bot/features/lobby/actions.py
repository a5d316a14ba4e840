"""`/garden new`, and the lobby's buttons."""

from bot.features.lobby import changing, choosing, opening, settings
from bot.features.lobby.choosing import Wishes
from bot.features.lobby.opening import lobby_here
from bot.features.lobby.options import read, usual_game
from bot.runtime.refusal import Refusal
from bot.screens.kinds import where
from bot.screens.panel import panel, panel_in_play
from bot.screens.parts import Answer, Control, Screen
from bot.screens.table_parts import titled, unless_unposted, way_of_telling
from bot.tables.flow import lobby, terms
from bot.tables.model.clock import PACES, USUAL_PACE
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.storage import Storage
from data import guilds, people
from engine.rules import Json
from render.language import say


async def new_pressed(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    """Its value may be a game, and any options."""
    game, *options = control.value.split(" ")
    return await new_as_usual(
        tables, opener, storage, visitor, game or None, dict(map(read, options)), None
    )


async def new_as_usual(
    tables: Tables,
    opener: Opener,
    storage: Storage,
    visitor: Visitor,
    game: str | None,
    options: Json,
    pace: str | None,
    wishes: Wishes | None = None,
) -> Screen:
    """What is not given is as the server has it, or else as the host last chose."""
    wishes = wishes or Wishes()
    server = await storage.read(guilds.settings, visitor.guild_id)
    last = (await storage.read(people.load, [visitor.id]))[visitor.id].last_choices
    name = game or usual_game(server.game or last.get("game"), options)
    all_options = choosing.options_for(last, name, options, wishes.seats)
    seconds = PACES[pace or server.pace or last.get("pace", USUAL_PACE)]
    given = {
        "game": name if game or any(options.values()) else None,
        "pace": pace,
        "seats": wishes.seats,
        "invite_only": wishes.invite_only,
    }
    async with lobby_here(tables, opener, storage, visitor, name, all_options, seconds) as table:
        choosing.grant(table, visitor, wishes)
        chosen = {key: value for key, value in given.items() if value is not None}
        if any(value is not None for value in options.values()):
            chosen |= choosing.its_options(table)
        choosing.remember(table, visitor, chosen)
        lobby.start_if_full(table, visitor, opener.rng)
        await choosing.tell_watchers(storage, table)
    table = await tables.once_sent(table.row.id)
    if table.row.status != "lobby":
        begun = unless_unposted(table, say("Your game has begun.")) if table.playing else ""
        return panel(table, visitor.id, begun)
    return await _opened(storage, table, visitor)


async def _opened(storage: Storage, table: Table, visitor: Visitor) -> Screen:
    here = table.row.channel_id == visitor.channel_id
    opened = [
        say("Your lobby is open.")
        if here
        else say("Your lobby is open in {where}.", where=where(table)),
        say("Only those whom you **Invite** can join it.") if table.row.invite_only else None,
        settings.how_to_start(table, visitor),
    ]
    words = [unless_unposted(table, " ".join(filter(None, opened)))]
    if visitor.guild_id is None:
        return settings.page(table, visitor, words[0])
    if here and await opening.thread_preferred(storage, visitor):
        words += filter(None, [opening.why_no_thread(visitor)])
    small_print = way_of_telling(table.people[visitor.id], "-#")
    return [*settings.page(table, visitor, " ".join(words)), *small_print]


async def join(tables: Tables, opener: Opener, visitor: Visitor, control: Control) -> Screen:
    visitor = await opener.let_in(control.table, visitor)
    async with tables.change_for(control.table, visitor) as table:
        lobby.join(table, visitor)
        lobby.start_if_full(table, visitor, opener.rng)
    if table.playing:
        return panel(table, visitor.id, say("You had the last seat, so the game has begun."))
    joined = way_of_telling(table.people[visitor.id], say("You are in."))
    return joined if visitor.channel_id == table.row.channel_id else titled(table, joined)


async def leave(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.leave(table, visitor)
    return [say("You have left the lobby.")]


async def add_computer(
    tables: Tables, opener: Opener, visitor: Visitor, control: Control
) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.add_computer(table, visitor)
        lobby.start_if_full(table, visitor, opener.rng)
    if table.playing:
        return panel(table, visitor.id, say("That was the last seat, so the game has begun."))
    return changing.shown(table, visitor, "computers")


async def stay(tables: Tables, opener: Opener, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        if lobby.stay(table, visitor, control.decision):
            lobby.start_if_full(table, visitor, opener.rng)
    if table.playing:
        return panel(table, visitor.id, say("Your game has begun."))
    if table.seat_of(visitor.id) in terms.undecided(table):
        return panel(table, visitor.id, say("The lobby has changed again."))
    return panel(table, visitor.id, say("You are in."))


async def start(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Answer:
    try:
        async with tables.change_for(control.table, visitor) as table:
            lobby.start(table, visitor, opener.rng)
    except Refusal as refusal:
        return await changing.refused(tables, visitor, control, refusal)
    return await panel_in_play(tables, storage, table, visitor)
