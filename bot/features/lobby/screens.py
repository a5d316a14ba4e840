"""The lobby's message."""

from bot.screens.game import game_of
from bot.screens.listing import join_button, pace_words
from bot.screens.names import bold, ender_names, named, names_of, table_name
from bot.screens.parts import Button, Row, Screen, home_button, lines
from bot.screens.table_parts import shared_control
from bot.screens.terms import changes, how_it_starts, start_button, stay_button
from bot.tables.flow import guests, terms
from bot.tables.model.table import Table
from data.rows import Seat
from engine.options import choice_words, objection
from render.language import listed, say, translated


def lobby(table: Table, rivalry: str) -> Screen:
    game, row = game_of(table), table.row
    if not table.open:
        closed = say("This {game} lobby is closed. `/hedgerow` opens another.", game=game.title)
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
        first.insert(0, join_button(table, shared=True))
        first.append(Button(say("Invite"), shared_control(table, "guests")))
    more = [
        Button(say("Settings"), shared_control(table, "lobby-settings")),
        Button(say("Add computer"), shared_control(table, "add-computer")),
    ]
    return [
        game.banner(),
        lines(
            f"### {title}",
            f"-# {named(name)}" if (name := table_name(table)) else None,
            translated(game.blurb),
            *(_seat_line(table, seat) for seat in table.seats),
            *guest_lines(table),
            rivalry,
            changes(table, table.players),
            f"-# {translated(cannot_start)}" if cannot_start else None,
            f"-# {' · '.join(filter(None, facts))}",
        ),
        *([Row([stay_button(table, shared=True)])] if terms.undecided(table) else []),
        Row([*first, start_button(table, shared=True)]),
        Row(more),
        Row([Button(say("Help"), shared_control(table, "help")), home_button(shared=True)]),
    ]


def _how_it_starts(table: Table) -> str:
    if table.row.guild_id is None:
        return say(
            "Nobody can join you in this DM. Start plays solo, or against the computers that you "
            "add. To play with friends, give `/hedgerow` in a server."
        )
    if table.row.wanted_seats or terms.undecided(table):
        return how_it_starts(table)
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
    marks = (
        say("host") if seat.user_id == table.row.host_id else None,
        say("⏳ has yet to stay in") if seat in terms.undecided(table) else None,
    )
    return " · ".join([f"🌱 {name}", *filter(None, marks)])
