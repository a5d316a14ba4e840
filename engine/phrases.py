"""Words for players, marked for the catalogue. `render.language` translates them."""

from collections.abc import Mapping


class Phrase(str):
    """As a string it is English. It also carries what a translation is made from."""

    __slots__ = ("context", "message", "number", "plural", "values")

    message: str
    # The message for any count but one, or None if it counts nothing.
    plural: str | None
    number: int
    # Tells apart two meanings of the same English.
    context: str | None
    # A tuple stands for its items, with commas between them.
    values: Mapping[str, object]


def phrase(message: str, /, *, context: str | None = None, **values: object) -> Phrase:
    """
    >>> phrase("There is no bed {bed}.", bed=3)
    'There is no bed 3.'
    """
    return _made(message, None, 1, context, values)


def plural_phrase(
    one: str, many: str, count: int, /, *, context: str | None = None, **values: object
) -> Phrase:
    """
    >>> plural_phrase("{count} point", "{count} points", -2)
    '−2 points'
    """
    return _made(one, many, abs(count), context, {"count": str(count).replace("-", "−"), **values})


def in_english(message: str, values: Mapping[str, object]) -> str:
    if tuple in map(type, values.values()):
        values = {
            name: ", ".join(map(str, value)) if type(value) is tuple else value
            for name, value in values.items()
        }
    return message.format_map(values)


def _made(
    message: str, plural: str | None, count: int, context: str | None, values: Mapping[str, object]
) -> Phrase:
    made = Phrase(in_english(plural if plural and count != 1 else message, values))
    made.message, made.plural, made.number = message, plural, count
    made.context, made.values = context, values
    return made
