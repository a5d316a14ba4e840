"""A table that cannot be read is set aside. Its game stays as it is, and it can still be ended."""

from dataclasses import dataclass

from bot.runtime.refusal import Refusal
from bot.tables.mail import calls, outbox
from bot.tables.mail.notices import GameOver, News, ResultInPlace, Tidying
from bot.tables.model.kinds import ORDINARY
from bot.tables.model.table import Declared, Table
from bot.tables.model.visitor import Visitor
from data import marks, set_aside
from data import tables as stored_tables
from data.rows import Ender, Stored
from engine.phrases import phrase


class SetAside(Refusal):
    pass


class SetAsideNews(News, key="set aside"):
    def still_concerns(self, table: Table, user_id: int) -> bool:
        return bool(table.aside) and table.open and super().still_concerns(table, user_id)


@dataclass(frozen=True, slots=True)
class UnknownGame:
    """In place of a game that this release does not have."""

    title: str


def reason(stored: Stored, rules_version: int | None) -> str:
    if rules_version not in (None, stored.row.rules_version):
        return phrase(
            "That game was begun under version {version} of its rules, which I do not "
            "have. It is kept as it is. Tell whoever hosts me.",
            version=stored.row.rules_version,
        )
    return phrase(
        "I cannot read part of that game, so it is set aside, and kept as it is for whoever "
        "hosts me to mend."
    )


def require_whole(table: Table) -> None:
    if table.aside:
        ending = phrase("{reason} `/garden end` ends it.", reason=table.aside)
        raise SetAside(ending if table.open else table.aside)


def make_safe(stored: Stored, declared: Declared) -> None:
    """Leave out of sight, and so as they are, the notices that would need its game."""
    keys = (SetAsideNews.key, GameOver.key, ResultInPlace.key, Tidying.key)
    stored.outbox[:] = [each for each in stored.outbox if each.kind in keys]
    if stored.row.kind not in declared.kinds:
        stored.row.kind = ORDINARY


def begin(table: Table) -> None:
    table.also.append(set_aside.add(table.row.id, table.now))
    for seat in table.players if table.open and table.kind.has_channel else ():
        calls.tell(table, seat, SetAsideNews())


def require_a_say(table: Table, visitor: Visitor) -> None:
    """Nothing can be played, so it takes no vote."""
    table.require_open()
    if not (visitor.may_manage or visitor.id == table.row.host_id):
        raise Refusal(
            phrase("Only its host, or somebody who may manage its channel, can end that game.")
        )


def end(table: Table, visitor: Visitor) -> None:
    require_a_say(table, visitor)
    close(table, table.ender(visitor))


def close(table: Table, *by: Ender) -> None:
    row = table.row
    row.status, row.finished_at, table.stored.enders = "ended", table.now, [*by]
    table.also += [*(stored_tables.add_ender(row.id, e) for e in by), marks.remove_scope(row.id)]
    for seat in table.players if table.kind.has_channel else ():
        outbox.cancel(table, SetAsideNews, user_id=seat.user_id)
        calls.tell(table, seat, GameOver())
