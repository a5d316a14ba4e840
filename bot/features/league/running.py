"""The job that runs a server's leagues. It reads what is left to do, so a crash repeats nothing."""

import logging
import zlib
from contextlib import suppress
from dataclasses import replace

from bot.chat import faults
from bot.chat.messenger import Messenger
from bot.features.league import finding, news, screens, seasons
from bot.features.league.standings import Standings, with_lost_time
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY, HOUR
from bot.tables.service.access import Tables
from bot.tables.service.jobs import TryLater
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from bot.tables.service.servers import Event
from bot.tables.service.storage import Agenda, Storage
from data import guilds, jobs, leagues, marks
from data.leagues import Season
from render.language import reading_in

log = logging.getLogger(__name__)


async def server_changed(
    agenda: Agenda, storage: Storage, guild_id: int, event: Event = "changed"
) -> None:
    if await storage.read(jobs.exists, leagues.JOB, guild_id):
        await agenda.hasten(leagues.JOB, guild_id)


async def member_lost(agenda: Agenda, storage: Storage, guild_id: int, user_id: int) -> None:
    await storage.write(leagues.withdraw(guild_id, user_id, news.WITHDRAWN))
    await server_changed(agenda, storage, guild_id)


async def run(messenger: Messenger, guild_id: int) -> int | None:
    for season in await _unsettled(messenger.storage, guild_id):
        if (name := messenger.name_of(guild_id)) not in ("", season.server_name):
            await messenger.storage.write(leagues.change(season, server_name=name))
        await _look_for_leavers(messenger, await Standings.of(messenger.storage, season))
    async with finding.LEAGUES[guild_id]:
        removed = (await messenger.storage.read(guilds.settings, guild_id)).removed_at is not None
        for stored in await _unsettled(messenger.storage, guild_id):
            season = await _give_back_lost_time(messenger.storage, stored, removed=removed)
            if not removed:
                with reading_in(await messenger.language_in(guild_id)):
                    await _advance(
                        messenger.tables,
                        messenger.opener,
                        messenger.people,
                        messenger.storage,
                        await Standings.of(messenger.storage, season),
                    )
    if removed:
        return messenger.storage.clock() + DAY
    # Discord may be slow, and no press waits for it.
    times, trouble = [], None
    for season in await _unsettled(messenger.storage, guild_id):
        standings = await Standings.of(messenger.storage, season)
        times.append(_next_step(standings))
        try:
            times.append(await _speak(messenger, standings))
        except faults.FAULTS as fault:
            trouble = fault
    time = min(filter(None, times), default=None)
    if trouble:
        raise TryLater(trouble, by=time)
    return time


async def _unsettled(storage: Storage, guild_id: int) -> list[Season]:
    """Oldest first, so that a podium comes before the next sign-up."""
    every = await storage.read(leagues.of_server, guild_id)
    return [each for each in reversed(every) if not each.settled]


async def _look_for_leavers(messenger: Messenger, standings: Standings) -> None:
    """Before a division is seated, and before the end. Whoever left the server is withdrawn."""
    season, unopened, now = standings.season, standings.unopened, standings.now
    dates = (season.ends_at, *map(standings.date_of, standings.running))
    due = now >= season.opens_at if unopened else all(date and date <= now for date in dates)
    for each in standings.entrants if season.status == "running" and due else ():
        if not each.gone and (not unopened or each.division == unopened[0].division):
            with suppress(*faults.FAULTS):
                async with messenger.patience():
                    await messenger.member(finding.venue_of(season), each.user_id)


async def _give_back_lost_time(storage: Storage, stored: Season, *, removed: bool) -> Season:
    season = with_lost_time(storage, stored)
    if season.going:
        season = replace(season, lost_since=storage.clock() if removed else None)
    if season != stored:
        await storage.write(leagues.change_dates(season))
    return season


async def _advance(
    tables: Tables, opener: Opener, people: People, storage: Storage, standings: Standings
) -> None:
    season, now = standings.season, standings.now
    if season.status == "sign-up" and now >= season.starts_at:
        await storage.write(*await seasons.start(storage, season))
    elif season.status == "cancelled":
        await seasons.end_games(tables, standings)
    elif season.status == "running" and standings.unopened:
        if now >= season.opens_at:
            await seasons.open_division(opener, people, storage, standings)
    elif season.status == "running" and now >= season.ends_at:
        await seasons.finish(tables, opener, storage, standings)


def _next_step(standings: Standings) -> int | None:
    """It also runs each hour, since nothing tells it of every downtime."""
    season, now = standings.season, standings.now
    if not season.going:
        return None
    if season.status == "sign-up":
        return min(season.starts_at, now + HOUR)
    if standings.unopened or now < season.opens_at:
        return season.opens_at or now
    dates = [*map(standings.date_of, standings.running)]
    if now < season.ends_at or not dates:
        dates.append(season.ends_at)
    return min([now + HOUR, *filter(None, dates)])


async def _speak(messenger: Messenger, standings: Standings) -> int | None:
    """Tell when there is more to say. Raises a fault of Discord's that may pass."""
    season, now = standings.season, standings.now
    try:
        posted = await _post(messenger, standings)
    finally:
        time = await news.tell(messenger, standings)
    # Somebody may yet let the bot post its podium.
    if not posted and season.status == "finished" and now < season.ends_at + seasons.WEEK:
        return min(time or now + DAY, now + DAY)
    if time is None and not season.going:
        settled = leagues.change(season, settled=True)
        await messenger.storage.write(settled, marks.remove_scope(season.id))
    return time


async def _post(messenger: Messenger, standings: Standings) -> bool:
    """Tell whether nothing is left to post."""
    season = standings.season
    if season.channel_gone:
        return True
    try:
        async with messenger.patience():
            with reading_in(await messenger.language_in(season.guild_id)):
                await _keep_live(messenger, standings)
                if season.status == "finished" and not season.announced:
                    await _post_podium(messenger, standings)
    except faults.FAULTS as fault:
        if faults.passing(fault):
            raise
        log.warning("Server %s: could not post of its league: %r", season.guild_id, fault)
        if faults.code(fault) == faults.UNKNOWN_CHANNEL:
            await messenger.storage.write(leagues.lose_channel(season))
        return False
    return True


async def _keep_live(messenger: Messenger, standings: Standings) -> None:
    season, now = standings.season, standings.now
    screen = screens.live(standings)
    # Once all the threads' lines are there, it moves below them.
    below = season.status != "sign-up" and not standings.unopened and now >= season.opens_at
    # It is edited each day in case it was deleted, and at once if its channel seems to be.
    cached = messenger.server_of(season.channel_id) is not None
    shown = f"{int(below)} {now // DAY} {zlib.crc32(repr((screen, cached)).encode()):x}"
    if shown != season.shown:
        buried = below and season.shown.startswith("0") and bool(standings.fixtures)
        live = await messenger.keep_live(
            season.channel_id, season.message_id, screen, f"{season.id:x}l", buried=buried
        )
        await messenger.storage.write(leagues.change(season, message_id=live, shown=shown))


async def _post_podium(messenger: Messenger, standings: Standings) -> None:
    season, best = standings.season, None
    if champion := standings.champion:
        game = max(standings.earned_by(champion.entrant), key=lambda each: each.score)
        with suppress(Refusal):
            best = await messenger.tables.look(game.table_id), game.seat
    await messenger.post(season.channel_id, screens.podium(standings, best), f"{season.id:x}p")
    await messenger.storage.write(leagues.change(season, announced=True))
