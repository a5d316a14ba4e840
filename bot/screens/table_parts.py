"""The lines and buttons about a table that several features show."""

import json

from bot.screens.game import advisor_of, game_of
from bot.screens.kinds import shown
from bot.screens.names import LEVEL_NAMES, bold, isolated, name_of, named
from bot.screens.parts import Attachment, Button, Control, Row, Screen, lines, when
from bot.tables import ending, votes
from bot.tables.table import Refusal, Table
from data.rows import Seat
from render.language import listed, say, say_plural, translated


def shared_control(table: Table, verb: str, value: object = "") -> Control:
    return Control(verb, table.row.id, value=str(value), shared=True)


def play_button(table: Table) -> Button:
    return Button(say("Play"), shared_control(table, "play"), "success")


def back_to_game(table_id: int) -> Button:
    return Button(say("Back to my game"), Control("play", table_id), "success")


def with_play(text: str, table_id: int | None) -> Screen:
    """A sentence, and the way on from it."""
    if table_id is None:
        return [text]
    return [text, Row([Button(say("Play"), Control("play", table_id), "success")])]


def roll(table: Table) -> str:
    """A line for each seat."""
    doings = game_of(table).roll(table.view())
    return lines(*(_seat_line(table, table.seats[seat], doing) for seat, doing in doings.items()))


def _seat_line(table: Table, seat: Seat, doing: str) -> str:
    parts = [f"{'▶️' if seat.turn is not None else '▫️'} {bold(name_of(seat))}", doing]
    if seat.level:
        parts.insert(1, translated(LEVEL_NAMES[seat.level]))
    if seat.hints:
        parts.append(f"💡 {say_plural('{count} hint', '{count} hints', seat.hints)}")
    if seat.deadline:
        parts.append(say("due {when}", when=when(seat.deadline)))
    if seat in table.abandoned:
        parts.append(say("left, seat free"))
    elif table.away(seat):
        parts.append(say("away, back {when}", when=when(table.person(seat).away_until)))
    if seat.user_id is not None and not table.moving(seat):
        parts.append(say("stand-in plays"))
    return " · ".join(parts)


def end_buttons(table: Table, *, shared: bool) -> list[Button]:
    tally = votes.to_end(table)
    label = say("End the game · {votes} of {needed} votes", **tally._asdict())
    button = Button(label, Control("ask-end", table.row.id, shared=shared), "danger")
    return [button] if tally.votes else []


def go_on_buttons(table: Table, *, shared: bool, but: Seat | None = None) -> list[Button]:
    return [
        Button(
            say(
                "Go on without {name} · {votes} of {needed}",
                name=isolated(seat.name),
                **votes.to_go_on(table, seat)._asdict(),
            ),
            Control("go-on", table.row.id, "", str(seat.number), shared),
        )
        for seat in votes.holding_up(table)
        if seat is not but
    ]


def record_file(table: Table) -> Attachment:
    record = json.dumps(ending.record(table), ensure_ascii=False).encode()
    return Attachment(f"{table.row.game}-{table.row.id}.json", record)


def footnotes(table: Table) -> str:
    """What the standings alone would not tell."""
    hinted = [f"{named(name_of(seat))} ({seat.hints})" for seat in table.seats if seat.hints]
    left = [named(name_of(seat)) for seat in table.abandoned]
    levels = [f"{name_of(s)} {translated(LEVEL_NAMES[s.level])}" for s in table.seats if s.level]
    notes = (
        say("💡 Played with hints: {names}.", names=listed(hinted)) if hinted else None,
        say("🚪 Left, and so rated last: {names}.", names=listed(left)) if left else None,
        say("🤖 Levels: {computers}.", computers=listed(levels)) if levels else None,
    )
    return lines(*(f"-# {note}" for note in notes if note))


def afterwards(table: Table) -> list[Button]:
    """What there is to do with a game that is over. Each opens a message of its own."""
    buttons = shown(table.row).buttons(table)
    if table.kind.allows_rematch:
        buttons.append(Button(say("Rematch"), shared_control(table, "rematch"), "success"))
    if table.finished and not table.sealed:
        if advisor_of(table):
            buttons.append(Button(say("Review"), shared_control(table, "review"), "primary"))
        buttons.append(Button(say("Look back"), shared_control(table, "round")))
    return buttons


def require_revealed(table: Table) -> None:
    """For whatever would give the deal away."""
    if not table.finished:
        raise Refusal(say("That is for a game that was played to its end."))
    if table.sealed:
        raise Refusal(shown(table.row).why_secret(table.row))
