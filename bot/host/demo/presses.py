"""A seat that plays by itself, through the buttons that a person would press."""

from collections.abc import Iterator
from typing import NamedTuple

import simcord
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.host.demo.world import Person, World
from bot.screens.parts import Control
from bot.tables.model.table import Table
from data.rows import Seat
from engine.rules import Json

# Without a wish, the first of these that is offered, and else the first control of the game.
ONWARD = ("end", "take", "land", "plant", "water", "choose")


class Offer(NamedTuple):
    message: Message
    control: Control
    # The custom_id of an option's menu.
    menu: str | None


def offers(message: Message) -> Iterator[Offer]:
    for part in walk_components(message.components):
        custom_id = part.get("custom_id")
        if custom_id is None or part.get("disabled"):
            continue
        options = [(each["value"], custom_id) for each in part.get("options", ())]
        for text, menu in options or [(custom_id, None)]:
            if control := Control.read(text):
                yield Offer(message, control, menu)


def find(world: World, person: Person, table: Table, verb: str) -> Offer | None:
    """A control of the table's, on the newest message in its channel that has it."""
    for message in reversed(world.messages(table.row.channel_id or 0, person)):
        for offer in offers(message):
            if (offer.control.verb, offer.control.table) == (verb, table.row.id):
                return offer
    return None


async def press(world: World, person: Person, offer: Offer) -> None:
    """The caller holds the world's lock."""
    message, text = simcord.ResponseMessage(world.env, offer.message), str(offer.control)
    actor = person.user if message.channel_id == person.user.dm_channel.id else person.member
    if offer.menu:
        await actor.select(message, [text], custom_id=offer.menu)
    else:
        await actor.click(message, custom_id=text)


def dismiss(world: World, person: Person, channel_id: int) -> None:
    """Close the messages that only this person sees, as they could in Discord."""
    for message in world.messages(channel_id, person):
        if message.is_ephemeral:
            world.env.backend.delete_message(channel_id, message.id)


def next_press(world: World, person: Person, table: Table, seat: Seat) -> Offer | None:
    """The next step of a turn on the open panel, or else the button that opens one."""
    panels = [m for m in world.messages(table.row.channel_id or 0, person) if m.is_ephemeral]
    offered = [
        offer
        for panel in panels[-1:]
        for offer in offers(panel)
        if offer.control.verb == "do" and offer.control.decision == table.decision(seat)
    ]
    wishes = _wishes(table.play.stand_in(table.view(seat), seat.draft)[0])
    for start in ("take", *wishes, *ONWARD, ""):
        for offer in offered:
            if offer.control.value.startswith(start):
                return offer
    return find(world, person, table, "play")


def _wishes(move: Json) -> list[str]:
    """The controls that make the beginner's move, where they can be read off it."""
    match move:
        case {"do": "pick", "source": source, "plant": plant}:
            return [f"choose {source}-{plant}-"]
        case {"do": "tend", "plant": plots, "water": lines}:
            return [
                *(f"land {row}-{column}" for _, (row, column) in move.get("land", ())),
                *(f"plant {row}-{column}" for row, column in plots),
                *(f"water {line}" for line in lines),
            ]
    return []
