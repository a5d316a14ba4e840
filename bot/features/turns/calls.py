"""The messages that call a player to their panel."""

from bot.chat.messenger import Messenger, Outgoing
from bot.screens.game import game_of
from bot.screens.kinds import where
from bot.screens.panel import panel
from bot.screens.parts import Row, Screen, room_in, when
from bot.screens.table_parts import play_button
from bot.tables.notices import Call, LostAnswer, Nudge, Reminder, Subject, TurnCall
from bot.tables.table import Table
from bot.tables.timers import Outcome
from render.language import say


def _wanted(table: Table, what: Subject) -> str:
    game = game_of(table).title
    match what:
        case TurnCall():
            return say("It is your turn in {game}", game=game)
        case Reminder():
            return say("A reminder: it is still your turn in {game}", game=game)
        case Nudge():
            return say("A nudge: the table is waiting for you in {game}", game=game)
    return say("Your last press was saved in {game}", game=game)


def by_dm(table: Table, user_id: int, what: Subject) -> Screen:
    words = say("🌿 {call}, in {where}.", call=_wanted(table, what), where=where(table))
    screen = panel(table, user_id)
    return [words, *screen] if room_in(screen) else panel(table, user_id, words)


def by_mention(table: Table, user_id: int, what: Subject) -> Screen:
    deadline = table.require_seat(user_id).deadline
    due = f" {say('It is due {when}.', when=when(deadline))}" if deadline else ""
    return [f"<@{user_id}> {_wanted(table, what)}.{due}", Row([play_button(table)])]


async def call(messenger: Messenger, out: Outgoing[Call]) -> Outcome | None:
    about = out.table, out.person.user_id, out.subject
    return await messenger.call(out, lambda: by_dm(*about), lambda: by_mention(*about))


async def send_panel(messenger: Messenger, out: Outgoing[LostAnswer]) -> None:
    about = out.table, out.person.user_id, out.subject
    await messenger.dm_if_open(out, lambda: by_dm(*about), silent=True)
