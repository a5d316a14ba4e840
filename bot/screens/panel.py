"""A player's private panel, with which most features answer."""

from bot.screens import table_parts
from bot.screens.game import PanelState, advisor_of, game_of
from bot.screens.kinds import shown, where
from bot.screens.names import name_of, named, names_of
from bot.screens.parts import Answer, Button, Control, Reply, Row, Screen, lines, rows, when
from bot.tables import flags, outbox, thinking, turns
from bot.tables.table import Table, Visitor
from bot.tables.tables import Tables
from data.rows import Seat
from render.language import listed, say, say_plural


async def panel_in_play(tables: Tables, table: Table, visitor: Visitor, page: str = "") -> Answer:
    """The panel, to be shown again once any computer that it waits for has played."""

    async def after_the_computers() -> Screen:
        await thinking.let_computers_play(tables, table.row.id)
        return panel(await tables.look(table.row.id), visitor.id, page=page)

    seat = table.seat_of(visitor.id)
    if seat and table.finished:
        result = await shown(table.row).result(tables, table, visitor, page)
        return result or panel(table, visitor.id, page=page)
    waits = seat and seat.turn is None and turns.thinker(table)
    return Reply(panel(table, visitor.id, page=page), after_the_computers if waits else None)


def panel(table: Table, user_id: int, note: str = "", page: str = "") -> Screen:
    """Whatever this person has to do at this table now."""
    seat, game = table.seat_of(user_id), game_of(table)
    if table.state is None:
        waiting = say("This game has not started. It begins when the host presses **Start**.")
        return [
            note or (waiting if table.open else say("This game has not started. It is closed."))
        ]
    if not table.playing:
        return [
            note,
            *game.standings(table.view(seat), names_of(table), page),
            table_parts.footnotes(table),
            *rows(table_parts.afterwards(table)),
        ]
    if seat is None:
        return [
            lines(note or say("You have no seat in this game."), say("You can watch it.")),
            Row([Button(say("Gardens"), Control("show", table.row.id))]),
        ]
    decision = table.decision(seat)
    own = [m.number for m in table.moves if m.seat == seat.number and m.made_by == "player"]
    since = max([*own, seat.joined_after])

    def with_lead(lead: str) -> Screen:
        return game.panel(
            PanelState(
                table.view(seat),
                names_of(table),
                seat.draft,
                seat.queue,
                page,
                since,
                lambda action: Control("do", table.row.id, decision, action),
                lines(note, _absence(table, seat, since), _queue(seat), lead),
                lines(*(f"-# {line}" for line in (_clock(table, seat), _trouble(table)) if line)),
                _extras(table, seat),
            )
        )

    return shown(table.row).panel(table, page, with_lead)


def _absence(table: Table, seat: Seat, since: int) -> str | None:
    if not table.moving(seat):
        return say("⏰ A stand-in is playing for you. Press **I'm back** to take over.")
    covered = {
        m.turn for m in table.moves[since:] if (m.seat, m.made_by) == (seat.number, "stand-in")
    }
    if not covered:
        return None
    return say_plural(
        "⏰ A stand-in played {count} turn for you.",
        "⏰ A stand-in played {count} turns for you.",
        len(covered),
    )


def _queue(seat: Seat) -> str | None:
    if seat.draft:
        return None
    if flags.QUEUE_MISSED.is_set(seat):
        return say("Nothing that you had queued could be played.")
    return say("Your queued pick was made.") if flags.QUEUE_PLAYED.is_set(seat) else None


def _clock(table: Table, seat: Seat) -> str | None:
    if own := shown(table.row).clock_line(table):
        return own
    if seat.deadline:
        return say("Your turn is due {when}.", when=when(seat.deadline))
    if seat.paused_until:
        return say("You are away. Your clock starts {when}.", when=when(seat.paused_until))
    if seat.turn is None and table.awaited:
        return say("Waiting for {names}.", names=listed(named(name_of(s)) for s in table.awaited))
    return None


def _trouble(table: Table) -> str | None:
    if outbox.trouble(table):
        return say(
            "⚠️ I cannot post in {where}. A moderator can unlock it, or let me view, "
            "send and attach there. The game goes on here.",
            where=where(table),
        )
    if table.kind.has_channel and table.row.channel_id is None:
        return say("⚠️ This game's channel is gone. `/garden table` in another one moves it there.")
    return None


def _extras(table: Table, seat: Seat) -> list[Button]:
    table_id = table.row.id
    extras = []
    if not table.moving(seat) or table.away(seat):
        extras.append(Button(say("I'm back"), Control("back", table_id), "primary"))
    if seat.turn is None:
        extras.append(Button(say("Refresh"), Control("play", table_id)))
        extras += table_parts.go_on_buttons(table, shared=False, but=seat)[:1]
    elif table.gives_hints and advisor_of(table):
        extras.append(Button(say("Hint"), Control("hint", table_id)))
    if len(table.seats) > 1:
        extras.append(Button(say("Gardens"), Control("show", table_id)))
    extras += table_parts.end_buttons(table, shared=False)
    extras.append(Button(say("Help"), Control("help", table_id)))
    return extras + shown(table.row).buttons(table)
