"""The message with a player's result."""

from typing import Any

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.screens.outcome import outcome
from bot.screens.parts import Button
from bot.screens.table_parts import afterwards, shared_control
from bot.tables.service.timers import Outcome
from render.language import say


async def tell_result(messenger: Messenger, out: Outgoing[Any]) -> Outcome | None:
    table = out.table

    def buttons(for_channel: bool) -> list[Button]:
        if not for_channel or table.state is None:
            return []
        seated = table.seat_of(out.person.user_id) is not None
        return [
            *afterwards(table, seated=seated),
            Button(say("Gardens"), shared_control(table, "show")),
        ]

    if out.person.notify == "neither":
        return await telling.update_dm(messenger, out)
    return await telling.tell(messenger, out, lambda: outcome(table, out.person.user_id), buttons)


async def tell_of_setting_aside(messenger: Messenger, out: Outgoing[Any]) -> Outcome | None:
    return await telling.tell(
        messenger, out, lambda: say("I cannot go on with this game, and have set it aside")
    )
