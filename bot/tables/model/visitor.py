"""Somebody who comes to a table, and what can be asked of Discord about them."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple, Protocol

from bot.runtime.refusal import Refusal
from data.rows import TableRow
from engine.phrases import phrase
from engine.words import listed

MAY_NOT_POST = phrase("That is for somebody who may post files in this game's channel.")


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


async def post_nowhere(venue: Venue) -> None:
    raise Refusal(MAY_NOT_POST)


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

    def open_channels(self) -> frozenset[int]:
        """Those that every member can see."""

    def exists(self, channel_id: int) -> bool: ...

    def bot_lacks_in(self, channel_id: int) -> Sequence[str]: ...


@dataclass(frozen=True, slots=True)
class Visitor:
    """Whoever made a press or gave a command, and where."""

    id: int
    name: str
    guild_id: int | None = None
    channel_id: int | None = None
    channel_name: str = ""
    may_manage: bool = False
    # The permissions that the bot lacks for posting here.
    bot_lacks: Sequence[str] = ()
    _: KW_ONLY
    server_name: str = ""
    # The message that was pressed, unless it is one that only they can see.
    message_id: int | None = None
    # Whether that is a DM, which the answer will replace.
    on_dm_panel: bool = False
    may_manage_server: bool = False
    # The channel that theirs is in, if theirs is a public thread.
    parent_id: int | None = None
    # None in a DM.
    around: Surroundings | None = field(default=None, compare=False)
    # The languages that Discord has for them and for the server, such as "es-419".
    locale: str = ""
    server_locale: str = ""
    timed_out: bool = False
    # Whether they could post a picture here themselves.
    may_post: bool = True
    ask: Ask = field(default=know_nobody, compare=False)
    # Asks Discord, and raises Refusal unless both they and the bot may post files there.
    require_may_post: Callable[[Venue], Awaitable[None]] = field(
        default=post_nowhere, compare=False
    )
    # The table at which `entry` has let them in, or which they moderate.
    let_in_at: int | None = None

    def require_server(self) -> tuple[int, Surroundings]:
        if self.guild_id is None or self.around is None:
            raise Refusal(phrase("That belongs to a server, so do it there."))
        return self.guild_id, self.around

    def require_moderator(self) -> tuple[int, Surroundings]:
        if not self.may_manage_server:
            raise Refusal(phrase("That is for somebody who may manage this server."))
        return self.require_server()

    def require_postable(self) -> None:
        if self.bot_lacks:
            raise Refusal(
                phrase(
                    "I cannot post here without {permissions}. "
                    "A moderator can mend that in this channel's settings.",
                    permissions=listed(phrase("**{name}**", name=each) for each in self.bot_lacks),
                )
            )

    def require_may_share(self) -> None:
        """A board's buttons can be pressed in a channel that its members can only read."""
        self.require_postable()
        if self.timed_out or not self.may_post:
            raise Refusal(phrase("You can share a card only where you may post files yourself."))
