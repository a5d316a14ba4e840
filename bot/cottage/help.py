"""The help pages."""

from bot.screens.parts import Screen
from engine.phrases import phrase
from render.cottage.guide import bed_guide
from render.language import translated

_A_TURN = phrase("""\
### How to play Cottage Garden
Fill your two beds with flower tiles, and leave their pots and cloches showing.
1. **Take** a tile from the row that the gardener faces, and lay it in a bed, turned or flipped as \
you like. Or put a **pot** on one empty cell instead.
2. **Cats** fill single gaps, and take no turn. Before you plant, a cat can also refill the row.
3. **Score** a bed that has no empty cell, and get a new one.

Press a tile, one of its six tidiest places or **Somewhere else**, and **End turn**. Until then \
you can undo it. While you wait, the same presses end in **Play this for me**, which saves a \
**plan**: the first of up to three that still holds is played. The **parasol** holds any tile over \
your beds.""")

_SCORING = phrase("""\
### Scoring
Each **pot** that shows moves one orange cube a space, worth 1 point. Each **cloche** moves one \
blue cube a space, worth 2. You choose the cubes, and steps beyond 20 are lost.
- A cube that crosses the **red line** earns a cat. You can keep 2.
- The last cube of a colour to leave 0 earns a **pot**, placed at once.
- The last space leaps to **20**. The first player there takes 2 beehives, and the next 1.

Your score is your six cubes and your beehives. A tie goes to more beehives.""")

_THE_END = phrase("""\
### The final round
The gardener is a die, which goes up each time it reaches the star. At 6 the final round begins.
- Beds with **2 tiles or fewer** leave the game at once, at no cost.
- You must finish any other. Each such turn **costs 2 points**: an orange cube goes back two \
spaces, or a blue cube one.
- A scored bed is not replaced. The game ends when no bed is left.

So finish your beds in time, or keep them to two tiles.""")


RENAMED = {"Last round": "Final round"}


def pages() -> dict[str, Screen]:
    return {
        phrase("How to play"): [translated(_A_TURN), bed_guide()],
        phrase("Scoring"): [translated(_SCORING)],
        phrase("Final round"): [translated(_THE_END)],
    }
