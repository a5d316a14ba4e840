"""What a table owes Discord. A notice is saved with the move that causes it."""

from collections.abc import Iterator

from bot.runtime.times import DAY, HOUR, MINUTE
from bot.tables.mail.notices import (
    Final,
    NewThread,
    Removal,
    Subject,
    Summary,
    TableMessage,
    subject,
)
from bot.tables.model.quiet import after_waking
from bot.tables.model.table import Table
from data.rows import Notice, Seat

# Discord limits edits to messages older than this.
FRESH = HOUR
REPOST_HOLD = 90
# A forbidden notice is tried daily in the end, so this is about five weeks.
MOST_BLOCKED_ATTEMPTS = 40


def add(table: Table, what: Subject, *, user_id: int | None = None, wait: int = 0) -> Notice:
    """Owe something to a person, or else to the channel."""
    table.row.notices += 1
    notice = what.stored(table.row.notices, table.now + wait, user_id)
    if user_id is not None or table.row.channel_id is not None or not what.needs_channel:
        table.outbox.append(notice)
    return notice


def announce(table: Table, what: Subject) -> None:
    """Owe the channel a line, with the table message below it."""
    add(table, what)
    table.row.buried = True
    refresh_table(table)


def find(table: Table, *kinds: type[Subject], user_id: int | None = None) -> list[Notice]:
    return [
        n for n in table.outbox if n.user_id == user_id and isinstance(subject(table, n), kinds)
    ]


def cancel(table: Table, *kinds: type[Subject], user_id: int | None = None) -> list[Notice]:
    found = find(table, *kinds, user_id=user_id)
    table.outbox[:] = [each for each in table.outbox if each not in found]
    return found


def drop_calls(table: Table, seat: Seat) -> None:
    if seat.user_id is not None:
        for notice in find(table, Subject, user_id=seat.user_id):
            if subject(table, notice).dropped_by_a_press:
                done(table, notice)


def refresh_table(table: Table, *, turn_passed: bool = False, can_wait: bool = False) -> None:
    """Owe the table message as it will stand when sent, in place of any older version."""
    older = find(table, TableMessage)
    notice = add(
        table, TableMessage(turn_passed or any(_turn_passed(table, each) for each in older))
    )
    at_work = any(seat.user_id in table.present for seat in table.awaited)
    # Their move will bring an edit anyway, and a new message would push their panel up the screen.
    if at_work and (can_wait or _old(table, notice)) and not table.row.buried:
        # An edit that was only put off does not cut that wait short.
        kept = [n for n in older if can_wait or n.due_at <= table.now or _turn_passed(table, n)]
        notice.due_at = min((each.due_at for each in kept), default=table.now + REPOST_HOLD)
    _supersede(table, notice)


def _turn_passed(table: Table, notice: Notice) -> bool:
    return subject(table, notice) == TableMessage(turn_passed=True)


def _old(table: Table, notice: Notice) -> bool:
    return (
        _turn_passed(table, notice)
        and not table.alone
        and table.now - table.row.message_at >= FRESH
    )


def needs_repost(table: Table, notice: Notice) -> bool:
    return table.row.message_id is None or table.row.buried or _old(table, notice)


def posted_table(table: Table, message_id: int | None) -> None:
    """Take note of a new table message, or of none, and owe the removal of the old one."""
    row = table.row
    if row.message_id not in (None, message_id):
        add(table, Removal(row.message_id or 0))
    row.message_id, row.message_at, row.buried = message_id, table.now, False


def owe_summary(table: Table) -> None:
    notice = add(table, Summary(len(table.moves)))
    table.row.buried = True
    if trouble(table):
        # A channel that was shut for days gets the latest round, and not a heap of old ones.
        _supersede(table, notice)


def _supersede(table: Table, notice: Notice) -> None:
    """Drop older notices of this kind. One that was failing hands on its time to try again."""
    for older in [each for each in table.outbox if each.kind == notice.kind and each != notice]:
        done(table, older)
        if older.attempts:
            notice.due_at, notice.attempts = older.due_at, older.attempts
            notice.blocked = older.blocked


def owe_final(table: Table) -> None:
    cancel(table, TableMessage)
    add(table, Final())


def lose_channel(table: Table) -> None:
    """The channel is deleted. The game goes on by DM, and can be given another."""
    cancel(table, Subject)
    table.row.channel_id = table.row.message_id = None


def move_to(table: Table, channel_id: int | None, channel_name: str) -> None:
    """Have the table message posted anew, in this channel."""
    table.row.channel_id, table.row.channel_name, table.row.buried = channel_id, channel_name, True
    cancel(table, NewThread)
    refresh_table(table)
    unblock(table)


def hold_back(table: Table, seconds: int) -> None:
    """All that it owes, so that tables which close together do not all send at once."""
    for notice in table.outbox:
        notice.due_at = max(notice.due_at, table.now + seconds)


def trouble(table: Table) -> bool:
    """Whether the bot is forbidden to post in the table's channel."""
    return any(notice.blocked and notice.user_id is None for notice in table.outbox)


def schedule(table: Table) -> Iterator[tuple[int, Notice]]:
    """The notices in order, each with the time at which it may go."""
    # One failure holds up the whole channel, which so keeps its order. People's notices go on.
    retry = max((n.due_at for n in table.outbox if n.user_id is None and n.attempts), default=0)
    for notice in table.outbox:
        if notice.user_id is None:
            yield max(notice.due_at, retry), notice
        elif subject(table, notice).waits_for_waking and notice.user_id in table.people:
            person = table.people[notice.user_id]
            yield after_waking(person, max(notice.due_at, table.now)), notice
        else:
            yield notice.due_at, notice


def done(table: Table, sent: Notice) -> None:
    """It was sent, or never can be."""
    table.outbox[:] = [notice for notice in table.outbox if notice.number != sent.number]


def put_off(table: Table, sent: Notice, until: int) -> None:
    """It was not tried, so this is no failure."""
    for notice in table.outbox:
        if notice.number == sent.number:
            notice.due_at = until


def failed(table: Table, sent: Notice, *, blocked: bool) -> None:
    """Try later: soon after a passing fault, and seldom where Discord forbids it."""
    for notice in table.outbox:
        if notice.number == sent.number:
            # An outage of Discord's must not use up the attempts at something forbidden.
            notice.attempts = (
                min(notice.attempts, 1) if blocked > notice.blocked else notice.attempts
            )
            first, most = (10 * MINUTE, DAY) if blocked else (15, 15 * MINUTE)
            notice.due_at = table.now + min(first * 4 ** min(notice.attempts, 8), most)
            notice.attempts += 1
            notice.blocked = blocked
    if blocked and sent.blocked and sent.attempts >= MOST_BLOCKED_ATTEMPTS:
        done(table, sent)


def unblock(table: Table) -> None:
    """Permissions have changed, so try what was forbidden now. That attempt is not counted."""
    for notice in table.outbox:
        if notice.blocked and notice.due_at > table.now:
            notice.due_at, notice.attempts = table.now, max(notice.attempts - 1, 1)
