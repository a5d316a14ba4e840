"""What one turn gains over another, counted in the beds and tracks that they leave."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from bot.cottage.advice import turn_picture
from bot.cottage.news import last_round_near
from bot.screens.reasons import SAME, UNCLEAR, Reason, same_words, unclear_words
from engine.cottage.bed import Bed
from engine.cottage.events import Event, Laid, Scored, TokenPlaced
from engine.cottage.moves import End, read_move
from engine.cottage.player import Advance, Player
from engine.cottage.shapes import Laying, Tile, cells_in, laying, patches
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
        """Without any that the final round takes away before the next turn."""
        return self.coming.players[self.start.seat].remaining_beds

    def will_score(self, number: int) -> bool:
        """Whether a bed is still there, with no warning that the final round would take it."""
        closing = last_round_near(self.start, self.start.seat)
        return number in self.beds and not (closing and self.beds[number].sparse)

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
    def planted(self) -> tuple[int, Laying]:
        """The bed that the turn's tile or pot went in, and how it lies."""
        first = next(each for each in self.happened if isinstance(each, Laid | TokenPlaced))
        laid = first.laying if isinstance(first, Laid) else laying("P", first.cell)
        assert laid is not None
        return first.bed, laid

    @property
    def added(self) -> int:
        """The points that its planting puts on show, less those that it covers."""
        (_, laid), (pots, cloches) = self.planted, self.hidden
        return laid.pots.bit_count() - pots + 2 * (laid.cloches.bit_count() - cloches)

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
            for number, bed in self.beds.items()
            for tile in self.coming.row.values()
            for laid in bed.room_for(tile)
            if not laid.cells & ~bed.empty
        ]


def reason(view: View, better: Sequence[Json], other: Sequence[Json], now: bool = False) -> Reason:
    gains = _gains(_Outcome.of(view.state, better), _Outcome.of(view.state, other), now)
    kind, words, marked = next(gains, _Gain(UNCLEAR, unclear_words()))
    mark = tuple(sorted((bed, cell) for bed, cells in marked for cell in cells_in(cells)))
    return Reason(kind, words, mark, turn_picture(view, better, mark))


def _gains(ours: _Outcome, theirs: _Outcome, now: bool) -> Iterator[_Gain]:
    """The most telling first."""
    if ours.player == theirs.player:
        yield _Gain(SAME, same_words())
    if len(ours.scored) > len(theirs.scored):
        yield _filled(ours, theirs, now)
    elif len(ours.scored) < len(theirs.scored):
        # A fresh bed against an old one: only what the haste has cost can be compared.
        yield from _spared(ours, theirs)
        yield from _cats_kept(ours, theirs)
        yield from _added(ours, theirs)
    else:
        yield from _cubes(ours, theirs)
        yield from _closing(ours, theirs)
        if ours.beds:
            yield from _finish(ours, theirs)
            yield from _cats_kept(ours, theirs)
            yield from _added(ours, theirs)
            yield from _shaped(ours, theirs)


def _filled(ours: _Outcome, theirs: _Outcome, now: bool) -> _Gain:
    rivals = [each.bed for each in theirs.scored]
    scored = next((each for each in ours.scored if each.bed not in rivals), ours.scored[-1])
    values = {"bed": str(scored.bed), "points": points(scored.gain)}
    if not ours.player.remaining_beds:
        words = say("It scores your last bed now, so you pay for no more turns.", context="reason")
        return _Gain("last bed", words)
    if now or ours.start.last_round or last_round_near(ours.start, ours.start.seat):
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
    yield from _spared(ours, theirs)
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
    for number, bed in ours.player.remaining_beds.items():
        rival = theirs.player.bed(number)
        if bed.sparse and not rival.sparse and start.turns_left(start.seat) == 1:
            words = say(
                "It lets the final round take bed {bed} away, so you pay for no turns to fill it.",
                context="reason",
                bed=number,
            )
            yield _Gain("let go", words, [(number, bed.empty)])
        if rival.sparse and not bed.sparse and ours.laid:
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
    gone = any(each.bed == laid.bed for each in ours.scored)
    if not gone and not ours.will_score(laid.bed):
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
    yield _Gain("spared", words, [] if gone else [(laid.bed, cells)])


def _cats_kept(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    if ours.player.cats > theirs.player.cats and ours.beds and not ours.start.last_round:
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
    if rivals and min(rivals) <= min(fit.left, theirs.player.cats):
        return
    values = {"bed": str(fit.bed), "tile": tile_name(fit.tile)}
    if fit.left:
        words = say_plural(
            "It sets up bed {bed}: {count} cat and the {tile} in your next row would fill it.",
            "It sets up bed {bed}: {count} cats and the {tile} in your next row would fill it.",
            fit.left,
            context="reason",
            **values,
        )
    else:
        words = say(
            "It sets up bed {bed}: the {tile} in your next row would fill it exactly.",
            context="reason",
            **values,
        )
    yield _Gain("finish", words, [(fit.bed, fit.laid.cells)])


def _added(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    number, laid = ours.planted
    if ours.added > max(theirs.added, 0) and ours.will_score(number) and not ours.scored:
        words = say(
            "It adds {items} to bed {bed}, to score when that is full.",
            context="reason",
            items=items(laid.pots.bit_count(), laid.cloches.bit_count()),
            bed=number,
        )
        yield _Gain("added", words, [(number, laid.pots | laid.cloches)])


def _holes(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    holes, rivals = ({g for g in each.gaps if g[1].bit_count() == 1} for each in (ours, theirs))
    if holes < rivals:
        words = say_plural(
            "It avoids cutting off {count} empty cell on its own, where few tiles fit.",
            "It avoids cutting off {count} empty cells on their own, where few tiles fit.",
            len(rivals - holes),
            context="reason",
        )
        yield _Gain("avoids", words, [*rivals - holes])
    if len(holes) < len(rivals):
        words = say_plural(
            "It leaves {count} lone empty cell instead of {other}, and few tiles fit those.",
            "It leaves {count} lone empty cells instead of {other}, and few tiles fit those.",
            len(holes),
            context="reason",
            other=len(rivals),
        )
        yield _Gain("holes", words, [*holes])


def _shaped(ours: _Outcome, theirs: _Outcome) -> Iterator[_Gain]:
    """What the empty cells are like. Only the same beds can be compared."""
    before = ours.start.player.remaining_beds
    if ours.scored or not ours.beds.keys() == theirs.beds.keys() == before.keys():
        return
    yield from _holes(ours, theirs)
    if ours.laid and theirs.empty - ours.empty >= CLEAR_CELLS:
        empty = sum(bed.empty.bit_count() for bed in before.values())
        words = say_plural(
            "It fills {count} empty cell instead of {other}.",
            "It fills {count} empty cells instead of {other}.",
            empty - ours.empty,
            context="reason",
            other=empty - theirs.empty,
        )
        filled = [(n, before[n].empty & ~bed.empty) for n, bed in ours.beds.items()]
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
