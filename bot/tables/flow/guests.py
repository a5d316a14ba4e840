"""Who has been asked to a table, told of it, or taken out of it."""

from dataclasses import dataclass, replace

from bot.runtime.refusal import Refusal
from bot.tables.flow import entry
from bot.tables.mail import outbox, posts
from bot.tables.mail.notices import News
from bot.tables.model.table import Table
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


@dataclass(frozen=True)
class TableOpen(News, key="table open"):
    """For somebody who has asked to hear of open tables."""

    # How many before them could not be told.
    passed_on: int = 0

    def still_concerns(self, table: Table, user_id: int) -> bool:
        new = status_of(table, user_id) in (None, "told") and not table.seat_of(user_id)
        return new and table.row.status == "lobby" and has_room(table) and not table.row.invite_only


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


def shut_out(table: Table, user_id: int, name: str) -> None:
    """They stay out until they are invited."""
    put(table, Guest(table.row.id, user_id, name, "removed", None, table.now))


def let_back_in(table: Table, user_id: int, name: str, by: int | None) -> None:
    entry.lift_removal(table, user_id)
    put(table, Guest(table.row.id, user_id, name, "invited", by, table.now))


def invite(table: Table, user_id: int, name: str, by: int) -> None:
    let_back_in(table, user_id, name, by)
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


def take_back_offers(table: Table, statuses: tuple[str, ...] = ("invited", "told")) -> None:
    """Remove the messages that ask people to a table which has no room left for them."""
    for each in table.stored.guests:
        if each.status in statuses and not table.seat_of(each.user_id):
            posts.outdate(table, each.user_id)
