"""The expert's word: a hint, and the review of a game."""

from collections.abc import Mapping, Sequence

from bot.games import game_of
from bot.screens.browsing import back_to_game
from bot.screens.parts import Row, Screen, lines
from bot.tables.table import Table
from bot.tables.thinking import Slip
from data.rows import Seat
from engine.rules import Json
from engine.words import points
from render.charts import forecast_picture


def hint(table: Table, seat: Seat, moves: Sequence[Json]) -> Screen:
    game, view = game_of(table), table.view(seat)
    begun = "-# That is from the start of your turn, so first take back what differs."
    return [
        game.turn_picture(view, moves),
        lines("### 💡 A hint", game.turn_words(view, moves), begun if seat.draft else None),
        Row([back_to_game(table.row.id)]),
    ]


def review(
    table: Table, forecasts: Mapping[int, Sequence[float]], slips: Sequence[Slip] | None
) -> Screen:
    """There are no `slips` for somebody who did not play."""
    game = game_of(table)
    screen: Screen = [
        forecast_picture(table.names, forecasts),
        "-# Where each garden would have ended, had the expert taken over after that round.",
    ]
    if slips is not None:
        screen.append("### Your costliest turns" if slips else "The expert finds no costly turn.")
    for rank, slip in enumerate(slips or (), 1):
        turns = {"You": slip.moves, "The expert": slip.better}
        screen += [
            lines(
                f"**{game.stage(slip.view)}** · about {points(round(slip.cost))}",
                *(f"-# **{who}:** {game.turn_words(slip.view, turns[who])}" for who in turns),
            ),
            game.turns_picture(slip.view, turns, f"turn-{rank}"),
        ]
    return screen + (["-# Each is judged by what you could see at the time."] if slips else [])
