"""The picture that is posted. It is drawn from what a spectator saw, and so gives nothing away."""

import asyncio
import zlib
from dataclasses import dataclass

from bot.chat import faults
from bot.chat.messenger import Messenger, Outgoing
from bot.screens.game import game_of
from bot.screens.names import bold, names_of
from bot.screens.parts import Screen
from bot.screens.posting import GARDEN, RESULT, TIMELAPSE
from bot.screens.table_parts import for_all
from bot.screens.timelapse import timelapse_of
from bot.tables.mail.notices import Subject
from bot.tables.model.table import Table
from bot.tables.service.timers import Outcome
from data import posted_pictures
from render.language import ENGLISH, reading_in, say
from render.picture import Picture


@dataclass(frozen=True)
class Posted(Subject, key="posted picture"):
    moves: int
    what: str
    # Its `picture_key`.
    picture: str


def picture_key(table: Table, seat: int, what: str, moves: int) -> str:
    """A garden is the same picture until it changes, whatever its player is called or reads."""
    if what != GARDEN:
        return what if what == RESULT else f"{what} {seat}"
    with reading_in(ENGLISH):
        garden = game_of(table).garden(table.view_after(moves), [""] * len(table.seats), seat)
    return f"{what} {seat} {zlib.crc32(garden.words.encode()):x}"


def _screen(table: Table, seat: int, posted: Posted) -> Screen:
    game, names, view = game_of(table), names_of(table), table.view_after(posted.moves)
    name = bold(names[seat])
    if posted.what == RESULT:
        pictures = (part for part in game.standings(view, names) if isinstance(part, Picture))
        picture = next(pictures, None) or game.garden(view, names, None)
        return [say("📸 {name} posted the result.", name=name), picture]
    lapse = posted.what == TIMELAPSE
    picture = timelapse_of(table, seat) if lapse else game.showpiece(view, names, seat)
    return [say("📸 {name} posted their garden.", name=name), picture]


async def post_picture(messenger: Messenger, out: Outgoing[Posted]) -> Outcome | None:
    table, seat = out.table, out.table.require_seat(out.person.user_id)
    if table.row.channel_id:
        screen = await asyncio.to_thread(_screen, table, seat.number, out.subject)
        try:
            await messenger.post(out.channel_id, for_all(table, screen), out.nonce)
            return None
        except faults.FAULTS as fault:
            # A picture that came days late would only puzzle.
            if faults.passing(fault):
                raise
    return lambda later: later.also.append(
        posted_pictures.remove(table.row.id, out.subject.picture)
    )
