"""Words in the language of whoever will read them, which `reading_in` sets."""

import gettext
import io
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache, wraps
from pathlib import Path
from typing import NamedTuple, TypeVar

from engine import words
from engine.phrases import Phrase, phrase, plural_phrase

log = logging.getLogger(__name__)

CATALOGUES = Path(__file__).parent / "catalogues"
Made = TypeVar("Made")


class Language(NamedTuple):
    code: str
    # Its .po file. English, in which the source is written, has none.
    catalogue: Path | None = None


ENGLISH = Language("en")
_reader = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return _reader.get()


@contextmanager
def reading_in(language: Language) -> Iterator[None]:
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)


@cache
def _translations(catalogue: Path) -> gettext.GNUTranslations:
    # Babel is loaded only where it is used, so that a worker that draws English stays small.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with catalogue.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _template(catalogue: Path, text: Phrase) -> str:
    known, context, plural = _translations(catalogue), text.context, text.plural
    if plural is None:
        return known.pgettext(context, text.message) if context else known.gettext(text.message)
    if context:
        return known.npgettext(context, text.message, plural, text.number)
    return known.ngettext(text.message, plural, text.number)


def _value(value: object) -> object:
    if type(value) is tuple:
        return ", ".join(str(_value(each)) for each in value)
    return translated(value) if isinstance(value, Phrase) else value


def translated(text: str) -> str:
    """A phrase in the reader's language. Any other string stays as it is."""
    catalogue = current().catalogue
    if catalogue and isinstance(text, Phrase):
        values = {name: _value(value) for name, value in text.values.items()}
        try:
            return _template(catalogue, text).format_map(values)
        except (LookupError, ValueError):
            log.warning("%s: the translation of %r is broken", catalogue.name, text.message)
    return str(text)


def say(message: str, /, *, context: str | None = None, **values: object) -> str:
    """The message is a literal, so that it can be extracted. Values may be phrases."""
    return translated(phrase(message, context=context, **values))


def say_plural(
    one: str, many: str, count: int, /, *, context: str | None = None, **values: object
) -> str:
    """Like `say`. The messages can use `{count}`."""
    return translated(plural_phrase(one, many, count, context=context, **values))


def listed(items: Iterable[object], last: str = "and") -> str:
    """Empty, for no items."""
    every = [*items]
    return translated(words.listed(every, last)) if every else ""


def points(number: int) -> str:
    return translated(words.points(number))


def capitalised(text: str) -> str:
    """For a list of translated clauses, any of which may come first."""
    return text[:1].upper() + text[1:]


def _locale() -> str:
    # Babel's plain "en" is American.
    return "en_GB" if current() == ENGLISH else current().code.replace("-", "_")


def decimal(number: float) -> str:
    """
    >>> decimal(19 / 3), decimal(8.0)
    ('6.3', '8')
    """
    from babel.numbers import format_decimal

    return format_decimal(number, "0.#", _locale())


def long_date(day: date) -> str:
    """
    >>> long_date(date(2026, 3, 1))
    '1 March 2026'
    """
    from babel.dates import format_date

    return format_date(day, "long", _locale())


def once_a_language(make: Callable[[], Made]) -> Callable[[], Made]:
    """Like `functools.cache`, for something with words in it."""
    made: dict[Language, Made] = {}

    @wraps(make)
    def cached() -> Made:
        if current() not in made:
            made[current()] = make()
        return made[current()]

    return cached
