"""`/garden help`, the Help button, and their pages."""

from bot.games import DEFAULT_GAME, GAMES
from bot.screens.game import Game, game_of
from bot.screens.parts import Button, Control, Screen, rows
from bot.screens.table_parts import back_to_game, titled
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.play import SeatView
from bot.tables.service.access import Tables
from engine.phrases import phrase
from render.language import say, translated

COMMANDS = phrase("""\
### Commands
**`/hedgerow`** is the only one that you need. These are shortcuts:
`/garden new` opens a lobby, and `/garden daily` today's solo garden.
`/garden games` lists your games, and `/pick` begins your turn.
`/garden away` takes a break, and `/garden settings` has notices, quiet hours and text mode.
Type `/garden` to see them all.""")


async def help_here(tables: Tables, visitor: Visitor) -> Screen:
    table = await tables.in_channel(visitor.channel_id)
    return _help(None if table and table.aside else table, "", visitor)


async def help_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await tables.wake(control.table, visitor) if control.table else None
    return _help(table, control.value, visitor)


def _help(table: Table | None, page: str, visitor: Visitor) -> Screen:
    return help_page(game_of(table) if table else GAMES[DEFAULT_GAME], page, table, visitor.id)


def help_page(game: Game[SeatView], wanted: str, table: Table | None, viewer: int) -> Screen:
    """`wanted` is a page's key, or "game/key" for a game other than the table's."""
    name, _, wanted = wanted.rpartition("/")
    game = GAMES.get(name, game)
    wanted = game.renamed_pages.get(wanted, wanted)
    pages: dict[str, Screen] = {**game.help_pages(), phrase("Commands"): [translated(COMMANDS)]}
    shown = wanted if wanted in pages else next(iter(pages))
    table_id = table.row.id if table else 0
    buttons = [
        Button(
            translated(page),
            Control("help", table_id, value=f"{game.rules.name}/{page}"),
            disabled=page == shown,
        )
        for page in pages
    ]
    buttons += (
        Button(translated(other.title), Control("help", table_id, value=f"{name}/"))
        for name, other in GAMES.items()
        if other is not game
    )
    learn = Button(say("Learn"), Control("tutorial", value=game.rules.name), "success")
    if table and table.playing and table.seat_of(viewer):
        return titled(table, [*pages[shown], *rows([*buttons, back_to_game(table_id)])])
    return [*pages[shown], *rows([*buttons, learn])]
