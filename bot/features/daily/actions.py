"""The daily garden's command and presses."""

from bot.features.daily import attempts, posts, screens
from bot.features.daily.days import closes
from bot.features.daily.kind import DailyTable
from bot.games import DEFAULT_GAME, GAMES
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.screens.panel import panel, panel_in_play
from bot.screens.parts import Answer, Button, Control, Screen, number
from bot.tables.mail import outbox
from bot.tables.model import verdict
from bot.tables.model.flags import Flag
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from bot.tables.service.storage import Agenda, Storage
from data import dailies
from render.language import points, say, translated


async def today(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control | None = None,
) -> Answer:
    table = await tables.wake(
        await attempts.attempt(tables, opener, people, storage, visitor, GAMES[DEFAULT_GAME]),
        visitor,
    )
    if table.finished:
        return await panel_in_play(tables, storage, table, visitor)
    return panel(table, visitor.id, "" if table.moves else translated(screens.WELCOME))


async def button_at_home(tables: Tables, storage: Storage, user_id: int) -> Button:
    table_id = await storage.read(dailies.attempt, user_id, storage.clock() // DAY)
    table = await tables.look(table_id, even_aside=True) if table_id else None
    label = say("Daily garden")
    if table and table.finished and not table.aside:
        label += f" · {points(verdict.by_seat(table)[0].score)}"
    return Button(label, Control("daily"), emoji="🌅")


async def podium_pressed(
    agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    return await set_podium(agenda, storage, visitor, control.value == "here")


async def share(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    visitor.require_may_share()
    async with tables.change(control.table, visitor) as table:
        seat = table.require_seat(visitor.id)
        if not (isinstance(table.kind, DailyTable) and table.finished and visitor.channel_id):
            raise Refusal(say("A result card is for a daily garden that you have finished."))
        if not Flag(f"shared in {visitor.channel_id}").set(seat):
            raise Refusal(say("You have shared that card here already."))
        outbox.add(table, posts.Card(visitor.channel_id), user_id=visitor.id)
    return [say("I am posting your card. It shows no garden, so it gives nothing away.")]


async def board(storage: Storage, guild_id: int, viewer: int, given: str) -> Screen:
    latest = storage.clock() // DAY
    day = min(number(given), latest) if given else latest
    return screens.board(day, await storage.read(dailies.board, guild_id, day), viewer)


async def set_podium(agenda: Agenda, storage: Storage, visitor: Visitor, on: bool) -> Screen:
    guild_id = visitor.guild_id
    if guild_id is None or not visitor.may_manage:
        raise Refusal(say("That is for somebody who may manage this channel of a server."))
    if not on:
        await posts.move_podium(agenda, storage, guild_id, None)
        return [say("No podium will be posted.")]
    visitor.require_postable()
    midnight = closes(storage.clock() // DAY)
    await posts.move_podium(agenda, storage, guild_id, visitor.channel_id)
    return [
        say(
            "Each day at {time} I will post the podium here, if anybody has played.",
            time=f"<t:{midnight}:t>",
        )
    ]
