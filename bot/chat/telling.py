"""Telling one person, by DM or by mention, and keeping one such message for each table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.chat import faults, plain, reasons, views
from bot.chat.first_dms import IfFull, TooSoon
from bot.chat.messenger import Messenger, Outgoing
from bot.screens import languages, pushes
from bot.screens.panel import panel
from bot.screens.parts import Button, Push, Shown, news_in, still
from bot.screens.rivalry import own_rivalry
from bot.screens.table_parts import play_button
from bot.tables.flow import plans
from bot.tables.mail import posts, threads
from bot.tables.model.table import Table
from bot.tables.model.visitor import Venue
from bot.tables.service.timers import Outcome
from data import people
from data import posts as stored_posts
from data.rows import Person, Post
from render.language import reading_in

# The news as a clause, in the language of the moment.
Words = Callable[[], str]
# Those that answer the news. They are told whether they are for the channel.
Buttons = Callable[[bool], Sequence[Button]]
# A plain message has to lose these to become one of components.
PLAIN_NO_MORE: dict[str, Any] = {"content": None, "embeds": []}


async def tell(
    messenger: Messenger,
    out: Outgoing[Any],
    words: Words,
    buttons: Buttons | None = None,
    *,
    in_private: Words | None = None,
) -> Outcome | None:
    """By the way that the person prefers, or else by the other. A DM may have words of its own."""
    row, person = out.table.row, out.person
    if person.notify == "neither":
        return None
    can_mention = row.guild_id and mention_channel(out.table)
    if can_mention and person.notify == "mention":
        try:
            return await mention(messenger, out, words, buttons)
        except discord.HTTPException as fault:
            if not faults.forbidden(fault):
                raise
            can_mention = False
    by_dm = partial(dm, messenger, out, in_private or words, buttons, silent=out.subject.silent)
    waiting: IfFull = "go ahead" if out.subject.pressing else "wait"
    # In a quarantine the wait would be for nothing.
    impatient = can_mention and (out.subject.pressing or messenger.first_dms.quarantined)
    dm_refused = False
    try:
        return await by_dm(if_full="give up" if impatient else waiting)
    except discord.HTTPException as fault:
        if not faults.forbidden(fault) or not can_mention:
            raise
        dm_refused = True
    except TooSoon:
        if not impatient:
            raise
    try:
        there = await messenger.still_a_member(out)
        return await mention(messenger, out, words, buttons) if there else None
    except discord.HTTPException as fault:
        if dm_refused or not faults.forbidden(fault):
            raise
    return await by_dm(if_full=waiting)


async def dm(
    messenger: Messenger,
    out: Outgoing[Any],
    words: Words,
    buttons: Buttons | None,
    *,
    silent: bool,
    if_full: IfFull = "wait",
) -> Outcome:
    person = out.person
    rivals = await own_rivalry(messenger.storage, out.table, person.user_id)
    with reading_in(languages.of_person(person)):
        offered = buttons(False) if buttons else ()
        push = pushes.by_dm(out.table, person.user_id, words(), offered, rivals)
        message = await plain.message(push, text_mode=person.text_mode)
        sent, channel_id = await _send_dm(
            messenger, person, message, out.nonce, if_full, silent=silent
        )
    post = Post(sent, channel_id, out.table.row.id, person.user_id, True)
    return partial(_sent, post, news=news_in(push.screen))


async def _send_dm(
    messenger: Messenger,
    person: Person,
    message: plain.Message,
    nonce: str,
    if_full: IfFull,
    *,
    silent: bool,
) -> tuple[int, int]:
    """The ids of the message and of its channel. Raises TooSoon."""

    async def send(channel_id: int) -> tuple[int, int]:
        return await messenger.send(channel_id, message, nonce, silent=silent), channel_id

    try:
        if person.dm_channel_id:
            with suppress(discord.NotFound):
                return await send(person.dm_channel_id)
        messenger.first_dms.take_turn(person.user_id, if_full)
        opened = await messenger.open_dm(person.user_id)
        await messenger.storage.write(people.note_dm(person.user_id, opened))
        sent = await send(opened)
    except discord.HTTPException as fault:
        if fault.code == faults.QUARANTINED:
            await messenger.first_dms.refused()
            # Their next is a first DM too.
            await messenger.storage.write(people.note_dm(person.user_id, None))
        raise
    await messenger.first_dms.got_through()
    return sent


async def tell_of_no_table(
    messenger: Messenger, person: Person, venue: Venue, push: Callable[[], Push], nonce: str
) -> None:
    """Like `tell`, for news that has no panel. The caller minds quiet hours, and TooSoon."""

    async def by_dm() -> bool:
        with reading_in(languages.of_person(person)):
            message = await plain.message(push(), text_mode=person.text_mode)
            if_full: IfFull = "give up" if messenger.first_dms.quarantined else "wait"
            await _send_dm(messenger, person, message, nonce, if_full, silent=False)
        return True

    async def by_mention() -> bool:
        member = await messenger.member(venue, person.user_id)
        if not (member and member.sees and venue.channel_id):
            return False
        with reading_in(await messenger.language_in(venue.guild_id)):
            news = push()
            message = await plain.message(Push(f"<@{member.id}> {news.sentence}", news.screen))
        await messenger.send(
            venue.channel_id, message, f"{nonce}m", silent=False, mention=member.id
        )
        return True

    ways = {"dm": [by_dm, by_mention], "mention": [by_mention, by_dm], "neither": []}
    for way in ways[person.notify]:
        try:
            if await way():
                return
        except discord.HTTPException as fault:
            if faults.passing(fault):
                raise
            if faults.hopeless(fault):
                reasons.note("A person's news was refused", fault)
        except TooSoon:
            if not messenger.first_dms.quarantined:
                raise


async def dm_silently(messenger: Messenger, out: Outgoing[Any], words: Words) -> Outcome | None:
    """For what is of use in a DM alone, and can be done without."""
    try:
        return await dm(messenger, out, words, None, silent=True)
    except discord.HTTPException as fault:
        if faults.forbidden(fault):
            return None
        raise


def mention_channel(table: Table) -> int | None:
    """Until a table has its thread, the channel of its line will do."""
    row = table.row
    return row.channel_id or (row.parent_id if row.line_id and threads.awaited(table) else None)


async def mention(
    messenger: Messenger, out: Outgoing[Any], words: Words, buttons: Buttons | None
) -> Outcome:
    table, user_id, channel_id = out.table, out.person.user_id, mention_channel(out.table)
    assert channel_id is not None
    offered = [
        *([play_button(table)] if table.playing and table.seat_of(user_id) else []),
        *(buttons(True) if buttons else ()),
    ]
    message = await plain.message(pushes.by_mention(table, user_id, words(), offered))
    sent = await messenger.send(
        channel_id, message, f"{out.nonce}m", silent=out.subject.silent, mention=user_id
    )
    return partial(_sent, Post(sent, channel_id, table.row.id, user_id, False))


def _sent(post: Post, table: Table, news: Shown | None = None) -> None:
    if news:
        plans.saw_the_news(table, post.user_id, news.plan_news)
    posts.make_live(table, post)


async def update_dm(messenger: Messenger, out: Outgoing[Any]) -> Outcome:
    """Bring the person's live DM up to date with no new message, and remove any other."""
    return partial(posts.outdate, user_id=out.person.user_id, but=await _edit_dm(messenger, out))


async def correct_dm(messenger: Messenger, out: Outgoing[Any]) -> Outcome | None:
    """At a table that is halted their mention goes too, since they will be called again."""
    tidying = await update_dm(messenger, out)
    return tidying if out.table.halted else None


async def _edit_dm(messenger: Messenger, out: Outgoing[Any]) -> int | None:
    table, person, kept = out.table, out.person, None
    for post in await messenger.storage.read(stored_posts.of, table.row.id, person.user_id):
        if post.is_dm and not post.outdated:
            rivals = await own_rivalry(messenger.storage, table, person.user_id)
            with reading_in(languages.of_person(person)):
                screen = still(panel(table, person.user_id, rivals=rivals))
            message = await views.message(screen, text_mode=person.text_mode)
            try:
                if await messenger.edit(post.channel_id, post.message_id, message, **PLAIN_NO_MORE):
                    kept = post.message_id
            except discord.HTTPException as fault:
                if faults.passing(fault):
                    raise
    return kept


async def remove_outdated(messenger: Messenger, out: Outgoing[Any]) -> Outcome | None:
    user_id, waits = out.person.user_id, []
    for post in await messenger.storage.read(stored_posts.of, out.table.row.id, user_id):
        wait = post.pressed_at + posts.IN_USE - messenger.storage.clock()
        if post.outdated and wait > 0:
            waits.append(wait)
        elif post.outdated:
            await messenger.remove(post.channel_id, post.message_id)
            await messenger.storage.write(stored_posts.forget(post.message_id))
    return partial(posts.tidy, user_id=user_id, wait=min(waits)) if waits else None
