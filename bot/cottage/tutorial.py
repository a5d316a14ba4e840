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
                "still show. Each turn, take one of the tiles under your beds. Take **B**."
            ),
        ),
        (
            "way 1 .XX./XXXX",
            phrase("A tile can be turned and flipped. Choose **1 A**: bed 1, lying as A does."),
        ),
        (
            "lay 1 .XX./XXXX 1-1",
            phrase("These are all the places where it fits. **1** hides nothing, so take that."),
        ),
        (
            "end",
            phrase("Nothing is final yet, and **Undo** takes a step back. Press **End turn**."),
        ),
        (
            "tile 6",
            phrase(
                "The gardener has walked on to other tiles. **Nursery** shows where, and what "
                "comes next. Take **B**, the Pink tulips."
            ),
        ),
        (
            "way 1 .X/XX/.X/XX",
            phrase("Stand it round the cloche, with **1 C**. If one place fits, I do not ask."),
        ),
        (
            "end",
            phrase(
                "A **pot** can be planted instead of a tile, to fill one cell. Press **End turn**."
            ),
        ),
        ("tile 3", phrase("One more tile nearly fills bed 1. Take **A**, the White bells.")),
        ("way 1 X.X/XXX/..X", phrase("Turn it to fit round the pot in bed 1: **1 G**.")),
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
        (
            "try tile 9",
            phrase(
                "Now for bed 2. The **parasol** tries any tile, and changes nothing. Open it, and "
                "choose the White asters."
            ),
        ),
        ("try way 2 .X/XX/.X", phrase("A trial goes just like a turn. Choose **2 B**.")),
        (
            "try lay 2 .X/XX/.X 3-4",
            phrase("A hidden pot scores nothing, but a good fit can be worth it. Take **12**."),
        ),
        (
            "play",
            phrase(
                "**Play this** makes the trial your turn. While others play, you can save a trial "
                "as a **plan**, and I play it when your turn comes."
            ),
        ),
        ("tile 7", phrase("Three more tiles fill bed 2. Take **C**.")),
        ("way 2 X../XX./.XX", phrase("Choose **2 A**.")),
        ("lay 2 X../XX./.XX 1-1", phrase("Tuck it into the corner, with **1**.")),
        ("end", phrase("Press **End turn**.")),
        ("tile 13", phrase("Take **A**, the Yellow bells.")),
        ("way 2 XXX./X.XX", phrase("Choose **2 C**.")),
        ("end", phrase("One gap is left, of five cells. Press **End turn**.")),
        ("tile 12", phrase("The Pink poppies fit it exactly. Take **A**.")),
        ("way 2 .XX/XX./.X.", phrase("Choose **2 A**.")),
        (
            "orange 4",
            phrase(
                "You choose which cube moves. One that passes the red line earns a cat, so press "
                "**4 → 9**."
            ),
        ),
        ("end", phrase("The cat is yours. Press **End turn**.")),
    ),
    phrase("**Help** explains the last round. Play on, or gather friends with `/garden new`."),
)
