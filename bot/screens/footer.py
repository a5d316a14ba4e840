"""A panel's last controls, in as little height as a phone allows."""

from collections.abc import Sequence

from bot.screens.parts import BUTTONS_IN_A_ROW, Button, Menu, Option, Row, Screen, room_in
from render.language import say

# In a phone's pixels: a message's width, and about what a button takes with the gap after it.
_ROW, _PADDING, _LETTER, _EMOJI = 320, 36, 7, 24
# Next game, I'm back, Refresh, and two votes. The third is red.
_IN_PLAIN_SIGHT = ("next", "back", "play", "go-on", "offer")


def _width(button: Button) -> int:
    return max(_PADDING + _LETTER * len(button.label) + (_EMOJI if button.emoji else 0), 64)


def _pressing(button: Button) -> bool:
    return button.control.verb in _IN_PLAIN_SIGHT or button.style == "danger"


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
    screen: Screen, own: Sequence[Button], extras: Sequence[Button], leading: Sequence[Option] = ()
) -> Screen:
    """The step's `own` buttons, the pressing extras, and last the More menu with all else.

    Buttons for which there is no room lead the menu, before `leading`.
    """
    shown = [*own, *(each for each in extras if _pressing(each))]
    rest = [Option(each.label, each.control) for each in extras if each not in shown]
    while True:
        menu = [Menu(say("More"), [*leading, *rest])] if leading or rest else []
        whole: Screen = [*screen, *packed(shown), *menu]
        if room_in(whole) >= 0 or not shown:
            return whole
        last = shown.pop()
        option = Option(last.label, last.control)
        leading = [option, *leading] if last in own else [*leading, option]
