"""What a lobby's host is told, and its players once it has changed or begun."""

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.screens.names import named, names_of
from bot.screens.parts import Button, Control
from bot.screens.pushes import time_left
from bot.screens.terms import stay_button
from bot.tables.flow import lobby, terms
from bot.tables.mail.notices import Begun
from bot.tables.model.table import Table
from bot.tables.service.timers import Outcome
from render.language import listed, say, say_plural


def _start(table: Table, shared: bool) -> Button:
    return Button(say("Start"), Control("start", table.row.id, shared=shared), "success")


async def company(messenger: Messenger, out: Outgoing[lobby.Company]) -> Outcome | None:
    table = out.table
    names = names_of(table)
    guests = [named(names[s.number]) for s in table.players if s.user_id != table.row.host_id]

    def words() -> str:
        if lobby.starts_by_itself(table):
            return say_plural(
                "{names} has joined your lobby",
                "{names} have joined your lobby",
                len(guests),
                names=listed(guests),
            )
        return say_plural(
            "{names} has joined your lobby, and you can start the game",
            "{names} have joined your lobby, and you can start the game",
            len(guests),
            names=listed(guests),
        )

    return await telling.tell(messenger, out, words, lambda shared: [_start(table, shared)])


async def changed(messenger: Messenger, out: Outgoing[terms.Changed]) -> Outcome | None:
    def words() -> str:
        return say("the lobby has changed, so say whether you stay in")

    def buttons(shared: bool) -> list[Button]:
        leave = Button(say("Leave"), Control("leave-lobby", out.table.row.id, shared=shared))
        return [stay_button(out.table, shared=shared), leave]

    return await telling.tell(messenger, out, words, buttons)


async def all_stay(messenger: Messenger, out: Outgoing[lobby.AllStay]) -> Outcome | None:
    return await telling.tell(messenger, out, lambda: say("everybody stays in your lobby"))


async def closing(messenger: Messenger, out: Outgoing[lobby.Closing]) -> Outcome | None:
    table = out.table

    def words() -> str:
        left = time_left(lobby.expires_at(table) - table.now)
        return say("your lobby closes in {time}, unless you start it or keep it open", time=left)

    def buttons(shared: bool) -> list[Button]:
        keep = Button(say("Keep it open"), Control("play", table.row.id, shared=shared))
        return [_start(table, shared), keep]

    return await telling.tell(messenger, out, words, buttons)


async def begun(messenger: Messenger, out: Outgoing[Begun]) -> Outcome | None:
    return await telling.tell(messenger, out, lambda: say("the game has begun"))
