"""Words in the language of whoever will read them, which `reading_in` sets."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from engine import words
from engine.phrases import Phrase, in_english, phrase, plural_phrase
from render import translations

log = logging.getLogger(__name__)

CATALOGUES = Path(__file__).parent / "catalogues"
Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")


class Language(NamedTuple):
    code: str
    # Its .po file. English, in which the source is written, has none.
    catalogue: Path | None = None

    @property
    def locale(self) -> str:
        """As Babel spells it, whose plain "en" is American."""
        return "en_GB" if self.code == "en" else self.code.replace("-", "_")


ENGLISH = Language("en")
_reader = ContextVar("language", default=ENGLISH)


@cache
def available() -> dict[str, Language]:
    """English, and each catalogue that is named after a language."""
    from babel.localedata import exists

    found = [Language(path.stem, path) for path in sorted(CATALOGUES.glob("*.po"))]
    return {each.code: each for each in [ENGLISH, *found] if exists(each.locale)}


def current() -> Language:
    return _reader.get()


@contextmanager
def reading_in(language: Language) -> Iterator[None]:
    token = _reader.set(language)
    try:
        yield
    finally:
        _reader.reset(token)


def _template(catalogue: Path, text: Phrase) -> str:
    known, context, plural = translations.compiled(catalogue), text.context, text.plural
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
        except (LookupError, ValueError, ArithmeticError):
            log.warning("%s: the translation of %r is broken", catalogue.name, text.message)
    return str(text)


def say(message: str, /, *, context: str | None = None, **values: object) -> str:
    """The message is a literal, so that it can be extracted. Values may be phrases."""
    if _reader.get() is ENGLISH:
        return in_english(message, values)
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


def decimal(number: float) -> str:
    """
    >>> decimal(19 / 3), decimal(8.0)
    ('6.3', '8')
    """
    from babel.numbers import format_decimal

    return format_decimal(number, "0.#", current().locale)


def long_date(day: date) -> str:
    """
    >>> long_date(date(2026, 3, 1))
    '1 March 2026'
    """
    from babel.dates import format_date

    return format_date(day, "long", current().locale)


def once_a_language(make: Callable[Arguments, Made]) -> Callable[Arguments, Made]:
    """Like `functools.lru_cache`, for something with words in it."""

    made: Callable[..., Made] = lru_cache(maxsize=384)(
        lambda _, /, *arguments, **named: make(*arguments, **named)
    )

    @wraps(make)
    def cached(*arguments: Arguments.args, **named: Arguments.kwargs) -> Made:
        return made(_reader.get(), *arguments, **named)

    return cached
