"""What somebody without a seat is told of a table."""

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.screens import listing
from bot.screens.names import named, names_of
from bot.screens.parts import Button, Control
from bot.screens.table_parts import shared_control
from bot.tables import guests, outbox, threads
from bot.tables.table import HOUR, MINUTE, Table
from bot.tables.timers import Outcome
from data import guests as stored_guests
from data.rows import Guest
from render.language import say

BETWEEN_OPEN_TABLES = 4 * HOUR


async def invited(messenger: Messenger, out: Outgoing[guests.Invited]) -> Outcome | None:
    table, person = out.table, out.person
    if person.notify == "neither" or not person.invitations:
        return None
    if not telling.mention_channel(table):
        return _later(person.user_id) if threads.awaited(table) else None

    def words() -> str:
        guest = guests.guest(table, person.user_id)
        if host := table.seat_of(guest.invited_by if guest else None):
            return say("{name} invites you to play", name=named(names_of(table)[host.number]))
        return say("you are invited to play")

    def buttons(_: bool) -> list[Button]:
        decline = Button(say("Decline"), shared_control(table, "decline"))
        return [*filter(None, [listing.way_in(table)]), decline]

    return await telling.mention(messenger, out, words, buttons)


def _later(user_id: int) -> Outcome:
    def again(table: Table) -> None:
        outbox.add(table, guests.Invited(), user_id=user_id, wait=10 * MINUTE)

    return again


async def removed(messenger: Messenger, out: Outgoing[guests.Removed]) -> Outcome | None:
    return await telling.tell(messenger, out, lambda: say("you were removed from the lobby"))


async def table_open(messenger: Messenger, out: Outgoing[guests.TableOpen]) -> Outcome | None:
    tables, row, user_id = messenger.tables, out.table.row, out.person.user_id
    assert row.guild_id is not None
    # Two tables may open at once.
    async with tables.alone_with_person(user_id):
        now = tables.clock()
        since = now - BETWEEN_OPEN_TABLES
        if (
            out.person.away_until > now
            or not await tables.read(stored_guests.watches, row.guild_id, user_id)
            or await tables.read(stored_guests.told_since, user_id, since, row.id)
        ):
            return None
        member = await messenger.member(row, user_id)
        if member is None or not member.sees:
            return None
        told = Guest(row.id, user_id, member.name, "told", None, now)
        await tables.write(stored_guests.add(told))

    def buttons(shared: bool) -> list[Button]:
        stop = Control("watch", row.id, value=f"off {row.guild_id}", shared=shared)
        join = Button(say("Join"), Control("join", row.id, shared=shared), "primary")
        return [join, Button(say("Stop telling me"), stop)]

    return await telling.tell(messenger, out, lambda: say("a table is open to join"), buttons)
