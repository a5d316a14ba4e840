"""A player's private panel, with which most features answer."""

from enum import Enum, auto

from bot.runtime import workers
from bot.screens import listing, next_level, rivalry, table_parts
from bot.screens.ending import BREAKDOWN, breakdown_button, ending, notes_under
from bot.screens.footnotes import footnotes, small_print
from bot.screens.game import PanelState, advisor_of, game_of
from bot.screens.kinds import shown, where
from bot.screens.names import bold, named, names_of
from bot.screens.outcome import outcome
from bot.screens.parts import (
    Answer,
    Button,
    Control,
    Reply,
    Row,
    Screen,
    Shown,
    home_button,
    lines,
    rows,
    when,
)
from bot.screens.posting import GARDEN, RESULT, post_buttons
from bot.screens.terms import changes, how_it_starts, start_button, stay_button
from bot.screens.tips import Tips
from bot.tables.flow import entry, lobby, terms, turns
from bot.tables.mail import outbox, threads
from bot.tables.model.seats import SeatState, may_come_back, state_of
from bot.tables.model.table import SERVER_LOST, Table
from bot.tables.model.visitor import Visitor
from bot.tables.service import thinking
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from data.club import Rivalry
from data.rows import Seat
from render.language import capitalised, listed, say, say_plural, translated


class Press(Enum):
    """What the press that is being answered has done in the game."""

    NONE = auto()
    TOOK_A_STEP = auto()
    ENDED_A_TURN = auto()


async def panel_in_play(
    tables: Tables,
    storage: Storage,
    table: Table,
    visitor: Visitor,
    page: str = "",
    *,
    note: str = "",
    after: Press = Press.NONE,
) -> Answer:
    """The panel with its way to the next game, shown again once any computer has played."""

    async def drawn(table: Table) -> Screen:
        seat, waiting, to_plan = table.seat_of(visitor.id), 0, 0
        if seat and not seat.draft and (seat.turn is None or after is Press.ENDED_A_TURN):
            waiting = sum(each != table.row.id for each in await tables.awaiting(visitor.id))
            to_plan = 0 if waiting else len(await tables.to_plan(visitor.id, table.row.id))
        return panel(
            table,
            visitor.id,
            note,
            page,
            waiting=waiting,
            to_plan=to_plan,
            after=after,
            rivals=await rivalry.own_rivalry(storage, table, visitor.id),
        )

    async def after_the_computers() -> Screen:
        await thinking.let_computers_play(tables, table.row.id)
        return await drawn(await tables.look(table.row.id))

    seat = table.seat_of(visitor.id)
    if seat and not (table.open or table.aside) and (sequel := shown(table).sequel(tables, table)):
        return Reply(await drawn(table), sequel)
    if seat and not table.open:
        return await shown(table).result(storage, table, visitor, page) or await drawn(table)
    # If they will take long, the panel catches up as it does after a person's move.
    thinking_on = seat and seat.turn is None and turns.thinker(table) and not workers.swamped()
    return Reply(await drawn(table), after_the_computers if thinking_on else None)


def panel(
    table: Table,
    user_id: int,
    note: str = "",
    page: str = "",
    *,
    waiting: int = 0,
    to_plan: int = 0,
    after: Press = Press.NONE,
    rivals: Rivalry | None = None,
) -> Screen:
    """Whatever this person has to do at this table now. The counts are of their other games."""
    seat, onward = table.seat_of(user_id), table_parts.next_game_buttons(table, waiting, to_plan)
    mark = Shown(table.row.id, result=not table.open)
    if table.aside and table.open:
        end = Button(say("End the game"), Control("ask-end", table.row.id), "danger")
        screen: Screen = [lines(note, f"⚠️ {translated(table.aside)}"), Row([end])]
    elif table.state is None:
        screen = _lobby(table, user_id, note)
    elif not table.playing:
        own = shown(table).closed(table, just_now=after is not Press.NONE)
        screen = own or _result(table, user_id, note, page, onward, rivals)
    elif seat is None:
        screen = _watching(table, user_id, note)
    else:
        own_note = f"-# 📝 {named(seat.note)}" if seat.note and after is Press.NONE else None
        tips, news = Tips(table, seat), tuple(seat.plan_news)
        # The page on which a turn ends only shows how it went.
        waits = seat.turn is None and not seat.draft and (not page or after is Press.ENDED_A_TURN)
        onward += [Button(say("Refresh"), Control("play", table.row.id))] if waits else []
        screen = _playing(table, seat, lines(note, own_note), page, onward, tips)
        wait = waiting_for(table, seat) if waits else ""
        mark = Shown(table.row.id, plan_news=news, tip=tips.chosen, waiting_for=wait)
    return [*table_parts.titled(table, screen), *([mark] if seat else [])]


def waiting_for(table: Table, seat: Seat) -> str:
    """It changes as the seat's turn comes or is played, and as a round or the game ends."""
    round_ = table.progress.round if table.playing and not table.aside else None
    return f"{round_} {seat.turn} {table.decision(seat)}"


def _watching(table: Table, user_id: int, note: str) -> Screen:
    free = listing.take_buttons(table)[:4] if entry.admits(table, user_id) else []
    can = say("You can watch it, or take a free seat.") if free else say("You can watch it.")
    text = [note or say("You have no seat in this game."), can]
    if not free and any(table.absent(seat) for seat in table.players):
        text.append(
            say(
                "-# A stand-in plays for somebody here. A moderator, or in time the players, "
                "can free that seat for a substitute."
            )
        )
    return [lines(*text), Row([*free, Button(say("Gardens"), Control("show", table.row.id))])]


def _lobby(table: Table, user_id: int, note: str) -> Screen:
    table_id = table.row.id
    if not table.open:
        return [lines(note, f"{capitalised(outcome(table, user_id))}.")]
    text = [note, say("In the lobby: {names}.", names=listed(map(bold, names_of(table))))]
    seat, first = table.seat_of(user_id), []
    offer = f"-# {listing.game_words(table)} · {listing.pace_words(table.row.pace)}"
    text += [changes(table, [seat]) if seat else offer, how_it_starts(table, user_id)]
    if seat in terms.undecided(table):
        leave = Button(say("Leave"), Control("leave-lobby", table_id))
        first = [stay_button(table, shared=False), leave]
    elif user_id == table.row.host_id:
        settings = Button(say("Settings"), Control("lobby-settings", table_id))
        first = [start_button(table, shared=False), settings]
    elif not seat and entry.admits(table, user_id):
        first = [listing.join_button(table, shared=False)]
    again = say("Keep it open") if lobby.closing(table) else say("Refresh")
    refresh = [Button(again, Control("play", table_id))] if seat else []
    return [lines(*text), *rows([*first, *refresh])]


def _standings(table: Table, seat: Seat | None, page: str, own: str, notes: list[str]) -> Screen:
    game, names = game_of(table), names_of(table)
    if page == BREAKDOWN:
        return [*game.standings(table.view(seat), names), lines(own, small_print(notes))]
    text, podium = ending(table, {})
    # The press that ends a game still shows what it did in the garden.
    garden = [game.showpiece(table.view(), names, seat.number)] if seat and page else []
    return [*garden, text, podium, lines(own, notes_under(lines(text, own), notes))]


def _result(
    table: Table, user_id: int, note: str, page: str, onward: list[Button], rivals: Rivalry | None
) -> Screen:
    seat, own = table.seat_of(user_id), ""
    if len(table.seats) > 1 and any(each.user_id == user_id for each in table.stored.results):
        own = f"{capitalised(outcome(table, user_id))}."
    # Without a channel there is no last message to carry the record.
    homeless = table.kind.has_channel and table.row.channel_id is None
    *again, home = table_parts.afterwards(table, seated=seat is not None, on_a_panel=True)
    more = [breakdown_button(table), *post_buttons(table, seat, RESULT)]
    notes = [rivalry.sentence(rivals) if rivals else "", *footnotes(table)]
    return [
        note,
        *_standings(table, seat, page, own, notes),
        table_parts.record_file(table) if homeless else "",
        *next_level.offer(table, seat),
        *rows([*onward, *again, *(more if page != BREAKDOWN else ()), home]),
    ]


def _playing(
    table: Table, seat: Seat, note: str, page: str, onward: list[Button], tips: Tips
) -> Screen:
    decision = table.decision(seat)
    own = [m.number for m in table.moves if m.seat == seat.number and m.made_by == "player"]
    since = max([*own, seat.joined_after])

    foot = _clock(table, seat), _others(table, seat), _trouble(table)
    lead = note, _absence(table, seat, since), _plans(table, seat), shown(table).lead(table)
    return game_of(table).panel(
        PanelState(
            table.view(seat),
            names_of(table),
            seat.draft,
            seat.queue,
            page,
            since,
            lambda action: Control("do", table.row.id, decision, action),
            lines(*lead),
            lines(*(f"-# {line}" for line in foot if line)),
            [*onward, *_extras(table, seat)],
            tips.choose,
            table.kind.recaps,
            table.kind.blind,
        )
    )


def _absence(table: Table, seat: Seat, since: int) -> str | None:
    if table.row.paused:
        return say("⏸️ A moderator has paused this game, so nobody can move.")
    if table.halted:
        return f"⏸️ {translated(SERVER_LOST)}"
    if state_of(table, seat) is SeatState.COVERED:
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


def _plans(table: Table, seat: Seat) -> str | None:
    if not seat.plan_news:
        return None
    return game_of(table).plan_news(table.view(seat), seat.plan_news, names_of(table))


def _clock(table: Table, seat: Seat) -> str | None:
    if own := shown(table).clock_line(table):
        return own
    if seat.deadline:
        return say("Your turn is due {when}.", when=when(seat.deadline))
    if seat.paused_until:
        return say("You are away. Your clock starts {when}.", when=when(seat.paused_until))
    return None


def _others(table: Table, seat: Seat) -> str | None:
    """On one's own turn, only those who are away are worth the line."""
    others = [each for each in table.awaited if each is not seat]
    others = [each for each in others if seat.turn is None or table.away(each)]
    names = listed(table_parts.awaited_name(table, each) for each in others)
    return say("Waiting for {names}.", names=names) if others else None


def _trouble(table: Table) -> str | None:
    if threads.awaited(table):
        return say("This game has no thread yet, and goes on here.")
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
    if may_come_back(table, seat):
        extras.append(Button(say("I'm back"), Control("back", table_id), "primary"))
    if seat.turn is None:
        extras += table_parts.go_on_buttons(table, shared=False, but=seat)[:1]
        extras += table_parts.offer_buttons(table, shared=False, but=seat)[:1]
    elif table.gives_hints and advisor_of(table):
        extras.append(Button(say("Hint"), Control("hint", table_id)))
    if len(table.seats) > 1:
        extras.append(Button(say("Gardens"), Control("show", table_id)))
    if not seat.draft and game_of(table).shows_revealed(table.view(seat)):
        extras += post_buttons(table, seat, GARDEN)
    if table.kind.returned_to:
        extras.append(Button(say("Log"), Control("log", table_id)))
        extras.append(Button(say("Note"), Control("note", table_id)))
    vote = table_parts.end_buttons(table, shared=False)
    extras += [*vote, *shown(table).buttons(table), Button(say("Help"), Control("help", table_id))]
    extras.append(Button(say("Settings"), Control("set", table_id)))
    if table.kind.has_channel:
        extras.append(Button(say("Take a break"), Control("break", table_id)))
        if len(table.seats) > 1:
            extras.append(Button(say("Leave the game"), Control("ask-leave", table_id)))
        if not vote and not table.kind.moderators_only:
            extras.append(Button(say("End the game"), Control("ask-end", table_id)))
    return [*extras, home_button()]
