"""Three guided turns, which fill a bed and score it."""

from bot.screens.game import Tutorial
from engine.cottage.pieces import BEDS, TILES
from engine.phrases import phrase

# By their space in the nursery. The solo gardener faces column 1, column 3, and then row 1.
_PLACED = {4: ".XX./XXXX", 6: "X.X./XXXX", 3: "..X/XXX/X.X"}
_OTHERS = [tile for tile in TILES if tile not in _PLACED.values()]
_DEAL = [_PLACED.get(n) or _OTHERS.pop(n * 7 % len(_OTHERS)) for n in range(len(TILES))]

TUTORIAL = Tutorial(
    {"tiles": _DEAL, "beds": [list(bed) for bed in BEDS]},
    (
        (
            "tile 4",
            phrase(
                "Welcome! You fill beds with flowers, and score the **pots** and **cloches** that "
                "still show. Each turn, take one of the tiles on gold, which the gardener faces. "
                "It is a die that counts the rounds, from 2 when you play alone."
            ),
        ),
        ("way 1 .XX./XXXX", phrase("A tile can be turned and flipped. Choose **Bed 1 · A**.")),
        (
            "lay 1 .XX./XXXX 1-1",
            phrase(
                "These are all the places where it fits. The first hides nothing, so take that."
            ),
        ),
        (
            "end",
            phrase("Nothing is final yet, and **Undo** takes a step back. Press **End turn**."),
        ),
        (
            "tile 6",
            phrase(
                "The gardener has walked on. **Next** marks the row after this one, so you can "
                "plan. Take the Pink tulips."
            ),
        ),
        (
            "way 1 .X/XX/.X/XX",
            phrase(
                "Big tiles fill a bed in few turns. Stand this one up in bed 1, round the cloche. "
                "Where only one place fits, I do not ask."
            ),
        ),
        (
            "end",
            phrase(
                "A **pot** can be planted instead of a tile, to fill one cell. Press **End turn**."
            ),
        ),
        ("tile 3", phrase("One more tile nearly fills bed 1. Take the White bells.")),
        ("way 1 X.X/XXX/..X", phrase("Turn it to fit round the pot in bed 1.")),
        (
            "fill 1",
            phrase(
                "One gap is left. A **cat** fills a gap without taking a turn, and a full bed "
                "scores."
            ),
        ),
        (
            "end",
            phrase(
                "Four pots moved an orange cube 4, and two cloches a blue cube 4. You have a fresh "
                "bed, and a cube that passes the red line earns a cat. Press **End turn**."
            ),
        ),
    ),
    phrase(
        "Now fill as many beds as you can before the last round, which **Help** explains. Play "
        "this garden on if you like, or gather friends with `/garden new`."
    ),
)
