"""Making a table's thread. Each step is saved before the next, so a crash repeats none."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.chat import faults, reasons, telling, views
from bot.chat.messenger import Messenger, Outgoing
from bot.screens import listing
from bot.screens.ending import headline, score_lines
from bot.screens.game import game_of
from bot.screens.names import channel_label, has_own_thread, named, names_of, table_name
from bot.screens.parts import Button, Entry, Screen, lines
from bot.screens.table_parts import shared_control
from bot.tables.mail import outbox, threads
from bot.tables.mail.notices import IntoThread, Line, NameRefused, NewThread, ResultCard, ThreadName
from bot.tables.model import stock_names, verdict
from bot.tables.model.table import Table
from bot.tables.service.timers import Outcome
from data import listings
from render.language import say

MOST_NAMES_TRIED = 3


def line(table: Table) -> Screen:
    """It has no round, so that it is edited only a few times in a game."""
    text = lines(
        f"🌱 {listing.title(table, linked=False)}", f"-# {listing.facts(table, with_round=False)}"
    )
    if table.state is None and not table.open:
        return [text]
    gardens = Button(say("Gardens"), shared_control(table, "show"))
    help_ = Button(say("Help"), shared_control(table, "help"))
    return [Entry(text, listing.way_in(table) or (help_ if table.state is None else gardens))]


def result_card(table: Table) -> Screen:
    """With the winner's garden, or everybody's if there is no one winner."""
    winners = [seat for seat, each in enumerate(verdict.by_seat(table)) if each.won]
    seat = winners[0] if len(winners) == 1 else None
    return [
        lines(f"-# {listing.title(table, linked=True)}", headline(table), score_lines(table)),
        game_of(table).garden(table.view(), names_of(table), seat),
    ]


async def make_thread(messenger: Messenger, out: Outgoing[NewThread]) -> Outcome:
    table, row, name = out.table, out.table.row, table_name(out.table)
    assert row.parent_id is not None
    tried = out.subject.names_tried
    try:
        if forum := messenger.threads.forum(row.parent_id):
            first = await views.message(line(table))
            thread_id, line_id = await messenger.threads.post(forum, name, first, row.id)
        elif row.line_id is None:
            posted = await messenger.post(row.parent_id, line(table), out.nonce)
            return partial(
                threads.line_posted, line_id=posted, listed_as=row.listed_as, names_tried=tried
            )
        else:
            thread_id = line_id = row.line_id
            await messenger.threads.start(row.parent_id, line_id, name)
    except faults.FAULTS as fault:
        if faults.code(fault) in faults.TOO_MANY_THREADS:
            return threads.try_later
        if faults.code(fault) == faults.UNKNOWN_MESSAGE:
            return partial(threads.line_posted, line_id=None, listed_as="")
        if faults.code(fault) == faults.UNKNOWN_CHANNEL:
            return outbox.lose_channel
        if faults.code(fault) in faults.NAME_REFUSED or faults.hopeless(fault):
            reasons.note("A thread was refused", fault)
            return await _another_name(messenger, table, tried + 1)
        raise

    def made(later: Table) -> None:
        if line_id != row.line_id:
            threads.line_posted(later, line_id, row.listed_as)
        threads.made(later, thread_id, channel_label(name))

    return made


async def _another_name(messenger: Messenger, table: Table, tried: int) -> Outcome:
    row = table.row
    if tried > MOST_NAMES_TRIED:
        return partial(threads.give_up_for_now, names_tried=tried)
    others = await messenger.storage.read(listings.of_server, row.guild_id or 0)
    number = stock_names.unused(row.id + tried, {each.stock_name for each in others})
    return partial(threads.name_refused, stock_name=number, names_tried=tried)


async def name_refused(messenger: Messenger, out: Outgoing[NameRefused]) -> Outcome | None:
    def words() -> str:
        name = named(table_name(out.table))
        return say("Discord refused this table's name, so it is now called {name}", name=name)

    return await telling.tell(messenger, out, words)


@contextmanager
def _if_allowed(attempts: int) -> Iterator[None]:
    """For what the game can do without, and should not be held up by for long."""
    try:
        yield
    except faults.FAULTS as fault:
        passing = faults.passing(fault) and faults.code(fault) != faults.TOO_MANY_OLD_EDITS
        final = faults.code(fault) in faults.GONE or faults.forbidden(fault)
        if passing or (attempts < faults.RETRIES_OF_A_REFUSAL and not final):
            raise
        if not final:
            reasons.note("A thread's line, card or member was refused", fault)


async def update_line(messenger: Messenger, out: Outgoing[Line]) -> None:
    row = out.table.row
    if row.parent_id and row.line_id:
        # A forum post's first message is inside it.
        channel_id = row.channel_id if messenger.threads.forum(row.parent_id) else row.parent_id
        if channel_id:
            with _if_allowed(out.notice.attempts):
                message = await views.message(line(out.table))
                await messenger.edit_or_raise(channel_id, row.line_id, message)


async def post_result_card(messenger: Messenger, out: Outgoing[ResultCard]) -> None:
    parent_id = out.table.row.parent_id
    # A forum takes no message but a new post.
    if parent_id and not messenger.threads.forum(parent_id):
        with _if_allowed(out.notice.attempts):
            await messenger.post(parent_id, result_card(out.table), out.nonce)


async def rename(messenger: Messenger, out: Outgoing[ThreadName]) -> None:
    """If Discord refuses, the thread keeps its name, and lists show both."""
    if out.table.row.line_id and not has_own_thread(out.table):
        try:
            await messenger.threads.rename(out.channel_id, table_name(out.table))
        except faults.FAULTS as fault:
            if faults.passing(fault):
                raise
            reasons.note("A thread's name was refused", fault)


async def add_player(messenger: Messenger, out: Outgoing[IntoThread]) -> None:
    if out.table.row.channel_id:
        with _if_allowed(out.notice.attempts):
            await messenger.threads.add(out.channel_id, out.person.user_id)
