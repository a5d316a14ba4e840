"""When the bot was last up, from which its downtime is known."""

from data.database import Database, Statement


def beat(now: int) -> Statement:
    return "UPDATE pulse SET at = ?", (now,)


async def count_downtime(database: Database, now: int) -> int:
    """Count the time since the last beat as downtime, and return all downtime so far."""
    sql = "UPDATE pulse SET downtime = downtime + max(coalesce(? - at, 0), 0)"
    await database.write((sql, (now,)), beat(now))
    return int((await database.read("SELECT downtime FROM pulse"))[0][0])
