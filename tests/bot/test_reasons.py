"""Every reason's numbers and marks are held against the games that the two turns really lead to."""

from itertools import islice, permutations
from random import Random
from types import SimpleNamespace

import pytest

from benchmarks.reasons import positions, whole_turn
from bot.cottage.drafting import Question, Turn
from bot.games import GAMES
from engine.cottage import events
from engine.cottage.moves import End
from engine.cottage.shapes import Cell, cells_in, mask
from engine.cottage.tidiness import best_fits
from engine.cottage.turn import foreseen
from engine.seedkeepers.computer.turns import begun_turns
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import AROUND, BESIDE, LINES, PLOTS
from engine.values import replace
from render.cottage.tiles import tile_name
from render.cottage.words import items
from tests.bot.reading import numbers

SEEDKEEPERS, COTTAGE = GAMES["seedkeepers"], GAMES["cottage"]


def played(game, state, moves):
    for move in moves:
        state = game.rules.play(state, move)
    return state


def any_tend(state, seat, rng):
    board = state.board
    turn = rng.choice(begun_turns(board, seat, rng.choice([None, *board.for_sale(seat)])))
    tending, plots = turn.tending, turn.tending.garden.empty_plots
    for plot in rng.sample(plots, min(len(plots), tending.seeds_left - (rng.random() < 0.2))):
        tending = tending.plant(plot)
    tending = tending.water(rng.choice(tending.lines))
    return [move.spelled() for move in turn._replace(tending=tending).moves]


def after_the_round(start, seat, moves):
    state = played(SEEDKEEPERS, start, moves)
    while state.board.round == start.board.round and not state.board.over:
        rival = next(iter(SEEDKEEPERS.rules.progress(state).awaited))
        state = played(SEEDKEEPERS, state, SEEDKEEPERS.stand_in(state.view(rival), {}))
    player = state.board.players[seat]
    garden = player.garden
    return SimpleNamespace(
        board=state.board,
        last=start.board.round == 12 or garden.full,
        player=player,
        garden=garden,
        tend=state.board.last_tend(seat),
        buds=garden.plantings.keys() - garden.blooms.keys(),
    )


def reaches(garden, bud, plot):
    plant = garden.plant_at(bud)
    return bud != plot and (
        (plant is Plant.SUNFLOWER and bud.row == plot.row)
        or (plant is Plant.LAVENDER and plot in AROUND[bud])
        or (garden.plant_at(plot) is Plant.MUSHROOM and plot in BESIDE[bud])
    )


def worth(side, plots):
    return sum(side.garden.plant_at(plot).points for plot in plots)


def watered(side):
    return {plot for chain in side.tend.chains[-1:] for plot in chain.waves[0].grew}


# The plots that each of these kinds counts, marks, and sets against the other turn's.
COUNTED = {
    "linked": lambda s: {p for p in s.buds if any(reaches(s.garden, b, p) for b in s.buds)},
    "room": lambda s: {
        p for p in s.garden.empty_plots if any(reaches(s.garden, b, p) for b in s.buds)
    },
    "watered": watered,
    "ringed": lambda s: s.garden.ringed,
}


def check_seedkeepers(reason, we, they):
    said, mark, lead = numbers(reason.words), set(reason.mark), we.player.score - they.player.score
    blooms, their_blooms = we.tend.blooms, they.tend.blooms
    if we.last:
        # Nothing is laid by for a turn that will not come.
        assert reason.kind in ("same", "unclear", "goal", "chain", "discards", "richer", "points")
        assert (lead > 0) == (reason.kind not in ("same", "unclear"))
    match reason.kind:
        case "same":
            assert (we.garden, lead) == (they.garden, 0)
        case "unclear":
            assert not said and not mark and we.player != they.player
        case "goes on":
            assert they.board.over and they.garden.full
            assert mark == set(we.garden.empty_plots) and said == [len(mark)] != [0]
        case "goal" | "nearer":
            (goal,) = (each for each in we.board.goals if each.label in reason.words)
            near, far = (goal.progress(s.garden, s.player.stars) for s in (we, they))
            alone = Garden({plot: we.garden.plantings[plot] for plot in mark})
            assert goal.progress(alone, we.player.stars) == near > far
            won = [we.player.goals.get(goal)]
            assert said == (won if reason.kind == "goal" else [near, goal.target, far])
        case "chain":
            assert said == [len(blooms), len(their_blooms), lead] and mark == set(blooms)
            assert said[0] > said[1] and lead > 0
        case "discards":
            assert said == [we.player.breakdown["discards"] - they.player.breakdown["discards"]]
            assert said[0] > 0
        case "richer":
            assert said == [worth(we, blooms), worth(they, their_blooms)] and said[0] > said[1]
            assert mark == set(blooms)
        case "points":
            assert said == [lead] and lead > 0
        case "ready" | "waits":
            (line,) = (each for each in LINES if f"{each}:" in reason.words)
            rival = max(len(they.garden.water(each).blooms) for each in LINES)
            assert mark == set(we.garden.water(line).blooms) and len(mark) > rival
            facts = [line.number, len(mark)]
            assert said == ([*facts, rival] if reason.kind == "ready" else [-lead, *facts])
        case "saved":
            assert said == [len(mark)] and mark <= we.buds & set(their_blooms)
            assert not they.tend.stars
        case "growing":
            assert said == [-lead, len(we.buds), len(they.buds)] and mark == we.buds
            assert lead < 0 and said[1] > said[2]
        case "seeds":
            assert said == [worth(s, s.tend.planted) for s in (we, they)] and said[0] > said[1]
            assert mark == set(we.tend.planted)
        case kind:
            assert mark == COUNTED[kind](we)
            assert said == [len(mark), len(COUNTED[kind](they))] and said[0] > said[1]


def any_planting(state, seat, rng):
    turn = Turn.begun(state)
    while turn.question is not Question.REVIEW:
        if turn.question is Question.FIT:
            turn = turn.laying(*rng.choice(best_fits(turn.state.player, turn.positions))).settled()
        else:
            turn = turn.after([rng.choice([*turn.answers])])
    return [move.spelled() for move in (*turn.moves, End(seat=seat))]


def after_the_turn(start, seat, moves):
    state = played(COTTAGE, start, moves)
    new = [each for each in state.events[len(start.events) :] if each.seat == seat]
    coming = foreseen(state, seat)
    beds = coming.players[seat].remaining_beds
    scored = [each for each in new if isinstance(each, events.Scored)]
    return SimpleNamespace(
        start=start,
        player=played(COTTAGE, start, moves[:-1]).player,
        row=coming.row.values(),
        beds=beds,
        scored=scored,
        advances=[advance for each in scored for advance in each.advances],
        # As the turn left them, before any was scored.
        planted=beds | {each.bed: each.finished for each in reversed(scored)},
        laid=next((each for each in new if isinstance(each, events.Laid)), None),
        empty={(n, cell) for n, bed in beds.items() for cell in cells_in(bed.empty)},
    )


def beside(spot):
    bed, (r, c) = spot
    return {(bed, Cell(*at)) for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


def holes(side):
    return {spot for spot in side.empty if not beside(spot) & side.empty}


def count_patches(side):
    left, count = set(side.empty), 0
    while left:
        edge, count = {left.pop()}, count + 1
        while edge := {near for spot in edge for near in beside(spot)} & left:
            left -= edge
    return count


def check_cottage(reason, we, they):
    said, mark, lead = numbers(reason.words), set(reason.mark), we.player.score - they.player.score
    cells = mask({cell for _, cell in mark})

    def more(fact):
        return sum(map(fact, we.advances)) > sum(map(fact, they.advances))

    match reason.kind:
        case "same":
            assert we.player == they.player
        case "unclear":
            assert not said and not mark and we.player != they.player
        case "filled":
            assert tuple(said) in [(each.bed, each.gain) for each in we.scored]
            assert len(we.scored) > len(they.scored)
            assert "fresh" not in reason.words or not we.beds[said[0]].tiles
        case "last bed":
            assert we.scored and not we.beds and they.beds
        case "leap":
            assert said == [20, lead] and lead > 0 and more(lambda each: each.end == 20)
        case "points":
            assert said == [lead] and lead > 0
        case "pot" | "cat":
            assert more(lambda each: getattr(each, reason.kind))
        case "let go":
            assert said[0] in they.beds and said[0] not in we.beds
        case "kept":
            assert len(we.beds[said[0]].tiles) == 3 and they.player.bed(said[0]).sparse
        case "spared":
            before, after = we.start.player.bed(said[-1]), we.planted[said[-1]]
            kept = they.laid.laying.cells & ~after.covered
            pots, cloches = kept & before.pots, kept & before.cloches
            assert they.laid.bed == said[-1] and pots | cloches
            assert f"keeps {items(pots.bit_count(), cloches.bit_count())} in" in reason.words
            assert cells == (0 if said[-1] in [each.bed for each in we.scored] else pots | cloches)
        case "added":
            before, after = we.start.player.bed(said[-1]), we.beds[said[-1]]
            pots, cloches = cells & after.pots, cells & after.cloches
            assert pots | cloches == cells & after.covered & ~before.covered == cells != 0
            assert f"adds {items(pots.bit_count(), cloches.bit_count())} to" in reason.words
        case "cats":
            assert said == [we.player.cats, they.player.cats] and said[0] > said[1] and we.beds
        case "finish" | "room":
            bed = we.beds[said[0]]
            named = [tile for tile in we.row if f"the {tile_name(tile)} in" in reason.words]
            assert any(laid.cells == cells for tile in named for laid in bed.room_for(tile))
            assert mark <= we.empty and {number for number, _ in mark} == {said[0]}
            if reason.kind == "finish":
                assert (bed.empty & ~cells).bit_count() == sum(said[1:]) <= we.player.cats
        case "avoids":
            assert mark == holes(they) - holes(we) and said == [len(mark)] != [0]
            assert holes(we) < holes(they)
        case "holes":
            assert mark == holes(we) and said == [len(mark), len(holes(they))]
            assert said[0] < said[1]
        case "ground":
            before = sum(b.empty.bit_count() for b in we.start.player.remaining_beds.values())
            assert said == [before - len(we.empty), before - len(they.empty)]
            assert len(mark) == said[0] > said[1]
        case "patches":
            assert said == [count_patches(we), count_patches(they)] and said[0] < said[1]
            assert mark <= we.empty
        case kind:
            pytest.fail(f"Nothing holds {kind} against the engine.")


WAYS = {
    "seedkeepers": (any_tend, after_the_round, check_seedkeepers),
    "cottage": (any_planting, after_the_turn, check_cottage),
}


def checked_kinds(name, state, seat, rng, count, *turns):
    """Of the reasons between every two of these turns, the greedy one, and `count` at random."""
    (any_turn, outcome, check), game = WAYS[name], GAMES[name]
    view = game.rules.view(state, seat)
    turns = [*turns, game.greedy_turn(view), *(any_turn(state, seat, rng) for _ in range(count))]
    sides = [(moves, outcome(state, seat, moves)) for moves in turns]
    for (better, we), (other, they) in permutations(sides, 2):
        reason = game.reason(view, better, other)
        check(reason, we, they)
        assert ("Framed in blue" in reason.picture.alt) == bool(reason.mark)
        yield reason.kind


@pytest.mark.long
@pytest.mark.parametrize(("name", "kinds"), [("seedkeepers", 16), ("cottage", 18)])
def test_every_reason_is_true_of_the_two_games_that_follow(name, kinds):
    rng, seen = Random(0), set()
    for deal in range(4):
        options = {each.key: deal > 1 for each in GAMES[name].options}
        for state, seat, regular in positions(name, deal, options):
            seen.update(checked_kinds(name, state, seat, rng, 2, regular))
    assert len(seen) >= kinds, seen


def test_reasons_are_true_of_a_garden_that_is_about_to_be_full():
    _, (state, seat, _) = islice(positions("seedkeepers", 1, {}), 2)
    garden = Garden(dict.fromkeys(PLOTS[1:], Planting(Plant.FERN, 2, True)))
    board = replace(state.board, players=(state.board.players[0], Player(garden)))
    kinds = checked_kinds("seedkeepers", replace(state, board=board), seat, Random(0), 14)
    assert {"goes on", "points"} <= set(kinds)


def test_reasons_are_true_of_a_bed_that_the_final_round_is_about_to_take():
    state, seat, _ = next(
        each
        for each in positions("cottage", 0, {})
        if any(len(bed.tiles) == 2 for bed in each[0].player.beds)
    )
    state = replace(state, turn=state.walk.turns_before_the_last_round - 1)
    assert {"let go", "kept"} <= set(checked_kinds("cottage", state, seat, Random(0), 12))


@pytest.mark.parametrize("name", WAYS)
def test_a_mark_is_drawn(name):
    game = GAMES[name]
    for state, seat, regular in positions(name, 0, {}):
        view = game.rules.view(state, seat)
        reason = game.reason(view, regular, WAYS[name][0](state, seat, Random(0)))
        if reason.mark:
            break
    assert reason.picture.draw() != game.turn_picture(view, regular).draw()


def test_the_greedy_turn_scores_no_less_than_the_other_cheap_ones():
    for state, seat, regular in positions("seedkeepers", 0, {}):
        beginner = whole_turn("seedkeepers", state, seat, "beginner")
        turns = SEEDKEEPERS.greedy_turn(state.view(seat)), regular, beginner
        scores = [after_the_round(state, seat, each).player.score for each in turns]
        assert scores[0] == max(scores)
