"""A player's private panel, and the messages that call them to it."""

from bot.games import game_of
from bot.screens import channel
from bot.screens.coaching import Coaching, coaching, graduated, pointing
from bot.screens.game import Sitting
from bot.screens.names import escaped, named
from bot.screens.parts import Button, Control, Row, Screen, lines, room_in, rows, when
from bot.tables import outbox
from bot.tables.daily import closes
from bot.tables.table import DAY, Table
from bot.tables.turns import QUEUE_MISSED, QUEUE_PLAYED
from data.rows import NoticeKind, Seat
from engine.words import counted, listed

_CALLS = {
    "turn": "It is your turn in {game}",
    "reminder": "A reminder: it is still your turn in {game}",
    "nudge": "A nudge: the table is waiting for you in {game}",
}


def place(table: Table) -> str:
    row = table.row
    if row.kind == "tutorial":
        return "your tutorial"
    if row.day is not None:
        today = row.day == table.now // DAY
        return "today's daily garden" if today else "an earlier day's garden (unranked)"
    if row.guild_id is None:
        return "your DMs"
    return f"<#{row.channel_id}>" if row.channel_id else f"{escaped(row.place)} (deleted)"


def panel(table: Table, user_id: int, note: str = "", page: str = "") -> Screen:
    """Whatever this person has to do at this table now."""
    seat = table.seat_of(user_id)
    game = game_of(table)
    if table.state is None:
        lobby = "It begins when the host presses **Start**." if table.open else "It is closed."
        return [note or f"This game has not started. {lobby}"]
    if not table.playing:
        standings = game.standings(table.view(seat), table.names, page)
        return [note, *standings, channel.footnotes(table), *rows(channel.afterwards(table))]
    if seat is None:
        watch = Button("Gardens", Control("show", table.row.id))
        return [lines(note or "You have no seat in this game.", "You can watch it."), Row([watch])]
    decision = table.decision(seat)
    own = [m.number for m in table.moves if m.seat == seat.number and m.made_by == "player"]
    since = max([*own, seat.joined_after])
    coach = coaching(table, page) if table.row.kind == "tutorial" else Coaching("")
    screen = game.panel(
        Sitting(
            table.view(seat),
            table.names,
            seat.draft,
            seat.queue,
            page,
            since,
            lambda action: Control("do", table.row.id, decision, action),
            lines(
                note, _absence(table, seat, since), _queue(seat), coach.words and f"> {coach.words}"
            ),
            lines(_clock(table, seat), _trouble(table)),
            _extras(table, seat),
        )
    )
    return pointing(screen, coach.action)


def _absence(table: Table, seat: Seat, since: int) -> str | None:
    if not table.moving(seat):
        return "⏰ A stand-in is playing for you. Press **I'm back** to take over."
    covered = {
        m.turn for m in table.moves[since:] if (m.seat, m.made_by) == (seat.number, "stand-in")
    }
    return f"⏰ A stand-in played {counted(len(covered), 'turn')} for you." if covered else None


def _queue(seat: Seat) -> str | None:
    if QUEUE_MISSED in seat.told and not seat.draft:
        return "Nothing that you had queued could be played."
    return "Your queued pick was made." if QUEUE_PLAYED in seat.told and not seat.draft else None


def _clock(table: Table, seat: Seat) -> str | None:
    if table.row.day is not None:
        end = closes(table.row.day)
        late = "This daily garden's day is over, so it is no longer ranked."
        return f"-# {late if table.now >= end else f'The daily garden closes {when(end)}.'}"
    if seat.deadline:
        return f"-# Your turn is due {when(seat.deadline)}."
    if seat.paused_until:
        return f"-# You are away. Your clock starts {when(seat.paused_until)}."
    if seat.turn is None and table.awaited:
        return f"-# Waiting for {listed(named(each.name) for each in table.awaited)}."
    return None


def _trouble(table: Table) -> str | None:
    if outbox.trouble(table):
        return (
            f"-# ⚠️ I cannot post in {place(table)}. A moderator can unlock it, or let me view, "
            "send and attach there. The game goes on here."
        )
    if table.row.kind == "table" and table.row.channel_id is None:
        return "-# ⚠️ This game's channel is gone. `/garden table` in another one moves it there."
    return None


def _extras(table: Table, seat: Seat) -> list[Button]:
    table_id = table.row.id
    extras = []
    if not table.moving(seat) or table.away(seat):
        extras.append(Button("I'm back", Control("back", table_id), "primary"))
    if seat.turn is None:
        extras.append(Button("Refresh", Control("play", table_id)))
        extras += channel.go_on_buttons(table, shared=False, but=seat)[:1]
    elif table.gives_hints:
        extras.append(Button("Hint", Control("hint", table_id)))
    if len(table.seats) > 1:
        extras.append(Button("Gardens", Control("show", table_id)))
    extras += channel.end_buttons(table, shared=False)
    extras.append(Button("Help", Control("help", table_id)))
    if table.row.kind == "tutorial" and not graduated(table):
        extras.append(Button("Restart the tutorial", Control("tutorial", value=table.row.game)))
    return extras


def _invitation(table: Table, greeting: str) -> Screen:
    join = Button("Join", Control("join", table.row.id, shared=True), "primary")
    return [
        f"{greeting} You are invited to a rematch of {game_of(table).title}, in {place(table)}.",
        Row([join]),
    ]


def call_by_dm(table: Table, user_id: int, kind: NoticeKind) -> Screen:
    if kind == "invite":
        return _invitation(table, "🌿")
    words = _CALLS.get(kind, "Your last press was saved in {game}")
    call = f"🌿 {words.format(game=game_of(table).title)}, in {place(table)}."
    screen = panel(table, user_id)
    return [call, *screen] if room_in(screen) else panel(table, user_id, call)


def call_by_mention(table: Table, user_id: int, kind: NoticeKind) -> Screen:
    if kind == "invite":
        return _invitation(table, f"<@{user_id}>")
    seat = table.require_seat(user_id)
    due = f" It is due {when(seat.deadline)}." if seat.deadline else ""
    words = _CALLS[kind].format(game=game_of(table).title)
    return [f"<@{seat.user_id}> {words}.{due}", Row([channel.play_button(table)])]


def with_play(text: str, table_id: int | None) -> Screen:
    """A sentence, and the way on from it."""
    if table_id is None:
        return [text]
    return [text, Row([Button("Play", Control("play", table_id), "success")])]
