"""Round summaries and final standings."""

from collections.abc import Sequence

from bot.cottage.news import bed_list, behind, last_round_told
from bot.screens.movers import holder
from bot.screens.names import bold
from bot.screens.parts import Screen, lines
from bot.screens.standings import last_round, ranking, winners_of, winning
from engine.cottage.events import Discarded, Scored
from engine.cottage.gardener import LAST_ROUND
from engine.cottage.player import BREAKDOWN_LABELS
from engine.cottage.state import State, View
from engine.phrases import phrase
from render.cottage.gardens import gardens_picture
from render.cottage.words import score_words, stage
from render.language import ENGLISH, listed, points, reading_in, say, say_plural, translated

TIE_BREAK = phrase("The tie went to more beehives.")


def _beds_filled(state: State, seat: int) -> str:
    filled = sum(isinstance(event, Scored) and event.seat == seat for event in state.events)
    return say_plural("{count} bed filled", "{count} beds filled", filled)


def summary(view: View, names: Sequence[str]) -> Screen:
    state = view.state
    ended, seats = state.die - 1, []
    # It may be posted after a seat has changed hands.
    latest = next(e for e in reversed(state.events) if not isinstance(e, Discarded))
    last_move = behind(latest, names).move
    names = [holder(names, seat, last_move).name for seat in range(len(names))]
    for seat, player in enumerate(state.players):
        parts = [bold(names[seat]), points(player.score), _beds_filled(state, seat)]
        if lost := [e.bed for e in state.events if isinstance(e, Discarded) and e.seat == seat]:
            parts.append(say("loses {beds}", context="a player's state", beds=bed_list(lost)))
        seats.append(" · ".join(parts))
    last = say(
        "**The final round begins.** Each turn now costs 2 points, until your beds are full."
    )
    return [
        gardens_picture(state, names, say("Round {round}", round=ended)),
        lines(
            say("### Round {round} is over", round=ended),
            *seats,
            last if state.last_round else None,
        ),
    ]


def standings(view: View, names: Sequence[str], page: str = "") -> Screen:
    state, scores = view.state, [player.score for player in view.state.players]
    if not state.over and state.last_round:
        verdict = say("### The game was ended in the final round")
    elif not state.over:
        verdict = say(
            "### The game was ended in round {round} of {rounds}",
            round=state.die,
            rounds=LAST_ROUND,
        )
    elif state.solo:
        verdict = say("### 🌼 {points}!", points=points(scores[0]))
    else:
        tie = translated(TIE_BREAK)
        verdict = winning(names, winners_of(names, state.places), scores, tie_sentence=tie)
    facts = [f"{points(score)}, {_beds_filled(state, seat)}" for seat, score in enumerate(scores)]
    sources = [{BREAKDOWN_LABELS[key]: n for key, n in p.breakdown.items()} for p in state.players]
    places = ranking(names, state.places, facts, sources, over=state.over)
    told = last_round(last_round_told(state, names)) if state.over else None
    title = say("Final standings") if state.over else say("Standings")
    return [gardens_picture(state, names, title), lines(verdict, places, told)]


def feat(view: View, seat: int, round_: int) -> str:
    state = view.state
    scored = (e for e in state.events if isinstance(e, Scored) and e.seat == seat)
    gains = [each.gain for each in scored if state.walk.die(each.turn) == round_]
    if not any(gains):
        return ""
    return say_plural(
        "a bed worth {points}",
        "{count} beds worth {points}",
        len(gains),
        context="pulled ahead with",
        points=points(sum(gains)),
    )


@reading_in(ENGLISH)
def report(view: View, names: Sequence[str]) -> str:
    state = view.state
    text = [f"Cottage Garden, {'over' if state.over else stage(state).lower()}"]
    for seat, player in enumerate(state.players):
        won = " Wins." if seat in state.winners else ""
        text += ["", f"{names[seat]}: {score_words(player)}.{won}"]
        text.append(f"  (orange {listed(player.orange)}; blue {listed(player.blue)})")
        beds = [str(bed).split("/") for bed in player.remaining_beds.values()]
        text += ["  " + "   ".join(map(" ".join, row)) for row in zip(*beds, strict=True)]
    return "\n".join(text)
