"""`/garden open`, and the board's buttons."""

from bot.features.board import screens
from bot.screens import listing
from bot.screens.parts import Button, Control, Screen, lines, number, page_buttons, page_of, rows
from bot.tables.flow import entry
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from data import guests, listings
from render.language import say

TABLES_ON_A_PAGE = 8


async def seen_by(storage: Storage, visitor: Visitor) -> screens.Sorted:
    guild_id, _ = visitor.require_server()
    every = await storage.read(listings.of_server, guild_id, visitor.id)
    seen = [
        each
        for each in every
        if each.seated or entry.sees(visitor, Venue(guild_id, each.channel_id, each.parent_id))
    ]
    return screens.Sorted.of(seen)


async def all_tables(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control | None = None
) -> Screen:
    (guild_id, _), sorted_ = visitor.require_server(), await seen_by(storage, visitor)
    wanted = number(control.value or "0") if control else 0
    shown, page, pages = page_of(sorted_.in_order, wanted, TABLES_ON_A_PAGE)
    watching = await storage.read(guests.watches, guild_id, visitor.id)
    watch = (
        Button(say("Stop telling me"), Control("watch", value="off", shared=True))
        if watching
        else Button(say("Tell me of open tables"), Control("watch", value="on", shared=True))
    )
    return [
        lines(f"### {say('Tables in this server')}", sorted_.counts()),
        *map(listing.entry, await screens.loaded(tables, shown)),
        *rows(page_buttons("tables", page, pages)),
        *rows([screens.new_game_button(), watch]),
    ]
