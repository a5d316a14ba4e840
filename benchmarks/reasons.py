"""How often advice has a clear reason, and of which kinds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from bot.games import GAMES
from bot.screens.reasons import SAME, UNCLEAR, Reasoner
from bot.tables.play import GameState, SeatView, rules_of
from engine.rules import Json

DEALS = 12


def whole_turn(name: str, state: GameState, seat: int, level: str) -> list[Json]:
    game, moves = GAMES[name], []
    rules = rules_of(game)
    turn = rules.progress(state).awaited[seat]
    while rules.progress(state).awaited.get(seat) == turn:
        for move in game.computer(rules.view(state, seat), level, 0):
            state = rules.play(state, move)
            moves.append(move)
    return moves


def positions(name: str, deal: int, options: Json) -> Iterator[tuple[GameState, int, list[Json]]]:
    """Each turn of a game of one or two `regular` computers: its start, its seat and its moves."""
    rules, players = rules_of(GAMES[name]), deal % 2 + 1
    state = rules.start(players, options, rules.deal(players, options, Random(f"reasons {deal}")))
    while awaited := rules.progress(state).awaited:
        seat = next(iter(awaited))
        moves = whole_turn(name, state, seat, "regular")
        yield state, seat, moves
        for move in moves:
            state = rules.play(state, move)


def _comparisons(
    name: str, game: Reasoner[SeatView], deals: int
) -> Iterator[tuple[str, SeatView, Sequence[Json], Sequence[Json]]]:
    for deal in range(deals):
        # Every third turn, since the expert is slow.
        for state, seat, regular in [*positions(name, deal, {})][deal % 3 :: 3]:
            view = rules_of(GAMES[name]).view(state, seat)
            expert = whole_turn(name, state, seat, "expert")
            yield "greedy", view, expert, game.greedy_turn(view)
            yield "regular", view, expert, regular


def measure(deals: int = DEALS) -> Json:
    figures: Json = {}
    for name, game in GAMES.items():
        if not isinstance(game, Reasoner):
            continue
        kinds: dict[str, Counter[str]] = {}
        for rival, view, better, other in _comparisons(name, game, deals):
            kinds.setdefault(rival, Counter())[game.reason(view, better, other).kind] += 1
        for rival, counts in kinds.items():
            differ = counts.total() - counts[SAME]
            figures[f"{name}, the expert against {rival}"] = {
                "turns that differ": differ,
                "clear %": 100 * (differ - counts[UNCLEAR]) / differ,
                "kinds": dict(counts.most_common()),
            }
    return figures
