"""What a channel sees: the lobby, the table message, round summaries and the final standings."""

import json

from bot.games import game_of
from bot.screens.names import bold, isolated, named
from bot.screens.parts import Attachment, Button, Control, Row, Screen, lines, rows, when
from bot.tables import ending, sleep, votes
from bot.tables.clocks import PACES
from bot.tables.table import Table
from data.rows import Seat
from engine.words import counted, listed


def _control(table: Table, verb: str, value: object = "") -> Control:
    return Control(verb, table.row.id, value=str(value), shared=True)


def play_button(table: Table) -> Button:
    return Button("Play", _control(table, "play"), "success")


def table_message(table: Table) -> Screen:
    if table.row.status == "lobby":
        return _lobby(table)
    if table.state is None:
        return [f"This {game_of(table).title} lobby is closed. `/garden new` opens another."]
    game, view = game_of(table), table.view()
    return [
        f"### {game.title} · {game.stage(view)}",
        game.table_picture(view),
        lines(roll(table), _stand_ins(table, table.progress.round), _sleep(table)),
        Row(
            [
                play_button(table),
                Button("Gardens", _control(table, "show")),
                *([] if table.alone else [Button("Nudge", _control(table, "nudge"))]),
                Button("Help", _control(table, "help")),
            ]
        ),
        *rows(_seat_buttons(table)),
    ]


def _lobby(table: Table) -> Screen:
    game = game_of(table)
    pace = next(name for name, seconds in PACES.items() if seconds == table.row.pace)
    chosen = [name for option, name in game.options.items() if table.row.options.get(option)]
    seated = [
        f"{'🤖' if seat.level else '🌱'} {bold(seat.name)}"
        + (f" · {seat.level}" if seat.level else " · host" * (seat.user_id == table.row.host_id))
        for seat in table.seats
    ]
    computers = [Button("Add computer", _control(table, "add-computer"))]
    if any(seat.level for seat in table.seats):
        computers.append(Button("Remove computer", _control(table, "remove-computer")))
    hints = table.row.hints_allowed
    toggle = Button(
        "Forbid hints" if hints else "Allow hints",
        _control(table, "hints", "off" if hints else "on"),
    )
    return [
        game.banner(),
        lines(
            f"### Who is in for {game.title}{''.join(f', with {name}' for name in chosen)}?",
            game.blurb,
            *seated,
            f"-# {len(table.seats)} of {game.rules.max_players} seats · "
            f"{pace}{' a turn' if table.row.pace else ''} · "
            f"{'hints allowed · ' * hints}The host presses Start. "
            "Alone it is the solo game, and with no other person there is no clock.",
        ),
        Row(
            [
                Button("Join", _control(table, "join"), "primary"),
                Button("Leave", _control(table, "leave-lobby")),
                Button("Start", _control(table, "start"), "success"),
            ]
        ),
        Row([*computers, toggle, Button("Help", _control(table, "help"))]),
    ]


def roll(table: Table) -> str:
    """A line for each seat."""
    doings = game_of(table).roll(table.view())
    return lines(*(_seat_line(table, table.seats[seat], doing) for seat, doing in doings.items()))


def _seat_line(table: Table, seat: Seat, doing: str) -> str:
    parts = [f"{'▶️' if seat.turn is not None else '▫️'} {bold(seat.name)}", doing]
    if seat.level:
        parts.insert(1, seat.level)
    if seat.hints:
        parts.append(f"💡 {counted(seat.hints, 'hint')}")
    if seat.deadline:
        parts.append(f"due {when(seat.deadline)}")
    if seat in table.abandoned:
        parts.append("left, seat free")
    elif table.away(seat):
        parts.append(f"away, back {when(table.person(seat).away_until)}")
    if seat.user_id is not None and not table.moving(seat):
        parts.append("stand-in plays")
    return " · ".join(parts)


def _stand_ins(table: Table, round_: int) -> str | None:
    seats = {
        move.seat
        for move in table.moves
        if (move.round, move.made_by) == (round_, "stand-in")
        and move.number > table.seats[move.seat].joined_after
    }
    if not seats:
        return None
    return f"-# ⏰ A stand-in played for {listed(named(table.names[s]) for s in sorted(seats))}."


def _sleep(table: Table) -> str | None:
    time = sleep.replaceable_at(table)
    if time is None:
        return None
    if not table.players:
        return "💤 Everybody has left. Take a seat, or start afresh with `/garden new`."
    return f"💤 Asleep until somebody presses a button. `/garden new` can replace it {when(time)}."


def _seat_buttons(table: Table) -> list[Button]:
    buttons = []
    if any(not table.moving(seat) or table.away(seat) for seat in table.players):
        buttons.append(Button("I'm back", _control(table, "back"), "primary"))
    for seat in table.abandoned:
        label = f"Take the seat of {isolated(seat.name)}"
        label += f" ({seat.number + 1})" * (table.names.count(seat.name) > 1)
        buttons.append(Button(label, _control(table, "take", seat.number), "primary"))
    buttons += go_on_buttons(table, shared=True)
    return buttons + end_buttons(table, shared=True)


def end_buttons(table: Table, *, shared: bool) -> list[Button]:
    tally = votes.to_end(table)
    label = f"End the game · {tally.votes} of {tally.needed} votes"
    button = Button(label, Control("ask-end", table.row.id, shared=shared), "danger")
    return [button] if tally.votes else []


def go_on_buttons(table: Table, *, shared: bool, but: Seat | None = None) -> list[Button]:
    buttons = []
    for seat in votes.holding_up(table):
        if seat is not but:
            tally = votes.to_go_on(table, seat)
            label = f"Go on without {isolated(seat.name)} · {tally.votes} of {tally.needed}"
            buttons.append(
                Button(label, Control("go-on", table.row.id, "", str(seat.number), shared))
            )
    return buttons


def summary(table: Table, moves: int) -> Screen:
    screen = game_of(table).summary(table.view_after(moves), table.names)
    note = _stand_ins(table, table.moves[moves - 1].round)
    return [*screen, note] if note else screen


def record_file(table: Table) -> Attachment:
    record = json.dumps(ending.record(table), ensure_ascii=False).encode()
    return Attachment(f"{table.row.game}-{table.row.id}.json", record)


def final(table: Table) -> Screen:
    return [
        *game_of(table).standings(table.view(), table.names),
        lines(
            _stand_ins(table, table.progress.round),
            footnotes(table),
            "-# The whole game is in this record.",
        ),
        record_file(table),
        *rows(afterwards(table)),
    ]


def footnotes(table: Table) -> str:
    """What the standings alone would not tell."""
    notes = {
        "💡 Played with hints": [f"{named(s.name)} ({s.hints})" for s in table.seats if s.hints],
        "🚪 Left, and so rated last": [named(seat.name) for seat in table.abandoned],
        "🤖 Levels": [f"{seat.name} {seat.level}" for seat in table.seats if seat.level],
    }
    return lines(*(f"-# {note}: {listed(names)}." for note, names in notes.items() if names))


def afterwards(table: Table) -> list[Button]:
    """What there is to do with a game that is over. Each opens a message of its own."""
    buttons = [Button("Rematch", _control(table, "rematch"), "success")] * (
        table.row.kind == "table"
    )
    if table.row.kind == "tutorial":
        buttons.append(Button("Daily garden", _control(table, "daily"), "success"))
    if table.finished and not table.sealed:
        buttons.append(Button("Review", _control(table, "review"), "primary"))
        buttons.append(Button("Look back", _control(table, "round")))
    return buttons
