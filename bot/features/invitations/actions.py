"""The host's screen of guests, and the guests' answers."""

from bot.features.invitations.limits import INVITATIONS_RECEIVED, INVITATIONS_SENT, counting
from bot.features.lobby.screens import guest_lines
from bot.runtime.refusal import Refusal
from bot.screens.names import bold, isolated, names_of
from bot.screens.parts import Button, Control, Menu, Option, Picker, Row, Screen, lines, number
from bot.screens.table_parts import titled
from bot.tables.flow import entry, guests, lobby
from bot.tables.model.table import Table
from bot.tables.model.visitor import Member, Venue, Visitor
from bot.tables.service.access import Tables
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data import guests as stored_guests
from data import guilds
from render.language import say

AT_ONCE = 9
MOST_GUESTS = 30


def _require_host(table: Table, visitor: Visitor) -> None:
    visitor.require_server()
    table.require_open()
    manages = visitor.may_manage and visitor.channel_id == table.row.channel_id
    if visitor.id != table.row.host_id and not manages and not visitor.may_manage_server:
        raise Refusal(say("Only the host can invite or remove people."))


def _screen(table: Table, viewer: int, *notes: str) -> Screen:
    table_id, names = table.row.id, names_of(table)
    how = say("Whoever you invite is mentioned in this table's channel, and can decline.")
    screen: Screen = [lines(*(notes or [how]), *guest_lines(table))]
    if guests.has_room(table):
        screen.append(Picker(say("Invite members"), Control("invite", table_id), most=AT_ONCE))
    options = [
        Option(isolated(names[seat.number]), Control("remove", table_id, value=str(seat.user_id)))
        for seat in table.players
        if table.row.status == "lobby" and seat.user_id != viewer
    ]
    return titled(table, [*screen, Menu(say("Remove from the lobby"), options) if options else ""])


async def guests_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.look(control.table, visitor)
    _require_host(table, visitor)
    full = [] if guests.has_room(table) else [say("This table is full.")]
    return _screen(table, visitor.id, *full)


async def invite(
    tables: Tables, people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    entry.require_not_timed_out(visitor)
    table = await tables.look(control.table, visitor)
    _require_host(table, visitor)
    # Discord is asked before the table is locked.
    user_ids = [*dict.fromkeys(map(number, control.value.split()))][:AT_ONCE]
    members = [await visitor.ask(Venue.of(table.row), user_id) for user_id in user_ids]
    notes = []
    async with (
        people.alone_with(visitor.id),
        counting(),
        tables.change_for(control.table, visitor) as table,
    ):
        _require_host(table, visitor)
        if not guests.has_room(table):
            raise Refusal(say("This table is full."))
        room = await INVITATIONS_SENT.room(storage, visitor.id)
        for member in members:
            if member is None:
                notes.append(f"⚠️ {say('Somebody you chose is not in this server.')}")
            elif objection := await _objection(people, storage, table, visitor, member, room):
                notes.append(f"⚠️ {objection}")
            else:
                guests.invite(table, member.id, member.name, visitor.id)
                notes.append(await _invited(people, member))
                INVITATIONS_SENT.use(table, visitor.id)
                INVITATIONS_RECEIVED.use(table, member.id)
                room -= 1
    return _screen(table, visitor.id, *notes)


async def _invited(people: People, member: Member) -> str:
    if (await people.person(member.id)).notify == "neither":
        return say(
            "{name} may join, but wants no notices. Tell them yourself.", name=bold(member.name)
        )
    return say("I am inviting {names}.", names=bold(member.name))


async def _objection(
    people: People, storage: Storage, table: Table, host: Visitor, member: Member, room: int
) -> str | None:
    name, before = bold(member.name), guests.guest(table, member.id)
    if member.is_bot:
        return say("{name} is a bot, and cannot play.", name=name)
    if member.id == host.id:
        return say("You need no invitation from yourself.")
    if table.seat_of(member.id):
        return say("{name} has a seat already.", name=name)
    if not member.sees:
        return say("{name} cannot see this table's channel.", name=name)
    if member.timed_out:
        return say("{name} is timed out, and can join nothing for now.", name=name)
    if table.kind.moderators_only and not (
        host.may_manage_server or entry.admits(table, member.id)
    ):
        return say("{name} was taken out, and only a moderator can let them back.", name=name)
    if before and before.status == "invited":
        return say("{name} is invited already.", name=name)
    if before and before.status == "declined":
        return say("{name} has declined, and can still join if they like.", name=name)
    if not (await people.person(member.id)).invitations:
        return say("{name} has turned invitations off.", name=name)
    if not room:
        most = INVITATIONS_SENT.most
        return say("{name} is not invited: {most} an hour is the most.", name=name, most=most)
    if sum(each.status != "told" for each in table.stored.guests) >= MOST_GUESTS:
        return say(
            "{name} is not invited: {most} a table is the most.", name=name, most=MOST_GUESTS
        )
    if not await INVITATIONS_RECEIVED.room(storage, member.id):
        return say("{name} has had enough invitations for one day.", name=name)
    return None


async def remove(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        _require_host(table, visitor)
        lobby.remove(table, number(control.value))
    removed = say("They are out of the lobby, and cannot join again unless you invite them.")
    return _screen(table, visitor.id, removed)


async def decline(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change(control.table, visitor) as table:
        guests.decline(table, visitor.id)
    off = Button(say("No more invitations"), Control("set", value="invitations off"))
    return [say("You have declined."), Row([off])]


async def watch(people: People, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    """Its value is "on", or "off" and in a DM the server's id. With none it is turned over."""
    wanted, _, given = control.value.partition(" ")
    guild_id = number(given) if wanted == "off" and given else visitor.require_server()[0]
    watching = await storage.read(stored_guests.watches, guild_id, visitor.id)
    on = wanted == "on" if wanted else not watching
    known = [guilds.note(guild_id)] if on else []
    await storage.write(*known, stored_guests.watch(guild_id, visitor.id, on))
    if not on:
        return [say("I will not tell you of that server's open tables.")]
    stop = Button(say("Stop telling me"), Control("watch", value="off"))
    words = say("I will tell you when a table opens in this server, at most once in four hours.")
    if (await people.person(visitor.id)).notify == "neither":
        words = say("Saved, but you will hear nothing while notices are off in `/garden settings`.")
    return [words, Row([stop])]
