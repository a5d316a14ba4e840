"""When the bot was last up, from which its downtime is known. The SQL table is `pulse`."""

from data.database import Database, Statement


def up_at(now: int) -> Statement:
    return "UPDATE pulse SET at = ?", (now,)


async def count_downtime(database: Database, now: int) -> int:
    """Count the time since it was last up as downtime, and return all downtime so far."""
    sql = "UPDATE pulse SET downtime = downtime + max(coalesce(? - at, 0), 0)"
    await database.write((sql, (now,)), up_at(now))
    return int((await database.read("SELECT downtime FROM pulse"))[0][0])
