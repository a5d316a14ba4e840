"""What differs between kinds of table. Each kind is one subclass, in its feature's folder."""

from typing import ClassVar

from data.database import Statement
from data.rows import Result, TableRow

ORDINARY = "table"


class Kind:
    """As it stands, it is the policy of an ordinary table."""

    key: ClassVar[str]
    # It holds a channel, and its players are told of their turns and of the result.
    has_channel = True
    # Others in its server may look at it, unless it is secret.
    watchable = True
    # Discord tells each of them so.
    adds_players_to_thread = True
    allows_hints = True
    allows_rematch = True
    # Its panels explain the game to somebody who is new to it.
    gives_tips = True
    # It is there to teach the rules.
    teaches = False
    # Its panels tell of the moves before the turn.
    recaps = True
    # Its drafts show only where things lie.
    blind = False
    # Its computers move by themselves.
    computers_think = True
    # It goes into stats, history and ratings.
    counts = True
    # It is deleted with its player's data. Otherwise their seat becomes anonymous.
    erased_with_player = False
    listed_while_asleep = True
    # It is played over several visits: it has a log and notes, and Next game leads to it.
    returned_to = True
    # With nobody moving it waits. Otherwise stand-ins play it out.
    sleeps = True
    # If only a moderator may end it, or let back in somebody who was taken out, this says so.
    moderators_only = ""
    # It is refused to somebody who has the most games already.
    needs_room = True
    # Seconds for which the call to its first turn waits.
    first_call_wait = 0

    def __init_subclass__(cls, key: str | None = None) -> None:
        if key:
            cls.key = key

    def name(self, row: TableRow) -> str:
        """What a table with a name of its own is called. It may be a phrase."""
        return row.name

    def secret_until(self, row: TableRow) -> int:
        """Before this time it is its players' alone, and its deal stays secret even once over."""
        return 0

    def left(self, row: TableRow, user_id: int) -> list[Statement]:
        """What else is saved as somebody leaves a running game, or is taken out of it."""
        return []

    def finished(self, row: TableRow, results: list[Result]) -> list[Statement]:
        """What else is saved with the last move."""
        return []
