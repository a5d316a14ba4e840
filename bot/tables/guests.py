"""Who may take a seat at a table, and who has been asked to."""

from dataclasses import replace

from bot.tables import outbox, posts
from bot.tables.notices import News
from bot.tables.table import Refusal, Table, Visitor
from data import guests as stored_guests
from data.rows import Guest
from engine.phrases import phrase


def has_room(table: Table) -> bool:
    if table.row.status == "lobby":
        return len(table.seats) < most_seats(table)
    return table.playing and bool(table.abandoned)


def most_seats(table: Table) -> int:
    return table.row.wanted_seats or table.play.rules.max_players


class Invited(News, key="invited"):
    """It is only ever a mention."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        invited = status_of(table, user_id) == "invited"
        return invited and has_room(table) and not table.seat_of(user_id)


class TableOpen(News, key="table open"):
    """For somebody who has asked to hear of open tables."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        new = status_of(table, user_id) in (None, "told") and not table.seat_of(user_id)
        return new and table.row.status == "lobby" and has_room(table)


class Removed(News, key="removed"):
    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.row.status == "lobby" and not table.seat_of(user_id)


def guest(table: Table, user_id: int) -> Guest | None:
    return next((each for each in table.stored.guests if each.user_id == user_id), None)


def status_of(table: Table, user_id: int) -> str | None:
    return found.status if (found := guest(table, user_id)) else None


def put(table: Table, new: Guest) -> None:
    others = [each for each in table.stored.guests if each.user_id != new.user_id]
    table.stored.guests[:] = [*others, new]
    table.also.append(stored_guests.put(new))


def admits(table: Table, user_id: int) -> bool:
    status = status_of(table, user_id)
    played = any(each.user_id == user_id for each in table.stored.departures)
    asked = status in ("invited", "declined") or played
    return status != "removed" and (asked or not table.row.invite_only)


def require_admitted(table: Table, visitor: Visitor) -> None:
    row = table.row
    elsewhere = visitor.around and visitor.channel_id != row.channel_id
    if elsewhere and visitor.around and not visitor.around.sees(row.channel_id, row.parent_id):
        raise Refusal(phrase("You cannot see that table's channel."))
    if status_of(table, visitor.id) == "removed":
        raise Refusal(phrase("You were removed from that table. Its host can invite you again."))
    if not admits(table, visitor.id):
        raise Refusal(phrase("That table is by invitation only. Ask its host for one."))


def invite(table: Table, user_id: int, name: str, by: int) -> None:
    put(table, Guest(table.row.id, user_id, name, "invited", by, table.now))
    outbox.cancel(table, News, user_id=user_id)
    outbox.add(table, Invited(), user_id=user_id)
    table.note_activity()
    outbox.refresh_table(table)


def decline(table: Table, user_id: int) -> None:
    invitation = guest(table, user_id)
    if invitation is None or invitation.status != "invited" or table.seat_of(user_id):
        raise Refusal(phrase("You have no invitation open at that table."))
    put(table, replace(invitation, status="declined"))
    outbox.cancel(table, News, user_id=user_id)
    posts.outdate(table, user_id)
    outbox.refresh_table(table)


def take_back_offers(table: Table) -> None:
    """Remove the messages that ask people to a table which has no room left."""
    for each in table.stored.guests:
        if each.status in ("invited", "told") and not table.seat_of(each.user_id):
            posts.outdate(table, each.user_id)
