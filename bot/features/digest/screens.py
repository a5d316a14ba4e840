"""A week of a club, in one message."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from bot.features.board.screens import Sorted, loaded, new_game_button
from bot.features.club import records
from bot.features.club.judging import SCORE
from bot.games import GAMES
from bot.runtime.refusal import Refusal
from bot.screens import listing
from bot.screens.game import game_of
from bot.screens.names import bold, names_of, told_apart
from bot.screens.parts import Row, Screen, home_button, lines, still
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from data import club as stored
from data import listings
from data.club import Club, Feat, Moment, Week
from render.language import listed, long_date, points, say, say_plural

# So that it fits a phone.
MOST_WINNERS, MOST_RECORDS, MOST_TABLES = 8, 4, 2


async def digest(tables: Tables, storage: Storage, club: Club, since: int, until: int) -> Screen:
    """Empty after a week with no play."""
    week = await storage.read(stored.week, club, since, until)
    if not (week.games or week.played):
        return []
    feats = [each for each in week.feats if each.game in GAMES]
    fallen = (await records.fallen(storage, club, feats))[:MOST_RECORDS]
    monday = long_date(datetime.fromtimestamp(since, UTC).date())
    return [
        lines(f"### 🌿 {say('The week of {date}', date=monday)}", *_winners(week)),
        *await _garden(tables, storage, club, feats, until),
        lines(
            say("🏅 **New records**") if fallen else None,
            *(f"{records.game_words(held[0])} · {records.held_by(held)}" for held, _ in fallen),
        ),
        *await _open_now(tables, storage, club),
        Row([new_game_button(), home_button(shared=True)]),
    ]


def _winners(week: Week) -> list[str]:
    if not week.games:
        return [say("The gardens grew, and no game between friends was finished.")]
    finished = say_plural(
        "{count} game between friends was finished.",
        "{count} games between friends were finished.",
        week.games,
    )
    names = told_apart([name for name, _ in week.winners])
    winners = [
        f"{bold(name)} ×{wins}" if wins > 1 else bold(name)
        for name, (_, wins) in zip(names, week.winners, strict=True)
    ]
    if len(winners) > MOST_WINNERS:
        more = len(winners) - MOST_WINNERS + 1
        winners[MOST_WINNERS - 1 :] = [say_plural("{count} more", "{count} more", more)]
    return [finished, say("🏆 Won by {names}.", names=listed(winners)) if winners else ""]


async def _garden(
    tables: Tables, storage: Storage, club: Club, feats: Sequence[Feat], until: int
) -> Screen:
    """Games score differently, so it is the one that came nearest to its own game's record."""
    bests = {(f.game, f.variant): f for f in reversed(feats) if f.measure == SCORE}
    nearness = {}
    for (game, variant), best in bests.items():
        held = await storage.read(stored.record, club, game, variant, SCORE, Moment(until, 0))
        nearness[best] = best.value / max(1, *(each.value for each in (best, *held))), best.value
    for best in sorted(nearness, key=nearness.__getitem__, reverse=True):
        # Its player may have erased their data meanwhile, or it may be set aside.
        with suppress(Refusal):
            table = await tables.look(best.table_id)
            seat, names = table.require_seat(best.user_id).number, names_of(table)
            words = say(
                "🌸 **Garden of the week:** {name}, with {points}",
                name=bold(names[seat]),
                points=points(best.value),
            )
            picture = game_of(table).garden(table.view(), names, seat)
            return still([lines(words, f"-# {records.game_words(best)}"), picture])
    return []


async def _open_now(tables: Tables, storage: Storage, club: Club) -> Screen:
    every = await storage.read(listings.of_server, club.guild_id or 0)
    here = Sorted.of([e for e in every if (e.parent_id or e.channel_id) in (club.channels or ())])
    joinable = [each for each in (*here.open, *here.short_of_a_player) if not each.invite_only]
    shown = await loaded(tables, joinable[:MOST_TABLES])
    return [lines(f"**{say('Tables now')}**", here.counts()), *map(listing.entry, shown)]
