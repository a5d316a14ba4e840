"""A moderator's list of tables, and what they can do to one. It shows what any spectator sees."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.board.screens import loaded
from bot.runtime.refusal import Refusal
from bot.screens import listing
from bot.screens.kinds import where
from bot.screens.names import bold, isolated, names_of
from bot.screens.parts import (
    Button,
    Control,
    Entry,
    Menu,
    Option,
    Picker,
    Row,
    Screen,
    lines,
    number,
    page_buttons,
    page_of,
    rows,
    when,
)
from bot.screens.table_parts import roll
from bot.tables.flow import moderating
from bot.tables.model.seats import SeatState, state_of
from bot.tables.model.table import Table
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data import listings
from data.listings import Listing
from data.rows import Person, Seat
from render.language import say, say_plural

TABLES_ON_A_PAGE = 8


def _stalled_first(each: Listing) -> tuple[bool, bool, bool, int]:
    troubled = each.asleep or each.free_seats or each.lapsed_seats
    return not each.aside, not troubled, each.lobby, each.waiting_since or each.id


def _troubles(table: Table) -> list[str]:
    if not table.playing:
        return []
    states = [state_of(table, seat) for seat in table.seats]
    covered = states.count(SeatState.COVERED)
    began = min((seat.turn_began for seat in table.awaited), default=None)
    found = (
        say("💤 asleep") if table.asleep and not table.row.paused else None,
        say_plural("⏰ {count} stand-in", "⏰ {count} stand-ins", covered) if covered else None,
        say("this turn began {when}", when=when(began)) if began else None,
    )
    return [*filter(None, found)]


def _in_brief(table: Table) -> str:
    facts = [listing.facts(table, with_round=True), *_troubles(table)]
    return lines(listing.title(table, linked=True), f"-# {' · '.join(facts)}")


async def every_table(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control | None = None
) -> Screen:
    guild_id, _ = visitor.require_moderator()
    every = sorted(await storage.read(listings.of_server, guild_id), key=_stalled_first)
    if not every:
        return [say("This server has no lobby or running game.")]
    wanted = number(control.value or "0") if control else 0
    shown, page, pages = page_of(every, wanted, TABLES_ON_A_PAGE)
    return [
        say_plural("### {count} table", "### {count} tables, the stalled first", len(every)),
        *(
            Entry(_in_brief(table), Button(say("Manage"), Control("admin-table", table.row.id)))
            for table in await loaded(tables, shown)
        ),
        *rows(page_buttons("admin-tables", page, pages)),
    ]


def _all_tables() -> Button:
    return Button(say("All tables"), Control("admin-tables"))


def _seat_control(table: Table, verb: str, seat: Seat) -> Control:
    """It names the holder too, so that it does nothing once the seat has changed."""
    return Control(verb, table.row.id, value=f"{seat.number} {seat.user_id or 0}")


def _seat_of(table: Table, control: Control) -> tuple[Seat, str]:
    """The seat that a control names, and the rest of its value."""
    seat, holder, rest, *_ = *control.value.split(" ", 2), "", ""
    return moderating.seat_numbered(table, number(seat), number(holder)), rest


def _table_screen(table: Table, note: str = "") -> Screen:
    table_id, names = table.row.id, names_of(table)
    if not table.open:
        return [lines(note, _in_brief(table)), Row([_all_tables()])]
    seats = [
        Option(isolated(names[seat.number]), _seat_control(table, "admin-seat", seat))
        for seat in table.seats
        if not seat.level and not table.aside
    ]
    buttons = [Button(say("End the game"), Control("admin-ask-end", table_id), "danger")]
    if table.playing and table.row.paused:
        buttons.insert(0, Button(say("Resume"), Control("admin-resume", table_id), "success"))
    elif table.playing:
        buttons.insert(0, Button(say("Pause"), Control("admin-pause", table_id)))
    return [
        lines(note, _in_brief(table), roll(table) if table.playing else None),
        Menu(say("Free a seat, or replace its player"), seats) if seats else "",
        Row([*buttons, _all_tables()]),
    ]


async def _look(tables: Tables, visitor: Visitor, control: Control) -> Table:
    table = await tables.look(control.table, moderating.at(control.table, visitor), even_aside=True)
    moderating.require_theirs(table, visitor)
    return table


@asynccontextmanager
async def _changing(
    tables: Tables, visitor: Visitor, control: Control, *, even_aside: bool = False
) -> AsyncIterator[Table]:
    visitor = moderating.at(control.table, visitor)
    async with tables.change(control.table, visitor, even_aside=even_aside) as table:
        moderating.require_theirs(table, visitor)
        yield table


async def one_table(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return _table_screen(await _look(tables, visitor, control))


async def one_seat(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await _look(tables, visitor, control)
    seat, _ = _seat_of(table, control)
    name, back = bold(names_of(table)[seat.number]), Control("admin-table", table.row.id)
    label = say("Free the seat") if table.playing else say("Remove from the lobby")
    free = (
        [Button(label, _seat_control(table, "admin-free", seat), "danger")] if seat.user_id else []
    )
    whose = name if seat.vacated else say("The seat of {name}.", name=name)
    text = [listing.title(table, linked=True), whose]
    if not table.playing:
        return [lines(*text), Row([*free, Button(say("Back"), back)])]
    warning = say(
        "Whoever loses a seat ranks last. Its note and plans go, and with a substitute it "
        "cannot win. Choose only somebody who has agreed."
    )
    return [
        lines(*text),
        f"-# {warning}",
        Picker(say("Give the seat to"), _seat_control(table, "admin-replace", seat)),
        Row([*free, Button(say("Back"), back)]),
    ]


async def free(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with _changing(tables, visitor, control) as table:
        moderating.free(table, visitor, _seat_of(table, control)[0])
    return _table_screen(table, say("The seat is free."))


async def substitute_for(
    opener: Opener, people: People, visitor: Visitor, table: Table, user_id: int
) -> tuple[Person, str]:
    """Somebody who can be seated at this table, with their name. Raises Refusal."""
    member = await visitor.ask(Venue.of(table.row), user_id)
    if member is None:
        raise Refusal(say("Somebody you chose is not in this server."))
    name, person = bold(member.name), await people.person(member.id)
    if member.is_bot:
        raise Refusal(say("{name} is a bot, and cannot play.", name=name))
    if not member.sees:
        raise Refusal(say("{name} cannot see this table's channel.", name=name))
    if member.timed_out:
        raise Refusal(say("{name} is timed out, and can join nothing for now.", name=name))
    if not person.invitations and member.id != visitor.id:
        raise Refusal(say("{name} has turned invitations off.", name=name))
    if not await opener.has_room(member.id):
        raise Refusal(say("{name} has as many games going as one person can.", name=name))
    return person, member.name


async def replace(
    tables: Tables, opener: Opener, people: People, visitor: Visitor, control: Control
) -> Screen:
    table = await _look(tables, visitor, control)
    person, name = await substitute_for(
        opener, people, visitor, table, number(_seat_of(table, control)[1])
    )
    async with _changing(tables, visitor, control) as table:
        moderating.substitute(table, visitor, _seat_of(table, control)[0], person, name)
    return _table_screen(table, say("{name} has the seat now.", name=bold(name)))


async def pause(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with _changing(tables, visitor, control) as table:
        moderating.pause(table, visitor)
    return _table_screen(table, say("The game is paused. No clock runs, and nobody can move."))


async def resume(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with _changing(tables, visitor, control) as table:
        moderating.resume(table, visitor)
    return _table_screen(table, say("The pause is over."))


async def ask_end(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await _look(tables, visitor, control)
    buttons = [
        Button(say("End the game"), Control("admin-end", table.row.id), "danger"),
        Button(say("Cancel"), Control("admin-table", table.row.id)),
    ]
    question = say(
        "End the game in {where} for everybody? This cannot be undone.", where=where(table)
    )
    return [lines(listing.title(table, linked=False), question), Row(buttons)]


async def end(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with _changing(tables, visitor, control, even_aside=True) as table:
        moderating.end(table, visitor)
    return _table_screen(table, say("The game is ended."))
