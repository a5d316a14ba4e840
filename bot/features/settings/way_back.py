"""The way back from a page of settings or breaks: to the game that it came from, or home."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from bot.screens.parts import Button, Control, Menu, Option, Part, Row, Screen, home_button
from bot.screens.table_parts import back_to_game
from render.language import say

Choice = TypeVar("Choice", Button, Option)


def leading_back(page: Screen, table_id: int, *, inner: bool = False) -> Screen:
    """In a panel's place, each control carries its table on. An inner page leads up too."""
    up = [Button(say("Settings"), Control("set", table_id))] if inner else []
    out = back_to_game(table_id) if table_id else home_button()
    return [*(_at(table_id, part) for part in page), Row([*up, out])]


def _at(table_id: int, part: Part) -> Part:
    def moved(choices: Sequence[Choice]) -> list[Choice]:
        return [replace(each, control=replace(each.control, table=table_id)) for each in choices]

    match part:
        case Menu():
            return Menu(part.placeholder, moved(part.options))
        case Row():
            return Row(moved(part.buttons))
    return part
