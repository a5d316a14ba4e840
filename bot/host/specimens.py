"""One of each kind of message, made from a game between computers, for the doctor to post."""

import json
from collections.abc import Iterator
from itertools import accumulate, islice
from random import Random

from bot.games import DEFAULT_GAME, GAMES
from bot.screens.game import Game, PanelState
from bot.screens.parts import (
    Attachment,
    Button,
    Control,
    Entry,
    Menu,
    Option,
    Picker,
    Push,
    Row,
    Screen,
    still,
)
from bot.tables.play import SeatView, played_on, rules_of
from render.language import say
from render.timelapse import timelapse

NAMES = ("Wren", "Robin")
MOVES = 8
# Those of no table, so that a press on one changes nothing.
_CONTROLS = [Control("help", decision=str(number), shared=True) for number in range(4)]
_HELP = Button(say("Help"), _CONTROLS[0], "success", emoji="🌱")


def _views(game: Game[SeatView], seat: int | None = None) -> list[SeatView]:
    """After each of the first moves. With no seat they are a spectator's."""
    rules = rules_of(game)
    start = rules.start(len(NAMES), {}, rules.deal(len(NAMES), {}, Random(1)))
    moves = islice(played_on(game, start, ["beginner"] * len(NAMES), 1), MOVES)
    return [rules.view(each, seat) for each in accumulate(moves, rules.play, initial=start)]


def words() -> Screen:
    return ["`hedgerow doctor` is trying out this channel, and will remove its messages."]


def _controls() -> Screen:
    return [
        Entry("Text with a button beside it", _HELP),
        Menu(say("More"), [Option(say("Help"), _CONTROLS[1], "An option", emoji="🌱")]),
        Picker("People", _CONTROLS[2]),
        Picker("Channels", _CONTROLS[3], "any channels"),
    ]


def _panel(game: Game[SeatView]) -> Screen:
    def control(action: str) -> Control:
        return Control("do", value=action)

    seen = PanelState(_views(game, 0)[0], NAMES, {}, (), "", 0, control, "", "", [_HELP])
    return still(game.panel(seen))


def screens() -> Iterator[tuple[str, Screen]]:
    yield "Buttons and menus", _controls()
    for game in GAMES.values():
        yield f"{game.title} table", still([game.race_picture(_views(game)[-1], NAMES)])
        yield f"{game.title} panel", _panel(game)
    game = GAMES[DEFAULT_GAME]
    yield "Animation", [timelapse(game.growth(_views(game), NAMES, 0))]
    yield "File", [Attachment("record.json", json.dumps({"players": NAMES}).encode())]


def call(user_id: int) -> Push:
    """As a turn's DM is made, and with a mention as in a channel."""
    game = GAMES[DEFAULT_GAME]
    garden = game.garden(_views(game)[-1], NAMES, 0).still()
    return Push(f"<@{user_id}> A call to a turn.", ["### Its words", garden, Row([_HELP])])
