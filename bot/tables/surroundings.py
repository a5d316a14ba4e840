"""What can be asked of Discord about the server around a visitor."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from data.rows import TableRow


class Venue(NamedTuple):
    """Where something is played."""

    guild_id: int
    channel_id: int | None
    # The channel that its public thread is in, or was in, or is to be made in.
    parent_id: int | None = None

    @classmethod
    def of(cls, row: TableRow) -> "Venue":
        return cls(row.guild_id or 0, row.channel_id, row.parent_id)


class Member(NamedTuple):
    id: int
    name: str
    is_bot: bool
    # Whether they can see the venue that was asked about.
    sees: bool
    timed_out: bool


# Asks Discord about a person. It answers None unless both they and the bot are in that server,
# and raises Refusal if Discord does not answer.
Ask = Callable[[Venue, int], Awaitable[Member | None]]


async def know_nobody(venue: Venue, user_id: int) -> None:
    return None


class Parent(NamedTuple):
    """A channel in which the bot can make a thread."""

    id: int
    name: str


class Surroundings(Protocol):
    def within(self) -> list[int]:
        """The visitor's channel, and if that is a thread, the channel that it is in."""

    def parent_for_a_thread(self) -> Parent:
        """Raises Refusal, with the reason why there can be none."""

    def sees(self, channel_id: int | None, parent_id: int | None) -> bool:
        """Whether the visitor can see a table's channel, or the one that its thread is in."""

    def exists(self, channel_id: int) -> bool: ...

    def bot_lacks_in(self, channel_id: int) -> Sequence[str]: ...
