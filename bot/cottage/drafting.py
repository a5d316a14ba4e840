"""A turn as a series of questions. One that has a single answer is never asked.

A draft is the list of answers given, so Undo drops the last. Answers are in stored drafts and in
buttons already posted, so their spelling is fixed.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial, reduce

from engine.cottage.bed import Bed
from engine.cottage.events import Event, Laid
from engine.cottage.moves import LayTile, Move, Pay, PlaceCat, PlacePot, Refill, Score
from engine.cottage.player import Advance, Player
from engine.cottage.shapes import Cell, Laying, Tile, cells_in, laying
from engine.cottage.state import State
from engine.cottage.tidiness import BEST_FITS, Position
from engine.cottage.tracks import BLUE, ORANGE, Track
from engine.cottage.turn import played
from engine.phrases import phrase
from engine.rules import IllegalMove

# Somewhere else shows so few positions all at once, without asking for bed and orientation.
FEW_POSITIONS = 9


class Question(Enum):
    PAY = auto()
    PLANT = auto()
    FIT = auto()
    WAY = auto()
    POSITION = auto()
    BED = auto()
    CELL = auto()
    CUBE = auto()
    REVIEW = auto()


Answers = Mapping[str, Callable[[], "Turn"]]


def cell_key(cell: Cell) -> str:
    return f"{cell.row}-{cell.column}"


def way_key(bed: int, shape: str) -> str:
    return f"way {bed} {shape}"


def position_key(bed: int, laid: Laying) -> str:
    return f"lay {bed} {laid.shape} {cell_key(laid.at)}"


@dataclass(frozen=True, slots=True)
class Turn:
    start: State
    state: State
    moves: tuple[Move, ...] = ()
    # What is in hand: a tile, or a token ("pot" or "cat"), and how far its position is narrowed.
    tile: Tile | None = None
    token: str | None = None
    elsewhere: bool = False
    bed: int | None = None
    shape: str | None = None
    # The orange cube chosen for the bed being scored, while the blue one is asked for.
    orange: int | None = None

    @classmethod
    def begun(cls, state: State) -> "Turn":
        return cls(state, state).settled()

    def after(self, answers: Iterable[str]) -> "Turn":
        """Raises IllegalMove."""
        turn = self
        for answer in answers:
            if turn.question is Question.FIT and answer not in turn.answers:
                # Up to 0.2.0, every turn went the way of Somewhere else.
                turn = replace(turn, elsewhere=True).settled()
            if (step := turn.answers.get(answer)) is None:
                raise IllegalMove(phrase("That cannot be done at this point of the turn."))
            turn = step().settled()
        return turn

    def settled(self) -> "Turn":
        answers = self.answers
        if len(answers) == 1 and self.question not in (Question.PLANT, Question.REVIEW):
            return next(iter(answers.values()))().settled()
        return self

    def making(self, *moves: Move) -> "Turn":
        return Turn(self.start, reduce(played, moves, self.state), (*self.moves, *moves))

    @property
    def seat(self) -> int:
        return self.start.seat

    @property
    def happened(self) -> tuple[Event, ...]:
        return self.state.events[len(self.start.events) :]

    @property
    def laid(self) -> Laid | None:
        return next((event for event in self.happened if isinstance(event, Laid)), None)

    @property
    def token_in_hand(self) -> str | None:
        forced = "cat" if self.state.too_many_cats and not self.state.complete_beds else None
        return self.token or ("pot" if self.state.pots_earned else forced)

    @property
    def positions(self) -> list[Position]:
        """Where what is in hand can go, as far as that is narrowed."""
        return [
            (number, laid)
            for number, bed in self.state.player.remaining_beds.items()
            for laid in self._room(bed)
            if self.bed in (None, number) and self.shape in (None, laid.shape)
        ]

    def _room(self, bed: Bed) -> list[Laying]:
        if self.tile:
            return bed.room_for(self.tile)
        shape = "P" if self.token_in_hand == "pot" else "K"
        return [laid for cell in cells_in(bed.empty) if (laid := laying(shape, cell))]

    @property
    def track_asked(self) -> Track:
        return ORANGE if self.orange is None and self._movable(ORANGE) else BLUE

    @property
    def question(self) -> Question:
        state = self.state
        if state.must_pay:
            return Question.PAY
        if (self.tile or self.token_in_hand) and not self.elsewhere:
            return Question.FIT
        if self.tile and self.tile.size > 1:
            narrowed = self.shape or len(self.positions) <= FEW_POSITIONS
            return Question.POSITION if narrowed else Question.WAY
        if self.tile or self.token_in_hand:
            return Question.CELL if self.bed else Question.BED
        if state.complete_beds:
            return Question.CUBE
        return Question.REVIEW if state.planted else Question.PLANT

    @property
    def answers(self) -> Answers:
        """Every legal answer to the question, with the turn that it leads to."""
        state, seat = self.state, self.seat
        match self.question:
            case Question.PAY:
                return {
                    f"pay {track.colour} {cube}": partial(
                        self.making, Pay.model_validate({"seat": seat, track.colour: cube})
                    )
                    for track, cube, _ in state.player.payments
                }
            case Question.PLANT:
                return self._plantings()
            case Question.FIT:
                fits = {position_key(*each): partial(self.laying, *each) for each in self.positions}
                more = {"else": partial(replace, self, elsewhere=True)}
                return {**fits, **more} if len(fits) > BEST_FITS else fits
            case Question.WAY:
                return {
                    way_key(bed, laid.shape): partial(replace, self, bed=bed, shape=laid.shape)
                    for bed, laid in self.positions
                }
            case Question.CELL if not self.tile:
                return {
                    f"on {cell_key(laid.at)}": partial(self.laying, bed, laid)
                    for bed, laid in self.positions
                }
            case Question.POSITION | Question.CELL:
                return {position_key(*each): partial(self.laying, *each) for each in self.positions}
            case Question.BED:
                beds = state.player.remaining_beds
                return {
                    f"bed {number}": partial(replace, self, bed=number)
                    for number, bed in beds.items()
                    if bed.empty
                }
            case Question.CUBE:
                return self._cubes()
        return self._endings()

    def fits(self, tile: Tile) -> bool:
        return any(bed.room_for(tile) for bed in self.state.player.remaining_beds.values())

    def _plantings(self) -> Answers:
        answers: dict[str, Callable[[], Turn]] = {
            f"tile {tile.number}": partial(replace, self, tile=tile)
            for tile in self.state.row.values()
            if self.fits(tile)
        }
        answers["pot"] = partial(replace, self, token="pot")
        if self.state.may_refill:
            answers["refill"] = partial(self.making, Refill(seat=self.seat))
        return answers

    def laying(self, bed: int, laid: Laying) -> "Turn":
        if not self.tile:
            move = PlacePot if self.token_in_hand == "pot" else PlaceCat
            return self.making(move(seat=self.seat, bed=bed, at=laid.at))
        space = next(space for space, tile in self.state.row.items() if tile == self.tile)
        return self.making(
            LayTile(seat=self.seat, space=space, bed=bed, shape=laid.shape, at=laid.at)
        )

    @property
    def scorer(self) -> Player:
        """The player while a bed is scored, with the orange cube moved once it is chosen."""
        state = self.state
        if self.orange is None:
            return state.player
        bed = state.player.bed(state.complete_beds[0])
        return state.player.advanced(state.advance(bed, ORANGE, self.orange))

    @property
    def advances(self) -> dict[int, Advance]:
        """What each cube of the colour asked for would do."""
        state, track = self.state.with_player(self.scorer), self.track_asked
        bed = state.player.bed(state.complete_beds[0])
        return {cube: state.advance(bed, track, cube) for cube in state.player.movable(bed, track)}

    def _movable(self, track: Track) -> list[int]:
        player = self.state.player
        cubes = player.movable(player.bed(self.state.complete_beds[0]), track)
        if self.state.last_round and len(player.remaining_beds) == 1:
            # After the last bed only points count, so there is one right answer.
            return sorted(cubes, key=partial(self._final_score, track))[-1:]
        return cubes

    def _final_score(self, track: Track, cube: int) -> int:
        """The colours are weighed together, since only one of them can earn the beehives."""
        if track is BLUE:
            state = self.state.with_player(self.scorer)
            bed = state.player.bed(state.complete_beds[0])
            return state.player.score + state.advance(bed, BLUE, cube).gain
        chosen = replace(self, orange=cube)
        return chosen.scorer.score + max((a.gain for a in chosen.advances.values()), default=0)

    def _cubes(self) -> Answers:
        if self.track_asked is ORANGE:
            return {
                f"orange {cube}": partial(replace, self, orange=cube)
                for cube in self._movable(ORANGE)
            }
        score = partial(Score, seat=self.seat, bed=self.state.complete_beds[0], orange=self.orange)
        cubes: list[int | None] = [*self._movable(BLUE)] or [None]
        return {f"blue {cube}": partial(self.making, score(blue=cube)) for cube in cubes}

    def _endings(self) -> Answers:
        player = self.state.player
        answers: dict[str, Callable[[], Turn]] = {}
        for number, bed in player.remaining_beds.items():
            if player.cats:
                answers["cat"] = partial(replace, self, token="cat")
            if bed.empty.bit_count() <= player.cats:
                cats = (
                    PlaceCat(seat=self.seat, bed=number, at=cell) for cell in cells_in(bed.empty)
                )
                answers[f"fill {number}"] = partial(self.making, *cats)
        for index, order in self.orders.items():
            for tile in order[1:]:
                answers[f"first {index} {tile}"] = partial(self._returning_first, index, tile)
        return answers

    @property
    def orders(self) -> dict[int, tuple[int, ...]]:
        """By the index of each scoring move, the order in which its bed's tiles join the queue."""
        return {
            index: move.order or tuple(range(1, len(self.tiles_returned(index)) + 1))
            for index, move in enumerate(self.moves)
            if isinstance(move, Score)
        }

    def tiles_returned(self, index: int) -> list[Tile]:
        move = self.moves[index]
        assert isinstance(move, Score)
        before = reduce(played, self.moves[:index], self.start)
        return [tile for tile, _ in before.player.bed(move.bed).tiles]

    def _returning_first(self, index: int, tile: int) -> "Turn":
        order = (tile, *(each for each in self.orders[index] if each != tile))
        moves = list(self.moves)
        moves[index] = moves[index].model_copy(update={"order": order})
        return Turn(self.start, self.start).making(*moves)
