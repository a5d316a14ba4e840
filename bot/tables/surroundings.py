"""What can be asked of Discord about the server around a visitor."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from data.rows import TableRow


class Member(NamedTuple):
    id: int
    name: str
    is_bot: bool
    # Whether they can see the table that was asked about.
    sees: bool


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

    async def member(self, row: TableRow, user_id: int) -> Member | None:
        """None for somebody who is not in the table's server. Raises Refusal."""
