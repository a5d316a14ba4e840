"""`/garden away`. Its answer is read off the tables, once they have taken the break in."""

from contextlib import suppress

from bot.features.settings.way_back import leading_back
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.screens.kinds import where
from bot.screens.parts import Button, Control, Menu, Option, Row, Screen, lines, number, when
from bot.tables.flow import seating
from bot.tables.model.seats import SeatState, state_of, wait_left
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data.rows import Person
from render.language import listed, say, say_plural

MOST_DAYS_AWAY = 14
MOST_NAMED = 10
_STAND_IN = " stand-in"


async def break_pressed(
    tables: Tables, people: People, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    length = control.value.removesuffix(_STAND_IN)
    days, games_wait = number(length) if length else None, length == control.value
    return await away(tables, people, storage, visitor, days, games_wait, control.table)


async def away(
    tables: Tables,
    people: People,
    storage: Storage,
    visitor: Visitor,
    days: int | None,
    games_wait: bool,
    table_id: int = 0,
) -> Screen:
    """With no days, it asks how many."""
    if days is None:
        page = _how_long(await people.person(visitor.id), storage.clock())
        return leading_back(page, table_id)
    page = [await _set_break(tables, people, storage, visitor, days, games_wait)]
    if days:
        page.append(Row([_back_early(), Button(say("My break"), Control("break"))]))
    return leading_back(page, table_id)


def _back_early() -> Button:
    return Button(say("End my break"), Control("break", value="0"), "primary")


def _how_long(person: Person, now: int) -> Screen:
    def lengths(suffix: str) -> list[Option]:
        return [
            Option(
                say_plural("{count} day", "{count} days", days),
                Control("break", value=f"{days}{suffix}"),
            )
            for days in range(1, MOST_DAYS_AWAY + 1)
        ]

    page: Screen = [
        lines(f"### {say('Take a break')}", say("How long a break from **all** your games?")),
        Menu(say("My games wait for…"), lengths("")),
        Menu(say("A stand-in plays for…"), lengths(_STAND_IN)),
    ]
    if person.away_until > now:
        page += [say("**Away:** back {when}", when=when(person.away_until)), Row([_back_early()])]
    return page


async def _set_break(
    tables: Tables, people: People, storage: Storage, visitor: Visitor, days: int, games_wait: bool
) -> str:
    if not 0 <= days <= MOST_DAYS_AWAY:
        raise Refusal(say("You can be away for up to {most} days.", most=MOST_DAYS_AWAY))
    until = storage.clock() + days * DAY
    await people.change(visitor.id, away_until=until, games_wait=games_wait)
    games = []
    for each in await tables.of(visitor.id):
        # One may have ended meanwhile.
        with suppress(Refusal):
            async with tables.change_for(each.row.id, visitor) as table:
                table.require_playing()
                if not days:
                    seating.come_back(table, table.require_seat(visitor.id))
            games += [table] if table.playing else []
    if not days:
        return say("Welcome back.")
    sentences = [
        say("You are away until {time}.", time=f"<t:{until}:f>"),
        *(_waiting(games, visitor.id, days) if games_wait else _not_waiting(games, visitor.id)),
    ]
    return " ".join(sentences)


def _covered(table: Table, user_id: int) -> bool:
    return state_of(table, table.require_seat(user_id)) is SeatState.COVERED


def _named(games: list[Table]) -> str:
    return listed(where(table) for table in games[:MOST_NAMED])


def _waiting(games: list[Table], user_id: int, days: int) -> list[str]:
    covered = [table for table in games if _covered(table, user_id)]
    waiting = [table for table in games if not _covered(table, user_id)]
    sentences = []
    if covered:
        stays = say(
            "⚠️ A stand-in goes on playing for you in {games}, until you are back.",
            games=_named(covered),
        )
        sentences.append(stays)
    if covered and waiting:
        others = say(
            "Your other games wait, each for {most} days in all, unless the others vote to go on.",
            most=MOST_DAYS_AWAY,
        )
        sentences.append(others)
    elif not covered:
        every = say(
            "Your games wait, each for {most} days in all, unless the others vote to go on.",
            most=MOST_DAYS_AWAY,
        )
        sentences.append(every)
    impatient = [
        f"{where(table)} ({say_plural('{count} day', '{count} days', left // DAY)})"
        for table in waiting
        if (left := wait_left(table, table.require_seat(user_id))) < days * DAY and not table.alone
    ]
    if impatient:
        short = listed(impatient[:MOST_NAMED])
        sentences.append(say("⚠️ Less than your break is left to wait in {games}.", games=short))
    return sentences


def _not_waiting(games: list[Table], user_id: int) -> list[str]:
    waiting = [table for table in games if not _covered(table, user_id)]
    if not waiting:
        return [say("A stand-in plays your turns.")]
    sentences = [
        say("Nobody else is playing in {games}, so I wait for you there.", games=_named(waiting))
    ]
    if len(waiting) < len(games):
        sentences.append(say("In your other games a stand-in plays your turns."))
    return sentences
