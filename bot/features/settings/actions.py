"""`/garden settings`, and its buttons."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from bot.chat.visitors import language_of
from bot.features.settings import screens, zones
from bot.features.settings.way_back import leading_back
from bot.runtime.refusal import Refusal
from bot.screens import languages
from bot.screens.parts import Control, Form, Screen, number
from bot.screens.table_parts import WAYS_OF_TELLING
from bot.tables.model.quiet import MOST_QUIET_HOURS
from bot.tables.model.visitor import Visitor
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data.rows import Person
from render.language import reading_in, say

_BUTTONS: dict[str, dict[str, Any]] = {
    "": {},
    **{f"notify {notify}": {"notify": notify} for notify in WAYS_OF_TELLING},
    "quiet off": {"quiet_from": 0, "quiet_until": 0},
    "text mode on": {"text_mode": True},
    "text mode off": {"text_mode": False},
    "motion on": {"motion": True},
    "motion off": {"motion": False},
    "invitations on": {"invitations": True},
    "invitations off": {"invitations": False},
    "round notice on": {"round_notice": True},
    "round notice off": {"round_notice": False},
    **{f"language {key}": {"language": key} for key in languages.names()},
}
_PAGES = {"quiet": screens.quiet_hours, "zone": screens.clocks}
_QUIET = re.compile(r"quiet (1?[0-9]|2[0-3]) (1?[0-9]|2[0-3])")
LONGEST_PLACE = 100


async def change_settings(
    people: People,
    storage: Storage,
    visitor: Visitor,
    table_id: int = 0,
    page: Callable[[Person, int], Screen] = screens.settings,
    **given: Any,
) -> Screen:
    """Those that are None stay as they are."""
    changes = {name: value for name, value in given.items() if value is not None}
    person, now = await people.person(visitor.id), storage.clock()
    meant = []
    if "language" in changes:
        changes["language"] = languages.to_store(changes["language"])
    if "time_zone" in changes:
        meant = await asyncio.to_thread(zones.zones_meant, changes.pop("time_zone"))
        if not meant:
            unknown = f"⚠️ {say('I do not know that time zone.')}"
            return _inner(
                [unknown, *await asyncio.to_thread(screens.clocks, person, now)], table_id
            )
        changes |= {"time_zone": meant[0]} if len(meant) == 1 else {}
    if {"quiet_from", "quiet_until"}.intersection(changes):
        changes |= _quiet_hours(person, changes)
    if changes:
        await people.change(visitor.id, **changes)
    with reading_in(await language_of(people, visitor)):
        if len(meant) > 1:
            return _inner(screens.which_zone(meant, now, others_saved=bool(changes)), table_id)
        # The first page about zones reads them all, which takes a moment.
        screen = await asyncio.to_thread(page, await people.person(visitor.id), now)
        saved = [say("Saved.")] if changes else []
        return leading_back([*saved, *screen], table_id, inner=page is not screens.settings)


def _inner(page: Screen, table_id: int) -> Screen:
    return leading_back(page, table_id, inner=True)


def _quiet_hours(person: Person, changes: dict[str, Any]) -> dict[str, int]:
    hours = {"quiet_from": person.quiet_from, "quiet_until": person.quiet_until}
    if person.quiet_from == person.quiet_until and not hours.keys() <= changes.keys():
        raise Refusal(say("Quiet hours need both `quiet_from` and `quiet_until`."))
    hours = {name: changes.get(name, hour) for name, hour in hours.items()}
    length = (hours["quiet_until"] - hours["quiet_from"]) % 24
    if length > MOST_QUIET_HOURS:
        raise Refusal(
            say(
                "That is {hours} quiet hours, and {most} a day is the most.",
                hours=length,
                most=MOST_QUIET_HOURS,
            )
        )
    return hours


async def setting_pressed(
    people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    change = partial(change_settings, people, storage, visitor, control.table)
    if control.value in _PAGES:
        return await change(_PAGES[control.value])
    if hours := _QUIET.fullmatch(control.value):
        return await change(
            screens.quiet_hours, quiet_from=int(hours[1]), quiet_until=int(hours[2])
        )
    if control.value not in _BUTTONS:
        raise Refusal(say("I do not know that setting."))
    return await change(**_BUTTONS[control.value])


async def clock_pressed(
    people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    page = partial(screens.zones_at, number(control.value))
    return await change_settings(people, storage, visitor, control.table, page)


async def zone_chosen(
    people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    """From a menu, or as typed into the form."""
    return await change_settings(people, storage, visitor, control.table, time_zone=control.value)


async def ask_for_a_place(visitor: Visitor, control: Control) -> Form:
    question = say("Your city, state or country")
    return Form(say("My time zone"), question, Control("zone", control.table), "", LONGEST_PLACE)


async def place_not_asked(
    people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    return await change_settings(people, storage, visitor, control.table, screens.clocks)
