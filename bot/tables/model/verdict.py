"""Who is placed where, and who wins. Every screen, the stats and the ratings read it here."""

from bot.tables.model.table import Table
from bot.tables.play import SeatResult
from engine.places import ranked


def unplaced(table: Table) -> frozenset[int]:
    """The seats that cannot win: those that are free, and those that have changed hands."""
    return frozenset(seat.number for seat in table.seats if seat.vacated or seat.changed_hands)


def by_seat(table: Table) -> list[SeatResult]:
    """As the game now stands."""
    results, out = [*table.play.results(table.view())], unplaced(table)
    if not out:
        return results
    places = ranked([each.place for each in results], out)
    return [
        each._replace(place=places[seat], won=False, tier=None)
        if seat in out
        else each._replace(place=places[seat], won=table.finished and places[seat] == 1)
        for seat, each in enumerate(results)
    ]
