"""What somebody without a seat is told of a table."""

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.runtime.times import HOUR, MINUTE
from bot.screens import listing
from bot.screens.names import named, names_of
from bot.screens.parts import Button, Control
from bot.screens.table_parts import shared_control
from bot.tables.flow import guests
from bot.tables.mail import outbox, threads
from bot.tables.model.table import Table
from bot.tables.model.visitor import Venue
from bot.tables.service.timers import Outcome
from data import guests as stored_guests
from data import marks
from data.rows import Guest
from render.language import say

BETWEEN_OPEN_TABLES = 4 * HOUR
# The kind of mark that somebody has who was told of a table. Its value is the table.
TOLD = "told"
# Each costs a question to Discord.
MOST_PASSED_ON = 3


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
    row = out.table.row
    # Two tables may open at once.
    async with messenger.people.alone_with(out.person.user_id):
        if not await _take_turn(messenger, out):
            return await _pass_on(messenger, out)

    def buttons(shared: bool) -> list[Button]:
        stop = Control("watch", row.id, value=f"off {row.guild_id}", shared=shared)
        join = listing.join_button(out.table, shared=shared)
        return [join, Button(say("Stop telling me"), stop)]

    return await telling.tell(messenger, out, lambda: say("a table is open to join"), buttons)


async def _take_turn(messenger: Messenger, out: Outgoing[guests.TableOpen]) -> bool:
    """Send a watcher to the back of the line, and tell whether they are to hear of this table."""
    row, person = out.table.row, out.person
    venue, user_id, now = Venue.of(row), person.user_id, messenger.storage.clock()
    await messenger.storage.write(stored_guests.tried(venue.guild_id, user_id, now))
    told_of = {each.value for each in await messenger.storage.read(marks.of, TOLD, 0, user_id, now)}
    if (
        person.away_until > now
        or person.notify == "neither"
        or told_of - {row.id}
        or not await messenger.storage.read(stored_guests.watches, venue.guild_id, user_id)
    ):
        return False
    member = await messenger.member(venue, user_id)
    if member is None or not member.sees or member.timed_out:
        return False
    told = Guest(row.id, user_id, member.name, "told", None, now)
    mark = marks.add(TOLD, 0, user_id, now, BETWEEN_OPEN_TABLES, row.id)
    await messenger.storage.write(stored_guests.add(told), *mark)
    return True


async def _pass_on(messenger: Messenger, out: Outgoing[guests.TableOpen]) -> Outcome | None:
    """The place of somebody who cannot be told goes to the next in line."""
    row, passed_on = out.table.row, out.subject.passed_on + 1
    most = len(out.table.outbox) + len(out.table.seats) + 1
    line = await messenger.storage.read(
        stored_guests.watchers, row.guild_id or 0, row.created_at, most
    )

    def to_the_next(table: Table) -> None:
        owed = {each.user_id for each in table.outbox} | {each.user_id for each in table.seats}
        if user_id := next((each for each in line if each not in owed), None):
            outbox.add(table, guests.TableOpen(passed_on), user_id=user_id)

    return to_the_next if passed_on <= MOST_PASSED_ON else None
