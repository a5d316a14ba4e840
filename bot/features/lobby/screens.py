"""The lobby's message, and a computer's level."""

from bot.screens.game import advisor_of, game_of
from bot.screens.listing import pace_words
from bot.screens.names import bold, ender_names, named, names_of, table_name
from bot.screens.parts import Button, Control, Row, Screen, lines
from bot.screens.table_parts import shared_control
from bot.tables.flow import guests
from bot.tables.model.table import Table
from data.rows import Seat
from engine.options import choice_words, objection
from render.language import listed, say, translated


def lobby(table: Table) -> Screen:
    game, row = game_of(table), table.row
    if not table.open:
        closed = say("This {game} lobby is closed. `/garden new` opens another.", game=game.title)
        by = listed(ender_names(table))
        return [lines(closed, f"-# {say('🛑 Ended by {names}.', names=by)}" if by else None)]
    if chosen := choice_words(game.options, row.options):
        title = say(
            "Who is in for {game}, with {options}?", game=game.title, options=listed(chosen)
        )
    else:
        title = say("Who is in for {game}?", game=game.title)
    facts = (
        say("{taken} of {most} seats", taken=len(table.seats), most=guests.most_seats(table)),
        pace_words(row.pace) if row.guild_id else None,
        say("by invitation") if row.invite_only else None,
        say("hints allowed, so not rated") if row.hints_allowed else None,
        _how_it_starts(table),
    )
    cannot_start = objection(game.options, row.options, len(table.seats))
    first = [Button(say("Leave"), shared_control(table, "leave-lobby"))]
    if row.guild_id:
        first.insert(0, Button(say("Join"), shared_control(table, "join"), "primary"))
        first.append(Button(say("Invite"), shared_control(table, "guests")))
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
            f"-# {named(name)}" if (name := table_name(table)) else None,
            translated(game.blurb),
            *(_seat_line(table, seat) for seat in table.seats),
            *guest_lines(table),
            f"-# {translated(cannot_start)}" if cannot_start else None,
            f"-# {' · '.join(filter(None, facts))}",
        ),
        Row([*first, Button(say("Start"), shared_control(table, "start"), "success")]),
        Row([*more, Button(say("Help"), shared_control(table, "help"))]),
    ]


def _how_it_starts(table: Table) -> str:
    if table.row.guild_id is None:
        return say(
            "Nobody can join you in this DM. Start plays solo, or against the computers that you "
            "add. To play with friends, give `/garden new` in a server."
        )
    if table.row.wanted_seats:
        return say("It starts when the seats are full, or when the host presses Start.")
    return say(
        "The host presses Start. "
        "Alone it is the solo game, and with no other person there is no clock."
    )


def guest_lines(table: Table) -> list[str]:
    def those(status: str) -> str:
        found = [g for g in table.stored.guests if g.status == status]
        return listed(named(each.name) for each in found if not table.seat_of(each.user_id))

    invited, declined = those("invited"), those("declined")
    return [
        f"-# {say('✉️ Invited: {names}.', names=invited)}" if invited else "",
        f"-# {say('Not this time: {names}.', names=declined)}" if declined else "",
    ]


def _seat_line(table: Table, seat: Seat) -> str:
    name = bold(names_of(table)[seat.number])
    if seat.level:
        return name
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
    joined = say("{name} has joined.", name=bold(names_of(table)[seat.number]))
    advice = say("A newcomer can beat the beginner. The expert is very hard to beat.")
    return [f"{joined}\n-# {advice}", Row(buttons)]
