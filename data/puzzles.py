"""The order of the daily puzzles, and who has solved which."""

from data.database import Database, Statement


async def seed(database: Database) -> int | None:
    return next((each[0] for each in await database.read("SELECT seed FROM puzzle_order")), None)


def shuffle(new_seed: int) -> Statement:
    """The first order stands."""
    return "INSERT OR IGNORE INTO puzzle_order VALUES (1, ?)", (new_seed,)


def solve(user_id: int, game: str, day: int) -> Statement:
    return "INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?, ?)", (user_id, game, day)


async def streak(database: Database, user_id: int, game: str, day: int) -> int:
    """The days in a row, up to this one, whose puzzle was solved."""
    sql = "SELECT day FROM solved_puzzles WHERE user_id = ? AND game = ? AND day <= ?"
    found = await database.read(f"{sql} ORDER BY day DESC", user_id, game, day)
    return sum(each[0] == day - back for back, each in enumerate(found))
