"""Making a host's choices, and keeping them for their next lobby."""

from typing import NamedTuple

from bot.features.lobby.options import options_of
from bot.games import GAMES, game_named
from bot.runtime.refusal import Refusal
from bot.runtime.times import MINUTE
from bot.screens.game import advisor_of
from bot.screens.names import LONGEST_NAME, on_one_line
from bot.tables.flow import guests, lobby
from bot.tables.mail import outbox
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.storage import Storage
from data import guests as stored_guests
from data import people
from engine.options import objection, with_defaults
from engine.rules import Json
from render.language import say

# Of those who asked to hear of open tables. The wait spares them a lobby that starts solo.
MOST_TOLD, TOLD_AFTER = 25, 2 * MINUTE


class Wishes(NamedTuple):
    """What is None is left to the host's last choice."""

    name: str = ""
    seats: int | None = None
    invite_only: bool | None = None


def remember(table: Table, visitor: Visitor, chosen: Json) -> None:
    """Its keys are stored. A moderator's change of another's lobby is no choice as a host."""
    if chosen and visitor.id == table.row.host_id:
        person = table.people[visitor.id]
        person.last_choices = person.last_choices | chosen
        table.also.append(people.change(visitor.id, last_choices=person.last_choices))


def its_options(table: Table) -> Json:
    """To remember. Each game has its own."""
    return {f"options {table.row.game}": table.row.options}


def last_options(last: Json, game: str, seats: int | None) -> Json:
    """The defaults, but for the last choices that still exist and hold for so many seats."""
    declared, chosen = game_named(game).options, last.get(f"options {game}", {})
    kept = {
        each.key: chosen[each.key]
        for each in declared
        if chosen.get(each.key) in each.values and (seats is None or each.holds_for(seats))
    }
    return with_defaults(declared, kept)


def options_for(last: Json, game: str, given: Json, seats: int | None) -> Json:
    """A command gives None for one that was left out."""
    typed = {key: value for key, value in given.items() if value is not None}
    return options_of(game, last_options(last, game, seats) | typed)


def grant(table: Table, host: Visitor, wishes: Wishes) -> None:
    """For a new lobby."""
    last, seats = table.people[host.id].last_choices, wishes.seats
    if seats is None and table.row.guild_id and _would_gather(table, last.get("seats")):
        seats = last["seats"]
    invite_only = last.get("invite_only") if wishes.invite_only is None else wishes.invite_only
    set_name(table, host, wishes.name)
    set_seats(table, host, seats)
    lobby.set_invite_only(table, host, bool(invite_only))
    lobby.allow_hints(table, host, bool(last.get("hints") and advisor_of(table)))


def _would_gather(table: Table, seats: int | None) -> bool:
    """One seat would start the game before its host had seen the lobby."""
    play = table.play
    if seats is None or not 1 < seats <= play.rules.max_players:
        return False
    return not objection(play.options, table.row.options, seats)


def set_name(table: Table, visitor: Visitor, typed: str) -> None:
    name = on_one_line(typed).strip()
    if typed and not any(each.isalnum() or each > "\u2600" for each in name):
        raise Refusal(say("A table's name needs a letter, a digit or an emoji."))
    if len(name) > LONGEST_NAME:
        raise Refusal(say("A table's name can have {most} letters.", most=LONGEST_NAME))
    lobby.set_name(table, visitor, name)


def set_seats(table: Table, visitor: Visitor, seats: int | None) -> None:
    game = GAMES[table.row.game]
    if seats is not None and not 1 <= seats <= (most := game.rules.max_players):
        raise Refusal(say("{game} seats 1 to {most}.", game=game.title, most=most))
    lobby.set_seats(table, visitor, seats)


def set_game(table: Table, visitor: Visitor, game: str) -> None:
    if game != table.row.game:
        most, wanted = game_named(game).rules.max_players, table.row.wanted_seats
        last = table.people[visitor.id].last_choices
        lobby.set_game(table, visitor, game, last_options(last, game, wanted and min(wanted, most)))
        if not advisor_of(table):
            lobby.allow_hints(table, visitor, False)


async def tell_watchers(storage: Storage, table: Table) -> None:
    """Once for a table, however often it is shut and opened."""
    row = table.row
    told = any(each.status == "told" for each in table.stored.guests)
    owed = any(each.kind == guests.TableOpen.key for each in table.outbox)
    if row.guild_id and row.status == "lobby" and not (row.invite_only or told or owed):
        # One more, since the host may be among them.
        line = await storage.read(stored_guests.watchers, row.guild_id, table.now, MOST_TOLD + 1)
        for user_id in [each for each in line if each != row.host_id][:MOST_TOLD]:
            outbox.add(table, guests.TableOpen(), user_id=user_id, wait=TOLD_AFTER)
