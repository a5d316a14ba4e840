"""The engine's events, and what lies ahead, put into sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.screens.names import named
from bot.screens.parts import lines
from engine.cottage import events
from engine.cottage.bed import FEW_TILES
from engine.cottage.player import Advance
from engine.cottage.state import State
from engine.words import counted, listed, points
from render.cottage.tiles import tile_name
from render.cottage.words import items

# From so many turns before the last round, the beds that it would take away are pointed out.
CLOSING = 5


def closing(state: State, seat: int) -> bool:
    return not state.last_round and state.turns_left(seat) <= CLOSING


def advance_label(advance: Advance) -> str:
    prizes = ["a cat"] * advance.cat + ["a pot"] * advance.pot
    prizes += [counted(advance.beehives, "beehive")] if advance.beehives else []
    parts = [f"{advance.track.colour.capitalize()} {advance.start} → {advance.end}"]
    parts += [f"earns {listed(prizes)}"] if prizes else []
    parts += [f"{counted(advance.steps_lost, 'step')} lost"] if advance.steps_lost else []
    return " · ".join(parts)


def deed(event: events.Event) -> str:
    match event:
        case events.Paid():
            return f"paid {points(event.start - event.end)}"
        case events.Refilled():
            return "spent a cat on a refill"
        case events.Laid():
            return f"laid the {tile_name(event.tile)} in bed {event.bed}"
        case events.TokenPlaced():
            return f"put a {event.token} in bed {event.bed}"
        case events.Scored():
            return f"scored bed {event.bed} for {points(event.gain)}"
    assert isinstance(event, events.Discarded)
    return f"lost bed {event.bed} to the last round"


def deeds(happened: Iterable[events.Event]) -> str:
    told = []
    for text, same in groupby(map(deed, happened)):
        count = len(list(same))
        told.append(
            text
            if count == 1
            else text.replace(" a cat", f" {count} cats").replace(" a pot", f" {count} pots")
        )
    return listed(told)


def so_far(happened: Sequence[events.Event], who: str = "You") -> str:
    """A turn in the making, with what it hides and what its cubes earn."""
    told = [f"{who} {deeds(happened)}."] if happened else []
    for event in happened:
        if isinstance(event, events.Laid) and (event.pots_hidden or event.cloches_hidden):
            told.append(f"⚠️ That hides {items(event.pots_hidden, event.cloches_hidden)}.")
        if isinstance(event, events.Scored):
            told += (f"🌼 {advance_label(advance)}" for advance in event.advances)
    return lines(*told)


def since(state: State, seat: int, names: Sequence[str]) -> str:
    """The seat's last turn, and all that has happened since."""
    recent = [each for each in state.events if each.turn >= state.turn - len(names)]
    return lines(
        *(
            f"-# {'You' if who == seat else named(names[who])} {deeds(theirs)}."
            for who, theirs in groupby(recent, key=lambda event: event.seat)
        )
    )


def ahead(state: State, seat: int) -> str:
    """What players of the printed game lose track of."""
    player = state.players[seat]
    if not any(player.beds):
        return "Your beds are done, and your score is final."
    row = f"Your next turn has **{state.walk.stop(state.next_turn(seat))}**."
    if state.last_round:
        return f"{row}\nEach turn now costs 2 points, until your beds are full."
    left = state.turns_left(seat)
    in_hand = ", with this one" * (seat == state.seat)
    text = f"{row}\n**{counted(left, 'turn')}** before the last round{in_hand}."
    if not closing(state, seat):
        return text
    sparse = [f"bed {number}" for number, bed in player.standing_beds.items() if bed.sparse]
    fate = f"as things stand, {listed(sparse)}" if sparse else "neither of yours"
    return lines(
        text,
        f"⏳ The last round takes away beds with {FEW_TILES} tiles or fewer ({fate}). "
        "You must finish any other, at 2 points a turn.",
    )
