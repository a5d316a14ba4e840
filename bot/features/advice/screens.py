"""A hint, in words and pictures."""

from collections.abc import Sequence

from bot.features.advice.expert import Rival, advisor
from bot.screens.parts import Row, Screen, lines
from bot.screens.reasons import Reasoner
from bot.screens.table_parts import back_to_game, titled
from bot.tables.model.table import Table
from data.rows import Seat
from engine.rules import Json
from render.language import say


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
            else say("**Compared with the obvious turn:** {reason}", reason=reason.words)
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
