"""What each of a league's players is told, once. The season owes it, so they need no table."""

from bot.chat import faults, telling
from bot.chat.first_dms import TooSoon
from bot.chat.messenger import Messenger, Outgoing
from bot.features.league import finding, screens, seasons
from bot.features.league.standings import Standings
from bot.runtime.times import DAY
from bot.screens.names import named
from bot.screens.parts import Button, Push, rows
from bot.screens.pushes import time_left
from bot.tables.model.quiet import after_waking
from bot.tables.service.timers import Outcome
from data import leagues
from data.leagues import Entrant, Season
from data.rows import ERASED
from render.language import say

WARNING = 3 * DAY
# The keys of `Entrant.last_told`.
ENDING, WITHDRAWN, OVER, CANCELLED = "ending", "withdrawn", "season over", "season cancelled"


def _date_for(standings: Standings, entrant: Entrant) -> int | None:
    """When stand-ins next finish a game of theirs."""
    return min(filter(None, map(standings.date_of, standings.unfinished(entrant))), default=None)


def _owed(standings: Standings, entrant: Entrant) -> tuple[str, int] | None:
    """What they are to hear next, and from when."""
    season, news = standings.season, None
    wait = max(entrant.division - 1, 0) * seasons.BETWEEN_DIVISIONS
    if not season.going:
        news = OVER if season.status == "finished" else CANCELLED, season.ends_at + wait
    elif entrant.gone:
        news = WITHDRAWN, 0
    elif date := _date_for(standings, entrant):
        news = ENDING, date - WARNING + wait
    told = news and entrant.last_told.startswith(news[0])
    return None if told or entrant.user_id == ERASED else news


async def tell(messenger: Messenger, standings: Standings) -> int | None:
    """Send what is due, and tell when more is. Raises a fault of Discord's that may pass."""
    times, trouble = [], None
    later = await messenger.storage.read(leagues.of_server, standings.season.guild_id)
    coming = [e for e in later if (e.previous_id, e.status) == (standings.season.id, "sign-up")]
    for entrant in standings.entrants:
        if (owed := _owed(standings, entrant)) is None:
            continue
        time = after_waking(
            await messenger.people.person(entrant.user_id), max(owed[1], standings.now)
        )
        if time > standings.now:
            times.append(time)
            continue
        try:
            await _send(messenger, standings, entrant, owed[0], coming)
        except TooSoon as soon:
            times.append(soon.until)
            continue
        except faults.FAULTS as fault:
            if not (faults.hopeless(fault) or faults.forbidden(fault)):
                trouble = fault
                continue
        await messenger.storage.write(leagues.change_entrant(entrant, last_told=owed[0]))
    if trouble:
        raise trouble
    return min(times, default=None)


async def _send(
    messenger: Messenger, standings: Standings, entrant: Entrant, news: str, coming: list[Season]
) -> None:
    season = standings.season

    def push() -> Push:
        buttons = [
            Button(say("Play next season"), screens.control(each, "league-join"), "success")
            for each in coming
        ]
        if news != CANCELLED:
            buttons.append(Button(say("League standings"), screens.control(season, "division")))
        words = _words(standings, entrant, news)
        if coming:
            words = say("{placed}; confirm if you will play the next", placed=words)
        elif news == OVER and season.repeats and season.channel_gone:
            words = say("{placed}; no season follows, as its channel is gone", placed=words)
        league = f"{screens.title(season)} ({named(season.server_name)})"
        return Push(say("{game}: {news}.", game=league, news=words), [*rows(buttons)])

    # A date that is extended is warned of again.
    nonce = f"{season.id:x}{news[-4:]}{entrant.seed:x}d{season.ends_at // DAY:x}"
    person = await messenger.people.person(entrant.user_id)
    async with messenger.patience():
        await telling.tell_of_no_table(messenger, person, finding.venue_of(season), push, nonce)


def _words(standings: Standings, entrant: Entrant, news: str) -> str:
    if news == ENDING:
        left = time_left((_date_for(standings, entrant) or 0) - standings.now)
        return say("the season ends in {time}, and stand-ins then finish what is left", time=left)
    if news == WITHDRAWN:
        return say("you are withdrawn from the season, and have no place in it")
    if news == CANCELLED and standings.called_off:
        return say("the season is called off, with fewer than three players")
    if news == CANCELLED:
        return say("a moderator has cancelled the season, and any games of it are ended")
    if entrant.place is None:
        return say("the season is over, and you have no place as you were withdrawn")
    return say(
        "the season is over, and you are number {place} in division {division}",
        place=entrant.place,
        division=entrant.division,
    )


async def held_up(messenger: Messenger, out: Outgoing[seasons.HeldUp]) -> Outcome | None:
    def words() -> str:
        return say(
            "the season's end date has come, and it waits for this game until you resume or end it "
            "in `/garden-admin tables`"
        )

    return await telling.tell(messenger, out, words)
