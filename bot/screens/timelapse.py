"""One garden's time-lapse."""

from bot.screens.game import game_of
from bot.screens.names import holder_name, names_of
from bot.tables.model.seats import holders
from bot.tables.model.table import Table
from render.language import listed
from render.picture import Picture
from render.timelapse import timelapse


def timelapse_of(table: Table, seat: int) -> Picture:
    views = [table.rules.view(state, None) for state in table.states()]
    # The garden is the work of all who have held its seat.
    names = names_of(table)
    if people := holders(table, table.seats[seat]):
        names[seat] = listed(holder_name(table, each) for each in people)
    return timelapse(game_of(table).growth(views, names, seat))
