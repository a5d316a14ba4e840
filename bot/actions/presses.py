"""The action for each control's verb. Old buttons stay in Discord, so no verb is ever removed."""

from collections.abc import Awaitable, Callable

from bot.actions import (
    advice,
    daily,
    history,
    learning,
    looking,
    opening,
    personal,
    playing,
    privacy,
    seating,
    standing,
)
from bot.screens.parts import Control, Screen
from bot.tables.table import Refusal, Visitor
from bot.tables.tables import Tables

VERBS: dict[str, Callable[[Tables, Visitor, Control], Awaitable[Screen]]] = {
    "join": opening.join,
    "leave-lobby": opening.leave,
    "add-computer": opening.add_computer,
    "remove-computer": opening.remove_computer,
    "level": opening.set_level,
    "hints": opening.allow_hints,
    "start": opening.start,
    "play": playing.play,
    "do": playing.do,
    "hint": advice.hint,
    "review": advice.review,
    "nudge": playing.nudge,
    "show": looking.show_pressed,
    "help": looking.help_pressed,
    "games": looking.games,
    "tutorial": learning.tutorial_pressed,
    "leave": seating.leave,
    "take": seating.take,
    "back": seating.back,
    "go-on": seating.go_on,
    "ask-end": seating.ask_end,
    "end": seating.end,
    "cancel": seating.cancel,
    "rematch": opening.rematch,
    "daily": daily.today,
    "share": daily.share,
    "stats": standing.stats_pressed,
    "board": standing.board_pressed,
    "history": history.games_pressed,
    "round": history.look_back,
    "timelapse": history.timelapse,
    "ask-erase": privacy.ask_erase,
    "erase": privacy.erase,
    "set": personal.setting_pressed,
}


async def press(tables: Tables, visitor: Visitor, control: Control | None) -> Screen:
    if control is None or control.verb not in VERBS:
        raise Refusal("I do not know that button. `/garden games` lists your games.")
    return await VERBS[control.verb](tables, visitor, control)
