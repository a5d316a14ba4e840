"""What one turn gains over another, counted in the beds and tracks that they leave."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from bot.cottage.advice import turn_picture
from bot.cottage.news import last_round_near
from bot.screens.reasons import SAME, UNCLEAR, Reason, same_words, unclear_words
from engine.cottage.bed import Bed
from engine.cottage.events import Event, Laid, Scored
from engine.cottage.moves import End, read_move
from engine.cottage.player import Advance, Player
from engine.cottage.shapes import Laying, Tile, cells_in, patches
from engine.cottage.state import State, View
from engine.cottage.tracks import TOP
from engine.cottage.turn import foreseen, played
from engine.rules import Json
from render.cottage.tiles import tile_name
from render.cottage.words import items
from render.language import points, say, say_plural

# A smaller lead in cells explains nothing.
CLEAR_CELLS = 2


class _Gain(NamedTuple):
    kind: str
    words: str
    # The cells to mark, in each of so many beds.
    cells: Sequence[tuple[int, int]] = ()


class _Fit(NamedTuple):
    tile: Tile
    bed: int
    laid: Laying
    # The bed's cells that would still be empty.
    left: int


class _Outcome(NamedTuple):
    start: State
    player: Player
    happened: tuple[Event, ...]
    # The seat's next turn, as far as that is certain.
    coming: State

    @classmethod
    def of(cls, start: State, moves: Sequence[Json]) -> "_Outcome":
        made = (move for move in map(read_move, moves) if not isinstance(move, End))
        state = reduce(played, made, start)
        coming = foreseen(played(state, End(seat=start.seat)), start.seat)
        return cls(start, state.player, state.events[len(start.events) :], coming)

    @property
    def beds(self) -> dict[int, Bed]:
        return self.player.remaining_beds

    @property
    def laid(self) -> Laid | None:
        return next((each for each in self.happened if isinstance(each, Laid)), None)

    @property
    def scored(self) -> list[Scored]:
        return [each for each in self.happened if isinstance(each, Scored)]

    @property
    def advances(self) -> list[Advance]:
        return [advance for each in self.scored for advance in each.advances]

    @property
    def hidden(self) -> tuple[int, int]:
        return (self.laid.pots_hidden, self.laid.cloches_hidden) if self.laid else (0, 0)

    @property
    def showing(self) -> int:
        """The points of the pots and cloches in its beds, with those that it has scored."""
        beds = [*self.beds.values(), *(each.finished for each in self.scored)]
        return sum(bed.pots.bit_count() + 2 * bed.cloches.bit_count() for bed in beds)

    @property
    def gaps(self) -> list[tuple[int, int]]:
        return [(n, patch) for n, bed in self.beds.items() for patch in patches(bed.empty)]

    @property
    def empty(self) -> int:
        return sum(bed.empty.bit_count() for bed in self.beds.values())

    @property
    def fits(self) -> list[_Fit]:
        """Where the tiles of the next row could lie, and cover nothing."""
        return [
            _Fit(tile, number, laid, (bed.empty & ~laid.cells).bit_count())
            for number, bed in self.coming.players[self.start.seat].remaining_beds.items()
            for tile in self.coming.row.values()
            for laid in bed.room_for(tile)
            if not laid.cells & ~bed.empty
        ]


def reason(view: View, better: Sequence[Json], other: Sequence[Json]) -> Reason:
    gains = _gains(_Outcome.of(view.state, better), _Outcome.of(view.state, other))
    kind, words, marked = next(gains, _Gain(UNCLEAR, unclear_words()))
    mark = tuple(sorted((bed, cell) for bed, cells in marked for cell in cells_in(cells)))
    return Reason(kind, words, mark, turn_picture(view, better, mark))


def _gains(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    """The most telling first."""
    if ours.player == theirs.player:
        yield _Gain(SAME, same_words())
    if len(ours.scored) > len(theirs.scored):
        yield _filled(ours, theirs)
    elif len(ours.scored) < len(theirs.scored):
        # A fresh bed against an old one: only what the haste has cost can be compared.
        yield from _spared(ours, theirs)
        yield from _cats_kept(ours, theirs)
    else:
        yield from _cubes(ours, theirs)
        if ours.beds:
            yield from _closing(ours, theirs)
            yield from _spared(ours, theirs)
            yield from _finish(ours, theirs)
            yield from _cats_kept(ours, theirs)
            yield from _added(ours, theirs)
            yield from _shaped(ours, theirs)


def _filled(ours: _Outcome, theirs: _Outcome) -> _Gain:
    rivals = [each.bed for each in theirs.scored]
    scored = next((each for each in ours.scored if each.bed not in rivals), ours.scored[-1])
    values = {"bed": str(scored.bed), "points": points(scored.gain)}
    if not ours.beds:
        words = say("It scores your last bed now, so you pay for no more turns.", context="reason")
        return _Gain("last bed", words)
    if ours.start.last_round:
        words = say("It fills bed {bed} now, for {points}.", context="reason", **values)
    else:
        words = say(
            "It fills bed {bed} now, for {points}, and gives you a fresh bed sooner.",
            context="reason",
            **values,
        )
    return _Gain("filled", words)


def _cubes(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    if (lead := ours.player.score - theirs.player.score) > 0:
        topped = [sum(each.end == TOP for each in side.advances) for side in (ours, theirs)]
        if topped[0] > topped[1]:
            words = say(
                "It takes a cube over the leap to {top}, and is {points} ahead.",
                context="reason",
                top=TOP,
                points=points(lead),
            )
            yield _Gain("leap", words)
        yield from _spared(ours, theirs)
        words = say("It leaves you {points} better off.", context="reason", points=points(lead))
        yield _Gain("points", words)
    if not ours.beds:
        return
    if sum(each.pot for each in ours.advances) > sum(each.pot for each in theirs.advances):
        words = say(
            "It moves the last cube of a colour off 0, which earns a pot.", context="reason"
        )
        yield _Gain("pot", words)
    if sum(each.cat for each in ours.advances) > sum(each.cat for each in theirs.advances):
        words = say("It moves a cube past the red line, which earns a cat.", context="reason")
        yield _Gain("cat", words)


def _closing(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    start = ours.start
    if not last_round_near(start, start.seat) or ours.scored:
        return
    for number, bed in ours.beds.items():
        if bed.sparse and not theirs.beds[number].sparse and start.turns_left(start.seat) == 1:
            words = say(
                "It lets the final round take bed {bed} away, so you pay for no turns to fill it.",
                context="reason",
                bed=number,
            )
            yield _Gain("let go", words, [(number, bed.empty)])
        if theirs.beds[number].sparse and not bed.sparse and ours.laid:
            words = say(
                "It gives bed {bed} a third tile, so the final round will not take it away.",
                context="reason",
                bed=number,
            )
            yield _Gain("kept", words, [(number, ours.laid.laying.cells)])


def _spared(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    (pots, cloches), (their_pots, their_cloches) = ours.hidden, theirs.hidden
    if not (laid := theirs.laid) or pots + 2 * cloches >= their_pots + 2 * their_cloches:
        return
    bed = ours.start.player.bed(laid.bed)
    cells = laid.laying.cells & (bed.pots | bed.cloches)
    if ours.laid and ours.laid.bed == laid.bed:
        cells &= ~ours.laid.laying.cells
    words = say(
        "It keeps {items} in bed {bed} showing to score, which the other turn covers.",
        context="reason",
        items=items((cells & bed.pots).bit_count(), (cells & bed.cloches).bit_count()),
        bed=laid.bed,
    )
    gone = any(each.bed == laid.bed for each in ours.scored)
    yield _Gain("spared", words, [] if gone else [(laid.bed, cells)])


def _cats_kept(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    if ours.player.cats > theirs.player.cats and not ours.start.last_round:
        words = say_plural(
            "It leaves you {count} cat instead of {other}, to fill a gap or refill a row later.",
            "It leaves you {count} cats instead of {other}, to fill gaps or refill a row later.",
            ours.player.cats,
            context="reason",
            other=theirs.player.cats,
        )
        yield _Gain("cats", words)


def _finish(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    fit = min(ours.fits, key=lambda each: each.left, default=None)
    if not fit or fit.left > ours.player.cats:
        return
    # A pot would do as well as a tile for one cell.
    rivals = [each.left for each in theirs.fits]
    rivals += (bed.empty.bit_count() - 1 for bed in theirs.beds.values())
    if min(rivals) <= min(fit.left, theirs.player.cats):
        return
    values = {"bed": str(fit.bed), "tile": tile_name(fit.tile)}
    if fit.left:
        words = say_plural(
            "It leaves bed {bed} ready to be filled by the {tile} in your next row and {count} cat.",
            "It leaves bed {bed} ready to be filled by the {tile} in your next row and {count} cats.",
            fit.left,
            context="reason",
            **values,
        )
    else:
        words = say(
            "It leaves bed {bed} ready to be filled exactly by the {tile} in your next row.",
            context="reason",
            **values,
        )
    yield _Gain("finish", words, [(fit.bed, fit.laid.cells)])


def _added(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    if ours.scored or ours.showing <= theirs.showing:
        return
    for number, bed in ours.beds.items():
        before = ours.start.player.bed(number)
        pots, cloches = bed.pots & ~before.pots, bed.cloches & ~before.cloches
        if pots | cloches:
            words = say(
                "It adds {items} to bed {bed}, to score when that is full.",
                context="reason",
                items=items(pots.bit_count(), cloches.bit_count()),
                bed=number,
            )
            yield _Gain("added", words, [(number, pots | cloches)])


def _shaped(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    """What the empty cells are like."""
    holes, rivals = ([g for g in each.gaps if g[1].bit_count() == 1] for each in (ours, theirs))
    if len(holes) < len(rivals):
        words = say_plural(
            "It avoids {count} lone empty cell, which would take a cat or a whole turn to fill.",
            "It avoids {count} lone empty cells, which would each take a cat or a whole turn to fill.",
            len(rivals) - len(holes),
            context="reason",
        )
        yield _Gain(
            "holes", words, [each for each in rivals if each not in holes] * (not ours.scored)
        )
    if ours.laid and not ours.scored and theirs.empty - ours.empty >= CLEAR_CELLS:
        before = sum(bed.empty.bit_count() for bed in ours.start.player.remaining_beds.values())
        words = say_plural(
            "It fills {count} empty cell instead of {other}.",
            "It fills {count} empty cells instead of {other}.",
            before - ours.empty,
            context="reason",
            other=before - theirs.empty,
        )
        filled = [(n, ours.start.player.bed(n).empty & ~bed.empty) for n, bed in ours.beds.items()]
        yield _Gain("ground", words, filled)
    fit = max(ours.fits, key=lambda each: each.tile.size, default=None)
    rival = max((each.tile.size for each in theirs.fits), default=0)
    if fit and fit.tile.size - rival >= max(CLEAR_CELLS, ours.empty - theirs.empty + 1):
        words = say(
            "It leaves room in bed {bed} for the {tile} in your next row, with nothing covered.",
            context="reason",
            bed=fit.bed,
            tile=tile_name(fit.tile),
        )
        yield _Gain("room", words, [(fit.bed, fit.laid.cells)])
    if len(ours.gaps) < len(theirs.gaps):
        words = say_plural(
            "It keeps your empty cells together, in {count} patch instead of {other}.",
            "It keeps your empty cells together, in {count} patches instead of {other}.",
            len(ours.gaps),
            context="reason",
            other=len(theirs.gaps),
        )
        yield _Gain("patches", words, [each for each in ours.gaps if each not in theirs.gaps])
