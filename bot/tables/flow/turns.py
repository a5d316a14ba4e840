"""Making moves: a player's presses, queued choices, and the stand-in."""

from collections.abc import Iterable

from bot.runtime.refusal import Refusal
from bot.tables.flow import deadlines, ending, plans, seating, sleep
from bot.tables.mail import calls, outbox
from bot.tables.mail.notices import MemberCheck, StandInStays, Summary
from bot.tables.model import clock, flags
from bot.tables.model.table import Table
from bot.tables.play import Step
from data.rows import Maker, Move, Seat
from engine.phrases import phrase
from engine.rules import IllegalMove, Json


def press(table: Table, seat: Seat, decision: str, action: str) -> Step:
    """Take a game control's action. Raises Refusal, having changed nothing."""
    table.require_unpaused()
    if decision != table.decision(seat):
        raise Refusal(
            phrase("That was for an earlier step, so nothing changed. This is how things stand.")
        )
    try:
        step = table.play.step(table.view(seat), seat.draft, seat.queue, action)
        seat.draft, seat.queue, seat.plan_news = step.draft, list(step.queue), []
        flags.IDLE_DRAFT.clear(seat)
        make(table, seat, step.moves, "player")
    except IllegalMove as error:
        raise Refusal(*error.args) from None
    outbox.drop_calls(table, seat)
    return step


def count_hint(table: Table, seat: Seat) -> None:
    if flags.HINTED.set(seat):
        seat.hints += 1
        outbox.refresh_table(table)


def make(table: Table, seat: Seat, moves: Iterable[Json], made_by: Maker) -> None:
    for move in moves:
        round_ = table.progress.round
        assert table.state is not None
        table.state = table.rules.play(table.state, move)
        number = len(table.moves) + 1
        table.moves.append(
            Move(
                number,
                seat.number,
                round_,
                seat.turn or 0,
                seat.turn_began,
                move,
                table.now,
                made_by,
            )
        )
        if table.progress.over:
            ending.finish(table, "finished")
            return
        round_is_over = table.progress.round != round_
        if round_is_over:
            for each in table.seats:
                each.votes, each.asked = [], []
            if not table.alone:
                outbox.owe_summary(table)
        if made_by in ("player", "queue") and table.progress.awaited.get(seat.number) != seat.turn:
            seat.missed, seat.lapsed, seat.offer_from = 0, 0, None
        follow_turns(table)
        if round_is_over:
            plans.open_round(table)


def follow_turns(table: Table) -> None:
    """End and begin turns as the rules have them."""
    awaited = table.progress.awaited
    turn_passed = False
    for seat in table.seats:
        turn = awaited.get(seat.number)
        if turn != seat.turn:
            made_while_waiting = seat.draft if seat.turn is None else {}
            deadlines.end_turn(table, seat)
            if turn is not None:
                if made_while_waiting:
                    seat.draft = table.play.kept_draft(table.view(seat), made_while_waiting)
                    flags.IDLE_DRAFT.set(seat)
                clock.begin_turn(table, seat, turn)
                turn_passed = True
    outbox.refresh_table(table, turn_passed=turn_passed)


def play_on(table: Table) -> None:
    """Make every move that needs no thought, then run the clocks of those who are needed."""
    while table.playing and not sleep.doze(table):
        seating.pass_on_host(table)
        people = [seat for seat in table.awaited if not seat.level]
        if queued := next((seat for seat in table.awaited if seat.queue), None):
            _play_the_plans(table, queued)
        elif covered := next((seat for seat in people if not table.moving(seat)), None):
            _stand_in(table, covered)
        elif late := next((seat for seat in table.awaited if clock.out_of_time(table, seat)), None):
            late.missed += 1
            if table.row.guild_id is not None:
                outbox.add(table, MemberCheck(), user_id=late.user_id)
            if table.absent(late):
                calls.tell(table, late, StandInStays())
            _stand_in(table, late)
        else:
            for seat in people:
                deadlines.run(table, seat)
            return


def _play_the_plans(table: Table, seat: Seat) -> None:
    turn, planned = seat.turn, table.play.from_plans(table.view(seat), seat.queue)
    seat.queue, seat.plan_news = [], list(planned.news)
    if planned.moves or planned.draft:
        seat.draft = planned.draft
        flags.IDLE_DRAFT.clear(seat)
    make(table, seat, planned.moves, "queue")
    if table.playing and seat.turn != turn and not table.alone:
        calls.tell_anew(table, seat, plans.PlanPlayed())


def thinker(table: Table) -> Seat | None:
    """A computer that is awaited."""
    if table.asleep or table.aside or not table.kind.computers_think:
        return None
    return next((seat for seat in table.awaited if seat.level), None)


def play_out(table: Table) -> None:
    """Stand-ins play all that is left. Nobody gets a summary of that."""
    earlier = outbox.find(table, Summary)
    while table.playing:
        _stand_in(table, table.awaited[0])
    for notice in outbox.find(table, Summary):
        if notice not in earlier:
            outbox.done(table, notice)


def _stand_in(table: Table, seat: Seat) -> None:
    seat.lapsed += seat.user_id is not None and not table.away(seat)
    turn = seat.turn
    if flags.IDLE_DRAFT.is_set(seat):
        seat.draft = {}
    while seat.turn == turn:
        moves = table.play.stand_in(table.view(seat), seat.draft)
        seat.draft = {}
        make(table, seat, moves, "stand-in")
