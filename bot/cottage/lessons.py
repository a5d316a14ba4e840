"""Eight turns, each for one idea. All but one are cut from the same solo game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from bot.cottage import news
from bot.screens.game import Lesson, Position
from bot.screens.parts import Screen
from engine.cottage.events import Event, Laid, Refilled, Scored, TokenPlaced
from engine.cottage.state import View
from engine.phrases import phrase
from engine.record import read_record
from render.cottage.decisions import outcome_picture
from render.cottage.garden import Scene


@cache
def _recorded(name: str) -> Position:
    record = read_record(Path(__file__).with_name(f"lessons-{name}.json").read_bytes())
    return Position(record.setup, record.moves)


def _after(turns: int, name: str = "solo") -> Position:
    game = _recorded(name)
    ends = [number for number, move in enumerate(game.moves, 1) if move["do"] == "end"]
    return replace(game, moves=game.moves[: ends[turns - 1]])


def _waiting() -> Position:
    """The recorded game's last turn is the other seat's."""
    position = _after(3, "pair")
    return replace(position, reply=_recorded("pair").moves[len(position.moves) :])


def _own(before: View, after: View) -> list[Event]:
    return [each for each in after.state.events[len(before.state.events) :] if each.seat == 0]


def lesson_outcome(before: View, after: View, names: Sequence[str]) -> Screen:
    own, state = _own(before, after), after.state
    scored = tuple(each for each in own if isinstance(each, Scored))
    picture = outcome_picture(state, Scene(names[0], state.players[0], scored=scored))
    return [picture, news.so_far(own) or news.since(state, 0, names)]


def _by(done: Callable[[list[Event]], bool]) -> Callable[[View, View], bool]:
    return lambda before, after: done(_own(before, after))


def _fills(turn: list[Event]) -> bool:
    return any(isinstance(each, Scored) for each in turn)


def _fills_with_a_pot(turn: list[Event]) -> bool:
    first = turn[0]
    filled = [each.bed for each in turn if isinstance(each, Scored)]
    return isinstance(first, TokenPlaced) and first.bed in filled


def _earns_a_cat(turn: list[Event]) -> bool:
    return any(cube.cat for each in turn if isinstance(each, Scored) for cube in each.advances)


def _hides_nothing(turn: list[Event]) -> bool:
    return any(isinstance(e, Laid) and not (e.pots_hidden or e.cloches_hidden) for e in turn)


def _plants_a_refill(before: View, after: View) -> bool:
    turn = _own(before, after)
    new = any(isinstance(each, Laid) and each.tile in before.state.queue for each in turn)
    return new and isinstance(turn[0], Refilled)


LESSONS = (
    Lesson(
        "fill",
        phrase("A bed on the brink"),
        phrase(
            "Fill bed 1: cover its three bare cells with one tile, and end your turn. Pots and "
            "glass cloches need no covering."
        ),
        phrase(
            "A full bed scores 1 for each **pot** that shows, and 2 for each **cloche**. Then you "
            "get a fresh bed."
        ),
        partial(_after, 6),
        _by(_fills),
        clue=phrase("Tile P has the shape of the gap in bed 1."),
    ),
    Lesson(
        "cats",
        phrase("Cats"),
        phrase("No tile fills a bed now. Plant one that nearly does, and fill the rest with cats."),
        phrase("A **cat** fills one cell. It scores nothing, but takes no turn. You can keep two."),
        partial(_after, 4),
        _by(_fills),
        clue=phrase(
            "Plant tile D in bed 2, so that two bare cells are left. Then press **Fill bed 2**."
        ),
    ),
    Lesson(
        "cubes",
        phrase("Cubes"),
        phrase(
            "Pots move an orange cube, and cloches a blue one. Fill a bed, and send a cube over "
            "the red line to earn a cat."
        ),
        phrase(
            "Your six cubes are your score. When a colour's third cube leaves 0, you earn a pot. "
            "A track ends at 20, and the first two players to get there earn beehives."
        ),
        partial(_after, 11),
        _by(_earns_a_cat),
        clue=phrase(
            "Tile I fills bed 1. Then choose a cube whose button says that it earns a cat."
        ),
    ),
    Lesson(
        "pot",
        phrase("Pots"),
        phrase("You can always take a pot in place of a tile. Fill a bed with one."),
        phrase("A pot takes your whole turn, but unlike a cat it scores 1."),
        partial(_after, 22),
        _by(_fills_with_a_pot),
        clue=phrase("Press **Pot**, and put it on the last bare cell of bed 1."),
    ),
    Lesson(
        "hide",
        phrase("Hiding a pot"),
        phrase(
            "A tile may cover pots and cloches. Fill a bed that way. **Somewhere else** has the "
            "places that are not among the tidiest six."
        ),
        phrase("What is hidden scores nothing, but a bed that is full sooner can be worth that."),
        partial(_after, 25),
        _by(_fills),
        clue=phrase("Take tile C, press **Somewhere else**, and choose **2 a**."),
    ),
    Lesson(
        "refill",
        phrase("The nursery"),
        phrase(
            "Your tiles come from one line of the nursery, and it has gaps. Press **Refill for a "
            "cat**, then plant a new tile."
        ),
        phrase(
            "After every turn the gardener walks on to the next line. One with a single tile or "
            "none is refilled free. **Nursery** shows what is coming."
        ),
        partial(_after, 9),
        _plants_a_refill,
        clue=phrase("After the refill, the new tiles are G and K."),
    ),
    Lesson(
        "plan",
        phrase("Planning ahead"),
        phrase(
            "It is the computer's turn. Meanwhile plan a tile that hides nothing, and press "
            "**Play this for me**."
        ),
        phrase(
            "A **plan** is played when your turn comes, so nobody waits for you. You can save "
            "three, in case a tile is taken."
        ),
        _waiting,
        _by(_hides_nothing),
        clue=phrase(
            "Choose tile D and its first place, which leaves every pot and cloche showing."
        ),
    ),
    Lesson(
        "final",
        phrase("The final round"),
        phrase("In the final round every turn costs points. Pay with a cube, then fill a bed."),
        phrase(
            "You pay until your beds are full, so end with little left to fill. Beds with two "
            "tiles or fewer just leave as that round begins."
        ),
        partial(_after, 32),
        _by(_fills),
        clue=phrase(
            "Pay with any cube. Bed 1 has two bare cells: put a pot on one, and press "
            "**Fill bed 1**."
        ),
    ),
)
