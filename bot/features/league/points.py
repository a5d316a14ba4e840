"""What a finished game earns in its league."""

from bot.tables.model import seats, verdict
from bot.tables.model.table import Table
from data.leagues import Earned

# By place, for each size of table.
POINTS = {4: (10, 6, 3, 1), 3: (10, 5, 1)}


def earned(table: Table) -> list[Earned]:
    """For whoever began in each seat. A leaver earns nothing, and nor does a substitute."""
    results, unplaced = verdict.by_seat(table), verdict.unplaced(table)
    places, found = [each.place for each in results], []
    for seat, result in zip(table.seats, results, strict=True):
        ahead = sum(place < result.place for place in places)
        shared = POINTS[len(places)][ahead : ahead + places.count(result.place)]
        # A break must not be a way to have stand-ins decide a season.
        held_up = 2 * seat.waited > table.now - table.row.created_at
        missed, turns = seats.turns_missed(table, seat.number, forced_too=held_up)
        if seat.number in unplaced or 2 * missed > turns:
            found.append(Earned(table.row.id, seat.number, 0, False, 0))
        else:
            sixths = 6 * sum(shared) // len(shared)
            found.append(Earned(table.row.id, seat.number, sixths, result.won, result.score))
    return found
