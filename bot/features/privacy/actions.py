"""The privacy command and its buttons."""

import asyncio
import gzip
import json

from bot.features.privacy import stored
from bot.screens.parts import Attachment, Button, Control, Row, Screen
from bot.tables.table import Visitor
from bot.tables.tables import Tables
from engine.rules import Json
from render.language import say

# Discord takes files of up to 10 MiB.
LARGEST_PLAIN_FILE = 8_000_000


def _file(data: Json) -> Attachment:
    text = json.dumps(data, ensure_ascii=False).encode()
    if len(text) > LARGEST_PLAIN_FILE:
        return Attachment("hedgerow-data.json.gz", gzip.compress(text))
    return Attachment("hedgerow-data.json", text)


async def hand_over(tables: Tables, visitor: Visitor) -> Screen:
    return [
        say(
            "### Your data\nThis file has all that I store about you. Of unfinished games and "
            "today's daily garden, it has what your seat can see."
        ),
        await asyncio.to_thread(_file, await stored.everything(tables, visitor.id)),
        Row([Button(say("Erase my data"), Control("ask-erase"), "danger")]),
    ]


async def ask_erase(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return [
        say(
            "### Erase your data, in every server?\nYour settings, stats, ratings, streak and "
            "private games go for good. You leave any running game, and your seats become "
            "anonymous. Messages already posted stay in Discord."
        ),
        Row(
            [
                Button(say("Erase it all"), Control("erase"), "danger"),
                Button(say("Cancel"), Control("cancel")),
            ]
        ),
    ]


async def erase(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    await stored.erase(tables, visitor)
    return [say("Your data is erased.")]
