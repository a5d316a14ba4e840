"""The commands and buttons of seats and votes."""

from dataclasses import replace

from bot.features.lobby import actions as lobby
from bot.screens.kinds import shown, where
from bot.screens.panel import panel
from bot.screens.parts import Button, Control, Row, Screen, lines, number, room_in
from bot.screens.table_parts import titled, way_of_telling, with_play
from bot.tables.flow import seating, votes
from bot.tables.model.seats import may_come_back
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.finding import table_here
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from render.language import say


def _asking(question: str, yes: str, verb: str, table: Table, asked: Control | None) -> Screen:
    back = "back" if asked and not asked.shared else ""
    buttons = [
        Button(yes, Control(verb, table.row.id), "danger"),
        Button(say("Cancel"), Control("cancel", table.row.id, value=back)),
    ]
    return titled(table, [question, Row(buttons)])


def _vote_is_in(table: Table, tally: votes.Tally, question: str = votes.END) -> Screen:
    words = say("Your vote is in: {votes} of the {needed} needed.", **tally._asdict())
    others = say("The others can vote on the table message until this round ends.")
    buttons = [
        Button(say("Play"), Control("play", table.row.id), "success"),
        Button(say("Withdraw my vote"), Control("withdraw", table.row.id, value=question)),
    ]
    return titled(table, [f"{words} {others}", Row(buttons)])


async def withdraw(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        votes.withdraw(table, visitor, control.value)
    return titled(table, with_play(say("Your vote is withdrawn."), table.row.id))


async def cancel(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    if not (visitor.on_dm_panel or control.value) or not control.table:
        return [say("Nothing has changed.")]
    # The question has taken the place of their panel.
    return panel(
        await tables.look(control.table, visitor, even_aside=True),
        visitor.id,
        say("Nothing has changed."),
    )


async def ask_leave(tables: Tables, visitor: Visitor, control: Control | None = None) -> Screen:
    table = await (tables.look(control.table, visitor) if control else table_here(tables, visitor))
    table.require_open()
    seat = table.require_seat(visitor.id)
    if not table.playing:
        return await lobby.leave(tables, visitor, Control("leave-lobby", table.row.id))
    question = say(
        "Leave the game in {where}? A stand-in plays your seat until somebody takes it. "
        "For a break, use `/garden away`.",
        where=where(table),
    )
    last = say("**You will rank last**, unless you take your seat back before anybody else does.")
    warning = last if len(table.seats) > 1 and not seat.changed_hands else None
    warning = lines(warning, warning and shown(table).warning_to_a_leaver())
    return _asking(lines(question, warning), say("Leave the game"), "leave", table, control)


async def leave(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change(control.table, visitor) as table:
        table.require_playing()
        seating.abandon(table, table.require_seat(visitor.id))
    return [say("You have left the game.")]


async def take(tables: Tables, opener: Opener, visitor: Visitor, control: Control) -> Screen:
    visitor = await opener.let_in(control.table, visitor)
    async with tables.change(control.table, visitor) as table:
        seating.take(table, visitor, number(control.value))
    yours = say("The seat is yours again.")
    if table.require_seat(visitor.id).changed_hands:
        yours = say("The seat is yours. It has changed hands, so it cannot win.")
    words, other_ways = way_of_telling(table.people[visitor.id], yours)
    screen = panel(table, visitor.id, str(words))
    return [*screen, other_ways] if room_in([*screen, other_ways]) >= 0 else screen


async def back(tables: Tables, people: People, visitor: Visitor, control: Control) -> Screen:
    table = await tables.look(control.table, visitor)
    table.require_playing()
    seat = table.seat_of(visitor.id)
    if seat is None:
        return panel(table, visitor.id)
    on_a_break = table.person(seat).away_until > table.now
    if not on_a_break and not may_come_back(table, seat):
        return panel(table, visitor.id, say("You are not away, so nothing has changed."))
    if on_a_break:
        await people.change(visitor.id, away_until=table.now)
    async with tables.change_for(control.table, visitor) as table:
        table.require_playing()
        seating.come_back(table, table.require_seat(visitor.id))
    return panel(table, visitor.id, say("Welcome back."))


async def go_on(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        tally = votes.go_on(table, visitor, number(control.value))
    if not tally.carried:
        ballot = votes.go_on_ballot(table, table.seats[number(control.value)])
        return _vote_is_in(table, tally, ballot.question)
    return panel(table, visitor.id, say("The game goes on, with a stand-in until they are back."))


async def offer(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        tally = votes.offer(table, visitor, number(control.value))
    if not tally.carried:
        ballot = votes.offer_ballot(table, table.seats[number(control.value)])
        return _vote_is_in(table, tally, ballot.question)
    return panel(table, visitor.id, say("The seat is free, and a substitute can take it."))


def _as_seen_by(table: Table, visitor: Visitor) -> Visitor:
    """Managing a channel counts only for that channel's game."""
    here = visitor.channel_id == table.row.channel_id
    return replace(visitor, may_manage=visitor.may_manage and here)


async def ask_end(tables: Tables, visitor: Visitor, control: Control | None = None) -> Screen:
    if control:
        table = await tables.look(control.table, visitor, even_aside=True)
    else:
        table = await table_here(tables, visitor, even_aside=True)
    if votes.may_end_at_once(table, _as_seen_by(table, visitor)):
        question = say(
            "End the game in {where} for everybody? This cannot be undone.", where=where(table)
        )
        return _asking(question, say("End the game"), "end", table, control)
    if votes.END in table.require_seat(visitor.id).votes:
        return _vote_is_in(table, votes.to_end(table))
    question = say(
        "End the game in {where}? It takes {needed} of its players.",
        where=where(table),
        needed=votes.needed_to_end(table, visitor.id),
    )
    return _asking(question, say("Vote to end the game"), "end", table, control)


async def end(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change(control.table, visitor, even_aside=True) as table:
        votes.end(table, _as_seen_by(table, visitor))
    if not table.open:
        return panel(table, visitor.id, say("The game is ended."))
    return _vote_is_in(table, votes.to_end(table))
