"""Who may look at a table, and who may come in. Every way in is checked here.

A press in a server is Discord's own word on who made it. For any other, Discord is asked.
"""

from dataclasses import replace

from bot.runtime.refusal import Refusal
from bot.tables.model.table import Table
from bot.tables.model.visitor import Member, Venue, Visitor
from data import marks
from data.database import Statement
from data.rows import Mark
from engine.phrases import phrase

NO_SEAT = phrase("You have no seat in that game.")
# The kinds of mark that an erasure leaves at an open table. The second is followed by a seat.
REMOVED, LEFT = "removed", "left seat"


def sees(visitor: Visitor, venue: Venue) -> bool:
    """As far as can be told without asking Discord."""
    around = visitor.around
    here = visitor.guild_id == venue.guild_id
    return bool(here and around and around.sees(venue.channel_id, venue.parent_id))


def require_not_timed_out(who: Visitor | Member) -> None:
    if who.timed_out:
        raise Refusal(
            phrase(
                "While you are timed out in that server you can play on, "
                "but not open, join or invite."
            )
        )


async def _member(visitor: Visitor, venue: Venue) -> Member:
    """Raises Refusal, also if Discord cannot be asked."""
    if sees(visitor, venue):
        return Member(visitor.id, visitor.name, False, True, visitor.timed_out)
    if visitor.guild_id not in (None, venue.guild_id):
        raise Refusal(NO_SEAT)
    member = await visitor.ask(venue, visitor.id)
    if member is None:
        raise Refusal(phrase("Either you or I have left the server where that is played."))
    return member


def _require_sight(member: Member) -> None:
    if not member.sees:
        raise Refusal(phrase("That game is for those who can see its channel."))


async def let_in(visitor: Visitor, venue: Venue) -> str:
    """Before anybody joins anything. Tell the name that they have there, or raise Refusal."""
    member = await _member(visitor, venue)
    _require_sight(member)
    require_not_timed_out(member)
    return member.name


async def let_in_at(table: Table, visitor: Visitor) -> Visitor:
    """The visitor as they may sit down at this table. The caller holds no lock."""
    row = table.row
    if row.guild_id is None or not table.kind.has_channel:
        welcome_at_once(table, visitor)
        return replace(visitor, let_in_at=row.id)
    member = await _member_at(table, visitor)
    require_not_timed_out(member)
    return replace(visitor, name=member.name, let_in_at=row.id)


async def _member_at(table: Table, visitor: Visitor) -> Member:
    member = await _member(visitor, Venue.of(table.row))
    # A game that has lost its channel is still open to those who played in it.
    if table.row.channel_id or not _left(table, visitor.id):
        _require_sight(member)
    return member


def welcome_at_once(table: Table, visitor: Visitor) -> bool:
    """Whether they may look. If not, Discord has to be asked. Raises Refusal if it need not be."""
    row = table.row
    if table.seat_of(visitor.id):
        return True
    if table.kind.watchable and not (table.kind.secret_until(row) and table.sealed):
        if not table.open and _left(table, visitor.id):
            return True
        if row.guild_id is not None and table.kind.has_channel:
            if visitor.guild_id not in (None, row.guild_id):
                raise Refusal(NO_SEAT)
            played = visitor.guild_id is not None and _left(table, visitor.id)
            return visitor.let_in_at == row.id or played or sees(visitor, Venue.of(row))
        if visitor.guild_id in (*table.stored.entered_in, row.guild_id) and (
            visitor.guild_id is not None or visitor.channel_id == row.channel_id
        ):
            return True
    raise Refusal(NO_SEAT)


async def welcomed(table: Table, visitor: Visitor) -> Visitor:
    """By asking Discord. The caller holds no lock."""
    await _member_at(table, visitor)
    return replace(visitor, let_in_at=table.row.id)


def _left(table: Table, user_id: int) -> bool:
    return any(each.user_id == user_id for each in table.stored.departures)


def _marks(table: Table, user_id: int) -> list[Mark]:
    return [each for each in table.stored.marks if marks.is_of(each, user_id)]


def seats_left(table: Table, user_id: int) -> dict[int, int]:
    """Each seat that they have left, with how long the game has waited for them in it."""
    erased = (each for each in _marks(table, user_id) if each.kind.startswith(LEFT))
    known = {each.seat: each.waited for each in table.stored.departures if each.user_id == user_id}
    return {int(each.kind.removeprefix(LEFT)): each.value for each in erased} | known


def _status(table: Table, user_id: int) -> str | None:
    if any(each.kind == REMOVED for each in _marks(table, user_id)):
        return "removed"
    return next((each.status for each in table.stored.guests if each.user_id == user_id), None)


def admits(table: Table, user_id: int) -> bool:
    status = _status(table, user_id)
    asked = status in ("invited", "declined") or _left(table, user_id)
    return status != "removed" and (asked or not table.row.invite_only)


def require_admitted(table: Table, visitor: Visitor) -> None:
    """As they sit down."""
    assert visitor.let_in_at == table.row.id
    if _status(table, visitor.id) == "removed":
        raise Refusal(phrase("You were removed from that table, and stay out until invited."))
    if not admits(table, visitor.id):
        raise Refusal(phrase("That table is by invitation only. Ask its host for one."))


def lift_removal(table: Table, user_id: int) -> None:
    """What an erasure has left of one."""
    table.stored.marks[:] = [
        each
        for each in table.stored.marks
        if each.kind != REMOVED or not marks.is_of(each, user_id)
    ]
    table.also.append(marks.remove(REMOVED, table.row.id, user_id))


def remember_seats(table: Table, user_id: int) -> None:
    """Erasing one's data gives no second seat, and no second wait."""
    for seat, waited in seats_left(table, user_id).items():
        mark = f"{LEFT} {seat}", table.row.id, user_id
        table.also += [marks.remove(*mark), *marks.add(*mark, table.now, marks.LONGEST, waited)]


def remember_removal(table_id: int, user_id: int, now: int) -> list[Statement]:
    """Nor does it undo a removal."""
    return marks.add(REMOVED, table_id, user_id, now, marks.LONGEST)
