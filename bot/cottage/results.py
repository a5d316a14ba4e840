"""Round summaries and final standings."""

from collections.abc import Sequence

from bot.screens.names import bold
from bot.screens.parts import Screen, lines
from bot.screens.standings import ranking, winning
from engine.cottage.events import Discarded, Scored
from engine.cottage.state import State, View
from engine.words import counted, listed, points
from render.cottage.gardens import gardens_picture
from render.cottage.words import stage, standing


def _beds_filled(state: State, seat: int) -> str:
    filled = sum(isinstance(event, Scored) and event.seat == seat for event in state.events)
    return f"{counted(filled, 'bed')} filled"


def summary(view: View, names: Sequence[str]) -> Screen:
    state = view.state
    title = f"Round {state.die - 1}"
    seats = []
    for seat, player in enumerate(state.players):
        lost = [f"bed {e.bed}" for e in state.events if isinstance(e, Discarded) and e.seat == seat]
        parts = [bold(names[seat]), points(player.score), _beds_filled(state, seat)]
        seats.append(" · ".join(parts + ([f"loses {listed(lost)}"] if lost else [])))
    last = "**The last round begins.** Each turn now costs 2 points, until your beds are full."
    return [
        gardens_picture(state, names, title),
        lines(f"### {title} is over", *seats, last if state.last_round else None),
    ]


def standings(view: View, names: Sequence[str], page: str = "") -> Screen:
    state, scores = view.state, [player.score for player in view.state.players]
    if not state.over:
        verdict = f"### The game was ended in {'the ' * state.last_round}{stage(state).lower()}"
    elif state.solo:
        verdict = f"### 🌼 {points(scores[0])}!"
    else:
        verdict = winning(names, state.winners, scores, "more beehives")
    facts = [f"{points(score)}, {_beds_filled(state, seat)}" for seat, score in enumerate(scores)]
    places = ranking(
        names, state.places, facts, [player.breakdown for player in state.players], over=state.over
    )
    title = "Final standings" if state.over else "Standings"
    return [gardens_picture(state, names, title), lines(verdict, places)]


def report(view: View, names: Sequence[str]) -> str:
    state = view.state
    text = [f"Cottage Garden, {'over' if state.over else stage(state).lower()}"]
    for seat, player in enumerate(state.players):
        text += ["", f"{names[seat]}: {standing(player)}.{' Wins.' * (seat in state.winners)}"]
        text.append(f"  (orange {listed(player.orange)}; blue {listed(player.blue)})")
        beds = [str(bed).split("/") for bed in player.standing_beds.values()]
        text += ["  " + "   ".join(map(" ".join, row)) for row in zip(*beds, strict=True)]
    return "\n".join(text)
