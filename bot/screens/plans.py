"""The controls and lines about planned turns that every game shares."""

from collections.abc import Callable, Iterable

from bot.screens.parts import Control, Option, lines
from render.language import say


def changes_to(
    number: int, seal: str, control: Callable[[str], Control], *, can_be_opened: bool
) -> list[Option]:
    labels = {}
    if can_be_opened:
        labels["try plan"] = say("Look at plan {number}", number=number)
    if number > 1:
        labels["prefer"] = say("Put plan {number} first", number=number)
    labels["unplan"] = say("Drop plan {number}", number=number)
    return [Option(label, control(f"{verb} {number} {seal}")) for verb, label in labels.items()]


def what_became(sentences: Iterable[str]) -> str:
    """All but the last line are small, since many things can have fallen through."""
    *earlier, last = sentences
    return lines(*(f"-# {line}" for line in earlier), last)
