"""A player's card, which they have asked to have posted."""

from dataclasses import dataclass

from bot.chat.messenger import Messenger, Outgoing
from bot.features.daily.posts import post_or_drop
from bot.features.puzzles import screens, tries
from bot.tables.mail.notices import Subject
from render.language import reading_in


@dataclass(frozen=True)
class Card(Subject, key="puzzle card"):
    channel_id: int


async def post_card(messenger: Messenger, out: Outgoing[Card]) -> None:
    if not tries.still_shipped(out.table.row):
        return
    channel_id, streak = out.subject.channel_id, await tries.streak_at(messenger.storage, out.table)
    with reading_in(await messenger.language_in(messenger.server_of(channel_id))):
        screen = screens.card(out.table, streak)
    await post_or_drop(messenger, channel_id, screen, out.nonce)
