"""The daily garden."""

from bot.games import DEFAULT_GAME, GAMES
from bot.screens import daily as screens
from bot.screens.panel import panel
from bot.screens.parts import Control, Screen
from bot.tables import daily, outbox
from bot.tables.table import DAY, Refusal, Table, Visitor
from bot.tables.tables import Tables
from data import guilds


async def today(tables: Tables, visitor: Visitor, control: Control | None = None) -> Screen:
    table_id = await daily.attempt(tables, visitor, GAMES[DEFAULT_GAME])
    async with tables.visit(table_id, visitor) as table:
        pass
    if table.finished:
        return await finished(tables, table, visitor)
    return panel(table, visitor.id, "" if table.moves else screens.WELCOME)


async def finished(tables: Tables, table: Table, visitor: Visitor, page: str = "") -> Screen:
    async def shown() -> Screen:
        standing = await daily.standing(tables, table, visitor.guild_id or table.row.guild_id)
        visitor.sequel = with_the_experts_score if standing.expert_score is None else None
        return screens.finished(table, standing, page, may_share=visitor.guild_id is not None)

    async def with_the_experts_score() -> Screen:
        await daily.let_the_expert_play(tables, table)
        return await shown()

    return await shown()


async def share(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    visitor.require_postable()
    async with tables.change(control.table, visitor) as table:
        seat, here = table.require_seat(visitor.id), f"shared in {visitor.channel_id}"
        if table.row.kind != "daily" or not table.finished or visitor.channel_id is None:
            raise Refusal("A result card is for a daily garden that you have finished.")
        if here in seat.told:
            raise Refusal("You have shared that card here already.")
        seat.told.append(here)
        outbox.owe(table, "share", user_id=visitor.id, about=visitor.channel_id)
    return ["I am posting your card. It shows no garden, so it gives nothing away."]


async def set_podium(tables: Tables, visitor: Visitor, on: bool) -> Screen:
    guild_id = visitor.guild_id
    if guild_id is None or not visitor.may_manage:
        raise Refusal("That is for somebody who may manage this channel of a server.")
    if not on:
        await tables.database.write(guilds.set_podium(guild_id, None, None))
        return ["No podium will be posted."]
    visitor.require_postable()
    midnight = daily.closes(tables.clock() // DAY)
    await tables.database.write(
        guilds.note(guild_id), guilds.set_podium(guild_id, visitor.channel_id, midnight)
    )
    tables.on_due(None, midnight)
    return [f"Each day at <t:{midnight}:t> I will post the podium here, if anybody has played."]
