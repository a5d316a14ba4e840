"""The parts of which screens are made."""

import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from bot.runtime.refusal import Refusal
from render.language import say
from render.picture import Picture

BUTTONS_IN_A_ROW = 5
ROWS_IN_A_PUSH = 5
OPTIONS_IN_A_MENU = 25
COMPONENTS_IN_A_MESSAGE = 40
TEXT_IN_A_MESSAGE = 4000
LONGEST_BUTTON = 80
LONGEST_OPTION = 100
LONGEST_PLACEHOLDER = 150
LONGEST_IN_A_FORM = 45

Item = TypeVar("Item")

_CONTROL = re.compile(r"(table|panel):([a-z-]+):([0-9]{1,18}):([0-9a-f.]*):(.*)")


@dataclass(frozen=True, slots=True)
class Control:
    """What a press asks for. Its text is a `custom_id`, and so must be read for ever.

    >>> Control.read("panel:do:7:0.2.5f:plant 2 3")
    Control(verb='do', table=7, decision='0.2.5f', value='plant 2 3', shared=False)
    """

    verb: str
    table: int = 0
    decision: str = ""
    value: str = ""
    # On a message that is the table's, which an answer must not replace.
    shared: bool = False

    def __str__(self) -> str:
        scope = "table" if self.shared else "panel"
        return f"{scope}:{self.verb}:{self.table}:{self.decision}:{self.value}"

    @classmethod
    def read(cls, text: str) -> "Control | None":
        if found := _CONTROL.fullmatch(text):
            scope, verb, table, decision, value = found.groups()
            return cls(verb, int(table), decision, value, scope == "table")
        return None


def number(value: str) -> int:
    """A number in a control's value. Raises Refusal."""
    if not (value.isascii() and value.isdigit() and len(value) <= 19 and int(value) < 2**63):
        raise Refusal(say("I do not know that button."))
    return int(value)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    control: Control
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    disabled: bool = False
    emoji: str | None = None
    # The label in text mode, where the usual one leans on the picture.
    spoken: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    control: Control
    description: str | None = None
    chosen: bool = False
    emoji: str | None = None
    spoken: str | None = None


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    options: Sequence[Option]


@dataclass(frozen=True, slots=True)
class Picker:
    """A menu that Discord fills. The ids that are chosen follow its control's value."""

    placeholder: str
    control: Control
    of: Literal["people", "text channels", "any channels"] = "people"
    most: int = 1
    chosen: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Row:
    buttons: Sequence[Button]


@dataclass(frozen=True, slots=True)
class Entry:
    """Text with a button beside it."""

    text: str
    button: Button


@dataclass(frozen=True, slots=True)
class Attachment:
    filename: str
    content: bytes
    if_refused: str = field(
        default_factory=lambda: say("⚠️ Discord refused the file that belongs here.")
    )


@dataclass(frozen=True, slots=True)
class Shown:
    """It cannot be seen. It marks a panel, with what its reader need not be told again."""

    table_id: int
    # The game's result, or what became of these plans.
    result: bool = False
    plan_news: tuple[str, ...] = ()
    tip: str = ""
    # On a waiting page: `panel.waiting_for`, as it was when drawn.
    waiting_for: str = ""


# A string is Markdown, in which anything that a user wrote has been through `names.escaped`.
Part = str | Picture | Row | Menu | Picker | Entry | Attachment | Shown
Screen = list[Part]


@dataclass(frozen=True, slots=True)
class Reply:
    screen: Screen
    # A slower answer, to take the place of the first unless they have pressed on.
    sequel: Callable[[], Awaitable[Screen]] | None = None


@dataclass(frozen=True, slots=True)
class Push:
    """A message for a phone to show: one sentence, and under it a screen of at most five rows."""

    sentence: str
    screen: Screen


@dataclass(frozen=True, slots=True)
class Form:
    """Asks for some text, which comes back as the value of its control."""

    title: str
    label: str
    control: Control
    text: str
    longest: int


# What an action returns: its screen alone, if nothing follows it.
Answer = Screen | Reply


def rows(buttons: Sequence[Button], across: int = BUTTONS_IN_A_ROW) -> Iterator[Row]:
    for start in range(0, len(buttons), across):
        yield Row(buttons[start : start + across])


def menus(placeholder: str, options: Sequence[Option]) -> Iterator[Menu]:
    """As many menus as it takes, sharing the options evenly."""
    count = -(-len(options) // OPTIONS_IN_A_MENU)
    for index in range(count):
        share = options[index * len(options) // count : (index + 1) * len(options) // count]
        numbered = say("{menu} ({number} of {all})", menu=placeholder, number=index + 1, all=count)
        yield Menu(placeholder if count == 1 else numbered, share)


def room_in(screen: Screen) -> int:
    """How many more components fit."""
    inner = [len(p.buttons) if isinstance(p, Row) else isinstance(p, Menu | Picker) for p in screen]
    inner += (2 for part in screen if isinstance(part, Entry))
    outer = [part for part in screen if part != "" and not isinstance(part, Shown)]
    return COMPONENTS_IN_A_MESSAGE - len(outer) - sum(inner)


def home_button(*, shared: bool = False) -> Button:
    return Button(say("Home"), Control("home", shared=shared))


def with_way_back(screen: Screen) -> Screen:
    """A private page leads home, unless it is a panel or the home, or has a way back of its own."""
    parts = [part for part in screen if part != ""]
    buttons = [each for part in parts if isinstance(part, Row) for each in part.buttons]
    has_one = any(each.control.verb in ("home", "play", "cancel") for each in buttons)
    has_more = any(isinstance(part, Menu) and part.placeholder == say("More") for part in parts)
    if has_one or has_more or news_in(parts) or room_in(parts) < 2:
        return screen
    if isinstance(last := parts[-1], Row) and len(last.buttons) < 3:
        return [*parts[:-1], Row([*last.buttons, home_button()])]
    return [*parts, Row([home_button()])]


def news_in(screen: Screen) -> Shown | None:
    return next((part for part in screen if isinstance(part, Shown)), None)


def page_of(items: Sequence[Item], page: int, size: int) -> tuple[Sequence[Item], int, int]:
    """A page's items, its number and how many pages there are. Past the end it is the last."""
    pages = max(-(-len(items) // size), 1)
    page = min(page, pages - 1)
    return items[page * size :][:size], page, pages


def page_buttons(verb: str, page: int, pages: int) -> list[Button]:
    label = say("Next page ({number} of {all})", number=page + 1, all=pages)
    buttons = [Button(say("Previous"), Control(verb, 0, "0", str(page - 1)))] if page else []
    return buttons + [Button(label, Control(verb, 0, "1", str((page + 1) % pages)))] * (pages > 1)


def still(screen: Screen) -> Screen:
    return [part.still() if isinstance(part, Picture) else part for part in screen]


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def when(time: int) -> str:
    """A time that Discord shows as "in 3 hours", and keeps up to date."""
    return f"<t:{time}:R>"
