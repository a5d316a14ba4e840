"""A button for every plot, laid out as nearly like the garden as rows of five allow."""

from collections.abc import Callable, Collection

from bot.screens.parts import Button, Control, Row
from bot.seedkeepers.drafts import plot_key
from engine.seedkeepers.plants import NUMBERS, Plant
from engine.seedkeepers.plots import Plot, row
from engine.seedkeepers.tending import Tending
from render.language import say
from render.seedkeepers.words import spoken

# Rows 2 and 5 have six plots, so each lends one to the gap that the pond leaves next to it.
_LENT = {3: Plot(2, 3), 4: Plot(5, 4)}
KEYS = tuple(
    sorted(
        (set(row(number).plots) - set(_LENT.values()))
        | ({_LENT[number]} if number in _LENT else set()),
        key=lambda plot: plot.column,
    )
    for number in NUMBERS
)
# They are labels, which Discord takes as any text, since it refuses an emoji that it does not know.
SIGNS = {
    Plant.CLOVER: "🍀",
    Plant.FERN: "🌿",
    Plant.SUNFLOWER: "🌻",
    Plant.LAVENDER: "🪻",
    Plant.MUSHROOM: "🍄",
    Plant.ROSE: "🌹",
}


def keypad(
    tending: Tending,
    control: Callable[[str], Control],
    free: Collection[Plot],
    blue: Collection[Plot],
) -> list[Row]:
    """No plot is left out, so that nothing moves under the thumb."""
    verb = "land" if tending.waiting else "plant"
    last = (None, *(plot for _, plot in tending.landed), *tending.planted)[-1]

    def key(plot: Plot) -> Button:
        plant, where = tending.garden.plant_at(plot), spoken(plot)
        sign, press = SIGNS[plant] if plant else str(plot), control(f"{verb} {plot_key(plot)}")
        if plot == last:
            return Button(
                sign, control("undo"), "danger", spoken=say("Take back {plot}", plot=where)
            )
        if plot not in free:
            return Button(sign, press, disabled=True, spoken=say("Not free: {plot}", plot=where))
        if verb == "land":
            said = say("Land at {plot}", plot=where)
        elif plot in blue:
            said = say("Plant at {plot}, which you can water", plot=where)
        else:
            said = say("Plant at {plot}", plot=where)
        return Button(str(plot), press, "primary" if plot in blue else "secondary", spoken=said)

    return [Row([key(plot) for plot in plots]) for plots in KEYS]
