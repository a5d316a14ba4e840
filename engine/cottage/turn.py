"""How each move changes the game."""

from typing import Any

from engine.cottage import events
from engine.cottage.moves import End, LayTile, Move, Pay, PlaceCat, PlacePot, Refill, Score
from engine.cottage.player import CATS_KEPT, Player
from engine.cottage.shapes import Tile, laying, orientations
from engine.cottage.state import State
from engine.cottage.tracks import ORANGE, TRACKS, Track
from engine.phrases import phrase, plural_phrase
from engine.rules import IllegalMove
from engine.values import replace
from engine.words import listed

# A row with this many tiles or fewer is refilled for nothing.
BARE_ROW = 1


def played(state: State, move: Move) -> State:
    """Raises IllegalMove."""
    if state.over:
        raise IllegalMove(phrase("The game is over."))
    if move.seat != state.seat:
        raise IllegalMove(phrase("It is the turn of seat {seat}.", seat=state.seat))
    match move:
        case Pay():
            return _paid(state, move)
        case _ if state.must_pay:
            raise IllegalMove(phrase("A turn of the final round begins by paying."))
        case PlacePot() if state.pots_earned or not state.planted:
            return _potted(state, move)
        case _ if state.pots_earned:
            raise IllegalMove(phrase("An earned pot is placed before anything else."))
        case Refill():
            return _refilled_for_a_cat(state)
        case LayTile() if not state.planted:
            return _tile_laid(state, move)
        case LayTile() | PlacePot():
            raise IllegalMove(phrase("A turn plants one tile or one pot."))
        case _ if not state.planted:
            raise IllegalMove(phrase("Planting a tile or a pot comes first."))
        case PlaceCat():
            return _cat_placed(state, move)
        case Score():
            return _scored(state, move)
    assert isinstance(move, End)
    return _ended(state)


def _after(state: State, player: Player, event: events.Event, **changes: Any) -> State:
    seat = state.seat
    players = (*state.players[:seat], player, *state.players[seat + 1 :])
    return replace(state, players=players, events=(*state.events, event), **changes)


def _paid(state: State, move: Pay) -> State:
    if not state.must_pay:
        raise IllegalMove(phrase("There is nothing to pay."))
    named = [(track, cube) for track in TRACKS if (cube := getattr(move, track.colour)) is not None]
    for track, cube, to in state.player.payments:
        if named == [(track, cube)]:
            event = events.Paid(state.turn, state.seat, track, cube, to)
            return _after(state, state.player.with_cube(track, cube, to), event, must_pay=False)
    raise IllegalMove(phrase("Paying takes one of your own cubes, on 2 or higher."))


def _refilled(state: State) -> State:
    gaps = [space for space in state.stop.row if space not in state.nursery]
    nursery = state.nursery | dict(zip(gaps, state.queue, strict=False))
    return replace(state, nursery=nursery, queue=state.queue[len(gaps) :])


def _refilled_for_a_cat(state: State) -> State:
    if not state.may_refill:
        raise IllegalMove(
            phrase("A refill comes before planting, and needs a gap, a cat and a queue.")
        )
    player = replace(state.player, cats=state.player.cats - 1)
    return _after(_refilled(state), player, events.Refilled(state.turn, state.seat))


def _tile_laid(state: State, move: LayTile) -> State:
    tile = state.row.get(move.space)
    if tile is None:
        raise IllegalMove(
            phrase("The gardener's row has no tile on space {space}.", space=move.space)
        )
    if move.shape not in orientations(tile.shape):
        raise IllegalMove(
            phrase("That shape is not the tile {shape}, turned or flipped.", shape=tile.shape)
        )
    bed, laid = state.player.bed(move.bed), laying(move.shape, move.at)
    if laid is None:
        raise IllegalMove(phrase("A tile lies wholly inside its bed."))
    player = state.player.with_bed(move.bed, bed.with_tile(tile, laid))
    nursery = state.nursery.copy()
    del nursery[move.space]
    event = events.Laid(state.turn, state.seat, move.bed, tile, laid, *bed.hidden_by(laid))
    return _after(state, player, event, nursery=nursery, planted=True)


def _pots_to_place(player: Player, earned: int) -> int:
    return earned if any(bed.empty for bed in player.remaining_beds.values()) else 0


def _potted(state: State, move: PlacePot) -> State:
    player = state.player.with_bed(move.bed, state.player.bed(move.bed).with_pot(move.at))
    earned = _pots_to_place(player, max(state.pots_earned - 1, 0))
    event = events.TokenPlaced(state.turn, state.seat, move.bed, "pot", move.at)
    return _after(state, player, event, planted=True, pots_earned=earned)


def _cat_placed(state: State, move: PlaceCat) -> State:
    if not state.player.cats:
        raise IllegalMove(phrase("There is no cat to place."))
    player = state.player.with_bed(move.bed, state.player.bed(move.bed).with_cat(move.at))
    event = events.TokenPlaced(state.turn, state.seat, move.bed, "cat", move.at)
    return _after(state, replace(player, cats=player.cats - 1), event)


def _wrong_cube(track: Track, movable: list[int]) -> str:
    if track is ORANGE:
        if not movable:
            return phrase("This bed moves no orange cube.")
        return phrase("The orange cube to move is on {spaces}.", spaces=listed(movable, "or"))
    if not movable:
        return phrase("This bed moves no blue cube.")
    return phrase("The blue cube to move is on {spaces}.", spaces=listed(movable, "or"))


def _scored(state: State, move: Score) -> State:
    bed = state.player.bed(move.bed)
    if not bed.complete:
        raise IllegalMove(phrase("Bed {bed} is not complete.", bed=move.bed))
    advances = []
    for track in TRACKS:
        cube, movable = getattr(move, track.colour), state.player.movable(bed, track)
        if cube not in movable and (movable or cube is not None):
            raise IllegalMove(_wrong_cube(track, movable))
        if movable:
            advances.append(state.advance(bed, track, cube))
            state = state.with_player(state.player.advanced(advances[-1]))
    as_planted = tuple(range(1, len(bed.tiles) + 1))
    order = as_planted if move.order is None else move.order
    if tuple(sorted(order)) != as_planted:
        raise IllegalMove(
            plural_phrase(
                "The order names each of the bed's {count} tiles once.",
                "The order names each of the bed's {count} tiles once.",
                len(bed.tiles),
            )
        )
    player = state.player.with_bed(move.bed, None if state.last_round else state.spare)
    return _after(
        state,
        player,
        events.Scored(state.turn, state.seat, move.bed, bed, tuple(advances)),
        queue=(*state.queue, *(bed.tiles[number - 1][0] for number in order)),
        spare=state.spare if state.last_round else bed.turned_over(),
        pots_earned=_pots_to_place(player, sum(advance.pot for advance in advances)),
    )


def _ended(state: State) -> State:
    if state.complete_beds:
        raise IllegalMove(
            phrase("Bed {bed} is complete, and has to be scored.", bed=state.complete_beds[0])
        )
    if state.too_many_cats:
        raise IllegalMove(phrase("Cats beyond {most} have to be placed.", most=CATS_KEPT))
    if state.player.cats > CATS_KEPT:
        state = state.with_player(replace(state.player, cats=CATS_KEPT))
    return passed(state)


def passed(state: State) -> State:
    """The gardener moves on, and the next seat that has a bed begins its turn."""
    state = replace(state, turn=state.turn + 1, planted=False)
    if state.turn == state.walk.turns_before_the_last_round:
        state = _last_round_begun(state)
    if state.last_round:
        if not any(any(player.beds) for player in state.players):
            return replace(state, over=True)
        if not any(state.player.beds):
            return passed(state)
        state = replace(state, must_pay=bool(state.player.payments))
    return _refilled(state) if len(state.row) <= BARE_ROW else state


def foreseen(state: State, seat: int) -> State:
    """The seat's turn in hand, or else its next as far as that is certain: nobody plays between."""
    if seat == state.seat:
        return state
    coming = replace(state, turn=state.next_turn(seat), planted=False, pots_earned=0)
    if coming.last_round and not state.last_round:
        coming = _last_round_begun(coming)
    return replace(coming, must_pay=coming.last_round and bool(coming.player.payments))


def may_come(state: State, seat: int, tile: Tile) -> bool:
    """Whether the others can play so that the seat's turn begins with a tile in its row."""
    if state.seat == seat:
        return tile in state.row.values()
    coming = foreseen(state, seat)
    if tile in coming.row.values() or tile not in state.queue:
        return tile in coming.row.values()
    paid = replace(state, must_pay=False)
    for each in (paid, _refilled(paid)) if paid.may_refill else (paid,):
        beds = each.player.remaining_beds.values()
        fitting = [at for at, one in each.row.items() if any(bed.room_for(one) for bed in beds)]
        # None is for a pot, which takes no tile.
        for taken in (*fitting, None):
            nursery = {at: one for at, one in each.nursery.items() if at != taken}
            after = passed(replace(each, nursery=nursery))
            if after.turn <= coming.turn and may_come(after, seat, tile):
                return True
    return False


def _last_round_begun(state: State) -> State:
    players, queue, log = list(state.players), state.queue, state.events
    for seat, player in enumerate(state.players):
        for number, bed in player.remaining_beds.items():
            if bed.sparse:
                players[seat] = players[seat].with_bed(number, None)
                queue += tuple(tile for tile, _ in bed.tiles)
                log += (events.Discarded(state.turn, seat, number),)
    return replace(state, players=tuple(players), queue=queue, events=log)
