"""Stats, ratings and leaderboards."""

import json
import re
import sqlite3

import pytest

from bot.games import GAMES
from data import results
from data.results import Whose
from data.rows import Rating
from tests.bot.reading import numbers
from tests.bot.world import HOUR


def ratings(world):
    return {name: rest for name, *rest in world.sql("SELECT name, rating, games FROM ratings")}


def places(world):
    return dict(world.sql("SELECT user_id, place FROM results"))


async def test_stats_sum_up_a_persons_games_in_this_server(world):
    wren, robin = world.player(), world.player()
    assert (await wren.command("garden stats")).says("has finished no game of")
    assert GAMES["seedkeepers"].title in wren.panel.text
    for _ in range(2):
        await world.game([wren])
        await world.wait(3 * HOUR)
        await world.play_out([wren])
    outcomes = [json.loads(result) for (result,) in world.sql("SELECT result FROM tables")]
    scores = [each["players"][0]["score"] for each in outcomes]
    card = (await robin.command("garden stats", player=wren.member)).alt
    # Games and wins; then, after the usual turn's time, the best and the mean.
    assert numbers(card)[:2] == [2, sum(score >= 65 for score in scores)]
    assert numbers(card)[3:5] == [max(scores), round(sum(scores) / 2)]
    assert numbers(card)[-2:] == scores
    assert re.search(r"Longest chain: \d+\. Solo \w+: \d", card)
    assert (await robin.press("stats cottage")).says("has finished no game of")
    assert GAMES["cottage"].title in robin.panel.text
    assert numbers((await wren.command_in_dm("garden stats")).alt)[0] == 2
    elsewhere = await robin.command_in_dm("garden stats", player=wren.user)
    assert elsewhere.refuses("shown in the server where they were played")


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_rated_once_and_shown_in_no_other_server(world, game):
    players = await world.game(2, game=game)
    assert (await players[0].command("garden leaderboard")).shows("No game has been rated")
    await world.play_out(players)
    await players[0].press("round", world.messages()[-1])
    await world.restart()
    winner, loser = sorted(players, key=lambda each: places(world)[each.id])
    board = (await loser.command("garden leaderboard", game=game)).alt
    assert re.search(rf"1: {winner.name}, 1\d+, won 1 of 1 game. Number 2: {loser.name}, 9", board)
    ((table,),) = world.sql("SELECT id FROM tables")
    stranger = world.player()
    world.elsewhere(winner, stranger)
    assert (await winner.command("garden leaderboard", game=game)).shows("No game has been rated")
    assert (await winner.command("garden history")).says("no finished game")
    assert (await stranger.command("garden stats", player=winner.member)).says("no game of")
    for verb in ("round", "show", "review", "play"):
        assert (await stranger.press_id(f"panel:{verb}:{table}::")).refuses("no seat in that game")


async def test_a_last_move_that_cannot_be_saved_rates_nothing_until_it_is(world):
    players = await world.game(2)
    await world.play_out(players, until=lambda table: len(table.moves) == 47)
    world.sql("CREATE TRIGGER crash BEFORE INSERT ON ratings BEGIN SELECT raise(ABORT, ''); END")
    with pytest.raises(sqlite3.IntegrityError):
        await world.play_out(players)
    assert (len(world.makers), places(world), ratings(world)) == (47, {}, {})
    world.sql("DROP TRIGGER crash")
    await world.play_out(players)
    assert [games for _, games in ratings(world).values()] == [1, 1]


async def test_leaving_is_last_place_and_whoever_takes_the_seat_is_not_rated(world):
    leaver, *others = await world.game(3)
    await leaver.leave()
    heir = world.player()
    await heir.press("take", world.table)
    await world.play_out(others)
    rated = ratings(world)
    assert heir.name not in rated
    assert rated[leaver.name][0] < min(1000, *(rated[each.name][0] for each in others))
    assert (await leaver.command("garden history")).says("left the game")


@pytest.mark.parametrize(("turns", "gains"), [(2, True), (3, False)])
async def test_a_winner_whose_stand_in_played_three_turns_gains_nothing(world, turns, gains):
    players = await world.game(2)
    await world.play_out(players, until=lambda table: len(table.moves) == 47)
    world.sql("UPDATE moves SET made_by = 'stand-in' WHERE round <= ?", turns)
    await world.play_out(players)
    winner = min(players, key=lambda each: places(world)[each.id])
    assert (ratings(world)[winner.name][0] > 1000) == gains


async def test_one_person_with_computers_is_not_rated(world):
    (wren,) = await world.lobby(1)
    await wren.press("add-computer", world.table)
    await wren.press("start", world.table)
    await world.play_out([wren])
    assert (len(places(world)), ratings(world)) == (1, {})


async def test_a_board_shows_one_entry_and_ones_own_place_below_the_top_ten(world):
    wren = world.player()

    def rate(user_id, name, rating):
        sql, values = results.rate(
            Rating(world.guild.id, "seedkeepers", user_id, name, 25, 8, rating, 2, 1)
        )
        world.sql(sql, *values)

    rate(wren.id, "Wren", 990)
    assert numbers((await wren.command("garden leaderboard")).alt) == [1, 990, 1, 2]
    for number in range(14):
        rate(number, f"Player {number}", 1000 + number)
    board = (await wren.command("garden leaderboard")).alt
    assert [each for each in numbers(board) if each > 900] == [*range(1013, 1003, -1), 990]
    assert board.endswith("Number 15: Wren, 990, won 1 of 2 games.")


async def test_stats_and_boards_are_served_by_indexes(world):
    class Planner:
        async def read(self, sql, *values):
            plans.extend(step[3] for step in world.sql(f"EXPLAIN QUERY PLAN {sql}", *values))
            return world.sql(sql, *values)

    plans = []
    for whose in (Whose(1, 2), Whose(1, None)):
        await results.latest(Planner(), whose, 30)
        await results.totals(Planner(), whose, "cottage")
    await results.leaders(Planner(), 2, "cottage", 10)
    await results.place_of(Planner(), Rating(2, "cottage", 1, "", 0, 0, 0, 0, 0))
    assert len(plans) >= 8
    assert [step for step in plans if step.startswith("SCAN")] == []
