"""How a table closes, and the record that it leaves."""

from collections.abc import Sequence
from typing import Literal

from bot.tables.flow import deadlines, guests
from bot.tables.mail import calls, outbox, posts, threads
from bot.tables.mail.notices import GameOver, News
from bot.tables.model.table import Table
from data import marks
from data import tables as stored_tables
from data.rows import Ender
from engine.rules import Json


def finish(table: Table, status: Literal["finished", "ended"], by: Sequence[Ender] = ()) -> None:
    """Close a game that was played out, or a game or lobby that was ended early."""
    row = table.row
    row.status, row.finished_at, row.asleep_since = status, table.now, None
    row.paused, row.paused_by, table.stored.enders = False, None, list(by)
    guests.take_back_offers(table)
    table.also.append(marks.remove_scope(row.id))
    table.also += (stored_tables.add_ender(row.id, each) for each in by)
    for seat in table.seats:
        deadlines.end_turn(table, seat)
        seat.queue, seat.votes, seat.plan_news = [], [], []
    if table.state is None:
        outbox.refresh_table(table)
    else:
        row.result = table.play.rules.result(table.state)
        outbox.owe_final(table)
        threads.owe_result_card(table)
    if table.kind.has_channel:
        _tell_the_players(table)


def _tell_the_players(table: Table) -> None:
    # A game in a DM has its last message there anyway, and an idle lobby's host was warned.
    worth_telling = table.row.guild_id and (table.state is not None or table.stored.enders)
    for seat in table.players:
        assert seat.user_id is not None
        outbox.cancel(table, News, user_id=seat.user_id)
        if worth_telling:
            calls.tell(table, seat, GameOver())
        else:
            posts.outdate(table, seat.user_id)


def record(table: Table) -> Json:
    """The deal is in it, so it is only for a game whose deal is no secret."""
    assert not table.sealed
    return {
        "format": 1,
        "game": table.row.game,
        "rules_version": table.row.rules_version,
        "players": table.names,
        "options": table.row.options,
        "setup": table.row.setup,
        "moves": [move.move for move in table.moves],
        "hints": [seat.hints for seat in table.seats],
    }
