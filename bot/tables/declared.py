"""What features declare under a key that is stored, such as a kind of table."""

from importlib import import_module
from typing import TypeVar

Value = TypeVar("Value")


class Declared(dict[str, Value]):
    def __missing__(self, key: str) -> Value:
        # A program that uses the tables without the bot has not loaded the features yet.
        import_module("bot.features")
        if key not in self:
            raise KeyError(key)
        return self[key]
