"""Round summaries and final standings."""

from collections.abc import Sequence

from bot.screens.names import bold
from bot.screens.parts import Screen, lines
from bot.screens.standings import last_round, ranking, winners_of, winning
from bot.seedkeepers import news
from bot.seedkeepers.movers import behind
from bot.seedkeepers.steps import WATERED
from engine.phrases import phrase
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.events import Revealed
from engine.seedkeepers.player import BREAKDOWN_LABELS, Player
from render.language import ENGLISH, points, reading_in, say, say_plural, translated
from render.picture import Picture
from render.seedkeepers.blooming import chain_picture
from render.seedkeepers.garden import Scene, garden_picture
from render.seedkeepers.gardens import gardens_picture
from render.seedkeepers.words import score_words

TIE_BREAK = phrase("The tie went to more blooms.")


def own_garden(board: Board, names: Sequence[str], seat: int, page: str = "") -> Picture:
    """A revealed garden, which straight after its watering blooms again."""
    reveal = board.last_reveal(seat)
    scene = Scene(names[seat], board.players[seat], board.goals, board.last_tend(seat))
    return (
        chain_picture(scene, reveal.before) if reveal and page == WATERED else garden_picture(scene)
    )


def _best_chain(board: Board, names: Sequence[str]) -> Screen:
    reveals = [e for e in board.events if isinstance(e, Revealed) and e.move == board.moves]
    best = max(reveals, key=lambda event: len(event.tending.blooms), default=None)
    if best is None or len(best.tending.blooms) < 2:
        return []
    return [
        say(
            "**Best chain of round {round}:** {name}, {outcome}",
            round=best.round,
            name=behind(best, names).midway(bold),
            outcome=news.outcome(best.tending),
        ),
        own_garden(board, names, best.seat, WATERED),
    ]


def _round_told(board: Board, names: Sequence[str]) -> list[str]:
    """A line for each tend and award of the round that has just ended."""
    events = [event for event in board.events if event.move == board.moves]
    reveals = [event for event in events if isinstance(event, Revealed)]
    tends = [
        say(
            "{name} · {seeds} · {outcome} · now {points}",
            name=behind(event, names).opening(bold),
            seeds=event.tending.haul.seeds,
            outcome=news.outcome(event.tending),
            points=points(board.players[event.seat].score),
        )
        for event in reveals
    ]
    return [*tends, *news.awards(events, names, bold)]


def _breakdown(player: Player) -> dict[str, int]:
    sources: dict[str, int] = {}
    for key, worth in player.breakdown.items():
        if key == "friends":
            sources |= {friend.label: n for friend, n in player.points_by_friend.items()}
        else:
            sources[BREAKDOWN_LABELS[key]] = worth
    return sources


def standings(view: View, names: Sequence[str], page: str) -> Screen:
    board = view.board
    places = ranking(
        names,
        board.places,
        [score_words(p) for p in board.players],
        [_breakdown(player) for player in board.players],
        over=board.over,
    )
    title = say("Final standings") if board.over else say("Standings")
    told = last_round(_round_told(board, names)) if board.over else None
    gardens, text = (
        gardens_picture(board, names, title),
        lines(_verdict(view, names), places, told),
    )
    if view.seat is not None and page == WATERED:
        own = own_garden(board, names, view.seat, page)
        return [own, text] if board.solo else [own, gardens, text]
    chain = _best_chain(board, names) if view.seat is None and board.over else []
    return [chain[-1], text] if chain and board.solo else [gardens, text, *chain]


def feat(view: View, seat: int, round_: int) -> str:
    tending = view.board.last_tend(seat)
    if tending is None or not tending.stars:
        return ""
    return say_plural(
        "a chain of {count} bloom",
        "a chain of {count} blooms",
        len(tending.blooms),
        context="pulled ahead with",
    )


def next_tier(view: View) -> str:
    board = view.board
    above = (
        say("{tier} takes {score}.", tier=tier, score=needed)
        for tier, needed in board.tiers.items()
        if needed > board.players[0].score
    )
    return next(above, "")


def _verdict(view: View, names: Sequence[str]) -> str:
    board = view.board
    if not board.over:
        return say("### The game was ended in round {round}", round=board.round)
    winners = winners_of(names, board.places)
    if board.solo and winners:
        score = board.players[0].score
        headline = points(score)
        if board.tier:
            headline = say("🏆 {tier}, with {points}!", tier=board.tier, points=headline)
        return lines(f"### {headline}", next_tier(view))
    scores = [player.score for player in board.players]
    return winning(names, winners, scores, tie_sentence=translated(TIE_BREAK))


@reading_in(ENGLISH)
def report(board: Board, names: Sequence[str]) -> str:
    text = [f"Seedkeepers, {'over after' if board.over else 'in'} round {board.round}"]
    for seat, player in enumerate(board.players):
        sources = ", ".join(f"{name} {value}" for name, value in player.breakdown.items())
        won = f" Wins{f' {board.tier}' if board.solo else ''}." if seat in board.winners else ""
        text += ["", f"{names[seat]}: {score_words(player)}.{won}", f"  ({sources})"]
        text += [
            "  " + " ".join(f"{mark:2}" for mark in row.split()).rstrip()
            for row in player.garden.rows()
        ]
    return "\n".join(text)
