"""A hint and a review, in words and pictures."""

from collections.abc import Mapping, Sequence

from bot.features.advice.expert import CostlyTurn, Rival, advisor
from bot.screens.game import game_of
from bot.screens.names import names_of
from bot.screens.parts import Row, Screen, lines
from bot.screens.reasons import Reasoner
from bot.screens.table_parts import back_to_game, titled
from bot.tables.model.table import Table
from data.rows import Seat
from engine.rules import Json
from render.charts import forecast_picture
from render.language import points, say


def hint(table: Table, seat: Seat, moves: Sequence[Json], rival: Rival | None) -> Screen:
    game, view = advisor(table), table.view(seat)
    begun = f"-# {say('That is from the start of your turn, so first take back what differs.')}"
    picture, why = game.turn_picture(view, moves), ""
    if rival and isinstance(game, Reasoner):
        reason = game.reason(view, moves, rival.moves)
        picture = reason.picture
        why = (
            say("**Compared with your draft:** {reason}", reason=reason.words)
            if rival.drafted
            else say("**Compared with a greedy turn:** {reason}", reason=reason.words)
        )
    screen: Screen = [
        picture,
        lines(
            f"### 💡 {say('A hint')}",
            game.turn_words(view, moves),
            why,
            begun if seat.draft else "",
        ),
        Row([back_to_game(table.row.id)]),
    ]
    return titled(table, screen)


def review(
    table: Table, forecasts: Mapping[int, Sequence[float]], costly: Sequence[CostlyTurn] | None
) -> Screen:
    """`costly` is None for somebody who did not play."""
    game = advisor(table)
    note = say("Where each garden would have ended, had the expert taken over after that round.")
    screen: Screen = [forecast_picture(names_of(table), forecasts), f"-# {note}"]
    if not costly:
        return screen if costly is None else [*screen, say("The expert finds no costly turn.")]
    screen.append(f"### {say('Your costliest turns')}")
    for rank, turn in enumerate(costly, 1):
        turns = {say("You"): turn.moves, say("The expert"): turn.better}
        cost = say("about {points}", points=points(round(turn.cost)))
        screen += [
            lines(
                f"**{game_of(table).stage(turn.view)}** · {cost}",
                *(f"-# **{who}:** {game.turn_words(turn.view, turns[who])}" for who in turns),
            ),
            game.turns_picture(turn.view, turns, f"turn-{rank}"),
        ]
    return [*screen, f"-# {say('Each is judged by what you could see at the time.')}"]
