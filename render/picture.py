"""A picture, with the same facts in words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from PIL import Image

from render import encoding
from render.encoding import Frame
from render.language import Language, current, reading_in

ALT_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    """Composing is put off until it is asked for, so that words alone cost nothing."""

    name: str
    # Plain text, one fact or row a line. Players' names are in it unescaped.
    words: str
    compose: Callable[[], Image.Image]
    # An animation that ends on the same picture. Its file begins with that too.
    frames: Callable[[], Iterable[Frame]] | None = None
    # That of its words. It may be drawn later, and in another process.
    language: Language = field(default_factory=current)

    @property
    def filename(self) -> str:
        return f"{self.name}.{'gif' if self.frames else 'png'}"

    @property
    def alt(self) -> str:
        text = " ".join(self.words.splitlines())
        return text if len(text) <= ALT_LIMIT else text[: ALT_LIMIT - 1] + "…"

    def draw(self) -> bytes:
        with reading_in(self.language):
            return encoding.animation(self.frames) if self.frames else encoding.png(self.compose())

    def still(self) -> "Picture":
        return replace(self, frames=None)


def drawn(pictures: dict[str, Picture]) -> dict[str, bytes]:
    return {name: picture.draw() for name, picture in pictures.items()}
