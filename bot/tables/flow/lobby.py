"""Before the deal: joining, leaving, the host's choices and the start."""

from dataclasses import replace
from random import Random

from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.tables.flow import ending, entry, guests, seating, terms, turns
from bot.tables.mail import calls, outbox, posts, threads
from bot.tables.mail.notices import Begun, News
from bot.tables.model import flags
from bot.tables.model.table import Table, replayed
from bot.tables.model.visitor import Visitor
from bot.tables.play import LEVELS
from data.rows import Seat
from engine.options import objection
from engine.phrases import phrase, plural_phrase
from engine.rules import Json

LIFE = 3 * DAY
# Longer than any quiet hours, so that the host always has time to keep the lobby open.
WARNING = DAY
COMPUTER_LEVEL = "regular"
# With its number, a computer's key in records and buttons.
COMPUTER = "Computer "
ONLY_THE_HOST = phrase("Only the host can change the lobby.")
CHANGED_SINCE = phrase("The lobby has changed since, so nothing was done.")


class Company(News, key="company"):
    """Somebody has joined the host's lobby."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return _hosts(table, user_id) and len(table.players) > 1 and not terms.undecided(table)


class AllStay(Company, key="all stay"):
    """Nobody is left to decide whether they stay in the host's lobby."""

    silent = True


class Closing(News, key="closing"):
    """The host's lobby is about to close."""

    pressing = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return _hosts(table, user_id) and closing(table)


def _hosts(table: Table, user_id: int) -> bool:
    return table.row.status == "lobby" and table.row.host_id == user_id


def expires_at(table: Table) -> int:
    return table.row.active_at + LIFE


def closing(table: Table) -> bool:
    return table.now >= expires_at(table) - WARNING


def close_if_idle(table: Table) -> None:
    host = table.seat_of(table.row.host_id)
    if table.now >= expires_at(table):
        ending.finish(table, "ended")
    elif host and closing(table):
        if flags.WARNED_OF_CLOSING.set(host):
            calls.tell(table, host, Closing())
    elif host and table.row.active_at == table.now:
        flags.WARNED_OF_CLOSING.clear(host)


def next_alarm(table: Table) -> int:
    return expires_at(table) if closing(table) else expires_at(table) - WARNING


def _require_lobby(table: Table) -> None:
    if table.row.status != "lobby":
        started = phrase("This game has started already.")
        raise Refusal(started if table.open else phrase("That lobby is closed."))


def may_change(table: Table, visitor: Visitor) -> bool:
    return table.row.status == "lobby" and (visitor.id == table.row.host_id or visitor.may_manage)


def require_host(table: Table, visitor: Visitor, otherwise: str = ONLY_THE_HOST) -> None:
    _require_lobby(table)
    if not may_change(table, visitor):
        raise Refusal(otherwise)


def _arrange(table: Table, order: list[Seat]) -> None:
    for number, seat in enumerate(order):
        seat.number = number
    table.seats[:] = order
    table.note_activity()
    outbox.refresh_table(table)


def add_seat(table: Table, seat: Seat) -> None:
    most = guests.most_seats(table)
    if len(table.seats) >= most:
        raise Refusal(phrase("This lobby is full: the game seats {most}.", most=most))
    _arrange(table, [*table.seats, seat])


def join(table: Table, visitor: Visitor, seen: str = "") -> bool:
    """Tell whether they sat down. They do not if their button was for other terms."""
    _require_lobby(table)
    if table.seat_of(visitor.id):
        raise Refusal(phrase("You have a seat already."))
    entry.require_admitted(table, visitor)
    # A button of 0.2.0 names none.
    if seen not in ("", terms.key(table)):
        return False
    add_seat(table, Seat(0, visitor.id, visitor.name))
    threads.admit(table, table.seats[-1])
    if guests.guest(table, visitor.id):
        posts.outdate(table, visitor.id, but=visitor.message_id if visitor.on_dm_panel else None)
    outbox.cancel(table, News, user_id=visitor.id)
    host = table.seat_of(table.row.host_id)
    if host and host.user_id != visitor.id and flags.TOLD_OF_COMPANY.set(host):
        calls.tell(table, host, Company())
    return True


def stay(table: Table, visitor: Visitor, seen: str) -> bool:
    """Tell whether that decided it. It does not if the lobby has changed again."""
    _require_lobby(table)
    seat = table.require_seat(visitor.id)
    if seat not in terms.undecided(table) or seen != terms.key(table):
        return False
    terms.agree(table, seat)
    posts.outdate(table, visitor.id, but=visitor.message_id if visitor.on_dm_panel else None)
    outbox.refresh_table(table)
    host = table.seat_of(table.row.host_id)
    if host and host is not seat and not terms.undecided(table):
        calls.tell_anew(table, host, AllStay())
    return True


def leave(table: Table, visitor: Visitor) -> None:
    _require_lobby(table)
    _unseat(table, table.require_seat(visitor.id), visitor.id)
    invitation = guests.guest(table, visitor.id)
    if invitation and invitation.status == "invited":
        guests.put(table, replace(invitation, status="declined"))


def remove(table: Table, user_id: int) -> None:
    """They cannot join again unless they are invited."""
    _require_lobby(table)
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal(phrase("That person is not in the lobby any more."))
    guests.shut_out(table, user_id, seat.name)
    _unseat(table, seat, user_id)
    outbox.add(table, guests.Removed(), user_id=user_id)


def _unseat(table: Table, leaver: Seat, user_id: int) -> None:
    _arrange(table, [seat for seat in table.seats if seat is not leaver])
    posts.outdate(table, user_id)
    seating.pass_on_host(table)
    if not table.players:
        ending.finish(table, "ended")


def add_computer(table: Table, visitor: Visitor) -> None:
    require_host(table, visitor)
    name = f"{COMPUTER}{len(table.seats) - len(table.players) + 1}"
    add_seat(table, Seat(0, None, name, COMPUTER_LEVEL))


def set_game(table: Table, visitor: Visitor, game: str, options: Json) -> None:
    require_host(table, visitor)
    row, play = table.row, table.declared.games[game]
    _require_room(table, play.rules.max_players)
    with terms.changed_by(table, visitor.id):
        table.play = play
        row.game, row.rules_version, row.options = game, play.rules.version, options
        if row.wanted_seats:
            row.wanted_seats = min(row.wanted_seats, play.rules.max_players)
            _require_playable(table, row.wanted_seats)
        for seat in table.seats:
            # A game that lacks a computer's level seats it at the next below.
            while seat.level and seat.level not in play.computer_levels:
                seat.level = LEVELS[LEVELS.index(seat.level) - 1]


def set_pace(table: Table, visitor: Visitor, pace: int | None) -> None:
    require_host(table, visitor)
    with terms.changed_by(table, visitor.id):
        table.row.pace = pace


def set_seats(table: Table, visitor: Visitor, seats: int | None) -> None:
    require_host(table, visitor)
    if seats is not None:
        _require_room(table, seats)
        _require_playable(table, seats)
    with terms.changed_by(table, visitor.id):
        table.row.wanted_seats = seats


def _require_room(table: Table, seats: int) -> None:
    if seats < len(table.seats):
        raise Refusal(
            plural_phrase(
                "That has only {count} seat, so somebody would lose theirs.",
                "That has only {count} seats, so somebody would lose theirs.",
                seats,
            )
        )


def set_invite_only(table: Table, visitor: Visitor, invite_only: bool) -> None:
    require_host(table, visitor)
    with terms.changed_by(table, visitor.id):
        table.row.invite_only = invite_only and table.row.guild_id is not None
    if invite_only:
        guests.take_back_offers(table, ("told",))


def set_name(table: Table, visitor: Visitor, name: str) -> None:
    require_host(table, visitor)
    if name != table.row.name:
        table.row.name, table.row.named_by = name, visitor.id if name else None
        threads.rename(table)
        outbox.refresh_table(table)


def set_up_like(table: Table, old: Table) -> None:
    """Give a new lobby the name, the choices and the computers of an old game."""
    row, was = table.row, old.row
    row.name, row.named_by = was.name, was.named_by
    row.wanted_seats, row.invite_only = was.wanted_seats, was.invite_only
    row.hints_allowed = was.hints_allowed
    for seat in sorted(old.seats, key=lambda seat: seat.name):
        if seat.level:
            add_seat(table, Seat(0, None, seat.name, seat.level))


def set_level(table: Table, visitor: Visitor, name: str, level: str) -> None:
    require_host(table, visitor)
    seat = next((seat for seat in table.seats if seat.level and seat.name == name), None)
    if seat is None:
        raise Refusal(phrase("That computer has left."))
    if level not in table.play.computer_levels:
        raise Refusal(CHANGED_SINCE)
    seat.level = level
    outbox.refresh_table(table)


def allow_hints(table: Table, visitor: Visitor, allowed: bool) -> None:
    require_host(table, visitor)
    with terms.changed_by(table, visitor.id):
        table.row.hints_allowed = allowed


def remove_computer(table: Table, visitor: Visitor) -> None:
    require_host(table, visitor)
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise Refusal(phrase("There is no computer at this table."))
    _arrange(table, [seat for seat in table.seats if seat is not computers[-1]])


def start(table: Table, visitor: Visitor, rng: Random, seen: str = "") -> None:
    """Shuffle the seats and deal. Whoever presses stays in, for the terms that they have seen."""
    require_host(table, visitor, phrase("Only the host can start the game."))
    if any(seat.user_id != visitor.id for seat in terms.undecided(table)):
        raise Refusal(
            phrase(
                "Not everybody has pressed **Stay in**. "
                "Wait for them, change it back, or remove them under **Invite**."
            )
        )
    if terms.undecided(table) and seen != terms.key(table):
        raise Refusal(CHANGED_SINCE)
    _begin(table, visitor, rng)


def starts_by_itself(table: Table) -> bool:
    """A change starts nothing, so a lobby that one has left full waits for its host."""
    return len(table.seats) < (table.row.wanted_seats or 0)


def start_if_full(table: Table, visitor: Visitor, rng: Random) -> None:
    if len(table.seats) == table.row.wanted_seats and not terms.undecided(table):
        _begin(table, visitor, rng)


def _require_playable(table: Table, players: int) -> None:
    if why := objection(table.play.options, table.row.options, players):
        raise Refusal(
            plural_phrase(
                "The game cannot start with {count} player. {why}",
                "The game cannot start with {count} players. {why}",
                players,
                why=why,
            )
        )


def _begin(table: Table, visitor: Visitor, rng: Random) -> None:
    _require_playable(table, len(table.seats))
    guests.take_back_offers(table)
    _arrange(table, rng.sample(table.seats, len(table.seats)))
    deal(table, rng)
    for seat in table.players:
        terms.agree(table, seat)
        if seat.user_id != visitor.id:
            calls.tell(table, seat, Begun())


def deal(table: Table, rng: Random, setup: Json | None = None) -> None:
    """Begin the game, with the seats in the order that they have."""
    row = table.row
    row.setup = setup or table.play.rules.deal(len(table.seats), row.options, rng)
    row.status = "playing"
    if table.alone:
        row.pace = None
    table.state = replayed(table.play, table.stored, [])
    turns.follow_turns(table)
