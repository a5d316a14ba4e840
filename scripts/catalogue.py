"""Bring the template and each catalogue up to date: `python -m scripts.catalogue`."""

import ast
import io
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract

from render import translations
from render.language import CATALOGUES

ROOT = Path(__file__).parents[1]
TEMPLATE = CATALOGUES / "hedgerow.pot"
# Each function that marks a message, and the gettext function that takes the same arguments.
MARKERS = {
    "say": "gettext",
    "phrase": "gettext",
    "say_plural": "ngettext",
    "plural_phrase": "ngettext",
}
_WITH_CONTEXT = {"gettext": "pgettext", "ngettext": "npgettext"}


def _marked(file: Any, *_: Any, **__: Any) -> Iterator[Any]:
    """Babel's own reader of Python misses calls inside other calls, and inside f-strings."""
    for call in ast.walk(ast.parse(file.read())):
        if isinstance(call, ast.Call) and (name := MARKERS.get(getattr(call.func, "id", ""))):
            context = [each.value for each in call.keywords if each.arg == "context"]
            texts = [*context, *call.args[: 2 if name == "ngettext" else 1]]
            literals = [each.value for each in texts if isinstance(each, ast.Constant)]
            if len(literals) < len(texts):
                raise ValueError(f"{file.name}:{call.lineno}: a message has to be a literal")
            yield call.lineno, _WITH_CONTEXT[name] if context else name, tuple(literals), []


def extracted() -> Catalog:
    catalogue = Catalog()
    sources = (path for each in ("bot", "engine", "render") for path in (ROOT / each).rglob("*.py"))
    for path in sorted(set(sources) - {ROOT / "render" / "language.py"}):
        with path.open("rb") as file:
            for line, message, _, context in sorted(
                extract(_marked, file, DEFAULT_KEYWORDS), key=lambda found: found[0]
            ):
                place = path.relative_to(ROOT).as_posix(), line
                catalogue.add(message, locations=[place], context=context)
    return catalogue


def template() -> bytes:
    file = io.BytesIO()
    pofile.write_po(file, extracted(), width=100, omit_header=True, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def updated(path: Path, source: Catalog) -> bytes:
    """A catalogue with the source's messages, in its order. New ones are left empty."""
    old, new = translations.read(path), Catalog()
    for each in filter(lambda message: message.id, source):
        known = old.get(each.id, each.context)
        # A message is found by its singular, so the plural may have changed.
        kept = known if known and tuple(known.id) == tuple(each.id) else None
        empty = ("",) * old.num_plurals if each.pluralizable else ""
        new.add(
            each.id,
            kept.string if kept else empty,
            flags=kept.flags if kept else (),
            user_comments=kept.user_comments if kept else (),
            context=each.context,
        )
    new.locale = old.locale
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    file = io.BytesIO()
    pofile.write_po(file, new, width=100, omit_header=True)
    comment = takewhile(lambda line: line.startswith("#"), path.read_text("utf-8").splitlines())
    fields = (
        f"Language: {old.locale}",
        f"Plural-Forms: {old.plural_forms}",
        "Content-Type: text/plain; charset=utf-8",
    )
    header = [*comment, 'msgid ""', 'msgstr ""', *(f'"{each}\\n"' for each in fields), "", ""]
    return "\n".join(header).encode() + file.getvalue().rstrip() + b"\n"


def faults(path: Path, source: Catalog) -> list[str]:
    """What keeps a catalogue from being complete and up to date."""

    def keys(catalogue: Catalog) -> set[str]:
        ids = ((m.context, m.id if isinstance(m.id, str) else tuple(m.id)) for m in catalogue)
        return {repr(each[1]) + (f" ({each[0]})" if each[0] else "") for each in ids if each[1]}

    found = translations.read(path)
    return [
        *(f"{key}: it is missing" for key in sorted(keys(source) - keys(found))),
        *(f"{key}: the source no longer has it" for key in sorted(keys(found) - keys(source))),
        *(f"{m.id!r}: {fault}" for m in found if m.id and (fault := translations.fault_in(m))),
    ]


def main() -> None:
    TEMPLATE.write_bytes(template())
    source = extracted()
    for path in sorted(CATALOGUES.glob("*.po")):
        try:
            path.write_bytes(updated(path, source))
        except translations.BrokenLine as broken:
            raise SystemExit(str(broken)) from None
        for fault in faults(path, source):
            print(f"{path.name}: {fault}")


if __name__ == "__main__":
    main()
