"""The messages that call a player to their turn."""

from functools import partial

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.screens.game import game_of
from bot.screens.kinds import shown
from bot.screens.pushes import time_left
from bot.tables.flow.plans import PlanPlayed, RoundOpens
from bot.tables.mail.notices import Call, LostAnswer, Nudge, Reminder, Subject
from bot.tables.model.table import Table
from bot.tables.service.timers import Outcome
from render.language import say


def wanted(table: Table, user_id: int, what: Subject, *, in_private: bool = False) -> str:
    seat = table.require_seat(user_id)
    if not isinstance(what, Call):
        return say("your last press was saved")
    deed, time = game_of(table).wanted(table.view(seat)), say("with no time limit")
    if seat.deadline:
        time = say("with {time} left", time=time_left(seat.deadline - table.now))
    # The channel is not told that there is a draft.
    drafting = in_private and seat.draft
    left = game_of(table).unfinished(table.view(seat), seat.draft) if drafting else ""
    if isinstance(what, Reminder) and left:
        return say("it is still your turn, {with_time}: {draft}", with_time=time, draft=left)
    if isinstance(what, Reminder):
        return say("it is still your turn to {deed}, {with_time}", deed=deed, with_time=time)
    if isinstance(what, Nudge):
        return say("the others nudge you to {deed}, {with_time}", deed=deed, with_time=time)
    turn = say("it is your turn to {deed}, {with_time}", deed=deed, with_time=time)
    return shown(table).call(table, turn)


async def call(messenger: Messenger, out: Outgoing[Call]) -> Outcome | None:
    words = partial(wanted, out.table, out.person.user_id, out.subject)
    return await telling.tell(messenger, out, words, in_private=partial(words, in_private=True))


async def send_panel(messenger: Messenger, out: Outgoing[LostAnswer]) -> Outcome | None:
    return await telling.dm_silently(
        messenger, out, lambda: wanted(out.table, out.person.user_id, out.subject)
    )


async def plan_played(messenger: Messenger, out: Outgoing[PlanPlayed]) -> Outcome | None:
    return await telling.tell(messenger, out, lambda: say("I have played the turn you planned"))


async def round_opens(messenger: Messenger, out: Outgoing[RoundOpens]) -> Outcome | None:
    return await telling.dm_silently(
        messenger, out, lambda: say("a round has opened, and you can plan your turn")
    )
