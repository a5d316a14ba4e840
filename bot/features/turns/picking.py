"""`/pick`, and the choices that it offers as one types."""

from bot.features.inbox.actions import listing
from bot.features.turns.actions import do, play, refused
from bot.screens.game import game_of
from bot.screens.kinds import shown
from bot.screens.parts import OPTIONS_IN_A_MENU, Answer, Control
from bot.screens.typed import folded, spellings, words
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.finding import table_here
from bot.tables.service.storage import Storage
from data import tables as stored_tables
from render.language import say

# A full list of choices is shared between so many games. Typing reaches the others.
GAMES_IN_A_LIST = 5


async def _theirs_here(tables: Tables, visitor: Visitor) -> list[Table]:
    here = await tables.in_channel(visitor.channel_id) if visitor.guild_id else None
    return [here] if here and here.playing and here.seat_of(visitor.id) else []


def _within_reach(table: Table, visitor: Visitor) -> bool:
    return table.playing and (visitor.guild_id is None or not table.kind.has_channel)


async def _tables_for_pick(tables: Tables, visitor: Visitor) -> list[Table]:
    """In a server: the channel's game if they are in it, or else their private games."""
    return await _theirs_here(tables, visitor) or [
        table for table in await tables.of(visitor.id) if _within_reach(table, visitor)
    ]


async def _pressing_offers(
    tables: Tables, storage: Storage, visitor: Visitor, typed: str
) -> dict[Control, str]:
    """Of as many games as fill the list, the most pressing first, since each has to be replayed."""
    if here := await _theirs_here(tables, visitor):
        return _offers(here, visitor.id)
    offers: dict[Control, str] = {}
    named = len(await storage.read(stored_tables.open_for, visitor.id)) > 1
    for table_id in await storage.read(stored_tables.with_a_turn, visitor.id):
        table = await tables.look(table_id, even_aside=True)
        if not table.aside and _within_reach(table, visitor):
            more = _offers([table], visitor.id, named=named)
            offers |= {control: more[control] for control in _matching(more, typed)}
        if len(offers) >= OPTIONS_IN_A_MENU and len({c.table for c in offers}) >= GAMES_IN_A_LIST:
            break
    return offers


def _offers(tables: list[Table], user_id: int, *, named: bool = False) -> dict[Control, str]:
    offers = {}
    for table in tables:
        seat = table.require_seat(user_id)
        where = f"{shown(table).label(table)} · " if named or len(tables) > 1 else ""
        for action, label in game_of(table).offers(table.view(seat), seat.draft).items():
            offers[Control("do", table.row.id, table.decision(seat), action)] = where + label
    return offers


def _matching(offers: dict[Control, str], typed: str) -> list[Control]:
    """The offers that hold what was typed as a phrase, or failing that all of its words."""
    whole = folded(" ".join(words(typed)))
    if not whole:
        return [*offers]
    spelled = [
        (control, f" {text} ")
        for control, label in offers.items()
        for text in spellings(" ".join(words(label)))
    ]
    found = (
        [control for control, text in spelled if text == f" {whole} "]
        or [control for control, text in spelled if f" {whole} " in text and " " in whole]
        or [control for control, text in spelled if all(f" {w}" in text for w in whole.split())]
    )
    return [*dict.fromkeys(found)]


async def pick_choices(
    tables: Tables, storage: Storage, visitor: Visitor, typed: str
) -> dict[str, str]:
    """Autocomplete: each value with its label. Tables take turns, so that none is crowded out."""
    offers = await _pressing_offers(tables, storage, visitor, typed)
    found = _matching(offers, typed)
    rank = {c: sum(each.table == c.table for each in found[:i]) for i, c in enumerate(found)}
    kept = set(sorted(found, key=rank.__getitem__)[:OPTIONS_IN_A_MENU])
    return {str(control): offers[control] for control in found if control in kept}


async def pick(tables: Tables, storage: Storage, visitor: Visitor, typed: str | None) -> Answer:
    theirs = await _tables_for_pick(tables, visitor)
    control = Control.read(typed or "")
    if control and any(table.row.id == control.table for table in theirs):
        # Only what is on offer goes through, since anything can be typed here.
        if control in _offers(theirs, visitor.id):
            return await do(tables, storage, visitor, control)
        theirs = [table for table in theirs if table.row.id == control.table]
    offers = _offers(theirs, visitor.id)
    found = _matching(offers, typed) if typed and not control else []
    if len(found) == 1:
        return await do(tables, storage, visitor, found[0])
    if not offers and any(table.require_seat(visitor.id).turn is not None for table in theirs):
        reason = say("You have picked already. Now finish your turn.")
    elif not offers:
        reason = say("It is not your pick.")
    elif found:
        reason = say("That fits several choices. Choose one from the list.")
    else:
        reason = say("That is not on offer. Choose one from the list.")
    if len(theirs) > 1:
        return await listing(tables, theirs, visitor.id, 0, f"⚠️ {reason}" if typed else "")
    table = theirs[0] if theirs else await table_here(tables, visitor)
    table.require_playing()
    table.require_seat(visitor.id)
    if typed is None:
        return await play(tables, storage, visitor, Control("play", table.row.id))
    return await refused(tables, storage, visitor, table.row.id, reason)
