"""What players do in a league: join, leave, and look."""

from contextlib import suppress

from bot.features.league import finding, news, schedule, screens
from bot.features.league.standings import Standings
from bot.runtime.refusal import Refusal
from bot.screens.parts import (
    Button,
    Control,
    Row,
    Screen,
    number,
    page_buttons,
    page_of,
    rows,
)
from bot.screens.table_parts import way_of_telling
from bot.tables.flow import entry, seating
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from bot.tables.service.storage import Agenda, Storage
from data import leagues, marks
from data.leagues import Entrant, Season
from render.language import say

SEASONS_ON_A_PAGE = 8


async def join(
    opener: Opener,
    people: People,
    agenda: Agenda,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Screen:
    await opener.require_room(visitor.id)
    season = await finding.pressed(storage, visitor, control)
    name = await entry.let_in(visitor, finding.venue_of(season))
    async with finding.locked(storage, season) as standings:
        season, entrants = standings.season, standings.entrants
        if season.status != "sign-up":
            raise Refusal(say("That season has begun. `/garden open` shows any free seats."))
        if standings.entrant(visitor.id):
            raise Refusal(say("You are in this league already."))
        if await storage.read(marks.of, leagues.TAKEN_OFF, season.id, visitor.id, storage.clock()):
            raise Refusal(say("A moderator has taken you off this sign-up, and can let you back."))
        if len(entrants) >= schedule.MOST:
            raise Refusal(say("This league is full: it takes {most}.", most=schedule.MOST))
        seed = max((each.seed + 1 for each in entrants), default=0)
        entrant = Entrant(season.id, seed, visitor.id, name)
        await agenda.hasten(leagues.JOB, season.guild_id, leagues.add(entrant))
    return way_of_telling(await people.person(visitor.id), say("You are in the league."))


async def leave(
    tables: Tables, agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    """Once the season has begun it asks first, and its value then ends in "yes"."""
    async with finding.locked(
        storage, await finding.pressed(storage, visitor, control)
    ) as standings:
        season, entrant = standings.season, standings.entrant(visitor.id)
        if entrant is None or entrant.gone:
            raise Refusal(say("You are not in this league."))
        if season.status == "sign-up":
            await agenda.hasten(leagues.JOB, season.guild_id, leagues.remove(entrant))
            return [say("You have left the league.")]
        finding.require_opened(standings)
        if not control.value.endswith(" yes"):
            yes = screens.control(season, "league-leave", "yes", shared=False)
            return [
                say(
                    "Leave the season? **You will be withdrawn for good**, with no place in its "
                    "table, and give up your seats in its unfinished games."
                ),
                Row(
                    [
                        Button(say("Leave the season"), yes, "danger"),
                        Button(say("Cancel"), Control("cancel")),
                    ]
                ),
            ]
        for table_id in standings.unfinished(entrant):
            with suppress(Refusal):
                async with tables.change(table_id) as table:
                    table.require_playing()
                    seating.abandon(table, table.require_seat(visitor.id))
        gone = leagues.change_entrant(entrant, gone=True, last_told=news.WITHDRAWN)
        await agenda.hasten(leagues.JOB, season.guild_id, gone)
    return [say("You are withdrawn from the season, and have no place in it.")]


async def rules(visitor: Visitor, control: Control) -> Screen:
    return screens.rules()


async def standings(tables: Tables, storage: Storage, visitor: Visitor, game: str | None) -> Screen:
    """Of the season that is being played, or else the last, which leads to any sign-up."""
    every = await finding.shown_to(storage, visitor)
    found = [each for each in every if each.status != "cancelled" and game in (None, each.game)]
    if not found:
        raise Refusal(
            say("There is no such league here. A moderator opens one with `/league new`.")
        )
    running = (each for each in found if each.status == "running")
    finished = (each for each in found if (each.status, each.game) == ("finished", found[0].game))
    return await _shown(tables, storage, visitor, next(running, None) or next(finished, found[0]))


async def standings_pressed(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    return await standings(tables, storage, visitor, None)


async def buttons_at_home(storage: Storage, visitor: Visitor) -> list[Button]:
    """For the season that they play in here, or else one that they could sign up for."""
    open_: list[Button] = []
    for season in await finding.shown_to(storage, visitor) if visitor.guild_id else ():
        entrants = await storage.read(leagues.entrants, season.id) if season.going else []
        look = screens.control(season, "division", shared=False)
        if any(each.user_id == visitor.id and not each.gone for each in entrants):
            return [Button(say("Your league"), look, emoji="🏆")]
        if season.status == "sign-up":
            open_ = [Button(say("Join the league"), look, emoji="🏆")]
    return open_


async def division_pressed(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    season, given = (
        await finding.pressed(storage, visitor, control),
        control.value.partition(" ")[2],
    )
    return await _shown(tables, storage, visitor, season, number(given) if given else None)


async def of_a_table(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    await tables.look(control.table, visitor)
    found = await storage.read(leagues.fixture_at, control.table)
    season = await storage.read(leagues.season, found.season_id if found else 0)
    if not (found and season):
        raise Refusal(say("That game is not part of a league."))
    return await _shown(tables, storage, visitor, season, found.division)


async def _shown(
    tables: Tables, storage: Storage, visitor: Visitor, season: Season, division: int | None = None
) -> Screen:
    found = await Standings.of(storage, season)
    if season.status in ("sign-up", "cancelled"):
        return screens.live(found)
    own = found.entrant(visitor.id)
    division = (own.division if own else 1) if division is None else division
    if division not in found.divisions:
        raise Refusal(say("That season has no such division."))
    every = await finding.shown_to(storage, visitor) if visitor.guild_id else []
    others = [each for each in every if each.going and each.id != season.id]
    return screens.division(found, division, visitor.id, await tables.awaiting(visitor.id), others)


async def history(storage: Storage, visitor: Visitor, control: Control | None = None) -> Screen:
    past = [each for each in await finding.shown_to(storage, visitor) if each.status == "finished"]
    if not past:
        return [say("No season has been finished here yet.")]
    shown, page, pages = page_of(past, number(control.value) if control else 0, SEASONS_ON_A_PAGE)
    return [
        f"### {say('Past seasons')}",
        *[screens.past_season(await Standings.of(storage, each)) for each in shown],
        *rows(page_buttons("seasons", page, pages)),
    ]
