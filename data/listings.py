"""A server's lobbies and running games in brief, to sort and count without loading them."""

from typing import NamedTuple

from data.database import Database


class Listing(NamedTuple):
    id: int
    channel_id: int | None
    parent_id: int | None
    stock_name: int | None
    lobby: bool
    invite_only: bool
    aside: bool
    asleep: bool
    free_seats: int
    # The seats that a stand-in has kept after missed turns.
    lapsed_seats: int
    # When the oldest turn that is awaited began.
    waiting_since: int | None
    # Whether the person who asks has a seat.
    seated: bool


async def of_server(database: Database, guild_id: int, user_id: int = 0) -> list[Listing]:
    """Oldest first, and without private games such as the daily garden."""
    found = await database.read(
        "SELECT id, channel_id, parent_id, stock_name, status = 'lobby', invite_only, "
        "id IN (SELECT table_id FROM set_aside), asleep_since NOTNULL, sum(vacated), "
        "sum(lapsed > 1), min(iif(turn NOTNULL, turn_began, NULL)), max(user_id IS ?2) "
        "FROM tables JOIN seats ON table_id = id "
        "WHERE guild_id = ?1 AND status IN ('lobby', 'playing') AND place != '' "
        "GROUP BY id ORDER BY id",
        guild_id,
        user_id,
    )
    return [Listing(*each) for each in found]


async def lines_below(database: Database, guild_id: int, channel_id: int, message_id: int) -> int:
    """How many tables' lines have been posted in a channel since this message."""
    sql = "SELECT count(*) FROM tables WHERE guild_id = ? AND parent_id = ? AND line_id > ?"
    return int((await database.read(sql, guild_id, channel_id, message_id))[0][0])
