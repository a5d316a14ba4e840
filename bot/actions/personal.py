"""A person's settings, and being away."""

from typing import Any

from bot.actions.zones import zone_named
from bot.screens.panel import place
from bot.screens.parts import Control, Screen
from bot.screens.settings import NOTIFY, settings
from bot.tables import outbox
from bot.tables.clocks import MOST_WAIT
from bot.tables.quiet import MOST_QUIET_HOURS
from bot.tables.table import DAY, Refusal, Visitor
from bot.tables.tables import Tables
from engine.words import counted, listed

MOST_DAYS_AWAY = 14
_BUTTONS: dict[str, dict[str, Any]] = {
    **{f"notify {notify}": {"notify": notify} for notify in NOTIFY},
    "quiet off": {"quiet_from": 0, "quiet_until": 0},
    "text mode on": {"text_mode": True},
    "text mode off": {"text_mode": False},
    "motion on": {"motion": True},
    "motion off": {"motion": False},
}


async def change_settings(tables: Tables, visitor: Visitor, **given: Any) -> Screen:
    """Those that are None stay as they are."""
    changes = {name: value for name, value in given.items() if value is not None}
    person = await tables.person(visitor.id)
    if "time_zone" in changes:
        changes["time_zone"] = zone_named(changes["time_zone"])
    if hours := {"quiet_from", "quiet_until"}.intersection(changes):
        if len(hours) == 1 and person.quiet_from == person.quiet_until:
            raise Refusal("Quiet hours need both `quiet_from` and `quiet_until`.")
        begins = changes.setdefault("quiet_from", person.quiet_from)
        length = (changes.setdefault("quiet_until", person.quiet_until) - begins) % 24
        if length > MOST_QUIET_HOURS:
            raise Refusal(
                f"That is {length} quiet hours, and {MOST_QUIET_HOURS} a day is the most."
            )
    if changes:
        await tables.change_person(visitor.id, **changes)
        visitor.saved = True
    return settings(await tables.person(visitor.id), tables.clock(), "Saved." if changes else "")


async def setting_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    if control.value not in _BUTTONS:
        raise Refusal("I do not know that setting.")
    return await change_settings(tables, visitor, **_BUTTONS[control.value])


async def away(tables: Tables, visitor: Visitor, days: int, games_wait: bool) -> Screen:
    if not 0 <= days <= MOST_DAYS_AWAY:
        raise Refusal(f"You can be away for up to {MOST_DAYS_AWAY} days.")
    until = tables.clock() + days * DAY
    await tables.change_person(visitor.id, away_until=until, games_wait=games_wait)
    visitor.saved = True
    impatient = []
    for table in await tables.of(visitor.id):
        if table.playing:
            seat = table.require_seat(visitor.id)
            used = seat.waited - max((seat.paused_until or 0) - table.now, 0)
            if games_wait and used + days * DAY > MOST_WAIT and not table.alone:
                impatient.append(f"{place(table)} ({counted((MOST_WAIT - used) // DAY, 'day')})")
            async with tables.visit(table.row.id, visitor) as table:
                outbox.refresh_table(table)
    if not days:
        return ["Welcome back. `/garden games` shows where you are needed."]
    plan = (
        f"Your games wait, each for {MOST_DAYS_AWAY} days in all, unless the others vote to go on."
        if games_wait
        else "A stand-in plays your turns."
    )
    if impatient:
        plan += f" ⚠️ Less than your break is left to wait in {listed(impatient[:10])}."
    return [f"You are away until <t:{until}:f>. {plan} `/garden away 0` brings you back early."]
