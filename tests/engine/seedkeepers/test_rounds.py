"""The table: picks, the compost, the Gardener, goal prizes and the end."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.rules import IllegalMove
from engine.seedkeepers.deal import shuffle
from engine.seedkeepers.events import GardenerTook, GoalWon, Picked, Revealed
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import Market
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import PLOTS
from engine.seedkeepers.rules import RULES
from tests.engine.seedkeepers.sketches import cards, dealt, haul, sketch


def pick(seat, source, plant="rose"):
    return {"seat": seat, "do": "pick", "source": source, "plant": plant}


def tend(seat, *places, water="row 1"):
    return {"seat": seat, "do": "tend", "plant": list(places), "water": [water]}


def played(state, *moves):
    for move in moves:
        state = RULES.play(state, move)
    return state


def idle_round(state):
    """Everyone takes Roses of number 1 from a nursery, and discards them."""
    seats = state.board.pick_order
    return played(state, *(pick(seat, seat + 1) for seat in seats), *map(tend, seats))


def scores(state):
    return [player.score for player in state.board.players]


def prizes(state):
    return [dict(player.goals) for player in state.board.players]


def scoring(points, **rows):
    """A player with this score, whatever the garden gives."""
    garden = sketch(**rows)
    return Player(garden, goals={Goal.MEADOW: points - garden.points})


def at_table(*players, **board):
    state = dealt(len(players), **board)
    return replace(state, board=replace(state.board, players=players))


@pytest.mark.parametrize(("players", "nurseries"), [(1, 2), (2, 2), (3, 3), (10, 10)])
def test_a_deal_has_a_nursery_a_player_and_48_cards_a_nursery(players, nurseries):
    assert len(dealt(players).board.market.nurseries) == nurseries
    assert len(shuffle(players, Random(1)).deck) == 48 * nurseries


def test_the_deck_is_whole_sets_shuffled_separately():
    deck = shuffle(5, Random(1)).deck
    first, second = deck[:108], deck[108:216]
    assert first != second
    assert list(Counter(first).values()) == list(Counter(second).values()) == [3] * 36


def test_a_pick_takes_all_of_one_plant_and_composts_the_rest_in_order():
    board = played(dealt(2, "F2 R3 C4 R5"), pick(0, 1)).board
    assert board.hauls[0] == haul("R3 R5")
    assert board.market == Market(((), cards("R1 R1 R1 R1")), compost=cards("F2 C4"))


def test_a_compost_pick_leaves_the_other_plants_there():
    market = Market((), compost=cards("F1 C2 F3 L4"))
    assert market.without(market.haul("compost", Plant.FERN)).compost == cards("C2 L4")


def test_only_the_first_to_the_compost_loses_a_point_and_goes_first_next():
    state = dealt(4, "R1 F1 C1 L1")
    state = played(state, pick(0, 1), pick(1, 2), pick(2, "compost", "fern"))
    state = played(state, pick(3, "compost", "clover"))
    assert scores(state) == [0, 0, -1, 0]
    assert played(state, *map(tend, range(4))).board.pick_order == (2, 3, 0, 1)


def test_without_a_compost_pick_the_next_seat_goes_first():
    assert idle_round(dealt(3)).board.pick_order == (1, 2, 0)
    assert idle_round(dealt(3, first_player=2)).board.pick_order == (0, 1, 2)


def test_a_restock_fills_emptied_nurseries_in_order_and_leaves_the_others():
    state = dealt(3, "R1 F1 R1 R1  L1 L2 L3 L4  R1 R1 R1 R1  C1 C2 C3 C4  M1 M2 M3 M4")
    state = played(state, pick(0, 3), pick(1, 1), pick(2, "compost", "fern"), *map(tend, range(3)))
    assert state.board.market.nurseries == tuple(
        map(cards, ["C1 C2 C3 C4", "L1 L2 L3 L4", "M1 M2 M3 M4"])
    )


def test_the_compost_is_cut_to_its_newest_eight_when_the_round_ends():
    state = dealt(3, "R1 F1 F2 F3  R1 C1 C2 C3  R1 L1 L2 L3")
    state = played(state, pick(0, 1), pick(1, 2), pick(2, 3), tend(0), tend(1))
    assert len(state.board.market.compost) == 9
    assert played(state, tend(2)).board.market.compost == cards("F2 F3 C1 C2 C3 L1 L2 L3")


def test_a_tend_may_follow_its_pick_at_once_and_shows_when_the_round_ends():
    state = played(dealt(2, "C2 R1 R1 R1"), pick(0, 1, "clover"), tend(0, [2, 1], water="row 2"))
    assert state.board.players[0] == Player()
    assert state.view(0).tended.garden == sketch(row2="C*")
    assert played(state, pick(1, 2), tend(1)).board.players[0].garden == sketch(row2="C*")


def test_the_picker_and_all_who_have_yet_to_tend_are_awaited():
    state = played(dealt(4), pick(0, 1), pick(1, 2), tend(0))
    assert RULES.progress(state).awaited == {1: 1, 2: 1}


def test_events_tell_the_round_in_order():
    events = idle_round(at_table(Player(stars=3))).board.events
    assert [(type(event), event.move) for event in events] == [
        (Picked, 1),
        (GardenerTook, 1),
        (Revealed, 2),
        (GoalWon, 2),
    ]


def test_a_goal_pays_ten_to_all_who_meet_it_first():
    state = idle_round(at_table(Player(stars=3), Player(), Player(stars=4), round=9))
    assert prizes(state) == [{"starry": 10}, {}, {"starry": 10}]


def test_a_goal_pays_five_later_and_nobody_twice():
    state = idle_round(at_table(Player(stars=3, goals={Goal.STARRY: 10}), Player(stars=3)))
    assert prizes(state) == [{"starry": 10}, {"starry": 5}]


def test_only_the_goals_drawn_pay():
    assert prizes(idle_round(at_table(Player(stars=3), goals=("meadow", "bouquet")))) == [{}]


def test_starry_counts_stars_from_several_turns():
    state = at_table(Player(sketch(row1="# C0 C0 C0"), stars=2))
    assert prizes(idle_round(state)) == [{"starry": 10}]


@pytest.mark.parametrize(("round_", "prize"), [(7, 10), (8, 5), (12, 5)])
def test_a_solo_goal_pays_ten_up_to_round_seven(round_, prize):
    assert prizes(idle_round(at_table(Player(stars=3), round=round_))) == [{"starry": prize}]


def test_a_score_is_blooms_stars_and_goals_less_penalties():
    player = Player(sketch(row2="R* M* R2"), 2, {Goal.MEADOW: 10}, discards=3, compost_firsts=1)
    assert player.score == (7 + 5) + 2 * 4 + 10 - 3 * 2 - 1


def test_the_game_ends_with_round_twelve():
    last = idle_round(dealt(2, round=11))
    assert not last.board.over
    progress = RULES.progress(idle_round(last))
    assert (progress.over, progress.round, progress.awaited) == (True, 12, {})


def test_a_full_garden_ends_the_game_once_everyone_has_tended():
    nearly_full = Garden(dict.fromkeys(PLOTS[1:], Planting(Plant.ROSE, 0, False)))
    state = at_table(Player(nearly_full), Player(), round=5)
    assert not idle_round(state).board.over
    state = played(state, pick(0, 1), tend(0, PLOTS[0]), pick(1, 2))
    assert not state.board.over
    board = played(state, tend(1)).board
    assert (board.over, board.round) == (True, 5)
    assert board.players[0].discards == 3, "seeds without room are discarded"


def test_the_highest_score_wins_but_only_at_the_end():
    players = scoring(20, row2="C* C*"), scoring(21)
    assert at_table(*players).board.winners == ()
    assert at_table(*players, over=True).board.winners == (1,)


def test_a_tie_goes_to_more_blooms_and_is_shared_after_that():
    one, two = scoring(20, row2="R*"), scoring(20, row2="C* C*")
    assert at_table(one, two, over=True).board.winners == (1,)
    board = at_table(two, one, two, over=True).board
    assert (board.winners, board.places) == ((0, 2), (1, 3, 1))


def test_the_gardener_takes_the_largest_group_left_and_composts_the_rest():
    board = played(dealt(1, "R1 R2 R3 F4  C1 L2 M3 L4"), pick(0, 1)).board
    assert board.events[-1].haul == haul("L2 L4", source=2)
    assert board.market == Market(((), ()), compost=cards("F4 C1 M3"))


def test_the_gardener_prefers_the_lower_nursery_then_the_first_card_and_never_compost():
    market = Market((cards("R1 C2 C3 R4"), cards("F1 F2 L3 M4")), compost=cards("S1 S2 S3"))
    assert market.gardeners_haul == haul("R1 R4", source=1)


def test_the_compost_costs_a_point_in_solo_too():
    state = played(dealt(1, "R1 F1 R1 R1"), pick(0, 1), tend(0, [5, 1], [5, 2], [5, 3]))
    assert scores(played(state, pick(0, "compost", "fern"))) == [-1]


def test_there_is_no_gardener_at_a_table_of_two():
    assert played(dealt(2), pick(0, 1)).board.market.nurseries[1] == cards("R1 R1 R1 R1")


@pytest.mark.parametrize(
    ("score", "below", "tier"),
    [
        (65, None, "Bronze"),
        (80, "Bronze", "Silver"),
        (105, "Silver", "Gold"),
        (135, "Gold", "Platinum"),
        (155, "Platinum", "Diamond"),
    ],
)
def test_solo_tiers(score, below, tier):
    assert at_table(scoring(score - 1)).board.tier == below
    assert at_table(scoring(score)).board.tier == tier


def test_a_solo_game_is_won_from_bronze():
    assert at_table(scoring(64), over=True).board.winners == ()
    assert at_table(scoring(65), over=True).board.winners == (0,)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([pick(1, 1)], "the pick of seat 0"),
        ([pick(2, 1)], "no seat 2"),
        ([pick(-1, 1)], "no seat -1"),
        ([pick(0, 0)], "no nursery 0"),
        ([pick(0, 3)], "no nursery 3"),
        ([pick(0, 1, "fern")], "Nursery 1 has no Fern"),
        ([pick(0, "compost")], "Compost has no Rose"),
        ([pick(0, 1), pick(1, 1)], "Nursery 1 has no Rose"),
        ([pick(0, 1), pick(0, 2)], "picked already"),
        ([tend(0)], "after the pick"),
        ([pick(0, 1), tend(0), tend(0)], "tended already"),
        ([pick(0, 1), tend(0, [2, 1], [2, 1])], "already has a Rose"),
        ([pick(0, 1), tend(0) | {"water": []}], "ends by watering"),
        ([pick(0, 1), tend(0) | {"water": ["row 1", "column 1"]}], "one line"),
        ([pick(0, 1) | {"buy": "bee"}], "without Garden Friends"),
        ([pick(0, 1), tend(0) | {"land": [["bee", [2, 1]]]}], "No Bee is waiting"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, reason):
    state = played(dealt(2), *moves[:-1])
    with pytest.raises(IllegalMove, match=reason):
        played(state, moves[-1])


def test_buying_and_landing_nothing_is_allowed():
    state = played(dealt(1), pick(0, 1) | {"buy": None}, tend(0) | {"land": []})
    assert state.board.round == 2


def test_no_move_follows_the_end():
    with pytest.raises(IllegalMove, match="game is over"):
        played(idle_round(dealt(1, round=12)), pick(0, 1))
