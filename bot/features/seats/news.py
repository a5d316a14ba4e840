"""Telling a player that a vote needs them, or that a stand-in has their seat."""

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.screens.names import named, names_of
from bot.screens.parts import Button, Control
from bot.screens.table_parts import end_buttons, go_on_buttons
from bot.tables import votes
from bot.tables.notices import StandInStays
from bot.tables.timers import Outcome
from render.language import say


async def end_vote(messenger: Messenger, out: Outgoing[votes.EndVote]) -> Outcome | None:
    def words() -> str:
        return say(
            "a vote to end the game has {votes} of the {needed} votes it needs, "
            "and you can add yours until this round ends",
            **votes.to_end(out.table)._asdict(),
        )

    return await telling.tell(
        messenger, out, words, lambda shared: end_buttons(out.table, shared=shared)
    )


async def go_on_vote(messenger: Messenger, out: Outgoing[votes.GoOnVote]) -> Outcome | None:
    table, without = out.table, out.table.seats[out.subject.without]

    def words() -> str:
        return say(
            "a vote to go on without {name} has {votes} of the {needed} votes it needs, "
            "and you can add yours until this round ends",
            name=named(names_of(table)[without.number]),
            **votes.to_go_on(table, without)._asdict(),
        )

    def buttons(shared: bool) -> list[Button]:
        every = go_on_buttons(table, shared=shared)
        return [each for each in every if each.control.value == str(without.number)]

    return await telling.tell(messenger, out, words, buttons)


async def stand_in(messenger: Messenger, out: Outgoing[StandInStays]) -> Outcome | None:
    def back(shared: bool) -> list[Button]:
        return [
            Button(say("I'm back"), Control("back", out.table.row.id, shared=shared), "primary")
        ]

    return await telling.tell(
        messenger, out, lambda: say("a stand-in has taken your seat, until you are back"), back
    )
