"""A picture, with the same facts in words."""

from collections.abc import Callable
from dataclasses import dataclass

ALT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawing is put off until `draw` is called, so that words alone cost nothing."""

    filename: str
    # Plain text, one fact or row a line. Players' names are in it unescaped.
    words: str
    draw: Callable[[], bytes]

    @property
    def alt(self) -> str:
        text = " ".join(self.words.splitlines())
        return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"
