"""Small positions written as text, and games played at random."""

from dataclasses import replace
from random import Random

from engine.cottage.bed import Bed
from engine.cottage.deal import Deal, shuffle
from engine.cottage.moves import read_move
from engine.cottage.pieces import BEDS, TILES
from engine.cottage.shapes import CELLS, Tile, cells_in, laying, marks, mask
from engine.cottage.state import State
from engine.cottage.turn import played
from engine.rules import IllegalMove

FILLED = "/XXXXX/XXXXX/XXXXX/XXXXX"


def bed(text, tiles=3):
    """A bed whose X cells are under flowers, and which counts as having so many tiles."""
    printed = marks(text)
    pots, cloches, covered = (mask(c for c in printed if printed[c] == mark) for mark in "PCX")
    laid = tuple((Tile(100 + n, "C"), laying("C", CELLS[n])) for n in range(tiles))
    return Bed(BEDS[8], False, pots, cloches, covered, 0, laid)


def game(players=1, row=None, turn=0, **first):
    """A game in the box's order. `first` changes the awaited player, and `row` the gardener's."""
    state = replace(State.dealt(players, Deal(tiles=TILES, beds=BEDS)), turn=turn)
    if "bed" in first:
        first["beds"] = (first.pop("bed"), state.player.beds[1])
    if row is not None:
        others = {s: tile for s, tile in state.nursery.items() if s not in state.stop.row}
        given = {s: Tile(90, shape) for s, shape in zip(state.stop.row, row, strict=False) if shape}
        state = replace(state, nursery=others | given)
    return state.with_player(replace(state.player, **first))


def do(state, *moves):
    """Moves such as ("pot", 1, 1, 2): what, the bed, and the cell; or ("score", {"bed": 1})."""
    for move in moves:
        name, *rest = (move,) if isinstance(move, str) else move
        keys = {"bed": rest[0], "at": rest[1:]} if len(rest) == 3 else dict(*rest)
        state = played(state, read_move({"seat": state.seat, "do": name, **keys}))
    return state


def legal_moves(state):
    """By trying everything on the engine, apart from the tiles, which `room_for` lists."""
    player = state.player
    tries = [{"do": "end"}, {"do": "refill"}]
    tries += [{"do": "pay", track.colour: cube} for track, cube, _ in player.payments]
    for number, each in player.remaining_beds.items():
        cells = cells_in(each.empty)[:2]
        tries += [{"do": do, "bed": number, "at": cell} for do in ("pot", "cat") for cell in cells]
        for orange in (None, *set(player.orange)) if each.complete else ():
            tries += [
                {"do": "score", "bed": number, "orange": orange, "blue": blue}
                for blue in (None, *set(player.blue))
            ]
        for space, tile in () if state.planted else state.row.items():
            tries += [
                {"do": "tile", "space": space, "bed": number, "shape": laid.shape, "at": laid.at}
                for laid in each.room_for(tile)[:4]
            ]
    for keys in tries:
        move = read_move({"seat": state.seat, **keys})
        try:
            yield move, played(state, move)
        except IllegalMove:
            continue


def random_game(players, seed):
    """The deal, the moves, and the state before and after each."""
    rng = Random(seed)
    deal = shuffle(rng)
    moves, states = [], [State.dealt(players, deal)]
    while not states[-1].over:
        assert len(moves) < 250 * players, "the game should have ended"
        move, state = rng.choice(list(legal_moves(states[-1])))
        moves.append(move)
        states.append(state)
    return deal, moves, states
