"""A folder for each thing that a player would name. Its `__init__` says what it registers."""

from importlib import import_module

from bot.chat.feature import joined

# Their commands are listed in this order.
_NAMES = (
    "home",
    "lobby",
    "board",
    "threads",
    "invitations",
    "admin",
    "league",
    "rematch",
    "lessons",
    "daily",
    "stats",
    "history",
    "advice",
    "privacy",
    "table",
    "gardens",
    "inbox",
    "help",
    "settings",
    "seats",
    "turns",
    "notes",
    "results",
    "club",
    "digest",
    "posting",
)
FEATURES = joined([import_module(f"{__name__}.{name}").FEATURE for name in _NAMES])
