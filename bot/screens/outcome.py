"""How a game came out for one of its players."""

from bot.screens.names import ender_names
from bot.tables import verdict
from bot.tables.table import Table
from data.rows import Result
from engine.words import signed
from render.language import listed, points, say


def outcome(table: Table, user_id: int) -> str:
    """A sentence, in small letters and without its full stop."""
    if not table.finished:
        return _ended(table)
    result = next((each for each in table.stored.results if each.user_id == user_id), None)
    if result is None:
        return say("the game is over")
    placed = _placed(table, result)
    if result.rating is None or result.rating_change is None:
        return placed
    return say(
        "{you_came}, and your rating is now {rating} ({change})",
        you_came=placed,
        rating=result.rating,
        change=signed(result.rating_change),
    )


def _placed(table: Table, result: Result) -> str:
    if result.score is None:
        return say("you left this game")
    score = points(result.score)
    if result.took_over:
        return say("your seat finished with {points}, unplaced as it changed hands", points=score)
    if result.seats == 1:
        return say("you finished with {points}", points=score)
    if not result.won:
        return say(
            "you finished in place {place} of {all} with {points}",
            place=result.place,
            all=result.seats,
            points=score,
        )
    if sum(each.won for each in verdict.by_seat(table)) > 1:
        return say("you shared first place of {all} with {points}", all=result.seats, points=score)
    return say("you won, first of {all} with {points}", all=result.seats, points=score)


def _ended(table: Table) -> str:
    names = ender_names(table)
    if table.state is None and not table.aside:
        if names:
            return say("the lobby was closed by {names}", names=listed(names))
        return say("the lobby has closed")
    if names:
        return say("the game was ended by {names}", names=listed(names))
    return say("the game was ended")
