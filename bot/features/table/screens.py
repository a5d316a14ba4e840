"""The channel's messages."""

from collections.abc import Mapping, Sequence

from bot.features.lobby.screens import lobby
from bot.screens import listing, table_parts
from bot.screens.ending import breakdown_button, ending
from bot.screens.footnotes import footnotes
from bot.screens.game import game_of
from bot.screens.movers import mover_of
from bot.screens.names import named, names_of, table_name
from bot.screens.parts import Button, Row, Screen, lines, rows, when
from bot.screens.table_parts import shared_control
from bot.tables.flow import sleep
from bot.tables.model.seats import may_come_back
from bot.tables.model.table import Table
from render.ending import Rosette
from render.language import listed, say, translated

MOST_NOTES = 2


def table_message(table: Table, rivalry: str = "") -> Screen:
    if table.state is None:
        return lobby(table, rivalry)
    game, view = game_of(table), table.view()
    nudge = [] if table.alone else [Button(say("Nudge"), shared_control(table, "nudge"))]
    return [
        lines(f"### {translated(game.title)} · {game.stage(view)}", _name(table)),
        game.table_picture(view),
        lines(table_parts.roll(table), _stand_ins(table, table.progress.round), _sleep(table)),
        Row(
            [
                table_parts.play_button(table),
                Button(say("Gardens"), shared_control(table, "show")),
                Button(say("Log"), shared_control(table, "log")),
                *nudge,
                Button(say("Help"), shared_control(table, "help")),
            ]
        ),
        *rows(_seat_buttons(table)),
    ]


def _name(table: Table) -> str:
    return f"-# {named(name)}" if (name := table_name(table)) else ""


def _stand_ins(table: Table, round_: int) -> str | None:
    names = names_of(table)
    unforced = table.moves[: table.row.forced_after]
    movers = (mover_of(names, move) for move in unforced if move.round == round_)
    # Somebody who has left is named no more.
    covered = {each.seat: each.name for each in movers if each.stand_in and each.seated}
    if not covered:
        return None
    who = listed(named(covered[seat]) for seat in sorted(covered))
    return f"-# {say('⏰ A stand-in played for {names}.', names=who)}"


def _sleep(table: Table) -> str | None:
    if table.row.paused:
        return say("⏸️ Paused by a moderator.")
    time = sleep.replaceable_at(table)
    if time is None:
        return None
    if not table.players:
        return say("💤 Everybody has left. Take a seat, or start afresh with `/hedgerow`.")
    return say(
        "💤 Asleep until somebody presses a button. `/hedgerow` can replace it {when}.",
        when=when(time),
    )


def _seat_buttons(table: Table) -> list[Button]:
    buttons = []
    if any(may_come_back(table, seat) for seat in table.players):
        buttons.append(Button(say("I'm back"), shared_control(table, "back"), "primary"))
    buttons += listing.take_buttons(table)
    if table.abandoned and table.players and table.row.guild_id:
        buttons.append(Button(say("Invite"), shared_control(table, "guests")))
    buttons += table_parts.go_on_buttons(table, shared=True)
    buttons += table_parts.offer_buttons(table, shared=True)
    return buttons + table_parts.end_buttons(table, shared=True)


def summary(table: Table, moves: int) -> Screen:
    screen = game_of(table).summary(table.view_after(moves), names_of(table))
    note = _stand_ins(table, table.moves[moves - 1].round)
    return [*screen, note] if note else screen


def final(
    table: Table, notes: Sequence[str] = (), rosettes: Mapping[int, Sequence[Rosette]] | None = None
) -> Screen:
    """`notes` are Markdown sentences, such as a record and a rivalry. `rosettes` are by seat."""
    *onward, home = table_parts.afterwards(table)
    return [
        _name(table),
        *ending(table, rosettes or {}),
        lines(
            *(f"-# {note}" for note in notes[:MOST_NOTES]),
            _stand_ins(table, table.progress.round),
            footnotes(table),
        ),
        table_parts.record_file(table),
        *rows([*onward, breakdown_button(table), home]),
    ]
