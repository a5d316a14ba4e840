"""The invitation to a rematch."""

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.screens.listing import join_button
from bot.screens.parts import Button
from bot.tables.mail.notices import News
from bot.tables.model.table import Table
from bot.tables.service.timers import Outcome
from render.language import say


class Invitation(News, key="invite"):
    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.row.status == "lobby" and table.people[user_id].invitations


def words() -> str:
    return say("you are invited to a rematch")


async def send(messenger: Messenger, out: Outgoing[Invitation]) -> Outcome | None:
    def join(shared: bool) -> list[Button]:
        return [join_button(out.table, shared=shared)]

    return await telling.tell(messenger, out, words, join)
