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
                "**water** one line. Open the menu below, and choose the 2 Sunflowers."
            ),
        ),
        (
            "take 1-sunflower-25",
            phrase(
                "You take every card of that plant. Their numbers, 2 and 5, are the lines you may "
                "water: see the drops on your hedge. Press **Confirm**."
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
                "Watering gives each plant in a line 1 pip, and each button says what it will do. "
                "Water **Column 2**."
            ),
        ),
        (
            "choose 1-lavender-23",
            phrase(
                "The dashed orange ring means one pip short of blooming. Only blooms score, but it "
                "pays to wait and bloom together. Choose the 2 Lavenders."
            ),
        ),
        (
            "take 1-lavender-23",
            phrase(
                "Cards left behind go to the compost, where you may pick too. In solo, the "
                "Gardener takes a haul after you. Press **Confirm**."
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
                "choose the Mushroom from Nursery 1, whose number is 2."
            ),
        ),
        (
            "try take 1-mushroom-2",
            phrase("You can see what a haul would do before you take it. Press **Try it**."),
        ),
        (
            "try plant 1-2",
            phrase("A Mushroom grows whenever a neighbour blooms. Plant it on **1·2**."),
        ),
        (
            "try water row 2",
            phrase(
                "Blooms set off blooms: that is a **chain**. Every bloom after the second in a "
                "turn earns a **star**, worth 4 points. Water **Row 2**, and watch."
            ),
        ),
        (
            "play 1-mushroom-2",
            phrase(
                "That was only a trial, and **Play this** makes it your turn. While others pick, "
                "you can save a trial as a **plan**, and I play it when your turn comes."
            ),
        ),
    ),
    phrase("You know it all. Play this garden on, or gather friends with `/garden new`."),
)
