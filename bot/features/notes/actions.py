"""The Note button, and its form."""

from bot.runtime.refusal import Refusal
from bot.screens.names import named, on_one_line
from bot.screens.panel import panel_in_play
from bot.screens.parts import Answer, Control, Form
from bot.tables.flow import seating
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from render.language import say

LONGEST = 300


async def ask(tables: Tables, visitor: Visitor, control: Control) -> Form:
    table = await tables.wake(control.table, visitor)
    table.require_playing()
    return Form(
        say("Your note on this game"),
        say("Only you see it. Empty it to remove it."),
        Control("write-note", table.row.id, shared=control.shared),
        table.require_seat(visitor.id).note,
        LONGEST,
    )


async def not_asked(tables: Tables, visitor: Visitor, control: Control) -> Answer:
    """Say why the form was not shown."""
    await ask(tables, visitor, control)
    raise Refusal(say("Your note did not open. Try again."))


async def write(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Answer:
    text = on_one_line(control.value).strip()
    try:
        async with tables.change_for(control.table, visitor) as table:
            table.require_playing()
            seat = table.require_seat(visitor.id)
            if len(text) > LONGEST:
                raise Refusal(say("A note holds {most} characters.", most=LONGEST))
            seating.write_note(seat, text)
    except Refusal as refusal:
        # What they typed is shown, so that it is not lost.
        raise Refusal(
            say("{reason} You wrote: {text}", reason=refusal.args[0], text=named(text[:1500]))
        ) from None
    note = say("Your note is saved.") if text else say("Your note is removed.")
    return await panel_in_play(tables, storage, table, visitor, note=note)
