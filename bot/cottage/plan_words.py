"""What is planned, and what became of it, in sentences."""

from collections.abc import Sequence

from bot.cottage import plans
from bot.cottage.news import behind
from bot.screens.names import named
from bot.screens.plans import what_became
from engine.cottage.events import Laid
from engine.cottage.shapes import Tile
from engine.cottage.state import State, View
from render.cottage.tiles import tile_name
from render.language import points, say


def planted_name(tile: Tile | None) -> str:
    return tile_name(tile) if tile else say("Pot")


def _turn(tile: Tile | None, bed: int, gain: int) -> str:
    if gain:
        return say(
            "{tile} in bed {bed}, for {points}",
            tile=planted_name(tile),
            bed=bed,
            points=points(gain),
        )
    return say("{tile} in bed {bed}", tile=planted_name(tile), bed=bed)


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
        case ["spare"]:
            return say("the spare bed has changed")
        case ["bed"]:
            return say("the last round takes its bed")
        case ["choice"]:
            return say("it leaves you a choice to make")
    return say("it would no longer earn the same")


def plan_line(state: State, number: int, outlook: plans.Outlook, names: Sequence[str]) -> str:
    tile, trial, trouble = outlook
    if trial is None:
        return say(
            "Plan {number} fails: {reason}.",
            number=number,
            reason=_why(state, tile, trouble, names),
        )
    turn = _turn(tile, plans.planting(trial).bed, sum(each.gain for each in plans.scores(trial)))
    return say("Plan {number}: {turn}.", number=number, turn=turn)


def _told(state: State, key: str, names: Sequence[str]) -> str:
    number, index, shape, fate = key.split(" ", 3)
    tile = None if index == "-" else Tile(int(index), shape)
    if fate.startswith("played"):
        turn = _turn(tile, *map(int, fate.split()[1:]))
        return say("Plan {number} was played: {turn}.", number=number, turn=turn)
    return say(
        "Plan {number} failed: {reason}.", number=number, reason=_why(state, tile, fate, names)
    )


def plan_news(view: View, news: Sequence[str], names: Sequence[str]) -> str:
    return what_became(_told(view.state, key, names) for key in news)
