"""The list of a person's games."""

from bot.screens.game import game_of
from bot.screens.kinds import where
from bot.screens.parts import Button, Control, Entry, Row, Screen, lines, when
from bot.tables.table import Table
from render.language import say

GAMES_ON_A_PAGE = 10


def games(tables: list[Table], user_id: int, page: int, note: str = "") -> Screen:
    if not tables:
        return [say("You have no game going. `/garden new` opens one.")]

    def urgency(table: Table) -> tuple[bool, float]:
        seat = table.require_seat(user_id)
        return seat.turn is None, seat.deadline or float("inf")

    pages = -(-len(tables) // GAMES_ON_A_PAGE)
    page %= pages
    shown = sorted(tables, key=urgency)[page * GAMES_ON_A_PAGE :][:GAMES_ON_A_PAGE]
    screen: Screen = [lines(note, f"### {say('Your games')}")]
    screen += (_entry(table, user_id) for table in shown)
    if pages > 1:
        label = say("Next page ({number} of {all})", number=page + 1, all=pages)
        screen.append(Row([Button(label, Control("games", value=str(page + 1)))]))
    return screen


def _entry(table: Table, user_id: int) -> Entry:
    game, seat = game_of(table), table.require_seat(user_id)
    if not table.playing:
        status = say("In the lobby")
    elif table.asleep:
        status = say("Asleep")
    elif seat.turn is None:
        status = (
            say("Waiting for others") if table.moving(seat) else say("A stand-in plays for you")
        )
    elif seat.deadline:
        status = say("**Your turn**, due {when}", when=when(seat.deadline))
    else:
        status = say("**Your turn**")
    stage = f" · {game.stage(table.view())}" if table.playing else ""
    control = Control("play", table.row.id)
    play = Button(say("Play"), control, "success")
    title = say("**{game}** in {where}", game=game.title, where=where(table))
    return Entry(
        f"{title}\n{status}{stage}", Button(say("Open"), control) if seat.turn is None else play
    )
