"""The presses that make a turn of a puzzle, on its blind panel."""

import json
from functools import reduce

from bot.features.puzzles import tries
from bot.features.puzzles.tries import Try
from bot.games import GAMES
from engine.cottage.shapes import Cell


def _at(place):
    return "{}-{}".format(*place)


def _wishes(state, move):
    """Every action that leads to a move, in order. Those with one answer are never offered."""
    match move:
        case {"do": "tend", "plant": plots, "water": [line]}:
            return [*(f"plant {_at(plot)}" for plot in plots), f"water {line}"]
        case {"do": "tile", "space": space, "bed": bed, "shape": shape, "at": at}:
            tile = state.row[Cell(*space)].number
            return [
                f"tile {tile}",
                f"way {bed} {shape}",
                f"bed {bed}",
                f"lay {bed} {shape} {_at(at)}",
            ]
        case {"do": "pot" | "cat" as token, "bed": bed, "at": at}:
            return [token, f"bed {bed}", f"on {_at(at)}"]
        case {"do": "score"}:
            return [f"{colour} {move[colour]}" for colour in ("orange", "blue") if colour in move]
    return [move["do"]]


def wishes(game, puzzle, turn):
    rules = GAMES[game].rules
    state = reduce(rules.play, puzzle.moves, rules.start(1, {}, puzzle.setup))
    for move in turn:
        yield from _wishes(state, move)
        state = rules.play(state, move)


def in_hand(player):
    """The game and puzzle of a player's latest table."""
    sql = "SELECT game, tables.name FROM tables JOIN seats ON id = table_id WHERE user_id = ?"
    game, name = player.world.sql(f"{sql} ORDER BY id", player.id)[-1]
    return game, tries.numbered(game, Try(*json.loads(name)).puzzle)


async def have_a_try(player, *, solving):
    game, puzzle = in_hand(player)
    for action in wishes(game, puzzle, puzzle.answer if solving else puzzle.greedy):
        if f"do {action}" in player.panel.controls:
            await player.press(f"do {action}")
    return player.panel
