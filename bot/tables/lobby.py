"""Before the deal: joining, leaving, computers and the start."""

from random import Random

from bot.tables import ending, outbox, seats, turns
from bot.tables.play import LEVELS
from bot.tables.table import DAY, Refusal, Table, Visitor, replayed
from data.rows import Seat
from engine.rules import Json

LIFE = 3 * DAY
COMPUTER_LEVEL = "regular"


def expires_at(table: Table) -> int:
    return table.row.active_at + LIFE


def _require_lobby(table: Table) -> None:
    if table.row.status != "lobby":
        raise Refusal("This game has started already." if table.open else "That lobby is closed.")


def _require_host(table: Table, visitor: Visitor, deed: str) -> None:
    _require_lobby(table)
    if visitor.id != table.row.host_id and not visitor.may_manage:
        raise Refusal(f"Only the host can {deed}.")


def _arrange(table: Table, order: list[Seat]) -> None:
    for number, seat in enumerate(order):
        seat.number = number
    table.seats[:] = order
    table.row.active_at = table.now
    outbox.refresh_table(table)


def _add(table: Table, seat: Seat) -> None:
    most = table.play.rules.max_players
    if len(table.seats) >= most:
        raise Refusal(f"This lobby is full: the game seats {most}.")
    _arrange(table, [*table.seats, seat])


def join(table: Table, visitor: Visitor) -> None:
    _require_lobby(table)
    if table.seat_of(visitor.id):
        raise Refusal("You have a seat already.")
    _add(table, Seat(0, visitor.id, visitor.name))
    outbox.drop(table, "invite", user_id=visitor.id)


def leave(table: Table, visitor: Visitor) -> None:
    _require_lobby(table)
    leaver = table.require_seat(visitor.id)
    _arrange(table, [seat for seat in table.seats if seat is not leaver])
    seats.pass_on_host(table)
    if not table.players:
        ending.finish(table, "ended")


def add_computer(table: Table, visitor: Visitor) -> None:
    _require_host(table, visitor, "add a computer")
    name = f"Computer {len(table.seats) - len(table.players) + 1}"
    _add(table, Seat(0, None, name, COMPUTER_LEVEL))


def repeat(table: Table, old: Table) -> list[Seat]:
    """Set a new lobby up as an old game was, and return those who are invited to it."""
    table.row.hints_allowed = old.row.hints_allowed
    for seat in sorted(old.seats, key=lambda seat: seat.name):
        if seat.level:
            _add(table, Seat(0, None, seat.name, seat.level))
    invited = [seat for seat in old.players if not table.seat_of(seat.user_id)]
    for seat in invited:
        outbox.owe(table, "invite", user_id=seat.user_id)
    return invited


def set_level(table: Table, visitor: Visitor, name: str, level: str) -> Seat:
    _require_host(table, visitor, "change a computer's level")
    seat = next((seat for seat in table.seats if seat.level and seat.name == name), None)
    if seat is None or level not in LEVELS:
        raise Refusal("That computer has left.")
    seat.level = level
    outbox.refresh_table(table)
    return seat


def allow_hints(table: Table, visitor: Visitor, allowed: bool) -> None:
    _require_host(table, visitor, "allow or forbid hints")
    table.row.hints_allowed = allowed
    outbox.refresh_table(table)


def remove_computer(table: Table, visitor: Visitor) -> None:
    _require_host(table, visitor, "remove a computer")
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise Refusal("There is no computer at this table.")
    _arrange(table, [seat for seat in table.seats if seat is not computers[-1]])


def start(table: Table, visitor: Visitor, rng: Random, setup: Json | None = None) -> None:
    """Shuffle the seats and deal, unless a deal is given."""
    _require_host(table, visitor, "start the game")
    row = table.row
    _arrange(table, rng.sample(table.seats, len(table.seats)))
    row.setup = setup or table.play.rules.deal(len(table.seats), row.options, rng)
    row.status = "playing"
    if table.alone:
        row.pace = None
    table.state = replayed(table.play, table.stored, [])
    turns.follow_turns(table)
