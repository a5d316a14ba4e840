"""The lines and buttons about a table that several features show."""

import json

from bot.runtime.refusal import Refusal
from bot.screens.game import advisor_of, game_of
from bot.screens.kinds import shown
from bot.screens.names import bold, isolated, named, names_of
from bot.screens.parts import (
    Attachment,
    Button,
    Control,
    Row,
    Screen,
    home_button,
    lines,
    room_in,
    still,
    when,
)
from bot.tables.flow import ending, votes
from bot.tables.mail import outbox, threads
from bot.tables.model import seats
from bot.tables.model.seats import SeatState, back_at, may_be_offered, state_of
from bot.tables.model.table import Table
from data.rows import Notify, Person, Seat
from engine.phrases import phrase
from render.language import say, say_plural, translated

WAYS_OF_TELLING: dict[Notify, str] = {
    "dm": phrase("Tell me by DM"),
    "mention": phrase("Mention me in the channel"),
    "neither": phrase("Do not tell me"),
}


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


def next_game_buttons(table: Table, waiting: int, to_plan: int) -> list[Button]:
    control = Control("next", table.row.id)
    if waiting:
        label = say_plural("Next game · {count} waiting", "Next game · {count} waiting", waiting)
        return [Button(label, control, "success")]
    label = say_plural("Next game · {count} to plan", "Next game · {count} to plan", to_plan)
    return [Button(label, control, "primary")] if to_plan else []


def titled(table: Table, screen: Screen) -> Screen:
    """The screen under a line that names its table."""
    heading = f"-# {shown(table).heading(table)}"
    screen = [part for part in screen if part != ""]
    if room_in(screen) > 0 and not isinstance(screen[0], str):
        return [heading, *screen]
    first = next(index for index, part in enumerate(screen) if isinstance(part, str))
    return [*screen[:first], f"{heading}\n{screen[first]}", *screen[first + 1 :]]


def for_all(table: Table, screen: Screen) -> Screen:
    """Everybody sees the same message, so it moves only if no player has turned motion off."""
    return screen if all(table.person(seat).motion for seat in table.players) else still(screen)


def way_of_telling(person: Person, words: str) -> Screen:
    """For somebody who has just taken a seat: how they will be told, and the other ways."""
    told = {
        "dm": say("I will tell you by DM when it is your turn."),
        "mention": say("I will mention you in the channel when it is your turn."),
        "neither": say("As you chose, I will not tell you when it is your turn."),
    }
    others = [
        Button(translated(label), Control("set", value=f"notify {way}"))
        for way, label in WAYS_OF_TELLING.items()
        if way != person.notify
    ]
    return [f"{words} {told[person.notify]}", Row(others)]


def unless_unposted(table: Table, words: str) -> str:
    """`words` say that the table message is in its channel, which Discord may have prevented."""
    if threads.at_the_limit(table):
        return say(
            "⚠️ The table is open, but this server is at its limit of threads. Until I can make "
            "one, people can join from `/garden open`, and you play by DM. I try again each hour."
        )
    if threads.awaited(table) and outbox.trouble(table):
        return say(
            "⚠️ The table is open, but Discord will not let me make its thread in {where}. A "
            "moderator can let me create public threads there. Until then you play by DM.",
            where=shown(table).where(table),
        )
    if outbox.trouble(table):
        return say(
            "⚠️ The table is open, but I cannot post in {where}. If that is a private thread, "
            "mention me there to add me. Otherwise a moderator can let me view, send and attach. "
            "The table then appears.",
            where=shown(table).where(table),
        )
    if table.row.message_id is None or table.row.buried:
        return say("{words} Discord is slow, so its message will take a moment.", words=words)
    return words


def roll(table: Table) -> str:
    """A line for each seat."""
    doings, names = game_of(table).roll(table.view()), names_of(table)
    return lines(*(_seat_line(table, table.seats[n], names[n], doings[n]) for n in doings))


def _seat_line(table: Table, seat: Seat, name: str, doing: str) -> str:
    parts = [f"{'▶️' if seat.turn is not None else '▫️'} {bold(name)}", doing]
    if hints := seats.own_hints(table, seat):
        parts.append(f"💡 {say_plural('{count} hint', '{count} hints', hints)}")
    if seat.deadline:
        parts.append(say("due {when}", when=when(seat.deadline)))
    return " · ".join([*parts, *state_words(table, seat)])


def state_words(table: Table, seat: Seat) -> list[str]:
    """Nothing, for somebody who is simply playing."""
    state, words = state_of(table, seat), []
    if seat.changed_hands and state is not SeatState.FREE:
        words.append(say("substitute"))
    if back := back_at(table, seat):
        words.append(say("away, back {when}", when=when(back)))
    if state is SeatState.COVERED or (state is SeatState.FREE and not table.asleep):
        words.append(say("stand-in plays"))
    return words


def awaited_name(table: Table, seat: Seat) -> str:
    """Markdown, which says so if they are away."""
    name, back = named(names_of(table)[seat.number]), back_at(table, seat)
    return f"{name} ({say('away, back {when}', when=when(back))})" if back else name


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
                name=isolated(names_of(table)[seat.number]),
                **votes.to_go_on(table, seat)._asdict(),
            ),
            Control("go-on", table.row.id, "", str(seat.number), shared),
        )
        for seat in votes.holding_up(table)
        if seat is not but
    ]


def offer_buttons(table: Table, *, shared: bool, but: Seat | None = None) -> list[Button]:
    return [
        Button(
            say(
                "Offer the seat of {name} · {votes} of {needed}",
                name=isolated(names_of(table)[seat.number]),
                **votes.offer_ballot(table, seat).tally._asdict(),
            ),
            Control("offer", table.row.id, "", str(seat.number), shared),
        )
        for seat in table.players
        if may_be_offered(table, seat) and seat is not but
    ]


def record_file(table: Table) -> Attachment:
    record = json.dumps(ending.record(table), ensure_ascii=False).encode()
    return Attachment(f"{table.row.game}-{table.row.id}.json", record)


def afterwards(table: Table, *, seated: bool = True) -> list[Button]:
    """What there is to do with a game that is over. Each opens a message of its own."""
    buttons = shown(table).buttons(table)
    if table.kind.allows_rematch and seated:
        buttons.append(Button(say("Rematch"), shared_control(table, "rematch"), "success"))
    if table.finished and not table.sealed and advisor_of(table):
        buttons.append(Button(say("Review"), shared_control(table, "review"), "primary"))
    return [*buttons, *look_back_buttons(table, shared=True), home_button(shared=True)]


def look_back_buttons(table: Table, *, shared: bool) -> list[Button]:
    button = Button(say("Look back"), Control("round", table.row.id, shared=shared))
    return [button] if table.last_finished_round else []


def require_revealed(table: Table) -> None:
    """For whatever would give the deal away."""
    if not table.finished:
        raise Refusal(say("That is for a game that was played to its end."))
    if table.sealed:
        raise Refusal(shown(table).why_secret(table.row))
