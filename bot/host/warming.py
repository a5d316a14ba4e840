"""Drawing the usual pictures once, so that no player waits for the art to become pixels."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from bot.games import GAMES
from bot.screens.game import Game, PanelState
from bot.screens.parts import Control
from render.picture import Picture

# The steps of one game of each kind.
_LOOKED_AT = (13, 28, 35)


def _pictures(game: Game[Any], state: Any, seat: int, names: Sequence[str]) -> list[Picture]:
    view, control = game.rules.view(state, seat), partial(Control, "do", 0, "")
    panel = game.panel(PanelState(view, names, {}, (), "", 0, control, "", "", ()))
    table = game.race_picture(game.rules.view(state, None), names)
    return [table, *(each.still() for each in panel if isinstance(each, Picture))]


def warm_up() -> None:
    for game in GAMES.values():
        rules, names = game.rules, ["A", "B"][: game.rules.max_players]
        state = rules.start(len(names), {}, rules.deal(len(names), {}, Random(0)))
        for step in range(max(_LOOKED_AT) + 1):
            if (seat := min(rules.progress(state).awaited, default=None)) is None:
                break
            for picture in _pictures(game, state, seat, names) if step in _LOOKED_AT else ():
                picture.draw()
            for move in game.stand_in(rules.view(state, seat), {}):
                state = rules.play(state, move)
