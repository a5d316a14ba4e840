"""A player's name and score over their garden, with a rosette once the game is over."""

from collections.abc import Iterable, Sequence

from engine.places import ranked
from render import colours
from render.canvas import ART, Canvas

ROSETTES = {1: "rosette-gold", 2: "rosette-silver", 3: "rosette-bronze"}


class Names(list[str]):
    """The seats' names, with those of the seats that cannot win. A plain list has none such."""

    def __init__(self, names: Iterable[str], unplaced: Iterable[int] = ()) -> None:
        super().__init__(names)
        self.unplaced = frozenset(unplaced)


def placed(names: Sequence[str], by_the_rules: Sequence[int]) -> dict[int, int | None]:
    """Each seat's place, best first, and last those that have none."""
    out = names.unplaced if isinstance(names, Names) else frozenset()
    places = ranked(by_the_rules, out)
    order = sorted(range(len(names)), key=lambda seat: (seat in out, by_the_rules[seat]))
    return {seat: None if seat in out else places[seat] for seat in order}


def draw_label(
    canvas: Canvas,
    name: str,
    score: int,
    place: int | None,
    x: float,
    y: float,
    room: int,
    height: int,
    among: Sequence[str] = (),
) -> None:
    size = round(height * 0.56)
    canvas.box(x + room - size * 2.5, y - size * 0.7, size * 2.4, size * 1.4, colours.HEDGE)
    canvas.text(
        str(score).replace("-", "−"), x + room - size * 1.3, y, size, colours.CREAM, face="title"
    )
    indent = 6
    if place in ROSETTES:
        indent = height
        canvas.sprite(ART / ROSETTES[place], x + height / 2, y + 2, height)
        canvas.text(str(place), x + height / 2, y - height * 0.05, size * 0.75)
    canvas.name(name, x + indent, y, size, room - indent - size * 2.7, among)
