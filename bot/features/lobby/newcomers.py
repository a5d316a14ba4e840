"""Join, with the lessons on offer to somebody whose first lobby it is."""

from bot.features.lobby import actions
from bot.screens.parts import Button, Control, Entry, Screen, room_in
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.storage import Storage
from data import people
from data import tables as stored_tables
from render.language import say

# Its key among a person's tips.
_OFFERED = "lessons offered"


async def join(
    tables: Tables, opener: Opener, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    # A lesson counts too, since whoever has opened one knows of them. A puzzle does not.
    kinds = map(tables.kinds.get, await storage.read(stored_tables.kinds_played, visitor.id))
    played = any(each and (each.returned_to or each.teaches) for each in kinds)
    screen = await actions.join(tables, opener, visitor, control)
    if played:
        return screen
    table = await tables.look(control.table)
    learn = Button(say("Learn"), Control("tutorial", value=table.row.game, shared=True), "success")
    offer: Screen = [*screen, Entry(say("New to this game? A few short lessons teach it."), learn)]
    if _OFFERED in table.people[visitor.id].tips or room_in(offer) < 0:
        return screen
    await storage.write(people.saw_tip(visitor.id, _OFFERED))
    return offer
