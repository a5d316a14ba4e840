"""Turns that were planned while waiting."""

from bot.tables.mail import calls
from bot.tables.mail.notices import News
from bot.tables.model.table import Table


class PlanPlayed(News, key="plan played"):
    """In place of a call."""

    silent = dropped_by_a_press = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        seat = table.seat_of(user_id)
        return table.playing and seat is not None and bool(seat.plan_news) and seat.turn is None


class RoundOpens(News, key="round opens"):
    silent = dropped_by_a_press = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        seat = table.seat_of(user_id)
        return seat is not None and seat.may_plan


def open_round(table: Table) -> None:
    for seat in table.players:
        if table.person(seat).round_notice:
            calls.tell_anew(table, seat, RoundOpens())


def mark_who_may_plan(table: Table) -> None:
    running = table.playing and not table.asleep and not table.alone
    for seat in table.seats:
        waiting = running and seat.turn is None and table.moving(seat)
        seat.may_plan = waiting and table.play.could_plan(table.view(seat), seat.queue)


def saw_the_news(table: Table, user_id: int, news: tuple[str, ...]) -> None:
    seat = table.seat_of(user_id)
    if seat and tuple(seat.plan_news) == news:
        seat.plan_news = []
