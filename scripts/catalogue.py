"""Extract every marked message into the template: `python -m scripts.catalogue`."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract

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


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
