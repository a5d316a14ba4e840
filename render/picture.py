"""A picture, with the same facts in words."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from render import encoding

ALT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """Composing is put off until it is asked for, so that words alone cost nothing."""

    name: str
    # Plain text, one fact or row a line. Players' names are in it unescaped.
    words: str
    compose: Callable[[], Image.Image]

    @property
    def filename(self) -> str:
        return f"{self.name}.png"

    @property
    def alt(self) -> str:
        text = " ".join(self.words.splitlines())
        return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"

    def draw(self) -> bytes:
        return encoding.png(self.compose())
