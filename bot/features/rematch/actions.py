"""The Rematch button, and the one that plays again at another level."""

from contextlib import suppress

from bot.features.invitations.limits import INVITATIONS_RECEIVED, INVITATIONS_SENT, counting
from bot.features.lobby.actions import join
from bot.features.lobby.opening import lobby_here
from bot.features.rematch.invitations import Invitation
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.screens.kinds import where
from bot.screens.names import named, names_of
from bot.screens.next_level import suggested
from bot.screens.panel import panel, panel_in_play
from bot.screens.parts import Answer, Control, Screen
from bot.screens.table_parts import unless_unposted
from bot.tables.flow import guests, lobby, terms
from bot.tables.mail import outbox
from bot.tables.model.table import Table
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.storage import Storage
from data import tables as stored_tables
from data.rows import Seat
from engine.options import with_defaults
from render.language import listed, say, say_plural

# By the old game. It is held from finding that it has no rematch until it has one.
_OPENING = Locks()


async def rematch(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    old = await tables.look(control.table, visitor)
    old.require_seat(visitor.id)
    row = old.row
    if old.open or not old.kind.allows_rematch:
        raise Refusal(say("A rematch follows a table's game once it is over."))
    if visitor.guild_id != row.guild_id:
        raise Refusal(
            say("Press **Rematch** on the game's last message, in {where}.", where=where(old))
        )
    options = with_defaults(old.play.options, row.options)
    async with _OPENING[row.id]:
        if again := await storage.read(stored_tables.rematch_of, row.id):
            return await join(tables, opener, visitor, Control("join", again, terms.key(old)))
        welcome = {each.user_id for each in old.players if await _could_join(visitor, each)}
        async with (
            counting(),
            lobby_here(tables, opener, storage, visitor, row.game, options, row.pace) as table,
        ):
            lobby.set_up_like(table, old)
            table.row.rematch_of = row.id
            sentences = await _invite(storage, table, old, visitor, welcome)
            lobby.start_if_full(table, visitor, opener.rng)
    table = await tables.once_sent(table.row.id)
    opened = say("Your lobby is open in {where}.", where=where(table))
    opened = unless_unposted(table, say("Your game has begun.") if table.playing else opened)
    return panel(table, visitor.id, " ".join([opened, *sentences]))


async def next_level(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Answer:
    """A rematch at the suggested level. It has nobody to wait for, and so begins at once."""
    old = await tables.look(control.table, visitor)
    suggestion, row = suggested(old, old.require_seat(visitor.id)), old.row
    if suggestion is None:
        raise Refusal(say("That game suggests no other level."))
    if visitor.guild_id != row.guild_id:
        raise Refusal(say("Open this result in {where}, and press it there.", where=where(old)))
    options = with_defaults(old.play.options, row.options)
    async with _OPENING[row.id]:
        if again := await storage.read(stored_tables.rematch_of, row.id):
            note = say("That game has a rematch already, so I began no other.")
            return panel(await tables.look(again, visitor), visitor.id, note)
        async with lobby_here(tables, opener, storage, visitor, row.game, options, None) as table:
            lobby.set_up_like(table, old)
            table.row.rematch_of = row.id
            for seat in table.seats:
                if seat.level == suggestion.instead_of:
                    lobby.set_level(table, visitor, seat.name, suggestion.level)
            lobby.start(table, visitor, opener.rng)
    table = await tables.once_sent(table.row.id)
    note = unless_unposted(table, say("Your game has begun."))
    return await panel_in_play(tables, storage, table, visitor, note=note)


async def _could_join(host: Visitor, seat: Seat) -> bool:
    """A table where the host is now. If Discord does not say, they are not told of it."""
    if host.guild_id is None or seat.user_id in (None, host.id):
        return False
    with suppress(Refusal):
        venue = Venue(host.guild_id, host.channel_id, host.parent_id)
        member = await host.ask(venue, seat.user_id or 0)
        return bool(member and member.sees and not member.timed_out)
    return False


async def _invite(
    storage: Storage, table: Table, old: Table, host: Visitor, welcome: set[int | None]
) -> list[str]:
    """All of the old game's players may join. Say which of them are told so."""
    room = await INVITATIONS_SENT.room(storage, host.id)
    told: list[str] = []
    untold, spared = [], []
    for seat in old.players:
        name, person = named(names_of(old)[seat.number]), old.person(seat)
        if person.user_id == host.id:
            continue
        guests.let_back_in(table, person.user_id, seat.name, None)
        if person.notify == "neither" or not person.invitations:
            untold.append(name)
        elif (
            person.user_id not in welcome
            or len(told) >= room
            or not await INVITATIONS_RECEIVED.room(storage, person.user_id)
        ):
            spared.append(name)
        else:
            outbox.add(table, Invitation(), user_id=person.user_id)
            INVITATIONS_SENT.use(table, host.id)
            INVITATIONS_RECEIVED.use(table, person.user_id)
            told.append(name)
    sentences = [say("I am inviting {names}.", names=listed(told))] if told else []
    if untold:
        yourself = say_plural(
            "{names} has asked me for no notices, so pass the word yourself.",
            "{names} have asked me for no notices, so pass the word yourself.",
            len(untold),
            names=listed(untold),
        )
        sentences.append(yourself)
    if spared:
        enough = say(
            "I cannot invite {names} just now, so pass the word yourself.",
            names=listed(spared),
        )
        sentences.append(enough)
    return sentences
