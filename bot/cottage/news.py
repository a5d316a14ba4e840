"""The engine's events, and what lies ahead, put into sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.screens.movers import Dated, Mover, holder, mover
from bot.screens.names import bold, named
from bot.screens.parts import lines
from engine.cottage import events
from engine.cottage.bed import FEW_TILES
from engine.cottage.gardener import LAST_ROUND
from engine.cottage.player import Advance, Player
from engine.cottage.state import State
from render.cottage.tiles import tile_name
from render.cottage.words import beehive_count, cat_count, coming_stop, items, tile_count
from render.language import listed, points, say, say_plural, translated

# From so many turns before the final round, the beds that it would take away are pointed out.
WARNING_TURNS = 5


def last_round_near(state: State, seat: int) -> bool:
    return not state.last_round and state.turns_left(seat) <= WARNING_TURNS


def _prizes(*advances: Advance) -> list[str]:
    cats, pots = sum(each.cat for each in advances), sum(each.pot for each in advances)
    beehives = sum(each.beehives for each in advances)
    prizes = [say("a cat", context="earned") if cats == 1 else cat_count(cats)] if cats else []
    prizes += [say("a pot", context="earned") if pots == 1 else items(pots, 0)] if pots else []
    return [*prizes, beehive_count(beehives)] if beehives else prizes


def advance_label(advance: Advance, *, short: bool = False) -> str:
    """A `short` one is for a button that shows the colour, and has to fit a phone."""
    parts = [translated(advance.track.move_label(advance.start, advance.end))]
    if short:
        parts = [f"{advance.start} → {advance.end}"]
    if _prizes(advance):
        prizes = listed(_prizes(advance))
        parts.append(
            prizes if short and advance.steps_lost else say("earns {prizes}", prizes=prizes)
        )
    if advance.steps_lost:
        parts.append(say_plural("{count} step lost", "{count} steps lost", advance.steps_lost))
    return " · ".join(parts)


def deed(event: events.Event, times: int = 1) -> str:
    """A clause that follows "You", "You would have" or a name."""
    match event:
        case events.Paid():
            return say("paid {points}", context="deed", points=points(event.start - event.end))
        case events.Refilled():
            return say_plural(
                "spent a cat on a refill", "spent {count} cats on a refill", times, context="deed"
            )
        case events.Laid(bed=bed, tile=tile) if tile.shape == "C":
            return say("put a cloche in bed {bed}", context="deed", bed=bed)
        case events.Laid(bed=bed, tile=tile):
            return say(
                "laid the {tile} in bed {bed}", context="deed", tile=tile_name(tile), bed=bed
            )
        case events.TokenPlaced(bed=bed, token="pot"):
            return say_plural(
                "put a pot in bed {bed}",
                "put {count} pots in bed {bed}",
                times,
                context="deed",
                bed=bed,
            )
        case events.TokenPlaced(bed=bed):
            return say_plural(
                "put a cat in bed {bed}",
                "put {count} cats in bed {bed}",
                times,
                context="deed",
                bed=bed,
            )
        case events.Scored(bed=bed, gain=gain):
            return say(
                "scored bed {bed} for {points}", context="deed", bed=bed, points=points(gain)
            )
    assert isinstance(event, events.Discarded)
    if times > 1:
        return say("lost both beds to the final round", context="deed")
    return say("lost bed {bed} to the final round", context="deed", bed=event.bed)


def deeds(happened: Iterable[events.Event]) -> str:
    return listed(_runs(happened))


def _runs(happened: Iterable[events.Event]) -> list[str]:
    """Those in a row whose doubles would read alike are told as one."""
    runs = (list(same) for _, same in groupby(happened, key=lambda event: deed(event, 2)))
    return [deed(run[0], len(run)) for run in runs]


def so_far(happened: Sequence[events.Event], *, trying: bool = False) -> str:
    """A turn in the making, with what it hides and what its cubes earn."""
    if not happened:
        return ""
    done = deeds(happened)
    told = [
        say("You would have {deeds}.", deeds=done) if trying else say("You {deeds}.", deeds=done)
    ]
    for event in happened:
        if isinstance(event, events.Laid) and (event.pots_hidden or event.cloches_hidden):
            hidden = items(event.pots_hidden, event.cloches_hidden)
            told.append(say("⚠️ That hides {items}.", items=hidden))
        if isinstance(event, events.Scored):
            told += (f"🌼 {advance_label(advance)}" for advance in event.advances)
    return lines(*told)


def outcome(happened: Sequence[events.Event]) -> str:
    """What a turn in the making hides, scores and earns. Its picture shows the rest."""
    told = [
        say("⚠️ That hides {items}.", items=items(each.pots_hidden, each.cloches_hidden))
        for each in happened
        if isinstance(each, events.Laid) and (each.pots_hidden or each.cloches_hidden)
    ]
    if scored := [each for each in happened if isinstance(each, events.Scored)]:
        gain = points(sum(each.gain for each in scored))
        prizes = _prizes(*(advance for each in scored for advance in each.advances))
        told.append(
            say("🌼 It scores {points}, and earns {prizes}.", points=gain, prizes=listed(prizes))
            if prizes
            else say("🌼 It scores {points}.", points=gain)
        )
    return lines(*told)


def behind(event: events.Event, names: Sequence[str]) -> Mover:
    """A turn's moves are made all at once. The rules number turns from 1, and events from 0."""
    if isinstance(event, events.Discarded):
        # It is nobody's move, and comes as the turn before the final round ends.
        before = mover(names, (event.turn - 1) % len(names), event.turn, -1)
        return holder(names, event.seat, before.move)
    return mover(names, event.seat, event.turn + 1)


def since(state: State, seat: int, names: Sequence[str]) -> str:
    """The seat's last turn and all that has happened since."""
    latest = [each for each in state.events if each.turn >= state.turn - len(names)]
    told = (
        say("You {deeds}.", deeds=deeds(theirs))
        if who.is_you(seat)
        else say("{name} {deeds}.", name=who.opening(named, seat), deeds=deeds(theirs))
        for who, theirs in groupby(latest, key=lambda event: behind(event, names))
    )
    return lines(*(f"-# {sentence}" for sentence in told))


def log(state: State, names: Sequence[str]) -> list[tuple[int, str]]:
    """A line for each turn, with its round."""
    told: list[tuple[int, str]] = []
    for (turn, who), same in groupby(state.events, key=lambda e: (e.turn, behind(e, names))):
        theirs = list(same)
        line = say("{name} {deeds}.", name=who.opening(bold), deeds=deeds(theirs))
        told.append((state.walk.die(turn), Dated(line, behind(theirs[-1], names).move)))
    return told


def last_round_told(state: State, names: Sequence[str]) -> list[str]:
    """For each who played in it, what it cost and what it scored."""
    by_mover: dict[Mover, list[events.Event]] = {}
    for event in sorted(state.events, key=lambda event: event.seat):
        if state.walk.die(event.turn) == LAST_ROUND:
            by_mover.setdefault(behind(event, names), []).append(event)
    told = []
    for who, theirs in by_mover.items():
        paid = sum(each.start - each.end for each in theirs if isinstance(each, events.Paid))
        done = _runs(each for each in theirs if isinstance(each, events.Discarded))
        done += [say("paid {points}", context="deed", points=points(paid))] if paid else []
        done += [deed(each) for each in theirs if isinstance(each, events.Scored)]
        told += [say("{name} {deeds}.", name=who.opening(bold), deeds=listed(done))] if done else []
    return told


def bed_list(numbers: Iterable[int]) -> str:
    return listed(say("bed {bed}", bed=number) for number in numbers)


def next_row(state: State, seat: int) -> str:
    if coming := coming_stop(state, seat):
        return say("Your next turn has **{line}**.", line=coming.label)
    if any(state.players[seat].beds):
        return say("The final round takes your beds, so your score is final.")
    return say("Your beds are done, and your score is final.")


def last_round_warning(state: State, seat: int) -> str | None:
    if not last_round_near(state, seat) or not coming_stop(state, seat):
        return None
    warning = say(
        "⏳ The final round takes away beds with {tiles} or fewer. Others cost 2 points a turn.",
        tiles=tile_count(FEW_TILES),
    )
    return f"-# {warning}"


def ahead(state: State, seat: int) -> str:
    """What players of the printed game lose track of."""
    player, row = state.players[seat], next_row(state, seat)
    if not coming_stop(state, seat):
        return row
    if state.last_round:
        return lines(row, say("Each turn now costs 2 points, until your beds are full."))
    left = state.turns_left(seat)
    if seat == state.seat:
        turns = say_plural(
            "**{count} turn** before the final round, with this one.",
            "**{count} turns** before the final round, with this one.",
            left,
        )
    else:
        turns = say_plural(
            "**{count} turn** before the final round.",
            "**{count} turns** before the final round.",
            left,
        )
    at_risk = f"-# {_beds_at_risk(player)}" if last_round_near(state, seat) else None
    return lines(row, turns, at_risk)


def _beds_at_risk(player: Player) -> str:
    sparse = [number for number, bed in player.remaining_beds.items() if bed.sparse]
    few = tile_count(FEW_TILES)
    if not sparse:
        return say(
            "⏳ The final round takes away beds with {tiles} or fewer (neither of yours). "
            "You must finish any other, at 2 points a turn.",
            tiles=few,
        )
    return say(
        "⏳ The final round takes away beds with {tiles} or fewer (as things stand, {beds}). "
        "You must finish any other, at 2 points a turn.",
        tiles=few,
        beds=bed_list(sparse),
    )
