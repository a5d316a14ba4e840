"""What a lobby's players have agreed to, and asking them again when that changes."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from bot.runtime.times import MINUTE
from bot.tables.mail import outbox
from bot.tables.mail.notices import News, PanelInPlace
from bot.tables.model import flags
from bot.tables.model.table import Table
from data.rows import Seat
from engine.options import with_defaults
from engine.rules import Json

# A host often changes several things, or changes one back.
TOLD_AFTER = MINUTE


class Changed(News, key="lobby changed"):
    """It asks a player whether they stay in."""

    silent = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.seat_of(user_id) in undecided(table)

    def sent(self, table: Table, user_id: int) -> None:
        if seat := table.seat_of(user_id):
            flags.ASKED_TO_STAY.set(seat)


def of(table: Table) -> Json:
    """Its keys are stored."""
    row = table.row
    return {
        "game": [row.game, with_defaults(table.play.options, row.options)],
        "pace": row.pace,
        "seats": row.wanted_seats,
        "invite_only": row.invite_only,
        "hints": row.hints_allowed,
    }


def key(table: Table) -> str:
    """Names what a button offers, so that nobody stays in for what they have not seen."""
    now = of(table)
    return f"{zlib.crc32(repr((now['game'], now['pace'])).encode()):x}"


def undecided(table: Table) -> list[Seat]:
    """Those who agreed to another game, other options or a slower pace."""
    if table.row.status != "lobby" or table.aside:
        return []
    game, pace = of(table)["game"], table.row.pace or inf
    return [
        seat
        for seat in table.players
        if seat.agreed and (seat.agreed["game"] != game or pace < (seat.agreed["pace"] or inf))
    ]


def agree(table: Table, seat: Seat) -> None:
    seat.agreed = {}
    flags.ASKED_TO_STAY.clear(seat)
    outbox.cancel(table, Changed, user_id=seat.user_id)


@contextmanager
def changed_by(table: Table, user_id: int) -> Iterator[None]:
    """Each of the others is asked in one message, which later changes bring up to date."""
    before = of(table)
    yield
    outbox.refresh_table(table)
    if of(table) == before:
        return
    for seat in table.players:
        if seat.user_id == user_id:
            agree(table, seat)
            continue
        seat.agreed = seat.agreed or before
        if flags.ASKED_TO_STAY.is_set(seat):
            outbox.cancel(table, PanelInPlace, user_id=seat.user_id)
            outbox.add(table, PanelInPlace(), user_id=seat.user_id)
        elif seat in undecided(table) and not outbox.find(table, Changed, user_id=seat.user_id):
            outbox.add(table, Changed(), user_id=seat.user_id, wait=TOLD_AFTER)
