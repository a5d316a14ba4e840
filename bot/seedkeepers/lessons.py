"""Eight gardens, each made for one idea."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.screens.game import Lesson, Position
from bot.screens.names import named
from bot.screens.parts import Screen, lines
from bot.seedkeepers import news
from bot.seedkeepers.movers import behind
from bot.seedkeepers.positions import cards, dealt, nursery_for, solo, turn
from engine.phrases import phrase
from engine.seedkeepers.board import View
from engine.seedkeepers.events import Picked, Revealed
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.tending import Tending
from render.language import say
from render.seedkeepers.blooming import tending_chain_picture
from render.seedkeepers.garden import Scene
from render.seedkeepers.picking import picking_picture


def _reveal(before: View, after: View) -> Revealed | None:
    reveal = after.board.last_reveal(0)
    return reveal if reveal and reveal.move > before.board.moves else None


def lesson_outcome(before: View, after: View, names: Sequence[str]) -> Screen:
    board, new = after.board, after.board.events[len(before.board.events) :]
    if reveal := _reveal(before, after):
        watered = news.watered(reveal.tending, behind(reveal, names))
        told = lines(watered, *news.awards(new, names, named, 0))
        scene = Scene(names[0], board.players[0], board.goals, reveal.tending)
        return [tending_chain_picture(scene, reveal.before), told]
    taken = (f"{news.taking(each, names, named, 0)}." for each in new if isinstance(each, Picked))
    lost = say("That took the cards of your plan, so it was not played.")
    return [picking_picture(board, names, 0, None), lines(*taken, lost)]


def _by(done: Callable[[Tending], object]) -> Callable[[View, View], bool]:
    def passed(before: View, after: View) -> bool:
        reveal = _reveal(before, after)
        return bool(reveal and done(reveal.tending))

    return passed


def _blooms(plant: Plant) -> Callable[[Tending], bool]:
    return lambda tending: plant in map(tending.garden.plant_at, tending.blooms)


def _waiting() -> Position:
    """The other seat picks first in round 2. Its nursery has nothing that could fall."""
    own, other = "sunflower 2-2 2-4 2-5 2-6, row 2", "fern 2-3 2-4 3-2 4-2, row 1"
    market = cards("rose 2345, lavender 2, mushroom 1, fern 3, clover 5")
    return Position(
        dealt([*nursery_for(own), *nursery_for(other), *market]),
        [*turn(own), *turn(other, seat=1, nursery=2)],
        reply=turn("rose 5-2 5-3 5-4 5-5, row 5", seat=1),
    )


LESSONS: Sequence[Lesson[View]] = (
    Lesson(
        "chain",
        phrase("A garden on the brink"),
        phrase("This garden is about to burst. Plant your seed anywhere, then water a line."),
        phrase(
            "Water fills one pip under each plant in the line. A plant with full pips blooms and "
            "scores, and some blooms make others grow. That is a **chain**."
        ),
        partial(
            solo,
            "rose 1-3 1-6, row 1",
            "rose 2-4, row 2",
            "sunflower 2-2 1-4 3-1, row 3",
            "lavender 2-3 2-5 3-2, row 6",
            "mushroom 1-2 2-6, row 1",
            "fern 3-5 4-2, row 2",
            market="sunflower 2, fern 1, clover 34, rose 1234",
            taking="sunflower",
        ),
        _by(lambda tending: len(tending.blooms) >= 5),
    ),
    Lesson(
        "haul",
        phrase("Picking seeds"),
        phrase(
            "Make the Rose at 5·2 bloom. Choose a lettered haul of seeds whose number is its row "
            "or its column."
        ),
        phrase(
            "In each of 12 rounds you pick a haul, plant its seeds and water one line. Blue keys "
            "are plots that you can water. A row holds five keys, so 2·3 and 5·4 sit where the "
            "pond is."
        ),
        partial(
            solo,
            "rose 5-2, row 5",
            "mushroom 4-1, column 2",
            market="sunflower 13, lavender 5, fern 4, mushroom 2, fern 36, rose 1",
        ),
        _by(_blooms(Plant.ROSE)),
        clue=phrase(
            "The numbers on your cards are the lines that you may water. Take the Lavender with "
            "a 5, and water row 5."
        ),
    ),
    Lesson(
        "sunflower",
        phrase("Helping hands"),
        phrase(
            "A blooming Sunflower makes its whole row grow. Plant your Lavender so that it "
            "blooms this very turn. It needs 2 pips."
        ),
        phrase(
            "One pip came from the water, and one from the Sunflower. A blooming Lavender makes "
            "the 8 plots around it grow. A bloom scores from 1, for a Clover, to 7 for a Rose."
        ),
        partial(
            solo,
            "sunflower 5-3, row 5",
            "rose 2-2 6-4, column 4",
            market="lavender 5, fern 1, clover 34, rose 1234",
            taking="lavender",
        ),
        _by(_blooms(Plant.LAVENDER)),
        clue=phrase("Plant it in row 5, where the Sunflower is, and water that row."),
    ),
    Lesson(
        "stars",
        phrase("Stars"),
        phrase(
            "As you plant a Clover, plants beside it grow. Make at least three plants bloom "
            "this turn, to earn a star."
        ),
        phrase(
            "Every bloom after the second in a turn earns a **star**, worth 4 points. A Mushroom "
            "grows whenever a plant beside it blooms."
        ),
        partial(
            solo,
            "mushroom 2-4, row 2",
            "lavender 2-3, column 3",
            "fern 3-2, row 6",
            market="clover 6, fern 1, rose 34, sunflower 1234",
            taking="clover",
        ),
        _by(lambda tending: tending.stars),
        clue=phrase("Plant the Clover at 1·3, just above the ringed Lavender."),
    ),
    Lesson(
        "patience",
        phrase("Holding back"),
        phrase(
            "A ringed plant is one pip short of blooming. So is a new Fern beside the pond. End "
            "with five rings and no bloom."
        ),
        phrase(
            "That is how a chain is built: hold plants one pip short, then set them off in one "
            "turn for the stars. Orange numbers count the rings in each line."
        ),
        partial(
            solo,
            "sunflower 2-2, column 2",
            "lavender 1-5 2-5, row 6",
            market="fern 25, clover 34, rose 1234",
            taking="fern",
        ),
        _by(lambda tending: len(tending.garden.ringed) >= 5 and not tending.blooms),
        clue=phrase(
            "Plant the Ferns at 3·2 and 4·2. Then water column 5, where the Lavenders are."
        ),
    ),
    Lesson(
        "goals",
        phrase("Goals and the compost"),
        phrase(
            "Meet the goal **Rainbow line**: 5 kinds of plant in one line. Row 2 lacks a Clover. "
            "Take one from the compost's leftover cards."
        ),
        phrase(
            "A game has two goals. Each pays 10 in the first round in which anybody meets it, and "
            "5 after that. The round's first to the compost pays 1 point, and picks first next "
            "round."
        ),
        partial(
            solo,
            "rose 2-1 5-5 6-4, row 5",
            "sunflower 2-2 5-1 5-3 1-5, column 1",
            "lavender 2-4 1-3 6-2 4-6, row 1",
            "fern 2-5 4-2 3-5, column 4",
            market="rose 14, sunflower 3, fern 2, lavender 56, fern 4, sunflower 1",
        ),
        lambda _, after: Goal.RAINBOW_LINE in after.board.players[0].goals,
        clue=phrase(
            "Row 2 has four kinds. Take the Clover from the compost, and plant it in that row."
        ),
    ),
    Lesson(
        "plan",
        phrase("Planning ahead"),
        phrase(
            "The computer picks first, and wants the Roses. Meanwhile plan a turn in which "
            "something blooms, and press **Play this for me**."
        ),
        phrase(
            "A **plan** is played when your turn comes, so nobody waits for you. You can save "
            "several, in case your cards are taken."
        ),
        _waiting,
        _by(lambda tending: tending.blooms),
        clue=phrase("Leave the Roses. Plan the Lavender, and water row 2."),
    ),
    Lesson(
        "friends",
        phrase("Garden Friends"),
        phrase(
            "Choose a haul, then buy the Earthworm under **More**. Plants beside it need 1 pip "
            "fewer: land it on a bloom beside the Rose."
        ),
        phrase(
            "With Garden Friends, most blooms give **nectar**. It buys friends, and what you keep "
            "scores a little. A friend also comes free to a garden that has the plants it likes, "
            "its **habitat**."
        ),
        partial(
            solo,
            "clover 2-1 2-3 2-5, row 2",
            "rose 1-5, row 1",
            "mushroom 5-2, column 5",
            market="sunflower 23, lavender 4, fern 6, mushroom 2, fern 34, lavender 6",
            friends=("bee", "firefly", "ladybug", "earthworm", "butterfly", "dragonfly"),
        ),
        _by(lambda tending: tending.landed and _blooms(Plant.ROSE)(tending)),
        clue=phrase("Land the Earthworm on the Clover at 2·5, just below the Rose."),
    ),
)
