"""Users' text stays text."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from bot.screens.movers import NamesWithMovers
from bot.tables.flow.lobby import COMPUTER
from bot.tables.model import verdict
from bot.tables.model.kinds import Kind
from bot.tables.model.seats import ANONYMOUS, Holder
from bot.tables.model.stock_names import stock_name
from bot.tables.model.table import Table
from data.rows import ERASED, Seat, TableRow
from render.computers import Computer
from render.language import say, translated
from render.lettering import drawable
from render.podium import Names

LONGEST_NAME = 32
# What Discord calls a channel that the bot may not view.
HIDDEN = "___hidden___"
_JOINER = "\u200d"
# Cyrillic and Greek letters, and Latin ones and digits, that pass for other Latin letters.
_LOOK_ALIKE = str.maketrans(
    "АВЕКМНОРСТХУаеорсухіјѕΑΒΕΖΗΚΜΝΟΡΤΥΧοI0І",  # noqa: RUF001
    "ABEKMHOPCTXYaeopcyxijsABEZHKMNOPTYXolOl",
)
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#/]|:(?=\S)|^-|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)


def cleaned(name: str) -> str:
    return on_one_line(name)[:LONGEST_NAME].strip() or "Gardener"


def channel_label(name: str | None) -> str:
    return f"#{cleaned(name if name and name != HIDDEN else 'channel')}"


def on_one_line(text: str) -> str:
    """Without characters that steer or pile onto the text around it."""
    kept = []
    marks = 0
    for character in " ".join(text.split()):
        category = unicodedata.category(character)
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= 3 and (category not in ("Cc", "Cf", "Cs") or character == _JOINER):
            kept.append(character)
    return "".join(kept)


def escaped(text: str) -> str:
    r"""Plain text as Markdown, with no formatting, link, emoji code or mention left alive.

    >>> print(escaped("**Wren** <#1> http://a.b"))
    \*\*Wren\*\* \<\#1\> http\:\/\/a.b
    """
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def isolated(name: str) -> str:
    """Keep a right-to-left name from turning the line around it."""
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if backwards else name


def named(name: str) -> str:
    """A name for a line of Markdown."""
    return isolated(escaped(name))


def bold(name: str) -> str:
    return f"**{named(name)}**"


def table_name(table: Table) -> str:
    return name_in(table.row, table.kind)


def name_in(row: TableRow, kind: Kind) -> str:
    """Plain text. A private game, and one from before tables had names, has none."""
    if row.name:
        return translated(kind.name(row))
    return "" if row.stock_name is None else translated(stock_name(row.stock_name))


def has_own_thread(table: Table) -> bool:
    """Whether its channel's name is its name, which need not then be said twice."""
    row = table.row
    return row.channel_id is not None and row.channel_name == channel_label(table_name(table))


def name_of(seat: Seat) -> str:
    """Plain text. The stored name of a computer, or of an erased player, is a key."""
    if seat.level and seat.name.startswith(COMPUTER):
        return Computer(int(seat.name.removeprefix(COMPUTER)), seat.level)
    return say("Anonymous") if (seat.user_id, seat.name) == (None, ANONYMOUS) else seat.name


@lru_cache(maxsize=512)
def _look(name: str) -> str:
    return drawable(name).translate(_LOOK_ALIKE).casefold().replace("i", "l")


def told_apart(names: Sequence[str]) -> list[str]:
    """Those that would look alike, in a message or a picture, get their numbers in the list.

    >>> told_apart(["Wren", "Robin", "wren 🌻"])
    ['Wren (1)', 'Robin', 'wren 🌻 (3)']
    """
    looks = [*map(_look, names)]
    # A computer keeps its portrait, and only whoever copies its name gets a number.
    numbered = [
        name if isinstance(name, Computer) else f"{name} ({number})"
        for number, name in enumerate(names, 1)
    ]
    apart = [numbered[n] if looks.count(look) > 1 else names[n] for n, look in enumerate(looks)]
    # Somebody's own name may end in such a number.
    return apart if len({*map(_look, apart)}) == len(apart) else numbered


def _every_name(table: Table) -> dict[tuple[int, int], str]:
    """By seat and user id: first those whose names the seats have, and then earlier players."""
    last = {each.seat: each.user_id for each in table.stored.departures}
    names = {}
    for seat in table.seats:
        user_id = last.get(seat.number) if seat.vacated else seat.user_id
        names[seat.number, user_id or ERASED] = name_of(seat)
    for each in table.stored.departures:
        name = say("Anonymous") if each.user_id == ERASED else each.name
        names.setdefault((each.seat, each.user_id), name)
    return dict(zip(names, told_apart([*names.values()]), strict=True))


def names_of(table: Table) -> list[str]:
    """Plain text, and no two alike. While the game runs, a free seat has nobody's name."""
    names = [*_every_name(table).values()][: len(table.seats)]
    if free := table.abandoned if table.row.status == "playing" else []:
        for seat in free:
            numbered = say("Free seat {number}", number=seat.number + 1)
            names[seat.number] = numbered if len(free) > 1 else say("Free seat")
        names = told_apart(names)
    return NamesWithMovers(Names(names, verdict.unplaced(table)), table, holder_name)


def name_since(table: Table, seat: int, departures: int | None) -> str:
    """Of whoever was first to hold a seat after so many departures, or with None of the last."""
    names = _every_name(table)
    later = table.stored.departures[departures:] if departures is not None else []
    left = (names[seat, each.user_id] for each in later if each.seat == seat)
    return next(left, [*names.values()][seat])


def holder_name(table: Table, holder: Holder) -> str:
    return _every_name(table)[holder.seat.number, holder.user_id]


def ender_names(table: Table) -> list[str]:
    seated = {user_id: name for (_, user_id), name in _every_name(table).items()}
    return [named(seated.get(each.user_id, each.name)) for each in table.stored.enders]
