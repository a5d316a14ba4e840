"""A server's records: those that stand, and those that fell."""

import json
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from bot.features.club.judging import MEASURES, SCORE
from bot.games import GAMES
from bot.screens.listing import with_options
from bot.screens.names import bold, told_apart
from bot.screens.parts import lines
from bot.tables.service.storage import Storage
from data import club as stored
from data.club import Club, Feat, Moment
from render.language import listed, say, translated


class Fallen(NamedTuple):
    # Those who now share it, who are of one game.
    holders: list[Feat]
    old: int


def game_words(feat: Feat) -> str:
    return with_options(GAMES[feat.game], json.loads(feat.variant))


def _measure(feat: Feat) -> str:
    return say("Best score") if feat.measure == SCORE else translated(GAMES[feat.game].best)


def held_by(holders: Sequence[Feat]) -> str:
    return say(
        "{measure}: {value}, by {names}",
        measure=_measure(holders[0]),
        value=holders[0].value,
        names=listed(map(bold, told_apart([each.name for each in holders]))),
    )


async def fallen(storage: Storage, club: Club, feats: Sequence[Feat]) -> list[Fallen]:
    """Each record that the highest of these feats broke, scores first. A first game breaks none."""
    found = []
    played = sorted({(each.game, each.variant) for each in feats})
    for measure, (game, variant) in product(MEASURES, played):
        alike = [f for f in feats if (f.measure, f.game, f.variant) == (measure, game, variant)]
        top = min(alike, key=lambda each: (-each.value, each.finished_at, each.table_id))
        before = Moment(top.finished_at, top.table_id)
        old = await storage.read(stored.record, club, game, variant, measure, before)
        if old and old[0].value < top.value:
            holders = [f for f in alike if (f.table_id, f.value) == (top.table_id, top.value)]
            found.append(Fallen(holders, old[0].value))
    return found


def sentence(record: Fallen, names: Sequence[str]) -> str:
    """`names` are its holders', as their table has them."""
    return say(
        "🏅 A new record for {names}! {measure}: {value}, up from {old}.",
        names=listed(map(bold, names)),
        measure=_measure(record.holders[0]),
        value=record.holders[0].value,
        old=record.old,
    )


async def standing(storage: Storage, club: Club, game: str) -> str:
    """Nothing while earlier games, which may hold them, have yet to be judged."""
    assert club.guild_id is not None
    if await storage.read(stored.catching_up, club.guild_id):
        return ""
    told = []
    # The one with no options is "{}", and so sorts last.
    for variant in reversed(await storage.read(stored.variants, club.guild_id, game)):
        held = [await storage.read(stored.record, club, game, variant, each) for each in MEASURES]
        if all(held):
            told.append(say("🏅 **Records:** {game}", game=game_words(held[0][0])))
            told += map(held_by, held)
    return lines(*told)
