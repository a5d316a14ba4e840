"""The help pages."""

from bot.screens.parts import Screen, lines
from engine.phrases import phrase
from engine.seedkeepers.board import FRIENDS_TIERS, SOLO_TIERS
from engine.seedkeepers.goals import Goal
from render.language import say, translated
from render.seedkeepers.friends import friends_guide
from render.seedkeepers.guide import chain_guide, plants_guide

_A_TURN = phrase("""\
### How to play Seedkeepers
Grow the best garden in 12 rounds. Each turn has three steps.
1. **Pick** all the cards of one plant from a nursery. The rest go to the compost, where you may \
pick too: the round's first to do so pays 1 point, and picks first next round.
2. **Plant** the seeds one by one. `2·5` is row 2, column 5. A seed left over costs 2 points.
3. **Water** a row or column whose number is on a card you took. Each plant in it grows 1.

You can take it all back until you water. To let the next player go on while you think, choose \
**Take these seeds** under **More**. While you wait, the same steps make a **plan**: I play the \
first that still holds.

A plant **blooms** when its pips are full, and only then scores. Blooms set off more blooms:""")

_STARS = phrase("""\
Every bloom after the second in one turn earns a **star**, worth 4 points. So it pays to hold \
plants one pip short and bloom them together. The orange numbers count such plants in each line.
The game also ends with any round in which a garden fills. A tie goes to more blooms.""")

_FRIENDS = phrase("""\
A table opened with `friends` has these six. Each Clover, Sunflower, Lavender or Rose that blooms \
gives you 1 **nectar**.
- **Buy** one friend from the meadow under **More**, once you have chosen a haul,
- or **attract** it free at the end of a round, if you have its habitat and none of its kind. \
Among rivals, most nectar wins.

Either way it needs a **perch**, a plant in bloom with no friend on it, and lands there as your \
next tend begins. At the end, the friends hotel pays 1, 3 or 5 for one, two or more kinds, and \
every 3 nectar left score 1.""")


def _tiers(tiers: dict[str, int]) -> str:
    return ", ".join(f"{translated(tier)} {score}" for tier, score in tiers.items())


def pages() -> dict[str, Screen]:
    return {
        phrase("How to play"): [translated(_A_TURN), chain_guide(), translated(_STARS)],
        phrase("Plants"): [
            plants_guide(),
            say(
                "Each plant is shown as it grows, and in bloom. *Beside* means sharing an edge. "
                "Rows and columns run across the pond. A **+** marks what was planted last turn."
            ),
        ],
        phrase("Friends", context="Garden Friends"): [
            friends_guide(),
            translated(_FRIENDS),
            say("-# Solo tiers with friends: {tiers}.", tiers=_tiers(FRIENDS_TIERS)),
        ],
        phrase("Goals"): [
            lines(
                say(
                    "### Goals\n"
                    "A game has two. Each pays 10 to all who meet it in the first round in which "
                    "anyone does, and 5 after that."
                ),
                *(
                    say("- **{goal}:** {condition}", goal=goal.label, condition=goal.wording)
                    for goal in Goal
                ),
                "\n"
                + say(
                    "### Solo\n"
                    "After your pick, the Gardener takes the largest group left in a nursery. "
                    "Goals pay 10 until round 7, then 5. Aim for a tier: {tiers}.",
                    tiers=_tiers(SOLO_TIERS),
                ),
            )
        ],
    }
