"""`/garden settings`, and its buttons."""

import asyncio
from dataclasses import replace
from typing import Any

from bot.chat.visitors import language_of
from bot.features.settings import zones
from bot.features.settings.screens import settings, which_zone
from bot.runtime.refusal import Refusal
from bot.screens import languages
from bot.screens.parts import Control, Menu, Part, Row, Screen
from bot.screens.table_parts import WAYS_OF_TELLING, back_to_game
from bot.tables.model.quiet import MOST_QUIET_HOURS
from bot.tables.model.visitor import Visitor
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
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


async def change_settings(
    people: People, storage: Storage, visitor: Visitor, **given: Any
) -> Screen:
    """Those that are None stay as they are."""
    changes = {name: value for name, value in given.items() if value is not None}
    person = await people.person(visitor.id)
    meant = []
    if "language" in changes:
        changes["language"] = languages.to_store(changes["language"])
    if "time_zone" in changes:
        meant = await asyncio.to_thread(zones.zones_meant, changes.pop("time_zone"))
        changes |= {"time_zone": meant[0]} if len(meant) == 1 else {}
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
        await people.change(visitor.id, **changes)
    with reading_in(await language_of(people, visitor)):
        if len(meant) > 1:
            return which_zone(meant, storage.clock(), others_saved=bool(changes))
        note = say("Saved.") if changes else ""
        return settings(await people.person(visitor.id), storage.clock(), note)


async def setting_pressed(
    people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    if control.value not in _BUTTONS:
        raise Refusal(say("I do not know that setting."))
    screen = await change_settings(people, storage, visitor, **_BUTTONS[control.value])
    if not control.table:
        return screen
    # It stands in a panel's place, so each of its controls keeps the way back.
    with reading_in(await language_of(people, visitor)):
        return [*(_at(control.table, part) for part in screen), Row([back_to_game(control.table)])]


def _at(table_id: int, part: Part) -> Part:
    def moved(choices: Any) -> Any:
        return [replace(each, control=replace(each.control, table=table_id)) for each in choices]

    if isinstance(part, Menu):
        return Menu(part.placeholder, moved(part.options))
    return Row(moved(part.buttons)) if isinstance(part, Row) else part


async def zone_chosen(
    people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    return await change_settings(people, storage, visitor, time_zone=control.value)
