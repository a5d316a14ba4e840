"""The troubles of which the bot's owner hears, and a file that remembers which they have heard."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.phrases import phrase

# Bytes. The file always has this length and is written in place, which works on a full disk.
_LENGTH = 1024


class Trouble(NamedTuple):
    # It is stored, and is part of a nonce of at most 25 characters.
    key: str
    begun: str
    mended: str


BACKUPS = Trouble(
    "backups",
    phrase("My daily backup has failed."),
    phrase("My backups have had no fault for an hour."),
)
DISK = Trouble(
    "disk",
    phrase("The disk with my database is nearly full. Once it is full, nobody can move."),
    phrase("The disk with my database has had enough room for an hour."),
)
DATABASE = Trouble(
    "database",
    phrase("I cannot save to my database, so no game can go on."),
    phrase("I have been able to save to my database for an hour."),
)
SET_ASIDE = Trouble(
    "aside",
    phrase("I have set aside a table that I cannot read or play on. It is kept as it is."),
    phrase("Every table that I had set aside is being played again, or has ended."),
)
COMMANDS = Trouble(
    "commands",
    phrase("Discord has not taken my slash commands. Games go on, and I will try again."),
    phrase("Discord has taken my slash commands."),
)
QUARANTINE = Trouble(
    "quarantine",
    phrase(
        "Discord has taken me for a spammer, and refuses my DMs to new people. I mention them "
        "instead. You can appeal at <https://dis.gd/report>."
    ),
    phrase("Discord lets me send DMs to new people again."),
)
NO_VOLUME = Trouble(
    "volume",
    phrase("My database is on no volume, so every game will be lost at the next deployment."),
    phrase("My database is on a volume now."),
)
EVERY = (DATABASE, DISK, BACKUPS, SET_ASIDE, COMMANDS, QUARANTINE, NO_VOLUME)


class Episode(NamedTuple):
    """One trouble, from when it is seen until it has been mended for long enough."""

    since: int
    heard: bool = False


def _file(database: Path) -> Path:
    return Path(f"{database.resolve()}.alerts")


def recall(database: Path) -> dict[Trouble, Episode]:
    try:
        stored = json.loads(_file(database).read_bytes())
        return {each: Episode(*stored[each.key]) for each in EVERY if each.key in stored}
    except (OSError, ValueError, TypeError):
        return {}


def remember(database: Path, episodes: dict[Trouble, Episode]) -> bool:
    """Tell whether that worked. It is not in the database, which may be the trouble."""
    file, part = _file(database), Path(f"{_file(database)}.part")
    stored = json.dumps({each.key: episode for each, episode in episodes.items()})
    contents = stored.ljust(_LENGTH).encode()
    with suppress(OSError):
        with file.open("r+b") as opened:
            opened.write(contents)
            opened.truncate()
        return True
    with suppress(OSError):
        part.write_bytes(contents)
        part.replace(file)
        return True
    return False
