"""When the bot was last up, from which its downtime is known. The SQL table is `pulse`."""

from data.database import Database, Statement


def note(at: int, downtime: int) -> Statement:
    """All time before `at` is accounted for."""
    return "UPDATE pulse SET at = ?, downtime = ?", (at, downtime)


def note_shard(shard: int, shards: int, seconds: int) -> Statement:
    return "REPLACE INTO shard_downtime VALUES (?, ?, ?)", (shard, shards, seconds)


async def begin_a_run(database: Database) -> tuple[int | None, int]:
    """The last note. Shards may be shared out otherwise now, so their downtime goes to tables."""
    if await database.read("SELECT 1 FROM shard_downtime"):
        its_shard = "shard = (coalesce(guild_id, 0) >> 22) % shards"
        owed = f"SELECT total(seconds) FROM shard_downtime WHERE {its_shard}"
        given = f"SET downtime = downtime - CAST(({owed}) AS INTEGER)"
        await database.write(
            (f"UPDATE tables {given} WHERE status IN ('lobby', 'playing')", ()),
            (f"UPDATE seasons {given} WHERE status IN ('sign-up', 'running')", ()),
            ("DELETE FROM shard_downtime", ()),
        )
    at, downtime = (await database.read("SELECT at, downtime FROM pulse"))[0]
    return at, downtime
