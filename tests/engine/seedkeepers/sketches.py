"""Small boards written as text, and games played at random."""

from dataclasses import replace
from random import Random

from engine.seedkeepers.deal import read_deal, shuffle
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.market import Haul
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.plants import Card, Plant
from engine.seedkeepers.plots import PLOTS, Plot
from engine.seedkeepers.state import State

PLANTS = {plant.letter: plant for plant in Plant}


def sketch(**rows):
    """A garden from rows such as row3="S1 . ~ ~ F* R0", and friends such as bee=[(3, 5)]."""
    friends = {Plot(*plot): each for each in Friend for plot in rows.pop(each, ())}
    plantings = {}
    for name, text in rows.items():
        for column, mark in enumerate(text.split(), 1):
            plot = Plot(int(name.removeprefix("row")), column)
            assert (plot in PLOTS) == (mark not in "#~"), f"{mark} cannot be on {plot}"
            if mark[0] in PLANTS:
                plant, bloomed = PLANTS[mark[0]], mark[1] == "*"
                plantings[plot] = Planting(plant, plant.pips if bloomed else int(mark[1]), bloomed)
    return Garden(plantings, friends)


def cards(text):
    """Cards from "R3 R5 F1"."""
    return tuple(Card(PLANTS[mark[0]], int(mark[1])) for mark in text.split())


def haul(text, source=1):
    return Haul(source, cards(text))


def dealt(players, deck="", goals=("starry", "bouquet"), **board):
    """A game whose deck begins with `deck`, and goes on with Roses of number 1."""
    names = [str(card) for card in cards(deck)] + ["rose 1"] * 480
    state = State.dealt(players, read_deal(players, {"deck": names, "goals": goals}))
    return replace(state, board=replace(state.board, **board))


def random_move(state, rng):
    board = state.board
    seat = rng.choice([seat for seat in (*board.tenders, board.picker) if seat is not None])
    if seat == board.picker:
        chosen = rng.choice(board.market.hauls)
        buy = rng.choice((None, *board.for_sale(seat)))
        return Pick(seat=seat, source=chosen.source, plant=chosen.plant, buy=buy)
    tending = board.begin_tend(seat)
    while tending.waiting:
        tending = tending.land(rng.choice(tending.waiting), rng.choice(tending.garden.perches))
    while tending.seeds_left and not tending.garden.full and rng.random() < 0.97:
        tending = tending.plant(rng.choice(tending.garden.empty_plots))
    tending = tending.water(rng.choice(tending.lines))
    if tending.second_lines_open and rng.random() < 0.5:
        tending = tending.water(rng.choice(tending.second_lines_open))
    return tending.move(seat)


def random_game(players, seed):
    """The deal, the moves, and the state before and after each. Even seeds have friends."""
    rng = Random(seed)
    deal = shuffle(players, rng, friends=seed % 2 == 0)
    moves, states = [], [State.dealt(players, deal)]
    while not states[-1].board.over:
        assert len(moves) < players * 24, "the game should have ended"
        moves.append(random_move(states[-1], rng))
        states.append(states[-1].play(moves[-1]))
    return deal, moves, states
