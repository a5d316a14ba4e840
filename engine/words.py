"""Small pieces of English that rules, pictures and screens all need."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "star"), counted(2, "star")
    ('1 star', '2 stars')
    """
    return f"{count} {noun}{'' if abs(count) == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed([2, 5, 6], "or")
    '2, 5 or 6'
    """
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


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
    return counted(number, "point").replace("-", "−")
