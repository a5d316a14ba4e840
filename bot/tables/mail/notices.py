"""A type for each kind of notice. The keys are stored, and so never respelled."""

from dataclasses import asdict, dataclass, fields
from typing import ClassVar

from bot.tables.model import flags
from bot.tables.model.table import Table
from data.rows import Notice


@dataclass(frozen=True)
class Subject:
    """What a notice is about. If a subclass has fields, the first is a whole number."""

    key: ClassVar[str]
    # It only leads a player to their panel, so a press there, or the end of the turn, drops it.
    dropped_by_a_press: ClassVar[bool] = False
    # Unless it is for a person, it is dropped while its table has no channel.
    needs_channel: ClassVar[bool] = True
    # It can make a phone buzz, and so is kept out of its person's quiet hours.
    waits_for_waking: ClassVar[bool] = False
    # Its person can lose something by hearing late, so it never waits behind other first DMs.
    pressing: ClassVar[bool] = False

    def __init_subclass__(cls, key: str | None = None) -> None:
        if key:
            cls.key = key

    def still_concerns(self, table: Table, user_id: int) -> bool:
        """Asked as a person's notice is about to be sent."""
        return table.seat_of(user_id) is not None

    def sent(self, table: Table, user_id: int) -> None:
        """Told once a person's notice has gone."""

    def stored(self, number: int, due_at: int, user_id: int | None) -> Notice:
        detail = asdict(self)
        about = detail.pop(next(iter(detail), ""), 0)
        return Notice(number, self.key, due_at, user_id, int(about), detail=detail)


def subject(table: Table, notice: Notice) -> Subject:
    kind: type[Subject] = table.declared.notices[notice.kind]
    return kind(*(notice.about for _ in fields(kind)[:1]), **notice.detail)


@dataclass(frozen=True)
class TableMessage(Subject, key="table"):
    turn_passed: bool


@dataclass(frozen=True)
class Summary(Subject, key="summary"):
    last_move: int


class Final(Subject, key="final"):
    """The standings of a game that is over."""


@dataclass(frozen=True)
class Removal(Subject, key="remove"):
    message_id: int


@dataclass(frozen=True)
class NewThread(Subject, key="thread"):
    """The table's line in its parent channel, and then the thread that starts from it."""

    # Whether the last attempt found the server at its limit of threads.
    at_the_limit: bool = False
    # How many Discord has refused.
    names_tried: int = 0
    needs_channel = False


class Line(Subject, key="line"):
    """Brings that line up to date."""

    needs_channel = False


class ResultCard(Subject, key="result card"):
    """Tells the parent channel how the game in its thread came out."""


class ThreadName(Subject, key="thread name"):
    """Gives the table's own thread the name that the table has now."""


class IntoThread(Subject, key="into thread"):
    """Adds a player to their table's thread, of which Discord notifies them."""

    waits_for_waking = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        seated = table.open and super().still_concerns(table, user_id)
        return seated and table.people[user_id].notify != "neither"


class News(Subject):
    """Told to one person in the way that they chose, and never in their quiet hours."""

    silent: ClassVar[bool] = False
    waits_for_waking = True


class Begun(News, key="begun"):
    silent = dropped_by_a_press = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.playing and super().still_concerns(table, user_id)


class NameRefused(News, key="name refused"):
    """To the host of a table whose thread has had to get another name."""

    silent = True


class StandInStays(News, key="stand-in"):
    def still_concerns(self, table: Table, user_id: int) -> bool:
        seat = table.seat_of(user_id)
        return table.playing and seat is not None and not table.moving(seat)


class GameOver(News, key="over"):
    """The result, or that the game was ended."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        rated = any(each.user_id == user_id for each in table.stored.results)
        return rated or super().still_concerns(table, user_id)


class ResultInPlace(Subject, key="result in place"):
    """Puts the result in a person's live DM, with no new message."""


class PanelInPlace(Subject, key="panel in place"):
    """Brings a person's live DM up to date, as its deadline has moved or stopped."""

    dropped_by_a_press = True


class Tidying(Subject, key="tidy"):
    """Removes a person's outdated DMs and mentions."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return True


class Call(News):
    """It asks a player to take their turn."""

    dropped_by_a_press = pressing = True
    flag: ClassVar[flags.Flag]


class TurnCall(Call, key="turn"):
    flag = flags.CALLED


class Reminder(Call, key="reminder"):
    flag = flags.REMINDED


class Nudge(Call, key="nudge"):
    flag = flags.NUDGED


class LostAnswer(Subject, key="panel"):
    """A player's panel, in place of an answer that Discord did not take."""

    dropped_by_a_press = True


class MemberCheck(Subject, key="check"):
    """Asks Discord whether a player is still in the server."""


@dataclass(frozen=True)
class Carried(Subject, key="carried"):
    """Tells the channel of a vote to go on without a seat's player, or to offer their seat."""

    seat: int
    # How many departures the table had had, which says who held the seat.
    departures: int
    offered: bool
