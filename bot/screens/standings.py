"""The lines of the final standings, for any game."""

from collections.abc import Mapping, Sequence

from bot.screens.names import bold
from bot.screens.parts import lines
from engine.words import listed, signed

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def winning(names: Sequence[str], winners: Sequence[int], scores: Sequence[int], tie: str) -> str:
    """`tie` is what a tie goes to."""
    who = listed(bold(names[seat]) for seat in winners)
    return lines(
        f"### 🏆 {who} {'wins' if len(winners) == 1 else 'share the win'}!",
        f"The tie went to {tie}." if scores.count(scores[winners[0]]) > len(winners) else None,
    )


def ranking(
    names: Sequence[str],
    places: Sequence[int],
    standings: Sequence[str],
    breakdowns: Sequence[Mapping[str, int]],
    *,
    over: bool,
) -> str:
    text = []
    for seat in sorted(range(len(names)), key=places.__getitem__):
        medal = (
            "🌿" if len(names) == 1 or not over else MEDALS.get(places[seat], f"{places[seat]}th")
        )
        sources = [f"{name} {signed(value)}" for name, value in breakdowns[seat].items() if value]
        text += [
            f"{medal} {bold(names[seat])} · {standings[seat]}",
            f"-# {' · '.join(sources).capitalize()}" if sources else "",
        ]
    return lines(*text)
