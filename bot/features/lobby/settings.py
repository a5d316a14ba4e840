"""The host's private pages: a lobby's settings, and its computers."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.lobby.options import spelled
from bot.games import GAMES
from bot.screens import terms
from bot.screens.game import advisor_of, game_of
from bot.screens.listing import pace_words
from bot.screens.names import name_of
from bot.screens.parts import Button, Control, Menu, Option, Row, Screen, home_button, lines, rows
from bot.screens.pushes import time_left
from bot.screens.table_parts import shared_control, titled
from bot.tables.flow import guests
from bot.tables.model.clock import PACES
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from engine.options import GameOption, objection
from render.language import capitalised, say, translated


def _set(table: Table, value: str) -> Control:
    return Control("lobby-set", table.row.id, value=value)


def _menu(options: list[Option]) -> Menu:
    """Closed, it says what is chosen."""
    return Menu(next((each for each in options if each.chosen), options[0]).label, options)


def how_to_start(table: Table, visitor: Visitor) -> str:
    if table.row.guild_id is None and len(table.seats) == 1:
        return say("Press **Start** to play solo, or first add a computer.")
    return terms.how_it_starts(table, visitor.id)


def page(table: Table, visitor: Visitor, words: str) -> Screen:
    """In a DM's lobby there is nobody else, and so no pace, no seats and no invitation."""
    row, game = table.row, game_of(table)
    in_server = row.guild_id is not None
    facts = (
        say("{taken} of {most} seats", taken=len(table.seats), most=guests.most_seats(table)),
        terms.entry_words(row.invite_only) if in_server else None,
        terms.hint_words(row.hints_allowed) if advisor_of(table) else None,
        translated(objection(game.options, row.options, len(table.seats)) or ""),
    )
    games = [
        Option(
            translated(each.title),
            _set(table, f"game {name}"),
            translated(each.blurb),
            chosen=name == row.game,
        )
        for name, each in GAMES.items()
    ]
    invite = [Button(say("Invite"), shared_control(table, "guests"))] if visitor.guild_id else []
    screen: Screen = [
        lines(words, f"-# {' · '.join(filter(None, facts))}"),
        _menu(games),
        *(_option_menu(table, each) for each in game.options),
        *([_pace_menu(table), _seats_menu(table)] if in_server else []),
        *rows([*_switches(table)]),
        Row([terms.start_button(table, shared=False), *invite, home_button()]),
    ]
    return titled(table, screen)


def _option_menu(table: Table, option: GameOption) -> Menu:
    choices = [
        Option(
            say("{option} ({value})", option=option.label, value=label),
            _set(table, f"option {spelled(option.key, value)}"),
            chosen=value == option.value_in(table.row.options),
        )
        for value, label in option.values.items()
    ]
    return _menu(choices)


def _pace_menu(table: Table) -> Menu:
    paces = [
        Option(
            capitalised(pace_words(pace)),
            _set(table, f"pace {name}"),
            _length(table, pace),
            chosen=pace == table.row.pace,
        )
        for name, pace in PACES.items()
    ]
    return _menu(paces)


def _length(table: Table, pace: int | None) -> str:
    """If a person's turn takes half of the time allowed, as a league reckons too."""
    if pace is None:
        return say("As long as its players take")
    time = time_left(game_of(table).turns_at_four * pace // 2)
    return say("About {time} for four people", time=time)


def _seats_menu(table: Table) -> Menu:
    by_itself = say("It starts by itself once so many seats are taken")
    options = [
        Option(
            capitalised(terms.seat_words(seats)),
            _set(table, f"seats {seats or 'any'}"),
            by_itself if seats and seats > len(table.seats) else None,
            chosen=seats == table.row.wanted_seats,
        )
        for seats in (None, *range(len(table.seats), table.play.rules.max_players + 1))
    ]
    return _menu(options)


def _switches(table: Table) -> Iterator[Button]:
    row = table.row
    yield Button(say("Rename"), Control("lobby-name", row.id))
    if len(table.seats) > len(table.players):
        yield Button(say("Computers"), Control("lobby-settings", row.id, value="computers"))
    elif guests.has_room(table):
        yield Button(say("Add computer"), _set(table, "computer add"))
    if row.hints_allowed:
        yield Button(say("Forbid hints"), Control("hints", row.id, value="off"))
    elif advisor_of(table):
        yield Button(say("Allow hints"), Control("hints", row.id, value="on"))
    if row.invite_only:
        yield Button(say("Let anybody join"), _set(table, "invite-only off"))
    elif row.guild_id:
        yield Button(say("Invited only"), _set(table, "invite-only on"))


def computers(table: Table, words: str) -> Screen:
    table_id = table.row.id
    menus = [
        _menu(
            [
                Option(
                    name_of(replace(seat, level=level)),
                    Control("level", table_id, value=f"{level} {seat.name}"),
                    chosen=level == seat.level,
                )
                for level in table.play.computer_levels
            ],
        )
        for seat in table.seats
        if seat.level
    ]
    advice = say("A newcomer can beat the beginner. The expert is very hard to beat.")
    add = Button(say("Add computer"), _set(table, "computer add"))
    remove = Button(say("Remove computer"), Control("remove-computer", table_id))
    back = Button(say("Settings"), Control("lobby-settings", table_id))
    screen: Screen = [
        lines(words, f"-# {advice}"),
        *menus,
        *rows([add] * guests.has_room(table) + [remove] * bool(menus)),
        Row([terms.start_button(table, shared=False), back]),
    ]
    return titled(table, screen)
