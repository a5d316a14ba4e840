"""A table in two lines, as its thread's line, the board and the lists show it."""

from bot.screens.game import Game, game_of
from bot.screens.kinds import where
from bot.screens.names import bold, has_own_thread, named, names_of, table_name
from bot.screens.parts import Button, Entry, lines
from bot.screens.table_parts import shared_control
from bot.tables.flow import guests
from bot.tables.model import verdict
from bot.tables.model.clock import PACES
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from engine.options import choice_words
from engine.rules import Json
from render.language import listed, say, say_plural, translated

MOST_NAMES = 4


def game_words(table: Table) -> str:
    game = game_of(table)
    return translated(game.title) if table.aside else with_options(game, table.row.options)


def with_options(game: Game[SeatView], options: Json) -> str:
    if chosen := choice_words(game.options, options):
        return say("{game}, with {options}", game=game.title, options=listed(chosen))
    return translated(game.title)


def pace_words(pace: int | None) -> str:
    name = next(name for name, seconds in PACES.items() if seconds == pace)
    return say("{time} a turn", time=name) if pace else translated(name)


def title(table: Table, *, linked: bool) -> str:
    name = table_name(table)
    parts = [bold(name) if name and not (linked and has_own_thread(table)) else ""]
    return " · ".join(filter(None, (*parts, where(table) if linked else "", game_words(table))))


def _people(table: Table) -> str:
    seated = zip(table.seats, names_of(table), strict=True)
    names = [named(name) for seat, name in seated if not seat.vacated]
    if len(names) > MOST_NAMES:
        more = len(names) - MOST_NAMES + 1
        names[MOST_NAMES - 1 :] = [say_plural("{count} more", "{count} more", more)]
    return listed(names)


def facts(table: Table, *, with_round: bool) -> str:
    row = table.row
    if table.aside:
        return say("set aside")
    if row.status == "lobby":
        seats = say(
            "{taken} of {most} seats", taken=len(table.seats), most=guests.most_seats(table)
        )
        found = [seats, pace_words(row.pace), _people(table)]
    elif table.playing:
        stage = game_of(table).stage(table.view()) if with_round else say("under way")
        free = say_plural("🚪 {count} free seat", "🚪 {count} free seats", len(table.abandoned))
        found = [stage, say("paused") if row.paused else "", _people(table)]
        found.append(free if table.abandoned else "")
    elif table.finished and len(table.seats) > 1:
        names = zip(names_of(table), verdict.by_seat(table), strict=True)
        winners = listed(named(name) for name, result in names if result.won)
        found = [say("won by {names}", names=winners) if winners else say("over")]
    else:
        found = [say("over")]
    found.append(say("by invitation") if row.invite_only and guests.has_room(table) else "")
    return " · ".join(filter(None, found))


def take_buttons(table: Table) -> list[Button]:
    several = len(table.abandoned) > 1
    return [
        Button(
            say("Take seat {number}", number=seat.number + 1) if several else say("Take the seat"),
            shared_control(table, "take", seat.number),
            "primary",
        )
        for seat in table.abandoned
        if table.playing
    ]


def way_in(table: Table) -> Button | None:
    if table.aside or not guests.has_room(table):
        return None
    if table.playing:
        control = shared_control(table, "take", table.abandoned[0].number)
        return Button(say("Take a seat"), control, "primary")
    return Button(say("Join"), shared_control(table, "join"), "primary")


def entry(table: Table) -> Entry | str:
    text = lines(title(table, linked=True), f"-# {facts(table, with_round=True)}")
    return Entry(text, button) if (button := way_in(table)) else text
