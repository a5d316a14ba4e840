"""`python -m benchmarks.verdicts FILE`: how often a review's verdicts hold when played out.

Games are added to the file, a line for each, and the figures are those of all that it has.
"""

import json
import time
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Annotated, Any

import typer

from benchmarks import playouts
from bot.games import GAMES
from engine.cottage.computer import plan
from engine.rules import Json

COSTLIEST, WEIGHED = 3, 5
# Who is reviewed, and among how many. A good player is one that the play-outs use.
PLAYERS = list(product(("beginner", "regular", "good"), (1, 2)))
# Pairs of play-outs are added until their mean is so many standard errors from nothing.
BATCH, MOST_PAIRS, CLEAR = 12, 48, 2.5


def _turn(name: str, view: Any, level: str) -> list[Json]:
    if level != "good":
        return list(GAMES[name].computer(view, level, 0))
    if name == "cottage":
        return [move.spelled() for move in plan(view.state, playouts.GARDENERS[0])]
    return [move.spelled() for move in playouts.network_turns([view.board], 0)[0].moves]


def _played(name: str, deal: int) -> list[tuple[Any, list[Json]]]:
    """The first seat's turns, each with the state before it."""
    rules, (level, seats) = GAMES[name].rules, PLAYERS[deal % len(PLAYERS)]
    state = rules.start(seats, {}, rules.deal(seats, {}, Random(f"verdicts {deal}")))
    turns: dict[int, tuple[Any, list[Json]]] = {}
    while awaited := rules.progress(state).awaited:
        seat = min(awaited)
        moves = _turn(name, rules.view(state, seat), "regular" if seat else level)
        if not seat:
            turns.setdefault(awaited[seat], (state, []))[1].extend(moves)
        for move in moves:
            state = rules.play(state, move)
    return list(turns.values())


def _gains(name: str, state: Any, moves: list[Json], better: list[Json], first: int) -> list[int]:
    """What the better turn came to beyond the one made, in each pair of play-outs."""
    gains: list[int] = []
    while len(gains) < MOST_PAIRS:
        seeds = range(first + len(gains), first + len(gains) + BATCH)
        made, other = (playouts.PLAY_OUTS[name](state, 0, each, seeds) for each in (moves, better))
        gains += [theirs - ours for ours, theirs in zip(made, other, strict=True)]
        if abs(fmean(gains)) >= CLEAR * stdev(gains) / len(gains) ** 0.5:
            break
    return gains


def _reviewed(name: str, deal: int) -> Json:
    game: Any = GAMES[name]
    turns, began = _played(name, deal), time.process_time()
    seen = [(game.rules.view(state, 0), moves) for state, moves in turns]
    weighed = list(range(len(turns)))
    if hasattr(game, "rough_cost"):
        weighed = sorted(weighed, key=lambda turn: -game.rough_cost(*seen[turn]))[:WEIGHED]
    opinions = {turn: game.second_opinion(*seen[turn]) for turn in weighed}
    verdicts = []
    for turn in sorted(opinions, key=lambda turn: -opinions[turn][1])[:COSTLIEST]:
        better, cost = opinions[turn]
        if cost >= 1:
            gains = _gains(name, *turns[turn], better, 10_000 * deal + 100 * turn)
            verdicts.append({"turn": turn, "cost": cost, "better": better, "gains": gains})
    return {"game": name, "deal": deal, "verdicts": verdicts, "s": time.process_time() - began}


def main(
    file: Path, deals: Annotated[int, typer.Option(help="Play on until each game has so many.")] = 0
) -> None:
    file.touch()
    done = {(each["game"], each["deal"]) for each in map(json.loads, file.read_text().splitlines())}
    for deal, name in product(range(deals), playouts.PLAY_OUTS):
        if (name, deal) not in done:
            line = json.dumps(_reviewed(name, deal))
            with file.open("a") as lines:
                print(line, file=lines)


if __name__ == "__main__":
    typer.run(main)
