"""The press of **Post this**."""

import asyncio

from bot.features.posting.posts import Posted, picture_key
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.runtime.times import HOUR
from bot.screens.kinds import where
from bot.screens.parts import Control, Screen, number, when
from bot.screens.posting import can_post
from bot.tables.mail import outbox
from bot.tables.mail.notices import subject
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.access import Tables
from bot.tables.service.limits import Limit
from bot.tables.service.storage import Storage
from data import posted_pictures
from render.language import say

PICTURES_POSTED = Limit("picture posted", 3, HOUR)
# By person, since the limit holds for all of their tables together.
_POSTING = Locks()


async def post(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    table = await tables.look(control.table, visitor)
    seat, (what, _, after) = table.require_seat(visitor.id), control.value.partition(" ")
    moves = number(after)
    if not can_post(table, seat, what, moves):
        raise Refusal(say("I can post only your own garden or result, in its game's channel."))
    await visitor.require_may_post(Venue.of(table.row))
    key = await asyncio.to_thread(picture_key, table, seat.number, what, moves)
    posted = Posted(moves, what, key)
    async with _POSTING[visitor.id], tables.change(control.table, visitor) as table:
        table.require_seat(visitor.id)
        if await storage.read(posted_pictures.has, control.table, key):
            raise Refusal(say("That picture has been posted already."))
        if time := await PICTURES_POSTED.reached_until(storage, visitor.id):
            raise Refusal(
                say("You have posted enough pictures for now. Try again {when}.", when=when(time))
            )
        PICTURES_POSTED.use(table, visitor.id)
        table.also.append(posted_pictures.add(control.table, key))
        outbox.add(table, posted, user_id=visitor.id)
    table = await tables.once_sent(control.table)
    if any(subject(table, each) == posted for each in table.outbox):
        return [say("Discord is slow, so your picture will take a moment.")]
    if not await storage.read(posted_pictures.has, control.table, key):
        raise Refusal(say("Discord would not let me post that in {where}.", where=where(table)))
    return [say("📸 I have posted it in {where}.", where=where(table))]
