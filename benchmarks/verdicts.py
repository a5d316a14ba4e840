"""`python -m benchmarks.verdicts FILE`: how often a review's verdicts hold when played out.

Games are added to the file, a line for each, and the figures are those of all that it has.
"""

import json
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Annotated, Any

import typer

from benchmarks import playouts
from bot.features.advice.weighing import COSTLIEST, WEIGHED
from bot.games import GAMES
from engine.cottage.computer import plan
from engine.rules import Json

# Who is reviewed, and among how many. A good player is one that the play-outs use.
LEVELS = "beginner", "regular", "good"
PLAYERS = list(product(LEVELS, (1, 2)))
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
    turns = _played(name, deal)
    seen = [(game.rules.view(state, 0), moves) for state, moves in turns]
    weighed = list(range(len(turns)))
    if glance := getattr(game, "rough_cost", None):
        weighed = sorted(weighed, key=lambda turn: -glance(*seen[turn]))[:WEIGHED]
    opinions = {turn: game.second_opinion(*seen[turn]) for turn in weighed}
    verdicts = []
    for turn in sorted(opinions, key=lambda turn: -opinions[turn][1])[:COSTLIEST]:
        better, cost = opinions[turn]
        if cost >= 1:
            gains = _gains(name, *turns[turn], better, 10_000 * deal + 100 * turn)
            verdicts.append({"turn": turn, "cost": cost, "better": better, "gains": gains})
    return {"game": name, "deal": deal, "verdicts": verdicts}


def _gains_from(games: list[Json], least: float) -> list[list[int]]:
    return [each["gains"] for game in games for each in game["verdicts"] if each["cost"] >= least]


def _held(gains: list[list[int]]) -> int:
    return sum(fmean(each) > 0 for each in gains)


def _share(games: list[Json], least: float) -> str:
    """With Wilson's 95% interval, and how many are wrong by more than the play-outs' own error."""
    gains, z = _gains_from(games, least), 1.96
    held, all_ = _held(gains), len(gains)
    if not all_:
        return "none listed"
    middle = (held + z * z / 2) / (all_ + z * z)
    reach = z * (held * (all_ - held) / all_ + z * z / 4) ** 0.5 / (all_ + z * z)
    clearly = sum(fmean(each) <= -2 * stdev(each) / len(each) ** 0.5 for each in gains)
    return (
        f"{held} of {all_} hold, {held / all_:.0%} ({middle - reach:.0%} to {middle + reach:.0%}), "
        f"{clearly} clearly wrong, in {len(games)} games"
    )


def _by(games: list[Json], *levels: str) -> list[Json]:
    return [each for each in games if PLAYERS[each["deal"] % len(PLAYERS)][0] in levels]


def _least_cost(games: list[Json]) -> int:
    """From which nine in ten hold, even without the beginner's blunders, which are easy to tell."""

    def enough(gains: list[list[int]]) -> bool:
        return 10 * _held(gains) >= 9 * len(gains)

    groups = games, _by(games, "regular", "good")
    return next(cost for cost in count(1) if all(enough(_gains_from(g, cost)) for g in groups))


def _report(name: str, games: list[Json]) -> None:
    """One half of the games sets the least cost, and the other judges it."""
    halves = [[g for g in games if g["deal"] // len(PLAYERS) % 2 == half] for half in (0, 1)]
    least = GAMES[name].least_cost
    first, whole = _least_cost(halves[0]), _least_cost(games)
    print(f"{name}: the first half sets {first}, both set {whole}, and the game has {least}")
    for cost in (1, least):
        print(f"  from {cost}: {_share(games, cost)}")
        print(f"    second half: {_share(halves[1], cost)}")
        for level in LEVELS:
            print(f"    {level}: {_share(_by(games, level), cost)}")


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
    games = [*map(json.loads, file.read_text().splitlines())]
    for name in playouts.PLAY_OUTS:
        _report(name, [each for each in games if each["game"] == name])


if __name__ == "__main__":
    typer.run(main)
