"""Matching what people type, with or without capitals and accents."""

import re
import unicodedata

from anyascii import anyascii

_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def folded(text: str) -> str:
    return " ".join(anyascii(text).casefold().replace("_", " ").split())


def spellings(text: str) -> set[str]:
    """
    >>> sorted(spellings("München"))
    ['muenchen', 'munchen']
    """
    return {folded(text), folded(text.casefold().translate(_WRITTEN_OUT))}


def words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFC", text))
