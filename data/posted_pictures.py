"""The pictures that players have had posted. Who did so is not kept."""

from data.columns import insert
from data.database import Database, Statement


async def has(database: Database, table_id: int, picture: str) -> bool:
    sql = "SELECT 1 FROM posted_pictures WHERE table_id = ? AND picture = ?"
    return bool(await database.look_up(sql, table_id, picture))


def add(table_id: int, picture: str) -> Statement:
    return insert("posted_pictures", {"table_id": table_id, "picture": picture})


def remove(table_id: int, picture: str) -> Statement:
    return "DELETE FROM posted_pictures WHERE table_id = ? AND picture = ?", (table_id, picture)
