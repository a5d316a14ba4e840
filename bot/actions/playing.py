"""The panel's presses, and `/pick`."""

import re

from bot.actions import daily
from bot.actions.finding import table_here
from bot.games import game_of
from bot.screens import browsing
from bot.screens.names import named
from bot.screens.panel import panel
from bot.screens.parts import OPTIONS_IN_A_MENU, Control, Screen
from bot.tables import clocks, thinking, turns
from bot.tables.quiet import after_waking
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables
from engine.words import listed


async def panel_in_play(tables: Tables, table: Table, visitor: Visitor, page: str = "") -> Screen:
    """The panel, to be shown again once any computer that it waits for has played."""

    async def after_the_computers() -> Screen:
        await thinking.let_computers_play(tables, table.row.id)
        return panel(await tables.look(table.row.id), visitor.id, page=page)

    seat = table.seat_of(visitor.id)
    if seat and table.row.kind == "daily" and table.finished:
        return await daily.finished(tables, table, visitor, page)
    if seat and seat.turn is None and turns.thinker(table):
        visitor.sequel = after_the_computers
    return panel(table, visitor.id, page=page)


async def play(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        pass
    return await panel_in_play(tables, table, visitor)


async def do(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    try:
        async with tables.visit(control.table, visitor) as table:
            table.require_playing()
            step = turns.press(
                table, table.require_seat(visitor.id), control.decision, control.value
            )
    except Refusal as refusal:
        return await _refused(tables, visitor, control.table, str(refusal))
    return await panel_in_play(tables, table, visitor, step.page)


async def _refused(tables: Tables, visitor: Visitor, table_id: int, reason: str) -> Screen:
    async with tables.visit(table_id, visitor) as table:
        pass
    return panel(table, visitor.id, f"⚠️ {reason}")


async def nudge(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.visit(control.table, visitor) as table:
        nudged = clocks.nudge(table, visitor.id)
    quiet = any(after_waking(table.person(seat), table.now) > table.now for seat in nudged)
    later = ", once their quiet hours are over" * quiet
    return [f"I will nudge {listed(named(seat.name) for seat in nudged)}{later}."]


async def _tables_for_pick(tables: Tables, visitor: Visitor) -> list[Table]:
    """In a server: the channel's game if they are in it, or else their private games."""
    here = await tables.in_channel(visitor.channel_id) if visitor.guild_id else None
    if here and here.playing and here.seat_of(visitor.id):
        return [here]
    theirs = [table for table in await tables.of(visitor.id) if table.playing]
    return [table for table in theirs if visitor.guild_id is None or table.row.kind != "table"]


def _offers(tables: list[Table], user_id: int) -> dict[Control, str]:
    offers = {}
    for table in tables:
        seat = table.require_seat(user_id)
        where = f"{table.row.place} · " if len(tables) > 1 else ""
        for action, label in game_of(table).offers(table.view(seat), seat.draft).items():
            offers[Control("do", table.row.id, table.decision(seat), action)] = where + label
    return offers


def _matching(offers: dict[Control, str], typed: str) -> list[Control]:
    """The offers that hold what was typed as a phrase, or failing that all of its words."""

    def words(text: str) -> list[str]:
        return re.findall(r"\w+", text.casefold())

    def has_all(label: str) -> bool:
        return all(any(word.startswith(part) for word in words(label)) for part in words(typed))

    phrase = " ".join(words(typed))
    spelled = {control: f" {' '.join(words(label))} " for control, label in offers.items()}
    return (
        [control for control, text in spelled.items() if text == f" {phrase} "]
        or [control for control, text in spelled.items() if f" {phrase} " in text and " " in phrase]
        or [control for control, label in offers.items() if has_all(label)]
    )


async def pick_choices(tables: Tables, visitor: Visitor, typed: str) -> dict[str, str]:
    """Autocomplete: each value with its label. Tables take turns, so that none is crowded out."""
    offers = _offers(await _tables_for_pick(tables, visitor), visitor.id)
    found = _matching(offers, typed)
    rank = {c: sum(each.table == c.table for each in found[:i]) for i, c in enumerate(found)}
    shown = set(sorted(found, key=rank.__getitem__)[:OPTIONS_IN_A_MENU])
    return {str(control): offers[control] for control in found if control in shown}


async def pick(tables: Tables, visitor: Visitor, typed: str | None) -> Screen:
    theirs = await _tables_for_pick(tables, visitor)
    control = Control.read(typed or "")
    if control and any(table.row.id == control.table for table in theirs):
        # Only what is on offer goes through, since anything can be typed here.
        if control in _offers(theirs, visitor.id):
            return await do(tables, visitor, control)
        theirs = [table for table in theirs if table.row.id == control.table]
    offers = _offers(theirs, visitor.id)
    found = _matching(offers, typed) if typed and not control else []
    if len(found) == 1:
        return await do(tables, visitor, found[0])
    if not offers:
        reason = "It is not your pick."
    elif found:
        reason = "That fits several choices. Choose one from the list."
    else:
        reason = "That is not on offer. Choose one from the list."
    if len(theirs) > 1:
        return browsing.games(theirs, visitor.id, 0, f"⚠️ {reason}" if typed else "")
    table = theirs[0] if theirs else await table_here(tables, visitor)
    table.require_playing()
    table.require_seat(visitor.id)
    if typed is None:
        return await play(tables, visitor, Control("play", table.row.id))
    return await _refused(tables, visitor, table.row.id, reason)
