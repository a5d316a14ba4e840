"""`/garden settings`, its buttons, and `/garden away`."""

from typing import Any

from bot.features.settings.screens import settings
from bot.features.settings.zones import zone_named
from bot.screens.kinds import where
from bot.screens.parts import Control, Screen
from bot.screens.table_parts import WAYS_OF_TELLING
from bot.tables import outbox
from bot.tables.clock import Clock
from bot.tables.clocks import MOST_WAIT
from bot.tables.quiet import MOST_QUIET_HOURS
from bot.tables.table import DAY, Refusal, Visitor
from bot.tables.tables import Tables
from render.language import listed, say, say_plural

MOST_DAYS_AWAY = 14
_BUTTONS: dict[str, dict[str, Any]] = {
    **{f"notify {notify}": {"notify": notify} for notify in WAYS_OF_TELLING},
    "quiet off": {"quiet_from": 0, "quiet_until": 0},
    "text mode on": {"text_mode": True},
    "text mode off": {"text_mode": False},
    "motion on": {"motion": True},
    "motion off": {"motion": False},
    "round notice on": {"round_notice": True},
    "round notice off": {"round_notice": False},
}


async def change_settings(tables: Tables, visitor: Visitor, **given: Any) -> Screen:
    """Those that are None stay as they are."""
    changes = {name: value for name, value in given.items() if value is not None}
    person = await tables.person(visitor.id)
    if "time_zone" in changes:
        changes["time_zone"] = zone_named(changes["time_zone"])
    if hours := {"quiet_from", "quiet_until"}.intersection(changes):
        if len(hours) == 1 and person.quiet_from == person.quiet_until:
            raise Refusal(say("Quiet hours need both `quiet_from` and `quiet_until`."))
        begins = changes.setdefault("quiet_from", person.quiet_from)
        length = (changes.setdefault("quiet_until", person.quiet_until) - begins) % 24
        if length > MOST_QUIET_HOURS:
            raise Refusal(
                say(
                    "That is {hours} quiet hours, and {most} a day is the most.",
                    hours=length,
                    most=MOST_QUIET_HOURS,
                )
            )
    if changes:
        await tables.change_person(visitor.id, **changes)
    note = say("Saved.") if changes else ""
    return settings(await tables.person(visitor.id), tables.clock(), note)


async def setting_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    if control.value not in _BUTTONS:
        raise Refusal(say("I do not know that setting."))
    return await change_settings(tables, visitor, **_BUTTONS[control.value])


async def away(tables: Tables, visitor: Visitor, days: int, games_wait: bool) -> Screen:
    if not 0 <= days <= MOST_DAYS_AWAY:
        raise Refusal(say("You can be away for up to {most} days.", most=MOST_DAYS_AWAY))
    until = tables.clock() + days * DAY
    await tables.change_person(visitor.id, away_until=until, games_wait=games_wait)
    impatient = []
    for table in await tables.of(visitor.id):
        if table.playing:
            left = MOST_WAIT - Clock.of(table.require_seat(visitor.id)).waited_by(table.now)
            if games_wait and days * DAY > left and not table.alone:
                whole_days = say_plural("{count} day", "{count} days", left // DAY)
                impatient.append(f"{where(table)} ({whole_days})")
            async with tables.change_for(table.row.id, visitor) as table:
                outbox.refresh_table(table)
    if not days:
        return [say("Welcome back. `/garden games` shows where you are needed.")]
    sentences = [say("You are away until {time}.", time=f"<t:{until}:f>")]
    sentences.append(
        say(
            "Your games wait, each for {most} days in all, unless the others vote to go on.",
            most=MOST_DAYS_AWAY,
        )
        if games_wait
        else say("A stand-in plays your turns.")
    )
    if impatient:
        games = listed(impatient[:10])
        sentences.append(say("⚠️ Less than your break is left to wait in {games}.", games=games))
    return [" ".join([*sentences, say("`/garden away 0` brings you back early.")])]
