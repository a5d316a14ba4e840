"""Reading a catalogue. What is wrong in one is left out, so that English takes its place."""

import codecs
import gettext
import io
import logging
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

log = logging.getLogger(__name__)

MOST_BROKEN = 10
_LINE = re.compile(rb'|#.*|((msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d+\]) +)?"([^"\\]|\\.)*"')


def _placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    return {
        (name, form, cast) for _, name, form, cast in Formatter().parse(text) if name is not None
    }


def fault_in(message: "Message") -> str | None:
    """Why its translation cannot be used, if it cannot."""
    sources = [message.id] if isinstance(message.id, str) else message.id
    forms = [message.string] if isinstance(message.string, str) else message.string
    if not forms or not all(forms) or message.fuzzy:
        return "it is not translated"
    wanted = set().union(*map(_placeholders, sources))
    try:
        found = [*map(_placeholders, forms)]
    except ValueError:
        return "its braces do not match"
    # "A cat" needs no number, as long as some other form has it.
    spare = _placeholders("{count}") if message.pluralizable else set()
    if set().union(*found) != wanted or not all(each >= wanted - spare for each in found):
        return "its placeholders differ from the source's"
    return None


class BrokenLine(ValueError):
    def __init__(self, catalogue: Path, index: int) -> None:
        super().__init__(f"{catalogue.name}, line {index + 1} is broken")
        self.index = index


def _lines(catalogue: Path) -> list[bytes]:
    return catalogue.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()


def _parsed(catalogue: Path, lines: list[bytes]) -> "Catalog":
    # Babel is loaded only where it is used, so that a worker that draws English stays small.
    from babel.messages import pofile

    index = 0

    def checked() -> Iterator[bytes]:
        nonlocal index
        for index, line in enumerate(lines):
            # Babel would take a line's first and last characters for quotes, whatever they are.
            if not _LINE.fullmatch(line.strip()):
                raise BrokenLine(catalogue, index)
            yield line

    try:
        return pofile.read_po(checked(), catalogue.stem.replace("-", "_"), abort_invalid=True)
    except pofile.PoFileError as fault:
        raise BrokenLine(catalogue, fault.lineno) from None
    except UnicodeDecodeError:
        raise BrokenLine(catalogue, index) from None


def read(catalogue: Path) -> "Catalog":
    """Raises BrokenLine."""
    return _parsed(catalogue, _lines(catalogue))


def _without_the_broken(catalogue: Path) -> "Catalog":
    """Raises BrokenLine if that is in the header, which has the plurals, or there are many."""
    lines = _lines(catalogue)
    for _ in range(MOST_BROKEN):
        try:
            return _parsed(catalogue, lines)
        except BrokenLine as fault:
            blanks = [-1, *(n for n, line in enumerate(lines) if not line.strip()), len(lines)]
            start = max(n for n in blanks if n < fault.index) + 1
            end = min(n for n in blanks if n > fault.index)
            if not any(line.startswith(b"msgid") for line in lines[:start]):
                raise
            log.warning("%s, so English stands in for its message", fault)
            lines[start:end] = [b""] * (end - start)
    return _parsed(catalogue, lines)


@cache
def compiled(catalogue: Path) -> gettext.NullTranslations:
    from babel.messages import mofile

    try:
        messages, file = _without_the_broken(catalogue), io.BytesIO()
        if unfit := [each for each in messages if each.id and fault_in(each)]:
            log.warning("%s: English stands in for %s messages", catalogue.name, len(unfit))
        for each in unfit:
            messages.delete(each.id, each.context)
        mofile.write_mo(file, messages)
        file.seek(0)
        return gettext.GNUTranslations(file)
    except Exception as fault:
        log.warning("%s cannot be read, so English stands in: %s", catalogue.name, fault)
        return gettext.NullTranslations()
