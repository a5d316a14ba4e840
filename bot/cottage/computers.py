"""The computer's levels, and its advice."""

from collections.abc import Sequence
from functools import reduce

from bot.cottage.drafting import Question, Turn
from bot.cottage.drafts import drafted
from bot.cottage.steps import before_planting, draft_of, seat_of, without_trial
from engine.cottage.computer import Skill, outlook, plan
from engine.cottage.judgement import EASYGOING, HASTY, STEADY, Taste
from engine.cottage.moves import read_move
from engine.cottage.state import View
from engine.cottage.tidiness import best_fits
from engine.cottage.turn import played
from engine.rules import Json

SKILLS = {
    "beginner": Skill(HASTY, depth=1, width=1),
    "casual": Skill(EASYGOING, depth=1, width=1),
    "regular": Skill(STEADY, depth=1, width=1),
    "skilled": Skill(Taste(), depth=3, width=4),
    "expert": Skill(Taste(), depth=7, width=80),
}
# A review glances at every turn of a game, and weighs those that seem costliest.
REVIEWER = Skill(Taste(), depth=4, width=24)
_GLANCE = Skill(Taste(), depth=4, width=6)


def _as_chosen(view: View, stored: Json) -> Turn:
    """A draft with what is in hand put down. A tile under the parasol is left where it is."""
    draft = draft_of(view, without_trial(stored))
    answers = list(draft.answers) if draft.in_row else before_planting(draft.answers)
    if answers and draft.turn.question is Question.PAY:
        track, cube, _ = min(draft.turn.state.player.payments, key=lambda way: way[1] - way[2])
        answers.append(f"pay {track.colour} {cube}")
    turn = drafted(view.state, seat_of(view), answers).turn
    if turn.tile or turn.token:
        return turn.laying(*best_fits(turn.state.player, turn.positions)[0])
    return turn if turn.orange is None else turn.after([*turn.answers][:1])


def stand_in(view: View, draft: Json) -> list[Json]:
    turn = _as_chosen(view, draft)
    return [move.spelled() for move in (*turn.moves, *plan(turn.state, SKILLS["beginner"]))]


def computer(view: View, level: str, seed: int) -> list[Json]:
    """Nothing is hidden, so nothing is sampled, and the seed has no use."""
    return [move.spelled() for move in plan(view.state, SKILLS[level])]


def drafted_turn(view: View, stored: Json) -> list[Json] | None:
    draft = draft_of(view, stored)
    return [move.spelled() for move in draft.moves] if draft.whole and draft.in_row else None


def greedy_turn(view: View) -> list[Json]:
    """The beginner's, which covers as much ground as it can."""
    return computer(view, "beginner", 0)


def _worth(view: View, turn: Sequence[Json], skill: Skill) -> float:
    return outlook(reduce(played, map(read_move, turn), view.state), seat_of(view), skill)


def _cost(view: View, moves: Sequence[Json], better: list[Json], skill: Skill) -> float:
    return 0 if better == moves else _worth(view, better, skill) - _worth(view, moves, skill)


def second_opinion(view: View, moves: Sequence[Json]) -> tuple[list[Json], float]:
    better = computer(view, "expert", 0)
    return better, max(_cost(view, moves, better, REVIEWER), 0)


def rough_cost(view: View, moves: Sequence[Json]) -> float:
    return _cost(view, moves, [move.spelled() for move in plan(view.state, _GLANCE)], _GLANCE)


def expected(view: View) -> list[float]:
    state = view.state
    left = [state.turns_left(seat) for seat in range(len(state.players))]
    # The judgement ranks moves well, and falls short of what the expert scores by about this.
    return [outlook(state, seat, REVIEWER) + 13 * n / (n + 5) for seat, n in enumerate(left)]
