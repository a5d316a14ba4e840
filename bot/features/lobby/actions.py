"""`/garden new`, and the lobby's buttons."""

from typing import NamedTuple

from bot.features.lobby import opening, screens
from bot.features.lobby.opening import lobby_here
from bot.features.lobby.options import options_of, usual_game
from bot.games import game_named
from bot.runtime.refusal import Refusal
from bot.runtime.times import MINUTE
from bot.screens.kinds import where
from bot.screens.names import LONGEST_NAME, on_one_line
from bot.screens.panel import panel, panel_in_play
from bot.screens.parts import Answer, Button, Control, Row, Screen
from bot.screens.table_parts import shared_control, titled, unless_unposted, way_of_telling
from bot.tables.flow import guests, lobby
from bot.tables.mail import outbox
from bot.tables.model.clock import PACES, USUAL_PACE
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.storage import Storage
from data import guests as stored_guests
from data import guilds
from engine.rules import Json
from render.language import say

# Of those who asked to hear of open tables. The wait spares them a lobby that starts solo.
MOST_TOLD, TOLD_AFTER = 25, 2 * MINUTE


class Wishes(NamedTuple):
    name: str = ""
    seats: int | None = None
    invite_only: bool = False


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
    """With the server's usual game and pace, where none is given."""
    usual = await storage.read(guilds.settings, visitor.guild_id)
    game = game or usual_game(usual.game, options)
    return await new(
        tables,
        opener,
        storage,
        visitor,
        game,
        options,
        PACES[pace or usual.pace or USUAL_PACE],
        wishes,
    )


async def new(
    tables: Tables,
    opener: Opener,
    storage: Storage,
    visitor: Visitor,
    game: str,
    options: Json,
    pace: int | None,
    wishes: Wishes | None = None,
) -> Screen:
    chosen, wishes, options = game_named(game), wishes or Wishes(), options_of(game, options)
    if wishes.seats is not None and not 1 <= wishes.seats <= (most := chosen.rules.max_players):
        raise Refusal(say("{game} seats 1 to {most}.", game=chosen.title, most=most))
    async with lobby_here(tables, opener, storage, visitor, game, options, pace) as table:
        _grant(table, visitor, wishes)
        lobby.start_if_full(table, visitor, opener.rng)
        if visitor.guild_id and not wishes.invite_only and not table.playing:
            # One more, since the host may be among them.
            line = await storage.read(
                stored_guests.watchers, visitor.guild_id, table.now, MOST_TOLD + 1
            )
            for user_id in [each for each in line if each != visitor.id][:MOST_TOLD]:
                outbox.add(table, guests.TableOpen(), user_id=user_id, wait=TOLD_AFTER)
    table = await tables.once_sent(table.row.id)
    if table.playing:
        return panel(table, visitor.id, unless_unposted(table, say("Your game has begun.")))
    return await _opened(storage, table, visitor)


def _grant(table: Table, visitor: Visitor, wishes: Wishes) -> None:
    name = on_one_line(wishes.name).strip()
    if wishes.name and not any(each.isalnum() or each > "\u2600" for each in name):
        raise Refusal(say("A table's name needs a letter, a digit or an emoji."))
    if len(name) > LONGEST_NAME:
        raise Refusal(say("A table's name can have {most} letters.", most=LONGEST_NAME))
    lobby.choose(table, visitor, name, wishes.seats, invite_only=wishes.invite_only)


async def _opened(storage: Storage, table: Table, visitor: Visitor) -> Screen:
    if visitor.guild_id is None:
        alone = say("Your lobby is open. Press **Start** to play solo, or first add a computer.")
        return [unless_unposted(table, alone)]
    here = table.row.channel_id == visitor.channel_id
    opened = (
        say("Your lobby is open.")
        if here
        else say("Your lobby is open in {where}.", where=where(table))
    )
    start = say("Press **Start** once your friends have joined, or now to play solo.")
    if table.row.invite_only:
        start = say("Only those whom you **Invite** can join it.")
    words = [unless_unposted(table, f"{opened} {start}")]
    if here and await opening.thread_preferred(storage, visitor):
        words += filter(None, [opening.why_no_thread(visitor)])
    buttons = [
        Button(say("Start"), shared_control(table, "start"), "success"),
        Button(say("Invite"), shared_control(table, "guests")),
    ]
    told = way_of_telling(table.people[visitor.id], " ".join(words))
    return told if here and not table.row.invite_only else [told[0], Row(buttons), *told[1:]]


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
    return screens.levels(table, table.seats[-1])


async def set_level(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    level, _, key = control.value.partition(" ")
    async with tables.change_for(control.table, visitor) as table:
        seat = lobby.set_level(table, visitor, key, level)
    return screens.levels(table, seat)


async def allow_hints(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.allow_hints(table, visitor, control.value == "on")
    if table.row.hints_allowed:
        return [say("Everybody may ask the expert for hints, so the game will not be rated.")]
    return [say("There will be no hints, unless you play solo.")]


async def remove_computer(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        lobby.remove_computer(table, visitor)
    return [say("A computer has left.")]


async def start(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Answer:
    async with tables.change_for(control.table, visitor) as table:
        lobby.start(table, visitor, opener.rng)
    return await panel_in_play(tables, storage, table, visitor)
