"""A person's home: what matters to them now, and all else under More."""

from bot.features.board import actions as board
from bot.features.board.screens import loaded
from bot.features.daily import actions as daily
from bot.features.inbox import actions as inbox
from bot.features.inbox.screens import away_line, entry
from bot.features.league import actions as league
from bot.games import DEFAULT_GAME, GAMES
from bot.screens import listing
from bot.screens.footer import packed
from bot.screens.parts import Button, Control, Entry, Menu, Option, Row, Screen, lines
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data import tables as stored_tables
from render.language import say, say_plural

# So that it fits a phone.
MOST_OWN, MOST_TABLES = 3, 4


async def home(
    tables: Tables,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control | None = None,
) -> Screen:
    theirs = [each for each in await inbox.in_order(tables, visitor.id) if each.kind.has_channel]
    more = await _more(tables, visitor, theirs)
    today = [
        await daily.button_at_home(tables, storage, visitor.id),
        Button(say("Puzzles"), Control("puzzles"), emoji="🧩"),
    ]
    new_game, learn = Control("new", shared=True), Control("tutorial", value=DEFAULT_GAME)
    if not (theirs or await _has_played(tables, storage, visitor.id)):
        first = [
            Button(say("Learn"), learn, "success"),
            Button(say("New game"), new_game, "primary"),
        ]
        welcome = say("**Grow a garden with your friends,** a turn whenever it suits you.")
        more[:0] = (Option(each.label, each.control) for each in today)
        return [GAMES[DEFAULT_GAME].banner(), welcome, Row(first), Menu(say("More"), more)]

    own = theirs[:MOST_OWN]
    buttons = [
        *today,
        *await league.buttons_at_home(storage, visitor),
        Button(say("New game"), new_game, "primary"),
        Button(say("Learn"), learn),
    ]
    if unseen := len(theirs) - len(own):
        label = say_plural("{count} more game", "{count} more games", unseen)
        buttons.insert(0, Button(label, Control("games", value="0")))
    away = away_line(await people.person(visitor.id), storage.clock())
    return [
        lines(f"### 🌿 {say('Your Hedgerow')}", away),
        *(entry(each, visitor.id, brief=True) for each in own),
        *await _open_tables(tables, storage, visitor, MOST_TABLES - len(own)),
        *packed(buttons),
        Menu(say("More"), more),
    ]


async def _has_played(tables: Tables, storage: Storage, user_id: int) -> bool:
    """Lessons do not count."""
    kinds = await storage.read(stored_tables.kinds_played, user_id)
    return any(not tables.kinds[each].teaches for each in kinds if each in tables.kinds)


async def _open_tables(tables: Tables, storage: Storage, visitor: Visitor, most: int) -> Screen:
    if visitor.guild_id is None:
        return []
    seen = await board.seen_by(storage, visitor)
    open_ = [e for e in (*seen.open, *seen.short_of_a_player) if not (e.seated or e.invite_only)]
    entries = map(listing.entry, await loaded(tables, open_[: 2 * MOST_TABLES]))
    return [*[each for each in entries if isinstance(each, Entry)][: min(most, 2)]]


async def _more(tables: Tables, visitor: Visitor, theirs: list[Table]) -> list[Option]:
    ways = {say("Your games"): Control("games", value="0")}
    if visitor.guild_id:
        ways[say("All tables")] = Control("tables")
        ways[say("Leaderboard")] = Control("board", value=DEFAULT_GAME)
        ways[say("League standings")] = Control("standings")
        ways[say("Past seasons")] = Control("seasons", value="0")
    ways[say("Stats")] = Control("stats-of")
    ways[say("Finished games")] = Control("history-of")
    ways[say("Settings")] = Control("set")
    ways[say("Take a break")] = Control("break")
    here = await tables.in_channel(visitor.channel_id)
    lost = any((e.row.channel_id, e.row.guild_id) == (None, visitor.guild_id) for e in theirs)
    if (here and here.open) or lost:
        ways[say("Bring the table message back")] = Control("bring")
    if here and here.open and (visitor.may_manage or here.seat_of(visitor.id)):
        ways[say("End the game here")] = Control("ask-end", here.row.id)
    ways[say("Help")] = Control("help")
    ways[say("Your data and privacy")] = Control("data")
    if visitor.guild_id and (visitor.may_manage or visitor.may_manage_server):
        ways[say("Moderator's tools")] = Control("tools")
    return [Option(label, control) for label, control in ways.items()]
