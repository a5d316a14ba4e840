"""The Rematch button."""

from bot.features.lobby.actions import join, lobby_here
from bot.features.rematch.invitations import Invitation
from bot.screens.kinds import where
from bot.screens.names import named, names_of
from bot.screens.panel import panel
from bot.screens.parts import Control, Screen
from bot.screens.table_parts import unless_unposted
from bot.tables import guests, lobby, outbox
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables
from data import tables as stored_tables
from data.rows import Guest, Seat
from render.language import listed, say, say_plural


async def rematch(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    old = await tables.look(control.table, visitor)
    old.require_seat(visitor.id)
    row = old.row
    if old.open or not old.kind.allows_rematch:
        raise Refusal(say("A rematch follows a table's game once it is over."))
    if visitor.guild_id != row.guild_id:
        raise Refusal(
            say("Press **Rematch** on the game's last message, in {where}.", where=where(old))
        )
    async with tables.alone_with_rematch(row.id):
        if again := await tables.read(stored_tables.rematch_of, row.id):
            return await join(tables, visitor, Control("join", again))
        async with lobby_here(tables, visitor, row.game, row.options, row.pace) as table:
            others = repeat(table, old)
            lobby.start_if_full(table, visitor, tables.rng)
    table = await tables.once_sent(table.row.id)
    opened = say("Your lobby is open in {where}.", where=where(table))
    opened = unless_unposted(table, say("Your game has begun.") if table.playing else opened)
    return panel(table, visitor.id, " ".join([opened, *_who_is_told(old, others)]))


def _who_is_told(old: Table, others: list[Seat]) -> list[str]:
    names = [named(name) for name in names_of(old)]
    people = {names[seat.number]: old.person(seat) for seat in others}
    told = [name for name, p in people.items() if p.notify != "neither" and p.invitations]
    untold = [name for name in people if name not in told]
    sentences = [say("I am inviting {names}.", names=listed(told))] if told else []
    if untold:
        yourself = say_plural(
            "{names} has asked me for no notices, so pass the word yourself.",
            "{names} have asked me for no notices, so pass the word yourself.",
            len(untold),
            names=listed(untold),
        )
        sentences.append(yourself)
    return sentences


def repeat(table: Table, old: Table) -> list[Seat]:
    """Set a new lobby up as an old game was, and return those who are invited to it."""
    lobby.set_up_like(table, old)
    invited = [seat for seat in old.players if not table.seat_of(seat.user_id)]
    for seat in invited:
        assert seat.user_id is not None
        guests.put(table, Guest(table.row.id, seat.user_id, seat.name, "invited", None, table.now))
        outbox.add(table, Invitation(), user_id=seat.user_id)
    return invited
