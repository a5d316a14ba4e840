"""What each person has not looked at yet, and which of it would have made their phone buzz."""

import re
from typing import Any

import discord
from simcord.backend.models import Message

from bot.host.demo.world import Person, World


class Unread:
    def __init__(self, world: World) -> None:
        self._world = world
        # The latest message seen, by person and channel.
        self._seen: dict[tuple[int, int], int] = {}

    def mark_read(self, person: Person, channel_id: int) -> None:
        if messages := self._world.messages(channel_id, person):
            self._seen[person.user.id, channel_id] = messages[-1].id

    def in_place(self, person: Person, channel_id: int) -> dict[str, Any]:
        seen = self._seen.get((person.user.id, channel_id), 0)
        new = [
            each
            for each in self._world.messages(channel_id, person)
            if each.id > seen and each.author_id != person.user.id and not each.is_ephemeral
        ]
        loud = [each for each in new if _buzzes(each, person)]
        push = {"id": str(loud[-1].id), "text": self._push(loud[-1])} if loud else None
        return {"unread": len(new), "buzzes": len(loud), "push": push}

    def _push(self, message: Message) -> str:
        """A push has the message's first line, with names for mentions and no formatting."""
        backend = self._world.env.backend
        names = {f"<@{key}>": f"@{user.name}" for key, user in backend.users.items()}
        names |= {f"<#{key}>": f"#{channel.name}" for key, channel in backend.channels.items()}
        first = message.content.partition("\n")[0]
        text = re.sub(r"<[@#]\d+>", lambda found: names.get(found[0], ""), first)
        return re.sub(r"\\(.)|[*`]", r"\1", text) or "New message"


def _buzzes(message: Message, person: Person) -> bool:
    silent = message.flags & discord.MessageFlags.suppress_notifications.flag
    in_dm = message.channel_id == person.user.dm_channel.id and not message.interaction_metadata
    return not silent and (in_dm or person.user.id in message.ping_user_ids)
