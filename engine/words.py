"""Small pieces of wording that rules, pictures and screens all need."""

from collections.abc import Iterable

from engine.phrases import phrase, plural_phrase


def counted(count: int, noun: str) -> str:
    """English only, for the command line.

    >>> counted(1, "star"), counted(2, "star")
    ('1 star', '2 stars')
    """
    return f"{count} {noun}{'' if abs(count) == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed([2, 5, 6], "or")
    '2, 5 or 6'
    """
    *others, final = (each if isinstance(each, str) else str(each) for each in items)
    if not others:
        return final
    if last == "and":
        return phrase("{others} and {last}", others=tuple(others), last=final)
    if last == "or":
        return phrase("{others} or {last}", others=tuple(others), last=final)
    return f"{', '.join(others)} {last} {final}"


def signed(number: int) -> str:
    """
    >>> signed(4), signed(-2)
    ('+4', '−2')
    """
    return f"{number:+}".replace("-", "−")


def points(number: int) -> str:
    """
    >>> points(-1), points(0)
    ('−1 point', '0 points')
    """
    return plural_phrase("{count} point", "{count} points", number)
