"""The privacy command and its buttons."""

from bot.chat.feature import Host
from bot.features.privacy import page, stored
from bot.runtime import workers
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.screens.parts import Button, Control, Row, Screen, lines
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.people import People
from bot.tables.service.storage import Agenda, Storage
from render.language import say

_GATHERING = Locks()


def _erase_button() -> Button:
    return Button(say("Erase my data"), Control("ask-erase"), "danger")


async def hand_over(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control | None = None
) -> Screen:
    if _GATHERING[visitor.id].locked():
        raise Refusal(workers.STILL_BUSY)
    async with _GATHERING[visitor.id]:
        file = await stored.data_file(tables, storage, visitor.id)
    return [
        say(
            "### Your data\nThis file has all that I store about you. Of unfinished games and "
            "today's daily garden, it has what your seat can see."
        ),
        file,
        Row([Button(say("Privacy page"), Control("privacy")), _erase_button()]),
    ]


async def privacy_page(host: Host, visitor: Visitor, control: Control) -> Screen:
    return [page.page(host.backups_kept), Row([_erase_button()])]


async def ask_erase(visitor: Visitor, control: Control) -> Screen:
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


async def erase(
    host: Host,
    tables: Tables,
    people: People,
    agenda: Agenda,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Screen:
    gone = await stored.erase(tables, people, agenda, storage, visitor)
    later = say(
        "A backup or another program is reading my database. The last traces go afterwards."
    )
    backups = f"-# {page.backups(host.backups_kept)}"
    return [lines(say("Your data is erased."), None if gone else later, backups)]
