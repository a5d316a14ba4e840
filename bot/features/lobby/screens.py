"""The lobby's message, and a computer's level."""

from bot.screens.game import advisor_of, game_of
from bot.screens.names import LEVEL_NAMES, bold, names_of
from bot.screens.parts import Button, Control, Row, Screen, lines
from bot.screens.table_parts import shared_control
from bot.tables.clocks import PACES
from bot.tables.table import Table
from data.rows import Seat
from render.language import listed, say, translated


def lobby(table: Table) -> Screen:
    game, row = game_of(table), table.row
    if not table.open:
        return [say("This {game} lobby is closed. `/garden new` opens another.", game=game.title)]
    if chosen := [name for option, name in game.options.items() if row.options.get(option)]:
        title = say(
            "Who is in for {game}, with {options}?", game=game.title, options=listed(chosen)
        )
    else:
        title = say("Who is in for {game}?", game=game.title)
    pace = next(name for name, seconds in PACES.items() if seconds == row.pace)
    facts = (
        say("{taken} of {most} seats", taken=len(table.seats), most=game.rules.max_players),
        say("{time} a turn", time=pace) if row.pace else translated(pace),
        say("hints allowed") if row.hints_allowed else None,
        say(
            "The host presses Start. "
            "Alone it is the solo game, and with no other person there is no clock."
        ),
    )
    more = [Button(say("Add computer"), shared_control(table, "add-computer"))]
    if any(seat.level for seat in table.seats):
        more.append(Button(say("Remove computer"), shared_control(table, "remove-computer")))
    if row.hints_allowed:
        more.append(Button(say("Forbid hints"), shared_control(table, "hints", "off")))
    elif advisor_of(table):
        more.append(Button(say("Allow hints"), shared_control(table, "hints", "on")))
    return [
        game.banner(),
        lines(
            f"### {title}",
            translated(game.blurb),
            *(_seat_line(table, seat) for seat in table.seats),
            f"-# {' · '.join(filter(None, facts))}",
        ),
        Row(
            [
                Button(say("Join"), shared_control(table, "join"), "primary"),
                Button(say("Leave"), shared_control(table, "leave-lobby")),
                Button(say("Start"), shared_control(table, "start"), "success"),
            ]
        ),
        Row([*more, Button(say("Help"), shared_control(table, "help"))]),
    ]


def _seat_line(table: Table, seat: Seat) -> str:
    name = bold(names_of(table)[seat.number])
    if seat.level:
        return f"🤖 {name} · {translated(LEVEL_NAMES[seat.level])}"
    return f"🌱 {name} · {say('host')}" if seat.user_id == table.row.host_id else f"🌱 {name}"


def levels(table: Table, seat: Seat) -> Screen:
    assert seat.level is not None
    labels = {"beginner": say("Beginner"), "regular": say("Regular"), "expert": say("Expert")}
    buttons = [
        Button(
            label,
            Control("level", table.row.id, value=f"{level} {seat.name}"),
            "primary" if level == seat.level else "secondary",
            disabled=level == seat.level,
        )
        for level, label in labels.items()
    ]
    joined = say(
        "{name} has joined, and plays at the level **{level}**.",
        name=names_of(table)[seat.number],
        level=LEVEL_NAMES[seat.level],
    )
    advice = say("A newcomer can beat the beginner. The expert is very hard to beat.")
    return [f"{joined}\n-# {advice}", Row(buttons)]
