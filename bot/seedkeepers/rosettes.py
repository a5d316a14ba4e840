"""The rosettes of Seedkeepers. Each teaches one way in which a garden works."""

from bot.screens.rosettes import Rosette
from engine.phrases import phrase
from engine.seedkeepers.board import View
from engine.seedkeepers.events import Revealed
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import Plot
from engine.seedkeepers.tending import Tending


def _tends(view: View, seat: int) -> list[Tending]:
    return [e.tending for e in view.board.events if isinstance(e, Revealed) and e.seat == seat]


def _bloomed(tend: Tending, plant: Plant) -> set[Plot]:
    return {plot for plot in tend.blooms if tend.garden.plant_at(plot) is plant}


def _chain_of_ten(view: View, seat: int) -> bool:
    return view.board.players[seat].most_blooms >= 10


def _ripple(view: View, seat: int) -> bool:
    chains = (chain for tend in _tends(view, seat) for chain in tend.chains)
    return any(sum(bool(wave.bloomed) for wave in chain.waves) >= 4 for chain in chains)


def _green_fingers(view: View, seat: int) -> bool:
    dry = (tend.chains[: -len(tend.watered)] for tend in _tends(view, seat))
    return any(sum(len(chain.blooms) for chain in chains) >= 3 for chains in dry)


def _overnight(view: View, seat: int) -> bool:
    return any(_bloomed(t, Plant.MUSHROOM).intersection(t.planted) for t in _tends(view, seat))


def _rose_show(view: View, seat: int) -> bool:
    return any(len(_bloomed(tend, Plant.ROSE)) >= 3 for tend in _tends(view, seat))


def _one_of_each(view: View, seat: int) -> bool:
    return set(view.board.players[seat].garden.blooms.values()) == set(Plant)


ROSETTES = (
    Rosette(
        "one-of-each",
        phrase("One of each", context="a rosette"),
        phrase("Have all six plants in bloom."),
        _one_of_each,
    ),
    Rosette(
        "green-fingers",
        phrase("Green fingers", context="a rosette"),
        phrase("Get 3 blooms in a turn before you water."),
        _green_fingers,
    ),
    Rosette(
        "overnight",
        phrase("Overnight", context="a rosette"),
        phrase("Plant a Mushroom that blooms in the same turn."),
        _overnight,
    ),
    Rosette(
        "rose-show",
        phrase("Rose show", context="a rosette"),
        phrase("Have 3 Roses bloom in one turn."),
        _rose_show,
    ),
    Rosette(
        "ripple",
        phrase("Ripple", context="a rosette"),
        phrase("Set off 4 waves of blooms in one chain."),
        _ripple,
    ),
    Rosette(
        "chain-of-ten",
        phrase("Chain of ten", context="a rosette"),
        phrase("Get 10 blooms in one turn."),
        _chain_of_ten,
    ),
)
