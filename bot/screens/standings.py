"""The lines of the final standings, for any game."""

from collections.abc import Mapping, Sequence

from bot.screens.names import bold
from bot.screens.parts import lines
from engine.words import signed
from render.language import capitalised, listed, say, say_plural, translated
from render.podium import placed

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def winners_of(names: Sequence[str], places: Sequence[int]) -> list[int]:
    """From the places by the rules. A seat that is free, or has changed hands, is passed over."""
    return [seat for seat, place in placed(names, places).items() if place == 1]


def winning(
    names: Sequence[str],
    winners: Sequence[int],
    scores: Sequence[int],
    *,
    tie_sentence: str = "",
) -> str:
    """`tie_sentence` says what a tie went to."""
    if not winners:
        return say("### The game is over, and no seat can win it")
    who = listed(bold(names[seat]) for seat in winners)
    rivals = [scores[seat] for seat, place in placed(names, scores).items() if place]
    tie_broken = rivals.count(scores[winners[0]]) > len(winners)
    return lines(
        say_plural(
            "### 🏆 {names} wins!", "### 🏆 {names} share the win!", len(winners), names=who
        ),
        tie_sentence if tie_broken else None,
    )


def ranking(
    names: Sequence[str],
    places: Sequence[int],
    score_words: Sequence[str],
    breakdowns: Sequence[Mapping[str, int]],
    *,
    over: bool,
) -> str:
    """The keys of `breakdowns` are labels, which may be phrases."""
    text = []
    for seat, place in placed(names, places).items():
        if place is None:
            medal = "🚪"
        elif len(names) == 1 or not over:
            medal = "🌿"
        else:
            medal = MEDALS.get(place) or say("{place}th", context="4 to 10", place=place)
        sources = [f"{translated(label)} {signed(n)}" for label, n in breakdowns[seat].items() if n]
        text += [
            f"{medal} {bold(names[seat])} · {score_words[seat]}",
            f"-# {capitalised(' · '.join(sources))}" if sources else "",
        ]
    return lines(*text)


def last_round(told: Sequence[str]) -> str:
    """It has no summary of its own, so its lines follow the standings, in small print."""
    return lines(say("**The final round**"), *(f"-# {line}" for line in told)) if told else ""
