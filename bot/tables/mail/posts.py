"""A person has one live message for each table: the latest that was sent to them or pressed."""

from collections.abc import Sequence

from bot.runtime.times import MINUTE
from bot.tables.mail import outbox
from bot.tables.mail.notices import GameOver, ResultInPlace, Tidying
from bot.tables.model.table import Table
from data import posts
from data.rows import Post

# A message is not removed this soon after a press on it.
IN_USE = 2 * MINUTE


def make_live(table: Table, post: Post, known: Sequence[Post] | None = None) -> None:
    """`known` is all that its person has of this table, if that is at hand."""
    table.also.append(posts.put(post))
    if known is None or any(each.message_id != post.message_id for each in known):
        outdate(table, post.user_id, but=post.message_id)


def outdate(table: Table, user_id: int, *, but: int | None = None) -> None:
    table.also.append(posts.outdate(table.row.id, user_id, but))
    tidy(table, user_id)


def tidy(table: Table, user_id: int, wait: int = 0) -> None:
    outbox.cancel(table, Tidying, user_id=user_id)
    outbox.add(table, Tidying(), user_id=user_id, wait=wait)


def saw_the_result(table: Table, user_id: int, *, in_dm: bool) -> None:
    """They need not be told of it. A DM that still shows the game going on is put right."""
    if outbox.cancel(table, GameOver, user_id=user_id) and not in_dm:
        outbox.add(table, ResultInPlace(), user_id=user_id)
