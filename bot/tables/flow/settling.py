"""Doing all that is due at a table before it is saved, and saying when more will be."""

from bot.tables.flow import deadlines, lobby, plans, seating, sleep, turns, votes
from bot.tables.mail import outbox
from bot.tables.model.table import Table


def settle(table: Table) -> None:
    """Do all that has fallen due."""
    if table.aside:
        return
    if table.row.status == "lobby":
        lobby.close_if_idle(table)
    seating.follow_breaks(table)
    turns.play_on(table)
    while votes.count(table) or votes.count_offers(table):
        turns.play_on(table)
    seating.warn(table)
    seating.note_changes(table)
    plans.mark_who_may_plan(table)


def alarms(table: Table) -> list[int]:
    """Every time at which it needs attention."""
    times = [time for time, _ in outbox.schedule(table)]
    if table.playing:
        times += [*sleep.alarms(table), *seating.break_alarms(table), *seating.offer_alarms(table)]
        times += [table.now] if turns.thinker(table) else []
        times += (time for seat in table.awaited for time in deadlines.alarms(table, seat))
    elif table.open and not table.aside:
        times.append(lobby.next_alarm(table))
    return times
