"""Computers as garden creatures."""

import pickle

from bot.games import GAMES
from bot.screens.names import told_apart
from bot.tables.play import LEVELS
from render.canvas import Canvas
from render.computers import CREATURES, Computer


def drawn(name, room):
    canvas = Canvas(60, room)
    canvas.name(name, 0, 30, 25, room)
    return canvas.image.tobytes()


def test_every_seat_has_a_creature_whose_level_shows_in_the_least_room():
    most = max(game.rules.max_players for game in GAMES.values()) - 1
    assert len(CREATURES) >= most
    every = [Computer(number, level) for number in range(1, most + 1) for level in LEVELS]
    assert len({drawn(name, 106) for name in every}) == len(every)


def test_a_worker_draws_the_portrait_too():
    name = Computer(3, "expert")
    assert drawn(pickle.loads(pickle.dumps(name)), 400) == drawn(name, 400) != drawn(str(name), 400)


def test_whoever_copies_a_computers_name_is_told_apart_and_has_no_portrait():
    computer = Computer(1, "expert")
    copy, kept = told_apart([str(computer), computer])
    assert kept is computer and copy == f"{computer} (1)" and not isinstance(copy, Computer)
