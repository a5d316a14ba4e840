"""The DMs and mentions that tables have sent to people."""

from data.columns import built, columns, delete, insert
from data.database import Database, Statement
from data.rows import Post


async def of(database: Database, table_id: int, user_id: int) -> list[Post]:
    sql = "SELECT * FROM posts WHERE user_id = ? AND table_id = ?"
    return [built(Post, each) for each in await database.look_up(sql, user_id, table_id)]


def put(post: Post) -> Statement:
    """A message that another table had is this table's from now on."""
    sql, values = insert("posts", columns(post))
    return sql.replace("INSERT", "REPLACE", 1), values


def outdate(table_id: int, user_id: int, but: int | None = None) -> Statement:
    sql = "UPDATE posts SET outdated = 1 WHERE user_id = ? AND table_id = ?"
    return f"{sql} AND message_id IS NOT ?", (user_id, table_id, but)


def pressed(message_id: int, now: int) -> Statement:
    return "UPDATE posts SET pressed_at = ? WHERE message_id = ?", (now, message_id)


def forget(message_id: int) -> Statement:
    return delete("posts", {"message_id": message_id})
