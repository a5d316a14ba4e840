"""Telling a player that a vote needs them, or that a stand-in has their seat."""

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.screens.names import bold, name_since, named, names_of
from bot.screens.parts import Button, Control
from bot.screens.pushes import time_left
from bot.screens.table_parts import end_buttons, go_on_buttons, offer_buttons
from bot.tables.flow import seating, votes
from bot.tables.mail.notices import Carried, StandInStays
from bot.tables.model.seats import back_at
from bot.tables.model.table import Table
from bot.tables.service.timers import Outcome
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
        name = named(names_of(table)[without.number])
        if back := back_at(table, without):
            name = say("{name} (away, back in {time})", name=name, time=time_left(back - table.now))
        return say(
            "a vote to go on without {name} has {votes} of the {needed} votes it needs, "
            "and you can add yours until this round ends",
            name=name,
            **votes.to_go_on(table, without)._asdict(),
        )

    def buttons(shared: bool) -> list[Button]:
        every = go_on_buttons(table, shared=shared)
        return [each for each in every if each.control.value == str(without.number)]

    return await telling.tell(messenger, out, words, buttons)


async def offer_vote(messenger: Messenger, out: Outgoing[votes.OfferVote]) -> Outcome | None:
    table, seat = out.table, out.table.seats[out.subject.seat]

    def words() -> str:
        return say(
            "a vote to offer the seat of {name} to a substitute has {votes} of the {needed} "
            "votes it needs, and you can add yours until this round ends",
            name=named(names_of(table)[seat.number]),
            **votes.offer_ballot(table, seat).tally._asdict(),
        )

    def buttons(shared: bool) -> list[Button]:
        every = offer_buttons(table, shared=shared)
        return [each for each in every if each.control.value == str(seat.number)]

    return await telling.tell(messenger, out, words, buttons)


async def carried(messenger: Messenger, out: Outgoing[Carried]) -> None:
    vote = out.subject
    name = bold(name_since(out.table, vote.seat, vote.departures))
    words = say("🗳️ The players have voted to go on without {name}, for now.", name=name)
    if vote.offered:
        words = say("🗳️ The players have voted to offer the seat of {name}.", name=name)
    await messenger.post(out.channel_id, [words], out.nonce)


def _back(table: Table) -> telling.Buttons:
    return lambda shared: [
        Button(say("I'm back"), Control("back", table.row.id, shared=shared), "primary")
    ]


async def stand_in(messenger: Messenger, out: Outgoing[StandInStays]) -> Outcome | None:
    def words() -> str:
        return say("a stand-in has taken your seat, until you are back")

    return await telling.tell(messenger, out, words, _back(out.table))


async def seat_at_risk(messenger: Messenger, out: Outgoing[seating.SeatAtRisk]) -> Outcome | None:
    table = out.table
    left = (table.require_seat(out.person.user_id).offer_from or 0) - table.now

    def words() -> str:
        return say(
            "you have missed three turns, and unless you are back in {time} the others can "
            "offer your seat to a substitute",
            time=time_left(left),
        )

    return await telling.tell(messenger, out, words, _back(table))


async def seat_offered(messenger: Messenger, out: Outgoing[seating.SeatOffered]) -> Outcome | None:
    return await telling.tell(
        messenger, out, lambda: say("the others have offered your seat to a substitute")
    )
