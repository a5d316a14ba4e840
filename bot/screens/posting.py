"""**Post this**, for any screen that shows somebody their own revealed garden or their result."""

from bot.screens.parts import Button, Control
from bot.tables.model.table import Table
from data.rows import Seat
from render.language import say

# What can be posted. These are in buttons and notices, and so never respelled.
GARDEN, RESULT, TIMELAPSE = "garden", "result", "timelapse"


def can_post(table: Table, seat: Seat, what: str, moves: int) -> bool:
    """Of the game as it stood after so many moves. A secret game has no channel to post in."""
    row = table.row
    if not (row.guild_id and row.channel_id and table.kind.has_channel) or table.secret:
        return False
    if what == GARDEN:
        theirs = table.moves[seat.joined_after : moves]
        return moves <= len(table.moves) and any(move.seat == seat.number for move in theirs)
    over = {RESULT: not table.open, TIMELAPSE: table.finished}.get(what, False)
    return over and 0 < moves == len(table.moves)


def post_buttons(
    table: Table, seat: Seat | None, what: str, moves: int | None = None
) -> list[Button]:
    """`seat` is the viewer's. The answer is a message of its own, so that the picture stays."""
    moves = len(table.moves) if moves is None else moves
    if seat is None or not can_post(table, seat, what, moves):
        return []
    control = Control("post", table.row.id, value=f"{what} {moves}", shared=True)
    return [Button(say("Post this"), control)]
