"""Screens for looking around: gardens, a person's games, and help."""

from typing import Any

from bot.games import GAMES, game_of
from bot.screens import channel
from bot.screens.game import Game
from bot.screens.names import isolated
from bot.screens.panel import place
from bot.screens.parts import (
    Button,
    Control,
    Entry,
    Menu,
    Option,
    Row,
    Screen,
    lines,
    rows,
    when,
)
from bot.tables.table import Table

GAMES_ON_A_PAGE = 10
COMMANDS = """\
### Commands
**Learn**
`/garden tutorial` teaches a game in three minutes, in private.
**Play**
`/garden new` opens a lobby here, for the game and pace you choose.
`/garden daily` is today's solo garden, the same for everyone.
`/pick` takes seeds or a tile. **Play**, on the table, does that and all the rest.
`/garden games` lists your games, those that await you first.
**Look around**
`/garden show` shows anyone's garden. `/garden table` brings the table back.
**See how you are doing**
`/garden stats`, `/garden leaderboard` and `/garden history`.
**Fit it around your day**
`/garden settings` has notices, quiet hours, text mode and motion.
`/garden away` makes your games wait, or lets a stand-in play.
**Stop**
`/garden leave` gives up your seat. `/garden end` ends the game.
`/garden privacy` hands you your data, or erases it."""


def gardens(table: Table, seat: int | None, viewer: int) -> Screen:
    table_id = table.row.id
    screen: Screen = [game_of(table).garden(table.view(), table.names, seat)]
    if len(table.seats) > 1:
        choices = [(None, "Everybody"), *enumerate(table.names)]
        options = [
            Option(
                isolated(name),
                Control("show", table_id, value="" if number is None else str(number)),
                chosen=number == seat,
            )
            for number, name in choices
        ]
        if seat is None and table.playing:
            screen.append(channel.roll(table))
        screen.append(Menu("Whose garden?", options))
    if table.playing and table.seat_of(viewer):
        screen.append(Row([back_to_game(table_id)]))
    return screen


def back_to_game(table_id: int) -> Button:
    return Button("Back to my game", Control("play", table_id), "success")


def help_page(game: Game[Any], wanted: str, table: Table | None, viewer: int) -> Screen:
    """`wanted` is a page, or "game/page" for a game other than the table's."""
    name, _, wanted = wanted.rpartition("/")
    game = GAMES.get(name, game)
    pages: dict[str, Screen] = {**game.help_pages(), "Commands": [COMMANDS]}
    shown = wanted if wanted in pages else next(iter(pages))
    table_id = table.row.id if table else 0
    buttons = [
        Button(
            page,
            Control("help", table_id, value=f"{game.rules.name}/{page}"),
            disabled=page == shown,
        )
        for page in pages
    ]
    buttons += (
        Button(other.title, Control("help", table_id, value=f"{name}/"))
        for name, other in GAMES.items()
        if other is not game
    )
    if table and table.playing and table.seat_of(viewer):
        buttons.append(back_to_game(table_id))
    else:
        buttons.append(Button("Tutorial", Control("tutorial", value=game.rules.name), "success"))
    return [*pages[shown], *rows(buttons)]


def games(tables: list[Table], user_id: int, page: int, note: str = "") -> Screen:
    if not tables:
        return ["You have no game going. `/garden new` opens one."]

    def urgency(table: Table) -> tuple[bool, float]:
        seat = table.require_seat(user_id)
        return seat.turn is None, seat.deadline or float("inf")

    pages = -(-len(tables) // GAMES_ON_A_PAGE)
    page %= pages
    shown = sorted(tables, key=urgency)[page * GAMES_ON_A_PAGE :][:GAMES_ON_A_PAGE]
    screen: Screen = [lines(note, "### Your games"), *(_entry(table, user_id) for table in shown)]
    if pages > 1:
        label = f"Next page ({page + 1} of {pages})"
        screen.append(Row([Button(label, Control("games", value=str(page + 1)))]))
    return screen


def _entry(table: Table, user_id: int) -> Entry:
    game, seat = game_of(table), table.require_seat(user_id)
    control = Control("play", table.row.id)
    if not table.playing:
        status = "In the lobby"
    elif table.asleep:
        status = "Asleep"
    elif seat.turn is None:
        status = "Waiting for others" if table.moving(seat) else "A stand-in plays for you"
    else:
        status = "**Your turn**" + (f", due {when(seat.deadline)}" if seat.deadline else "")
    stage = f" · {game.stage(table.view())}" if table.playing else ""
    button = Button("Open", control) if seat.turn is None else Button("Play", control, "success")
    return Entry(f"**{game.title}** in {place(table)}\n{status}{stage}", button)
