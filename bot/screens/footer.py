"""A panel's last controls, in as little height as a phone allows."""

from collections.abc import Sequence

from bot.screens.parts import BUTTONS_IN_A_ROW, Button, Menu, Option, Row, Screen, room_in
from render.language import say

# In a phone's pixels: a message's width, and about what a button takes with the gap after it.
_ROW, _PADDING, _LETTER, _EMOJI = 320, 36, 7, 24
# Next game, I'm back, and the tutorial's Take that back.
_IN_PLAIN_SIGHT = ("next", "back", "lesson")


def _width(button: Button) -> int:
    return max(_PADDING + _LETTER * len(button.label) + (_EMOJI if button.emoji else 0), 64)


def packed(buttons: Sequence[Button]) -> list[Row]:
    """In rows that a phone need not wrap."""
    rows: list[list[Button]] = []
    for button in buttons:
        longer = [*rows[-1], button] if rows else []
        if 0 < len(longer) <= BUTTONS_IN_A_ROW and sum(map(_width, longer)) <= _ROW:
            rows[-1] = longer
        else:
            rows.append([button])
    return [Row(each) for each in rows]


def with_footer(
    screen: Screen, own: Sequence[Button], extras: Sequence[Button], plans: Sequence[Option] = ()
) -> Screen:
    """The step's `own` buttons stay buttons. Extras that would take two rows more become a menu."""
    shown = [*own, *(each for each in extras if each.control.verb in _IN_PLAIN_SIGHT)]
    rest = [each for each in extras if each not in shown]
    whole: Screen = [*screen, *packed([*shown, *rest])]
    if not plans and len(whole) - len(screen) <= len(packed(shown)) + 1 and room_in(whole) >= 0:
        return whole
    placeholder = say("Change your plans, and more") if plans else say("Help and more")
    while True:
        options = [*plans, *(Option(each.label, each.control) for each in rest)]
        whole = [*screen, *packed(shown), *([Menu(placeholder, options)] if options else [])]
        if room_in(whole) >= 0 or not shown:
            return whole
        rest.insert(0, shown.pop())
