"""What a table's channel is told of its club."""

from typing import NamedTuple

from bot.chat.messenger import Messenger
from bot.features.club import records, rivalries
from bot.screens.game import game_of
from bot.screens.names import names_of
from bot.tables.model.table import Table
from data import club as stored
from data import results
from data.club import Club, Moment
from render.ending import Rosette
from render.language import translated


class Honours(NamedTuple):
    # At most a record and a rivalry.
    sentences: list[str]
    # By seat, those that its player has won for the first time.
    rosettes: dict[int, list[Rosette]]


def club_in(messenger: Messenger, guild_id: int, channel_id: int | None) -> Club:
    """The games that may be spoken of in a channel, or in any of its public threads."""
    return Club(guild_id, messenger.open_channels(guild_id) | {channel_id or 0})


def _club_of(messenger: Messenger, table: Table) -> Club:
    row = table.row
    if row.guild_id is None:
        return Club(None)
    return club_in(messenger, row.guild_id, row.parent_id or row.channel_id)


async def honours(messenger: Messenger, table: Table) -> Honours:
    """As they stood when the game finished, however late it is told."""
    row, storage = table.row, messenger.storage
    if not table.finished or row.finished_at is None:
        return Honours([], {})
    club, names = _club_of(messenger, table), names_of(table)
    people = {seat.user_id or 0: names[seat.number] for seat in table.players}
    sentences, won = [], set[tuple[int, str]]()
    # Until the earlier games are judged, nothing is known to be new.
    if not await storage.read(stored.catching_up, row.guild_id):
        won = await storage.read(stored.first_rosettes, club, Moment(row.finished_at, row.id))
        feats = [f for f in await storage.read(stored.feats_at, row.id) if f.user_id in people]
        for record in (await records.fallen(storage, club, feats))[:1]:
            sentences.append(records.sentence(record, [people[f.user_id] for f in record.holders]))
    placed = {s.user_id or 0: names[s.number] for s in table.players if not s.changed_hands}
    after = Moment(row.finished_at, row.id + 1)
    # After one game it would only repeat the result.
    if rivalry := await rivalries.longest(storage, club, row.game, placed, least=2, before=after):
        sentences.append(rivalry)
    every = game_of(table).rosettes
    rosettes = {
        seat.number: [
            (r.sprite, translated(r.title)) for r in every if (seat.user_id, r.key) in won
        ]
        for seat in table.players
    }
    return Honours(sentences, rosettes)


async def before_a_rematch(messenger: Messenger, table: Table) -> str:
    """Among those of the old game who are in its lobby, or are still invited."""
    row = table.row
    if row.status != "lobby" or row.rematch_of is None:
        return ""
    names = names_of(table)
    people = {each.user_id: each.name for each in table.stored.guests if each.status == "invited"}
    people |= {seat.user_id or 0: names[seat.number] for seat in table.players}
    again = {
        user_id: name
        for user_id, name in people.items()
        if await messenger.storage.read(results.played_in, row.rematch_of, user_id)
    }
    return await rivalries.longest(messenger.storage, _club_of(messenger, table), row.game, again)
