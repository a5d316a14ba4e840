"""How a game came out for one of its players."""

from bot.screens.names import ender_names
from bot.tables.model import verdict
from bot.tables.model.seats import turns_missed
from bot.tables.model.table import Table
from bot.tables.service.results import played_enough
from data.rows import Result, Seat
from engine.words import signed
from render.language import listed, points, say


def outcome(table: Table, user_id: int) -> str:
    """A sentence, in small letters and without its full stop."""
    if not table.finished:
        return _ended(table)
    result = next((each for each in table.stored.results if each.user_id == user_id), None)
    if result is None:
        return say("the game is over")
    seat = table.seat_of(user_id)
    placed = _placed(table, result)
    covered = seat and not seat.changed_hands and not played_enough(table, seat.number)
    if seat and covered:
        placed = _by_a_stand_in(table, seat, result)
    if result.rating is None or result.rating_change is None:
        unrated = table.row.hints_allowed and table.row.guild_id and not table.alone
        why = say("{you_came}, unrated as hints were allowed", you_came=placed)
        return why if unrated else placed
    if covered and result.rating_change == 0:
        return say(
            "{you_came}, so your rating cannot rise, and stays at {rating}",
            you_came=placed,
            rating=result.rating,
        )
    return say(
        "{you_came}, and your rating is now {rating} ({change})",
        you_came=placed,
        rating=result.rating,
        change=signed(result.rating_change),
    )


def _by_a_stand_in(table: Table, seat: Seat, result: Result) -> str:
    covered, turns = turns_missed(table, seat.number, forced_too=True)
    return say(
        "your seat finished in place {place} of {all} with {points}, after a stand-in played "
        "{count} of its {turns} turns",
        place=result.place,
        all=result.seats,
        points=points(result.score or 0),
        count=covered,
        turns=turns,
    )


def _placed(table: Table, result: Result) -> str:
    if result.score is None:
        return say("you did not finish this game")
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
