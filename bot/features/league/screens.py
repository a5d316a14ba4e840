"""A season's live message, its divisions, its podium, and the list of seasons."""

from collections.abc import Sequence

from bot.features.league import schedule
from bot.features.league.standings import Line, Standings
from bot.games import GAMES
from bot.screens.game import game_of
from bot.screens.listing import pace_words
from bot.screens.names import bold, named, names_of, told_apart
from bot.screens.parts import Button, Control, Entry, Menu, Option, Row, Screen, lines, rows, when
from bot.tables.model.table import Table
from data.leagues import Fixture, Season
from data.rows import ERASED
from engine.options import choice_words
from render.language import decimal, listed, points, say, say_plural, translated
from render.league import Standing, division_card, podium_card


def control(season: Season, verb: str, value: object = "", *, shared: bool = True) -> Control:
    return Control(verb, value=f"{season.id} {value}".strip(), shared=shared)


def title(season: Season) -> str:
    return say(
        "{game} league, season {number}", game=GAMES[season.game].title, number=season.number
    )


def _names(standings: Standings) -> dict[int, str]:
    """By seed."""
    given = [say("Anonymous") if e.user_id == ERASED else e.name for e in standings.entrants]
    return dict(zip((each.seed for each in standings.entrants), told_apart(given), strict=True))


def _points(line: Line) -> str:
    return decimal(line.sixths / 6)


def _rules_button(season: Season) -> Button:
    return Button(say("Rules"), control(season, "league-rules"))


def live(standings: Standings) -> Screen:
    season = standings.season
    heading = f"### 🏆 {title(season)}"
    if season.status == "sign-up":
        return _sign_up(standings, heading)
    if season.status == "cancelled":
        few = say("It was called off, with fewer than three players.")
        return [lines(heading, few if standings.called_off else say("It was cancelled."))]
    names, text = _names(standings), [heading, _progress(standings)]
    for division in standings.divisions:
        leaders = standings.leaders(division)[:2]
        ahead = " · ".join(f"{named(names[e.entrant.seed])} {_points(e)}" for e in leaders)
        text.append(f"**{_division(division)}** · {ahead or say('no points yet')}")
    return [lines(*text), _menu(standings, None), Row([_rules_button(season)])]


def _progress(standings: Standings) -> str:
    season = standings.season
    if season.status != "running":
        return say("The season is over.")
    dates, waits = [*map(standings.date_of, standings.running)], None
    if None in dates:
        waits = say("The season waits for a game that a moderator has paused.")
    elif (last := max(filter(None, dates), default=0)) > season.ends_at:
        waits = say(
            "The season waits for a game that was paused, and ends {when} at the latest.",
            when=when(last),
        )
    if waits and standings.now >= season.ends_at:
        return waits
    progress = say(
        "{done} of {all} games are done. The season ends {when}, "
        "and stand-ins then finish the rest.",
        done=sum(map(standings.done, standings.fixtures)),
        all=len(standings.fixtures),
        when=when(season.ends_at),
    )
    return f"{progress} {waits}" if waits else progress


def _sign_up(standings: Standings, heading: str) -> Screen:
    season, game = standings.season, GAMES[standings.season.game]
    options = map(translated, choice_words(game.options, season.options))
    weeks = say_plural("{count} week", "{count} weeks", season.weeks)
    commitment = say(
        "**Joining commits you to four games at once**, or three if only three play, for up to "
        "{weeks}, at {pace}. They are rated and have no hints. If you miss most of your turns in "
        "one, it earns you nothing.",
        weeks=weeks,
        pace=pace_words(season.pace),
    )
    again = say("Played last season? **Join** confirms your place. Without it you are left out.")
    names = listed(map(named, _names(standings).values()))
    count = say("{taken} of {most} places", taken=len(standings.entrants), most=schedule.MOST)
    facts = (count, *options, say("repeats, with promotion") if season.repeats else None)
    buttons = [
        Button(say("Join"), control(season, "league-join"), "primary"),
        Button(say("Leave"), control(season, "league-leave")),
        Button(say("Start"), control(season, "league-start"), "success"),
        _rules_button(season),
    ]
    if season.previous_id:
        last = Control("division", value=str(season.previous_id), shared=True)
        buttons.append(Button(say("Last season"), last))
    return [
        lines(
            heading,
            commitment,
            again if season.previous_id else None,
            say("It starts {when}, if three have joined.", when=when(season.starts_at)),
            f"🌱 {names}" if names else None,
            f"-# {' · '.join(filter(None, facts))}",
        ),
        Row(buttons),
    ]


def rules() -> Screen:
    return [
        say(
            "### How the league works\n"
            "Divisions have about seven players, at first by rating. You play four games at "
            "tables of four, once in each seat. Three players play three games.\n"
            "**Points:** 10, 6, 3 and 1, or at a table of three 10, 5 and 1. Shared places share "
            "their points.\n"
            "**Ties** go to more wins, then the higher sum of scores, then the higher seed.\n"
            "A game earns nothing for a leaver, a substitute, or somebody whose stand-in played "
            "most of their turns. Whoever leaves the season is withdrawn, and has no place.\n"
            "The season ends on its date. Stand-ins finish what is left, which costs no points "
            "unless you never moved, or your breaks held a game up for most of its time.\n"
            "If the league repeats, two go up and two go down between divisions, or one between "
            "small ones."
        )
    ]


def _division(number: int) -> str:
    return say("Division {number}", number=number)


def _menu(standings: Standings, chosen: int | None) -> Menu:
    options = [
        Option(
            _division(each),
            control(standings.season, "division", each, shared=chosen is None),
            chosen=each == chosen,
        )
        for each in standings.divisions
    ]
    return Menu(say("Open a division"), options)


def _standings_of(standings: Standings, every: list[Line], viewer: int | None) -> list[Standing]:
    names = _names(standings)
    # Until a game is done, the order is only the seeding.
    begun = any(line.done for line in every)
    return [
        Standing(
            line.place,
            names[line.entrant.seed],
            line.done,
            line.games,
            _points(line),
            line.move if begun else None,
            line.entrant.user_id == viewer,
        )
        for line in every
    ]


def division(
    standings: Standings,
    number: int,
    viewer: int,
    awaiting: Sequence[int],
    others: Sequence[Season],
) -> Screen:
    """`awaiting` are the tables at which it is the viewer's turn."""
    season, entrant = standings.season, standings.entrant(viewer)
    own = standings.games_of(entrant) if entrant else []
    games = [_game_button(standings, each, awaiting) for each in own if each.table_id]
    shown = _standings_of(standings, standings.lines(number), viewer)
    more = [_rules_button(season)]
    if entrant and not entrant.gone and standings.unfinished(entrant):
        more.append(Button(say("Leave the season"), control(season, "league-leave")))
    more += (
        Button(
            say("Next season") if each.game == season.game else translated(GAMES[each.game].title),
            control(each, "division", shared=False),
        )
        for each in others
    )
    return [
        division_card(_division(number), title(season), shown),
        lines(f"-# {_progress(standings)}", say("**Your games**") if games else None),
        *rows(games, 2),
        _menu(standings, number) if len(standings.divisions) > 1 else "",
        Row(more),
    ]


def _game_button(standings: Standings, fixture: Fixture, awaiting: Sequence[int]) -> Button:
    assert fixture.table_id is not None
    play, number = Control("play", fixture.table_id, shared=True), fixture.number
    if fixture.table_id in awaiting:
        return Button(say("Game {number} · your turn", number=number), play, "success")
    if standings.done(fixture):
        return Button(say("Game {number} · done", number=number), play)
    return Button(say("Game {number}", number=number), play)


def podium(standings: Standings, best: tuple[Table, int] | None) -> Screen:
    """`best` is the table and the seat of the champion's best garden."""
    season, champion, names = standings.season, standings.champion, _names(standings)
    heading = f"### 🏆 {title(season)}"
    final = Row([Button(say("League standings"), control(season, "division"))])
    if champion is None:
        return [
            lines(
                heading,
                say("Nobody who is placed in division 1 has a point, so there is no champion."),
            ),
            final,
        ]
    text = [heading, say("{name} is the champion!", name=bold(names[champion.entrant.seed]))]
    text += (
        say("{name} wins division {number}.", name=bold(names[line.entrant.seed]), number=each)
        for each in standings.divisions[1:]
        for line in standings.leaders(each)[:1]
    )
    top = _standings_of(standings, standings.leaders(1)[:3], None)
    screen: Screen = [podium_card(say("The podium"), title(season), top), lines(*text)]
    if best:
        table, seat = best
        game, view = game_of(table), table.view()
        score = points(game.results(view)[seat].score)
        screen.append(say("The champion's best garden, with {points}:", points=score))
        screen.append(game.garden(view, names_of(table), seat))
    return [*screen, final]


def past_season(standings: Standings) -> Entry:
    season, champion = standings.season, standings.champion
    players = say_plural("{count} player", "{count} players", len(standings.entrants))
    winner = f"🏆 {named(_names(standings)[champion.entrant.seed])}" if champion else None
    facts = " · ".join(filter(None, (winner, players, f"<t:{season.ends_at}:D>")))
    return Entry(f"**{title(season)}**\n{facts}", Button(say("Open"), control(season, "division")))
