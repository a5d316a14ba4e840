"""Three guided rounds: a first bloom, plants held one pip short, and a chain that earns stars."""

from random import Random

from bot.screens.game import Tutorial
from engine.phrases import phrase
from engine.seedkeepers.rules import RULES

# Each round, the lesson takes from nursery 1 and the Gardener from nursery 2.
_CARDS = (
    *("sunflower 2", "sunflower 5", "rose 6", "fern 1", "fern 3", "fern 6", "fern 4", "clover 6"),
    *("lavender 2", "lavender 3", "rose 1", "clover 5", "rose 4", "rose 5", "rose 3", "fern 6"),
    *("mushroom 2", "clover 4", "fern 5", "rose 3", "clover 1", "clover 3", "clover 6", "fern 4"),
)

TUTORIAL = Tutorial(
    {
        "deck": [*_CARDS, *RULES.deal(1, {}, Random(0))["deck"]],
        "goals": ["starry", "sunny_row"],
    },
    (
        (
            "choose 1-sunflower-25",
            phrase(
                "Welcome to your garden! Every turn you **pick** seeds, **plant** them and "
                "**water** one line. Press **A**, the 2 Sunflowers."
            ),
        ),
        (
            "plant 2-2",
            phrase("A plot's name is its row, then its column. Plant a Sunflower on **2·2**."),
        ),
        (
            "plant 2-5",
            phrase("It needs 2 pips of growth to bloom. Plant the other in that row, on **2·5**."),
        ),
        (
            "water column 2",
            phrase(
                "Your cards' numbers, 2 and 5, are the lines you may water. Each plant there gets "
                "1 pip, and that ends your turn. Water **Column 2**."
            ),
        ),
        (
            "choose 1-lavender-23",
            phrase(
                "The dashed orange ring means one pip short of blooming. Only blooms score, but it "
                "pays to wait and bloom together. Press **A**, the 2 Lavenders."
            ),
        ),
        (
            "plant 2-3",
            phrase("A blooming Sunflower lifts its whole row, so plant one there, on **2·3**."),
        ),
        ("plant 1-3", phrase("Plant the other just above it, on **1·3**.")),
        ("water column 3", phrase("Water **Column 3**, which brings both to the brink.")),
        (
            "choose 1-mushroom-2",
            phrase(
                "Three rings! The orange numbers count them in each line. Now for the spark: "
                "press **A**, the Mushroom whose number is 2."
            ),
        ),
        (
            "plant 1-2",
            phrase("A Mushroom grows whenever a neighbour blooms. Plant it on **1·2**."),
        ),
        (
            "water row 2",
            phrase(
                "Blooms set off blooms: that is a **chain**. Every bloom after the second in a "
                "turn earns a **star**, worth 4 points. Water **Row 2**, and watch."
            ),
        ),
    ),
    phrase("You know it all. Play this garden on, or gather friends with `/garden new`."),
)
