"""The privacy command and its buttons."""

from bot.features.privacy import page, stored
from bot.screens.parts import Button, Control, Row, Screen, lines
from bot.tables import workers
from bot.tables.locks import Locks
from bot.tables.table import Refusal, Visitor
from bot.tables.tables import Tables
from render.language import say

_GATHERING = Locks()


def _erase_button() -> Button:
    return Button(say("Erase my data"), Control("ask-erase"), "danger")


async def hand_over(tables: Tables, visitor: Visitor) -> Screen:
    if _GATHERING[visitor.id].locked():
        raise Refusal(workers.STILL_BUSY)
    async with _GATHERING[visitor.id]:
        file = await stored.data_file(tables, visitor.id)
    return [
        say(
            "### Your data\nThis file has all that I store about you. Of unfinished games and "
            "today's daily garden, it has what your seat can see."
        ),
        file,
        Row([Button(say("Privacy page"), Control("privacy")), _erase_button()]),
    ]


async def privacy_page(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return [page.page(tables.backups_kept), Row([_erase_button()])]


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
    gone = await stored.erase(tables, visitor)
    later = say("Another program is reading my database. The last traces go once it has finished.")
    backups = f"-# {page.backups(tables.backups_kept)}"
    return [lines(say("Your data is erased."), None if gone else later, backups)]
