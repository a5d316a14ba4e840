"""The job that runs a server's leagues. It reads what is left to do, so a crash repeats nothing."""

import logging
import zlib
from contextlib import suppress

from bot.chat import faults
from bot.chat.messenger import Messenger
from bot.features.league import news, screens, seasons
from bot.features.league.standings import Standings
from bot.tables.table import DAY, MINUTE, Refusal
from bot.tables.tables import Tables
from data import guilds, leagues, marks
from data.leagues import Season
from render.language import reading_in

log = logging.getLogger(__name__)

WARNING = 3 * DAY


async def run(messenger: Messenger, guild_id: int) -> int | None:
    tables = messenger.tables
    async with tables.alone_with_leagues(guild_id):
        for season in await _unsettled(tables, guild_id):
            with reading_in(await messenger.language_in(guild_id)):
                await _advance(tables, season)
    # Discord may be slow, and no press waits for it.
    times = []
    for season in await _unsettled(tables, guild_id):
        standings = await Standings.of(tables, season)
        await _tell(tables, standings)
        times += [await _post(messenger, standings), _next_step(standings, tables.clock())]
    return min(filter(None, times), default=None)


async def _unsettled(tables: Tables, guild_id: int) -> list[Season]:
    """Oldest first, so that a podium comes before the next sign-up."""
    return [each for each in await tables.read(leagues.of_server, guild_id) if not each.settled][
        ::-1
    ]


async def _advance(tables: Tables, season: Season) -> None:
    now = tables.clock()
    if season.status == "sign-up" and now >= season.starts_at:
        if (await tables.read(guilds.settings, season.guild_id)).removed_at:
            await tables.write(leagues.change(season, status="cancelled"))
        else:
            await tables.write(*await seasons.start(tables, season))
    elif season.status == "running":
        standings = await Standings.of(tables, season)
        if standings.unopened and now >= season.opens_at:
            await seasons.open_division(tables, standings)
        elif not standings.unopened and now >= season.ends_at:
            await seasons.finish(tables, standings)


def _next_step(standings: Standings, now: int) -> int | None:
    season = standings.season
    if season.status == "sign-up":
        return min(season.starts_at, now + DAY)
    if season.status != "running":
        return None
    if standings.unopened or now < season.opens_at:
        return season.opens_at or now
    warning = season.ends_at - WARNING
    # Each day too, in case its message has been deleted.
    return min(warning if now < warning else season.ends_at, now + DAY)


async def _tell(tables: Tables, standings: Standings) -> None:
    season = standings.season
    if season.status == "running" and tables.clock() >= season.ends_at - WARNING:
        await news.warn(tables, standings)
    elif season.status == "finished":
        await news.tell_the_result(tables, standings)
    elif season.status == "cancelled":
        await news.end_games(tables, standings)


async def _post(messenger: Messenger, standings: Standings) -> int | None:
    """Tell when to try again, if that is needed."""
    tables, season = messenger.tables, standings.season
    try:
        async with messenger.patience():
            with reading_in(await messenger.language_in(season.guild_id)):
                await _keep_live(messenger, standings)
                if season.status == "finished" and not season.announced:
                    await _post_podium(messenger, standings)
    except faults.FAULTS as fault:
        log.warning("Server %s: could not post of its league: %r", season.guild_id, fault)
        if faults.passing(fault):
            return tables.clock() + MINUTE
        if season.status == "finished" and tables.clock() < season.ends_at + seasons.WEEK:
            # Somebody may yet let the bot post its podium.
            return tables.clock() + DAY
    if season.status in ("finished", "cancelled"):
        await tables.write(leagues.change(season, settled=True), marks.remove_scope(season.id))
    return None


async def _keep_live(messenger: Messenger, standings: Standings) -> None:
    season, now = standings.season, messenger.tables.clock()
    screen = screens.live(standings)
    # Once all the threads' lines are there, it moves below them.
    below = season.status != "sign-up" and not standings.unopened and now >= season.opens_at
    shown = f"{int(below)} {now // DAY} {zlib.crc32(repr(screen).encode()):x}"
    if shown != season.shown:
        buried = below and season.shown.startswith("0") and bool(standings.fixtures)
        live = await messenger.keep_live(
            season.channel_id, season.message_id, screen, f"{season.id:x}l", buried=buried
        )
        await messenger.tables.write(leagues.change(season, message_id=live, shown=shown))


async def _post_podium(messenger: Messenger, standings: Standings) -> None:
    tables, season, best = messenger.tables, standings.season, None
    if champion := standings.champion:
        game = max(standings.earned_by(champion.entrant), key=lambda each: each.score)
        with suppress(Refusal):
            best = await tables.look(game.table_id), game.seat
    await messenger.post(season.channel_id, screens.podium(standings, best), f"{season.id:x}p")
    await tables.write(leagues.change(season, announced=True))
