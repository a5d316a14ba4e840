"""What a test can read in a message's text, in ways that a rewording cannot make vacuous."""

import re
from collections.abc import Iterable, Iterator

from babel.messages.pofile import read_po

from scripts.catalogue import TEMPLATE

WARNING = "⚠️"


def _messages() -> Iterator[str]:
    with TEMPLATE.open("rb") as file:
        for message in read_po(file):
            yield from [message.id] if isinstance(message.id, str) else message.id


KNOWN = "\0".join(_messages())


def says(text: str, fragment: str) -> bool:
    """Whether the text holds a part of a message. The part must exist, and hold no value."""
    if not fragment or fragment not in KNOWN:
        raise LookupError(f"No message holds {fragment!r}")
    return fragment in text


def refusal(blocks: Iterable[str]) -> str | None:
    """The reason for a refusal or an error. It comes before the heading, and warnings after."""
    lead = "\n".join(blocks).partition("###")[0]
    return next((line for line in lead.splitlines() if line.startswith(WARNING)), None)


def numbers(text: str) -> list[int]:
    """The whole numbers, without those in timestamps and mentions."""
    found = re.findall(r"−?\d+", re.sub(r"<[t#@][^>]*>", "", text))
    return [int(each.replace("−", "-")) for each in found]


def times(text: str) -> list[int]:
    """The moments that Discord counts down to."""
    return [int(each) for each in re.findall(r"<t:(\d+):R>", text)]


def words_in(text: str) -> int:
    """Figures count, and marks do not."""
    return sum(any(map(str.isalnum, each)) for each in text.split())
