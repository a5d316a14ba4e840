"""Seven guided turns, which fill both beds and score them."""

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
                "still show. Each turn, take one of the tiles under your beds. Take **E**."
            ),
        ),
        (
            "lay 1 .XX./XXXX 1-1",
            phrase("These are its six tidiest places, turned and flipped for you. Choose **1**."),
        ),
        (
            "end",
            phrase("Nothing is final yet, and **Undo** takes a step back. Press **End turn**."),
        ),
        (
            "tile 6",
            phrase(
                "The gardener has walked on. **Nursery** shows what comes next, and its "
                "**parasol** holds any tile over your beds. Take **G**."
            ),
        ),
        (
            "lay 1 .X/XX/.X/XX 2-4",
            phrase("**1** stands it round the cloche."),
        ),
        (
            "end",
            phrase(
                "A **pot** can be planted instead of a tile, to fill one cell. Press **End turn**."
            ),
        ),
        ("tile 3", phrase("One more tile nearly fills bed 1. Take **D**.")),
        ("lay 1 X.X/XXX/..X 3-1", phrase("Choose **1**.")),
        (
            "fill 1",
            phrase(
                "A **cat** fills a gap without taking a turn, and a full bed scores. Press "
                "**Fill bed 1**."
            ),
        ),
        (
            "end",
            phrase(
                "Four pots moved an orange cube 4, and two cloches a blue cube 4. You have a fresh "
                "bed. Press **End turn**."
            ),
        ),
        ("tile 9", phrase("Now for bed 2. Take **J**.")),
        ("else", phrase("Tidiest is not always best. **Somewhere else** has every place.")),
        ("way 2 .X/XX/.X", phrase("Choose **2 b**: bed 2, lying as b does.")),
        (
            "lay 2 .X/XX/.X 3-4",
            phrase("A hidden pot scores nothing, but a good fit can be worth it. Take **12**."),
        ),
        (
            "end",
            phrase(
                "While others play, this button is **Play this for me**, and saves a **plan** for "
                "your next turn. Press **End turn**."
            ),
        ),
        ("tile 7", phrase("Three more tiles fill bed 2. Take **H**.")),
        ("else", phrase("Press **Somewhere else**.")),
        ("way 2 X../XX./.XX", phrase("Choose **2 a**.")),
        ("lay 2 X../XX./.XX 1-1", phrase("Tuck it into the corner, with **1**.")),
        ("end", phrase("Press **End turn**.")),
        ("tile 13", phrase("Take **N**.")),
        ("lay 2 XXX./X.XX 4-1", phrase("Choose **1**.")),
        ("end", phrase("One gap is left, of five cells. Press **End turn**.")),
        ("tile 12", phrase("**M** fits it exactly.")),
        ("lay 2 .XX/XX./.X. 1-3", phrase("Choose **1**.")),
        (
            "orange 4",
            phrase(
                "You choose which cube moves. One that passes the red line earns a cat, so press "
                "**4 → 9**."
            ),
        ),
        ("end", phrase("The cat is yours. Press **End turn**.")),
    ),
    phrase("**Help** explains the final round. Play on, or gather friends with `/garden new`."),
)
