"""Reading a catalogue. What is wrong in one is left out, so that English takes its place."""

import gettext
import io
import logging
from functools import cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

log = logging.getLogger(__name__)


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


def read(catalogue: Path) -> "Catalog":
    # Babel is loaded only where it is used, so that a worker that draws English stays small.
    from babel.messages import pofile

    with catalogue.open("rb") as file:
        return pofile.read_po(file, locale=catalogue.stem.replace("-", "_"))


@cache
def compiled(catalogue: Path) -> gettext.NullTranslations:
    from babel.messages import mofile

    try:
        messages, file = read(catalogue), io.BytesIO()
        if unfit := [each for each in messages if each.id and fault_in(each)]:
            log.warning("%s: English stands in for %s messages", catalogue.name, len(unfit))
        for each in unfit:
            messages.delete(each.id, each.context)
        mofile.write_mo(file, messages)
        file.seek(0)
        return gettext.GNUTranslations(file)
    except Exception as fault:
        log.warning("%s cannot be read, so English stands in: %r", catalogue.name, fault)
        return gettext.NullTranslations()
