"""What is planned, and what became of it, in sentences."""

from collections.abc import Sequence

from bot.cottage import drafts, plans
from bot.cottage.news import behind
from bot.screens.names import named
from bot.screens.plans import what_became
from engine.cottage.events import Laid
from engine.cottage.shapes import Tile
from engine.cottage.state import State, View
from render.cottage.tiles import tile_name
from render.cottage.words import letters
from render.language import points, say


def planted_name(tile: Tile | None) -> str:
    return tile_name(tile) if tile else say("Pot")


def _turn(tile: str, bed: int, gain: int, *paid: int) -> str:
    """`paid` is the score before and after a turn of the final round."""
    if paid:
        return say(
            "{tile} in bed {bed}, from {before} to {after} points",
            tile=tile,
            bed=bed,
            before=paid[0],
            after=paid[1],
        )
    if gain:
        return say("{tile} in bed {bed}, for {points}", tile=tile, bed=bed, points=points(gain))
    return say("{tile} in bed {bed}", tile=tile, bed=bed)


def _taker(state: State, names: Sequence[str], seat: int, tile: Tile | None) -> str:
    """Stored news names only the seat, and may be read turns later."""
    laid = [e for e in state.events if isinstance(e, Laid) and (e.seat, e.tile) == (seat, tile)]
    return behind(laid[-1], names).midway(named) if laid else named(names[seat])


def _why(state: State, tile: Tile | None, trouble: str, names: Sequence[str]) -> str:
    match trouble.split():
        case ["taken", seat]:
            name = _taker(state, names, int(seat), tile)
            return say("{name} took the {tile}", name=name, tile=planted_name(tile))
        case ["reach"]:
            return say("your row has no {tile}", tile=planted_name(tile))
        case ["far"]:
            return say("no refill can bring the {tile} in time", tile=planted_name(tile))
        case ["spare"]:
            return say("the spare bed has changed")
        case ["bed"]:
            return say("the final round takes its bed")
        case ["choice"]:
            return say("it leaves you a choice to make")
    return say("it would no longer earn the same")


def plan_line(state: State, number: int, outlook: plans.Outlook, names: Sequence[str]) -> str:
    tile, draft, trouble = outlook
    if draft is None:
        return say(
            "Plan {number} fails: {reason}.",
            number=number,
            reason=_why(state, tile, trouble, names),
        )
    letter = letters(state).get(tile) if tile else None
    turn = _turn(f"**{letter}**" if letter else planted_name(tile), *plans.figures(draft))
    if not draft.in_row:
        return say("Plan {number}, if a refill brings it: {turn}.", number=number, turn=turn)
    return say("Plan {number}: {turn}.", number=number, turn=turn)


def lost_line(state: State, seat: int, answers: Sequence[str], names: Sequence[str]) -> str:
    """Why a draft has been cut short. Others can take its tile, or the spare bed."""
    tile = drafts.named_tile(state, answers)
    gone = tile and tile not in (*state.nursery.values(), *state.queue)
    trouble = plans.out_of_reach(state, seat, tile) if tile and gone else "spare"
    reason = _why(state, tile, trouble, names)
    return say("⚠️ You have to choose again: {reason}.", reason=reason)


def _told(state: State, key: str, names: Sequence[str]) -> str:
    number, index, shape, fate = key.split(" ", 3)
    tile = None if index == "-" else Tile(int(index), shape)
    if fate.startswith("played"):
        turn = _turn(planted_name(tile), *map(int, fate.split()[1:]))
        return say("Plan {number} was played: {turn}.", number=number, turn=turn)
    return say(
        "Plan {number} failed: {reason}.", number=number, reason=_why(state, tile, fate, names)
    )


def plan_news(view: View, news: Sequence[str], names: Sequence[str]) -> str:
    return what_became(_told(view.state, key, names) for key in news)
