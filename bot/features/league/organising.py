"""What moderators do with a league: open it, start it, extend it, replace a player, or cancel."""

from bot.features.admin.managing import substitute_for
from bot.features.league import finding, news, schedule, screens, seasons
from bot.features.league.standings import Standings
from bot.features.lobby.opening import new_thread, require_allowed_here
from bot.features.lobby.options import options_of, usual_game
from bot.games import GAMES
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.screens.names import bold
from bot.screens.parts import Button, Control, Row, Screen, lines, number
from bot.tables.flow import moderating, seating
from bot.tables.mail import outbox
from bot.tables.model.clock import PACES, USUAL_PACE
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Location, Opener
from bot.tables.service.people import People
from bot.tables.service.storage import Agenda, Storage
from data import guests, guilds, leagues, marks
from data.database import Statement
from data.leagues import Entrant, Season
from data.rows import Guest
from engine.options import objection
from engine.rules import Json
from render.language import say, say_plural

MOST_WEEKS = 52


async def _place_here(storage: Storage, visitor: Visitor) -> Location:
    if len(visitor.require_moderator()[1].within()) > 1:
        raise Refusal(say("A league belongs in a channel, and this is a thread."))
    await require_allowed_here(storage, visitor)
    try:
        return new_thread(visitor)
    except Refusal as why:
        raise Refusal(say("Each league game needs a thread. {why}", why=why.args[0])) from None


def _rehoused(visitor: Visitor, every: list[Season], game: str, place: Location) -> list[Statement]:
    """A league takes its history along."""
    lost = (each for each in every if each.game == game and finding.homeless(visitor, each))
    return [leagues.move(each, place.parent_id or 0, place.channel_name) for each in lost]


def _offer_to_move(season: Season) -> Screen:
    words = say(
        "The channel of the {season} is gone. I can move the league here.",
        season=screens.title(season),
    )
    here = screens.control(season, "league-move", shared=False)
    return [words, Row([Button(say("Move it here"), here, "success")])]


async def move(
    tables: Tables, agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    place = await _place_here(storage, visitor)
    async with finding.locked(
        storage, await finding.managed(storage, visitor, control)
    ) as standings:
        if not finding.homeless(visitor, standings.season):
            raise Refusal(say("That league has a channel already."))
        every = await storage.read(leagues.of_server, standings.season.guild_id)
        moved = _rehoused(visitor, every, standings.season.game, place)
        await seasons.move(tables, agenda, standings, place, *moved)
    return [say("I am moving the league here, with a new thread for each of its games.")]


async def new(
    opener: Opener,
    agenda: Agenda,
    storage: Storage,
    visitor: Visitor,
    game: str | None,
    options: Json,
    pace: str | None,
    weeks: int | None,
    repeat: bool,
) -> Screen:
    guild_id, _ = visitor.require_moderator()
    place = await _place_here(storage, visitor)
    assert place.parent_id is not None
    for each in await storage.read(leagues.of_server, guild_id):
        if each.going and game in (None, each.game) and finding.homeless(visitor, each):
            return _offer_to_move(each)
    usual = await storage.read(guilds.settings, guild_id)
    game = game or usual_game(usual.game, options)
    options = options_of(game, options)
    if why_not := objection(GAMES[game].options, options, *schedule.TABLES):
        raise Refusal(say("A league has tables of three or four. {why}", why=why_not))
    seconds = PACES[pace or usual.pace or USUAL_PACE] or DAY
    needed = seasons.weeks_needed(game, seconds)
    async with finding.LEAGUES[guild_id]:
        earlier = [e for e in await storage.read(leagues.of_server, guild_id) if e.game == game]
        if any(each.going for each in earlier):
            raise Refusal(
                say("This server has a league of {game} already.", game=GAMES[game].title)
            )
        # One that would have repeated but for its channel goes on with its divisions.
        cut_short = [e for e in earlier[:1] if e.status == "finished" and e.repeats]
        season = Season(
            await opener.new_id(),
            guild_id,
            game,
            1 + sum(each.status == "finished" for each in earlier),
            options,
            seconds,
            weeks or needed,
            repeat,
            place.parent_id,
            place.channel_name,
            place.server_name,
            storage.clock() + seasons.SIGN_UP,
            previous_id=cut_short[0].id if cut_short else None,
            downtime=storage.downtime_of(guild_id),
        )
        moved = _rehoused(visitor, earlier, game, place)
        await agenda.hasten(
            leagues.JOB, guild_id, guilds.note(guild_id), leagues.add(season), *moved
        )
    short = say_plural(
        "⚠️ At this pace such games take about {count} week, so stand-ins may play much of them.",
        "⚠️ At this pace such games take about {count} weeks, so stand-ins may play much of them.",
        needed,
    )
    posting = say(
        "I am posting the sign-up. The season starts in a week, or when you press **Start**."
    )
    return [lines(posting, short if season.weeks < needed else None)]


async def start(agenda: Agenda, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    async with finding.locked(
        storage, await finding.managed(storage, visitor, control)
    ) as standings:
        season = standings.season
        if season.status != "sign-up":
            raise Refusal(say("That season has begun already."))
        if len(standings.entrants) < schedule.FEWEST:
            raise Refusal(say("A league needs three players."))
        await agenda.hasten(leagues.JOB, season.guild_id, *await seasons.start(storage, season))
    return [say("The season has begun. I am opening its games, a division every half minute.")]


async def extend(
    agenda: Agenda, storage: Storage, visitor: Visitor, game: str | None, days: int
) -> Screen:
    """The season, or during the sign-up that."""
    async with finding.locked(storage, await finding.named(storage, visitor, game)) as standings:
        season = standings.season
        signing_up = season.status == "sign-up"
        time = max(season.starts_at if signing_up else season.ends_at, standings.now) + days * DAY
        change = leagues.change_dates(season, **{"starts_at" if signing_up else "ends_at": time})
        await agenda.hasten(
            leagues.JOB, season.guild_id, change, leagues.tell_again(season, news.ENDING)
        )
    if signing_up:
        return [say("The sign-up now lasts until {time}.", time=f"<t:{time}:f>")]
    return [say("The season now ends on {time}.", time=f"<t:{time}:f>")]


async def ask_cancel(storage: Storage, visitor: Visitor, game: str | None) -> Screen:
    season = await finding.named(storage, visitor, game)
    question = say(
        "Cancel the {season}? Its unfinished games are ended, nobody wins it, and no further "
        "season follows. This cannot be undone.",
        season=screens.title(season),
    )
    yes = Button(
        say("Cancel the season"), screens.control(season, "league-cancel", shared=False), "danger"
    )
    return [question, Row([yes, Button(say("Keep it"), Control("cancel"))])]


async def cancel(agenda: Agenda, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    async with finding.locked(
        storage, await finding.managed(storage, visitor, control)
    ) as standings:
        season = standings.season
        await agenda.hasten(
            leagues.JOB,
            season.guild_id,
            leagues.change_dates(season, status="cancelled", ends_at=standings.now),
        )
    return [say("The season is cancelled.")]


async def replace(
    tables: Tables,
    opener: Opener,
    people: People,
    agenda: Agenda,
    storage: Storage,
    visitor: Visitor,
    game: str | None,
    user_id: int,
    substitute_id: int | None,
) -> Screen:
    """They are withdrawn, even if their games are over. With no substitute, seats are freed."""
    async with finding.locked(storage, await finding.named(storage, visitor, game)) as standings:
        season, entrant = standings.season, standings.entrant(user_id)
        mark = leagues.TAKEN_OFF, season.id, user_id
        if entrant and season.status == "sign-up":
            kept_out = marks.add(*mark, storage.clock(), marks.LONGEST)
            await agenda.hasten(leagues.JOB, season.guild_id, leagues.remove(entrant), *kept_out)
        if await storage.read(marks.of, *mark, storage.clock()):
            back = screens.control(season, "league-let-back", user_id, shared=False)
            return [
                say("They are off the sign-up, and cannot join it again unless you let them."),
                Row([Button(say("Let them join again"), back)]),
            ]
        if entrant is None:
            raise Refusal(say("That person is not in this league."))
        finding.require_opened(standings)
        changed = await _replace_in_games(
            tables, opener, people, visitor, standings, entrant, substitute_id
        )
        # Nor may they take a free seat in any of its games.
        shut_out = (
            guests.put(Guest(table_id, user_id, entrant.name, "removed", None, standings.now))
            for table_id in standings.running
        )
        gone = leagues.change_entrant(entrant, gone=True)
        await agenda.hasten(leagues.JOB, season.guild_id, gone, *shut_out)
    seats_now = say_plural("{count} seat is free now.", "{count} seats are free now.", changed)
    if substitute_id:
        seats_now = say_plural(
            "The substitute has {count} seat now, and earns no league points.",
            "The substitute has {count} seats now, and earns no league points.",
            changed,
        )
    withdrawn = say("{name} is withdrawn from the season.", name=bold(entrant.name))
    return [lines(withdrawn, seats_now if changed else None)]


async def let_back(storage: Storage, visitor: Visitor, control: Control) -> Screen:
    season, user_id = (
        await finding.managed(storage, visitor, control),
        control.value.partition(" ")[2],
    )
    await storage.write(marks.remove(leagues.TAKEN_OFF, season.id, number(user_id)))
    return [say("They can join the sign-up again.")]


async def _replace_in_games(
    tables: Tables,
    opener: Opener,
    people: People,
    visitor: Visitor,
    standings: Standings,
    entrant: Entrant,
    new_id: int | None,
) -> int:
    """In each game in which their seat is theirs or, for a substitute, free."""
    numbers = {f.table_id: f.seeds.index(entrant.seed) for f in standings.games_of(entrant)}

    def to_change(table: Table) -> bool:
        holder = table.seats[numbers[table.row.id]].user_id
        return table.playing and (holder == entrant.user_id or bool(new_id and holder is None))

    looked = [await tables.look(each, even_aside=True) for each in standings.unfinished(entrant)]
    games = [*filter(to_change, looked)]
    if new_id and not games:
        raise Refusal(say("That person has no seat in an unfinished game of this season."))
    new = new_id and await substitute_for(opener, people, visitor, games[0], new_id)
    for table in games:
        seat = table.seats[numbers[table.row.id]]
        if new_id and (table.seat_of(new_id) or seating.held_another(table, new_id, seat)):
            raise Refusal(say("That person has held a seat at one of those tables."))
    for each in games:
        async with tables.change(each.row.id) as table:
            seat = table.seats[numbers[table.row.id]]
            if to_change(table) and new:
                moderating.substitute(table, visitor, seat, *new)
            elif to_change(table):
                moderating.free(table, visitor, seat)
            # They hear it once, from the season.
            outbox.cancel(table, moderating.SeatLost, user_id=entrant.user_id)
    return len(games) + await _free_other_seats(tables, visitor, standings, entrant.user_id)


async def _free_other_seats(
    tables: Tables, visitor: Visitor, standings: Standings, user_id: int
) -> int:
    """Those that they have taken as a substitute."""
    theirs = [each for each in await tables.of(user_id) if each.row.id in standings.running]
    for each in theirs:
        async with tables.change(each.row.id) as table:
            moderating.free(table, visitor, table.require_seat(user_id))
    return len(theirs)
