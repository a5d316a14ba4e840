"""The rosettes of Cottage Garden. Each teaches one way to get more from a bed."""

from bot.screens.rosettes import Rosette
from engine.cottage.events import Laid, Paid, Scored
from engine.cottage.state import BEEHIVES, View
from engine.phrases import phrase


def _filled(view: View, seat: int) -> list[Scored]:
    return [each for each in view.state.events if isinstance(each, Scored) and each.seat == seat]


def _nothing_hidden(view: View, seat: int) -> bool:
    hiding: set[int] = set()
    for event in (each for each in view.state.events if each.seat == seat):
        if isinstance(event, Laid) and (event.pots_hidden or event.cloches_hidden):
            hiding.add(event.bed)
        elif isinstance(event, Scored):
            if event.bed not in hiding:
                return True
            hiding.remove(event.bed)
    return False


def _cat_nap(view: View, seat: int) -> bool:
    return any(each.finished.cats.bit_count() >= 3 for each in _filled(view, seat))


def _double_harvest(view: View, seat: int) -> bool:
    turns = [each.turn for each in _filled(view, seat)]
    return len(set(turns)) < len(turns)


def _beekeeper(view: View, seat: int) -> bool:
    return view.state.players[seat].beehives == BEEHIVES[0]


def _bumper_bed(view: View, seat: int) -> bool:
    return any(each.gain >= 18 for each in _filled(view, seat))


def _home_by_dusk(view: View, seat: int) -> bool:
    paid = any(isinstance(each, Paid) and each.seat == seat for each in view.state.events)
    return view.state.over and bool(_filled(view, seat)) and not paid


ROSETTES = (
    Rosette(
        "nothing-hidden",
        phrase("Nothing hidden", context="a rosette"),
        phrase("Fill a bed and hide no pot or cloche."),
        _nothing_hidden,
    ),
    Rosette(
        "beekeeper",
        phrase("Beekeeper", context="a rosette"),
        phrase("Be first to bring a cube to 20."),
        _beekeeper,
    ),
    Rosette(
        "double-harvest",
        phrase("Double harvest", context="a rosette"),
        phrase("Fill two beds in one turn."),
        _double_harvest,
    ),
    Rosette(
        "cat-nap",
        phrase("Cat nap", context="a rosette"),
        phrase("Fill a bed that has 3 cats in it."),
        _cat_nap,
    ),
    Rosette(
        "home-by-dusk",
        phrase("Home by dusk", context="a rosette"),
        phrase("Finish without paying for a turn."),
        _home_by_dusk,
    ),
    Rosette(
        "bumper-bed",
        phrase("Bumper bed", context="a rosette"),
        phrase("Score 18 points with one bed."),
        _bumper_bed,
    ),
)
