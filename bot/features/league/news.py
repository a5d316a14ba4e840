"""What each of a league's players is told, once, through one of their tables."""

from contextlib import suppress
from dataclasses import dataclass

from bot.chat import telling
from bot.chat.messenger import Messenger, Outgoing
from bot.features.league import screens, seasons
from bot.features.league.standings import Standings
from bot.screens.parts import Button
from bot.screens.pushes import time_left
from bot.tables import ending, outbox, posts
from bot.tables.notices import News
from bot.tables.table import Refusal, Table
from bot.tables.tables import Tables
from bot.tables.timers import Outcome
from data import leagues
from data.leagues import Entrant
from render.language import say


@dataclass(frozen=True)
class SeasonNews(News):
    season_id: int

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return True


class SeasonEnding(SeasonNews, key="season ending"):
    pass


class SeasonOver(SeasonNews, key="season over"):
    pass


class SeasonCancelled(SeasonNews, key="season cancelled"):
    pass


async def _owe(
    tables: Tables, entrant: Entrant, table_ids: list[int], news: SeasonNews, mark: str
) -> None:
    """Through the first of these tables at which they still sit."""
    for table_id in table_ids if entrant.last_told != mark else ():
        with suppress(Refusal):
            async with tables.change(table_id) as table:
                if table.seat_of(entrant.user_id):
                    wait = (entrant.division - 1) * seasons.BETWEEN_DIVISIONS
                    outbox.add(table, news, user_id=entrant.user_id, wait=wait)
                    table.also.append(leagues.change_entrant(entrant, last_told=mark))
                    return


async def warn(tables: Tables, standings: Standings) -> None:
    """Again, if the date is moved."""
    season = standings.season
    for entrant in standings.entrants:
        mark = f"ending {season.ends_at}"
        await _owe(tables, entrant, standings.unfinished(entrant), SeasonEnding(season.id), mark)


async def _tell_everybody(tables: Tables, standings: Standings, news: SeasonNews) -> None:
    for entrant in standings.entrants:
        table_ids = [each.table_id for each in standings.games_of(entrant) if each.table_id]
        await _owe(tables, entrant, table_ids, news, news.key)


async def tell_the_result(tables: Tables, standings: Standings) -> None:
    await _tell_everybody(tables, standings, SeasonOver(standings.season.id))


async def end_games(tables: Tables, standings: Standings) -> None:
    """Of a season that is cancelled. Each player hears that once, and not for each game."""
    for table_id, wait in seasons.closing_order(standings):
        with suppress(Refusal):
            async with tables.change(table_id) as table:
                if table.playing:
                    ending.finish(table, "ended")
                    for seat in table.players:
                        posts.saw_the_result(table, seat.user_id or 0, in_dm=False)
                    outbox.hold_back(table, wait)
    await _tell_everybody(tables, standings, SeasonCancelled(standings.season.id))


async def _standings(messenger: Messenger, out: Outgoing[SeasonNews]) -> Standings | None:
    season = await messenger.tables.read(leagues.season, out.subject.season_id)
    return await Standings.of(messenger.tables, season) if season else None


async def season_ending(messenger: Messenger, out: Outgoing[SeasonNews]) -> Outcome | None:
    standings = await _standings(messenger, out)
    if standings is None or standings.season.status != "running":
        return None

    def words() -> str:
        left = time_left(standings.season.ends_at - out.table.now)
        return say("the season ends in {time}, and stand-ins then finish what is left", time=left)

    return await telling.tell(messenger, out, words)


async def season_cancelled(messenger: Messenger, out: Outgoing[SeasonNews]) -> Outcome | None:
    return await telling.tell(
        messenger, out, lambda: say("a moderator has cancelled the season, and its games are ended")
    )


async def season_over(messenger: Messenger, out: Outgoing[SeasonNews]) -> Outcome | None:
    standings = await _standings(messenger, out)
    if standings is None:
        return None
    season, user_id = standings.season, out.person.user_id
    line = next((each for each in standings.every_line if each.entrant.user_id == user_id), None)
    if line is None:
        return None
    later = await messenger.tables.read(leagues.of_server, season.guild_id)
    coming = [each for each in later if (each.previous_id, each.status) == (season.id, "sign-up")]

    def words() -> str:
        placed = say(
            "the season is over, and you are number {place} in division {division}",
            place=line.place,
            division=line.entrant.division,
        )
        return (
            say("{placed}, so confirm if you will play the next", placed=placed)
            if coming
            else placed
        )

    def buttons(shared: bool) -> list[Button]:
        again = [
            Button(say("Play next season"), screens.control(each, "league-join"), "success")
            for each in coming
        ]
        final = Button(say("League standings"), screens.control(season, "division"))
        return [*again, final] if shared else again

    return await telling.tell(messenger, out, words, buttons)
