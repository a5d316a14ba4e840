"""The list of a person's games."""

from bot.screens.game import game_of
from bot.screens.kinds import shown, where
from bot.screens.parts import Button, Control, Entry, Row, Screen, lines, when
from bot.screens.table_parts import awaited_name
from bot.tables.model import verdict
from bot.tables.model.seats import SeatState, state_of
from bot.tables.model.table import SERVER_LOST, Table
from data.rows import Person, Seat
from render.language import listed, points, say, say_plural, translated

GAMES_ON_A_PAGE = 10


def games(tables: list[Table], user_id: int, page: int, note: str = "") -> Screen:
    if not tables:
        return [
            say("You have no game going."),
            Row([Button(say("New game"), Control("new", shared=True), "success")]),
        ]
    pages = -(-len(tables) // GAMES_ON_A_PAGE)
    page %= pages
    away = away_line(tables[0].people[user_id], tables[0].now)
    screen: Screen = [lines(note, f"### {say('Your games')}", away)]
    screen += (entry(each, user_id) for each in tables[page * GAMES_ON_A_PAGE :][:GAMES_ON_A_PAGE])
    if pages > 1:
        label = say("Next page ({number} of {all})", number=page + 1, all=pages)
        screen.append(Row([Button(label, Control("games", value=str(page + 1)))]))
    return screen


def away_line(person: Person, now: int) -> str | None:
    away = say("🧳 You are away, and back {when}.", when=when(person.away_until))
    return away if person.away_until > now else None


def entry(table: Table, user_id: int, *, brief: bool = False) -> Entry:
    seat, control = table.require_seat(user_id), Control("play", table.row.id)
    place = where(table) if brief else shown(table).heading(table)
    text = lines(
        f"**{translated(game_of(table).title)}** · {place}",
        _status(table, seat),
        f"-# {_position(table, seat)}" if table.playing and not brief else None,
    )
    if table.aside:
        return Entry(text, Button(say("End the game"), Control("ask-end", table.row.id), "danger"))
    play = Button(say("Play"), control, "success")
    return Entry(text, Button(say("Open"), control) if seat.turn is None else play)


def _status(table: Table, seat: Seat) -> str:
    if table.aside:
        return say("⚠️ Set aside, since I cannot read it")
    if not table.playing:
        return say("In the lobby")
    if table.row.paused:
        return say("Paused by a moderator")
    if table.halted:
        return translated(SERVER_LOST)
    if table.asleep:
        return say("Asleep")
    if state_of(table, seat) is SeatState.COVERED:
        return say("A stand-in plays for you")
    if seat.deadline:
        return say("**Your turn**, due {when}", when=when(seat.deadline))
    if seat.paused_until:
        return say(
            "**Your turn**. You are away, and your clock starts {when}",
            when=when(seat.paused_until),
        )
    if seat.turn is not None:
        return say("**Your turn**")
    awaited = table.awaited
    waiting = say_plural("Waiting for {count} player", "Waiting for {count} players", len(awaited))
    if len(awaited) == 1 or any(map(table.away, awaited)):
        names = listed(awaited_name(table, each) for each in awaited)
        waiting = say("Waiting for {name}", name=names)
    due = min((each.deadline for each in awaited if each.deadline), default=None)
    waiting += f", {say('due {when}', when=when(due))}" if due else ""
    return f"{waiting} · {say('you could plan your turn')}" if seat.may_plan else waiting


def _position(table: Table, seat: Seat) -> str:
    everybody, stage = verdict.by_seat(table), game_of(table).stage(table.view())
    own = everybody[seat.number]
    if len(table.seats) == 1:
        return f"{stage} · {points(own.score)}"
    placed = say("you are in place {place} of {all}", place=own.place, all=len(table.seats))
    if seat.changed_hands:
        placed = say("substitute")
    elif sum(each.place == own.place for each in everybody) > 1:
        placed = say("you share place {place} of {all}", place=own.place, all=len(table.seats))
    return f"{stage} · {points(own.score)} · {placed}"
