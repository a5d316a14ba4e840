"""Users' text stays text."""

import re
import unicodedata

from bot.tables.lobby import COMPUTER
from bot.tables.seats import ANONYMOUS
from bot.tables.table import Table
from data.rows import Seat
from engine.phrases import phrase
from render.language import say

# By the keys of `play.LEVELS`, for the middle of a line.
LEVEL_NAMES = {
    "beginner": phrase("beginner"),
    "regular": phrase("regular"),
    "expert": phrase("expert"),
}
LONGEST_NAME = 32
_JOINER = "\u200d"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#/]|:(?=\S)|^-|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)


def cleaned(name: str) -> str:
    return on_one_line(name)[:LONGEST_NAME].strip() or "Gardener"


def channel_label(name: str | None) -> str:
    return f"#{cleaned(name or 'channel')}"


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


def name_of(seat: Seat) -> str:
    """Plain text. The stored name of a computer, or of an erased player, is a key."""
    if seat.level and seat.name.startswith(COMPUTER):
        return say("Computer {number}", number=seat.name.removeprefix(COMPUTER))
    return say("Anonymous") if (seat.user_id, seat.name) == (None, ANONYMOUS) else seat.name


def names_of(table: Table) -> list[str]:
    return [name_of(seat) for seat in table.seats]
