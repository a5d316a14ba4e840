"""The invitation to a rematch."""

from bot.chat.messenger import Messenger, Outgoing
from bot.screens.game import game_of
from bot.screens.kinds import where
from bot.screens.parts import Button, Row, Screen
from bot.screens.table_parts import shared_control
from bot.tables.notices import Subject
from bot.tables.table import Table
from bot.tables.timers import Outcome
from render.language import say


class Invitation(Subject, key="invite"):
    buzzes = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.row.status == "lobby"


def invitation(table: Table, greeting: str) -> Screen:
    words = say(
        "You are invited to a rematch of {game}, in {where}.",
        game=game_of(table).title,
        where=where(table),
    )
    join = Button(say("Join"), shared_control(table, "join"), "primary")
    return [f"{greeting} {words}", Row([join])]


async def send(messenger: Messenger, out: Outgoing[Invitation]) -> Outcome | None:
    return await messenger.call(
        out,
        lambda: invitation(out.table, "🌿"),
        lambda: invitation(out.table, f"<@{out.person.user_id}>"),
    )
