"""Leaving, taking a seat, coming back, voting and ending."""

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer
from bot.chat.feature import Feature
from bot.chat.messenger import Messenger
from bot.features.seats import actions, news
from bot.tables.flow.seating import SeatAtRisk, SeatOffered
from bot.tables.flow.votes import EndVote, GoOnVote, OfferVote
from bot.tables.mail.notices import Carried, MemberCheck, StandInStays
from engine.phrases import phrase


@app_commands.command(description=phrase("Give up your seat in this game"))
async def leave(interaction: Interaction) -> None:
    await answer(interaction, actions.ask_leave)


@app_commands.command(description=phrase("End this game for everybody"))
async def end(interaction: Interaction) -> None:
    await answer(interaction, actions.ask_end)


FEATURE = Feature(
    garden=[leave, end],
    presses={
        "ask-leave": actions.ask_leave,
        "leave": actions.leave,
        "take": actions.take,
        "back": actions.back,
        "go-on": actions.go_on,
        "offer": actions.offer,
        "ask-end": actions.ask_end,
        "end": actions.end,
        "withdraw": actions.withdraw,
        "cancel": actions.cancel,
    },
    notices={
        MemberCheck: Messenger.check_member,
        Carried: news.carried,
        EndVote: news.end_vote,
        GoOnVote: news.go_on_vote,
        StandInStays: news.stand_in,
        SeatAtRisk: news.seat_at_risk,
        OfferVote: news.offer_vote,
        SeatOffered: news.seat_offered,
    },
)
