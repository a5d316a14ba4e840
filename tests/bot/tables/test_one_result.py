"""Every screen tells the same result."""

import json
import sqlite3
from contextlib import closing
from itertools import combinations_with_replacement, pairwise

import pytest

from bot.games import GAMES
from bot.tables.model.ratings import Rival, rated
from data import files
from tests.bot.helpers import attempt, data_of, erase, final_score, wins_told
from tests.bot.reading import numbers
from tests.bot.world import DAY

pytestmark = pytest.mark.usefixtures("quick_expert")


def ratings(world):
    return dict(world.sql("SELECT name, rating FROM ratings"))


async def near_the_end(world, players=2, **options):
    """A game whose leader will win by the rules, whoever plays on. They come first."""
    players, best = await world.game(players, **options), []

    def far_enough(table):
        state = table.state
        while awaited := table.rules.progress(state).awaited:
            for move in table.play.stand_in(table.rules.view(state, next(iter(awaited))), {}):
                state = table.rules.play(state, move)
        best.extend(each.place for each in table.play.results(table.rules.view(state, None)))
        return True

    last = 6 if options.get("game") == "cottage" else 12
    await world.play_out(players, until=lambda t: t.progress.round == last and far_enough(t))
    assert best.count(1) == 1
    return sorted(players, key=lambda each: best[players.index(each)])


async def winners(world, *players, game="seedkeepers"):
    told = {each: set((await wins_told(world, each, game)).values()) for each in players}
    assert all(len(each) == 1 for each in told.values()), told
    return [each for each in players if True in told[each]]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
async def test_a_leader_who_leaves_is_warned_and_is_last(world, game):
    leader, other = await near_the_end(world, game=game)
    assert (await leader.command("garden leave")).says("You will rank last")
    await leader.press("leave")
    await world.play_out([other])
    assert await winners(world, leader, other, game=game) == [other]
    assert final_score(world.last, leader) >= final_score(world.last, other)
    assert f"Left, and so last: {leader.name}" in world.last.text
    assert world.last.alt.index(other.name) < world.last.alt.index(leader.name)
    await leader.command_in_dm("garden history")
    assert (await leader.press("round")).offers("timelapse")
    own = (await data_of(leader))["games"][0]["own_moves"]
    assert own and {each["made_by"] for each in own} == {"player"}


async def test_a_seat_that_changed_hands_cannot_win_and_its_taker_gains_nothing(world):
    leader, other = await near_the_end(world)
    world.sql("UPDATE seats SET hints = 3 WHERE user_id = ?", leader.id)
    await leader.leave()
    taker = world.player()
    assert (await taker.press("take", world.table)).says("so it cannot win")
    assert "💡" not in world.table.text
    await world.play_out([other])
    assert await winners(world, leader, other, taker) == [other]
    assert f"no place: {leader.name} and {taker.name}" in world.last.text
    assert f"hints: {leader.name} (3)." in world.last.text
    assert "Best score: –. Mean score: –. Longest chain: –." in " ".join(
        (await taker.command("garden stats")).alt.split()
    )
    assert "💡" not in (await taker.command("garden history")).text
    assert set(ratings(world)) == {leader.name, other.name}


@pytest.mark.long
async def test_a_leaver_who_takes_their_seat_back_can_win(world):
    leader, other = await near_the_end(world)
    await leader.leave()
    assert (await leader.press("take", world.table)).says("yours again")
    await world.play_out([other])
    assert await winners(world, leader, other) == [leader]
    assert ratings(world)[leader.name] > 1000 and "🚪" not in world.last.text


async def test_whoever_takes_a_seat_before_the_first_move_is_not_rated(world):
    first, second = await world.game(2)
    await second.leave()
    await world.player().press("take", world.table)
    assert world.moves == []
    await world.play_out([first])
    assert set(ratings(world)) == {first.name, second.name}


async def test_an_erasure_takes_no_win_away(world):
    leader, other = await near_the_end(world)
    await erase(leader)
    await world.play_out([other])
    assert await winners(world, other) == [other]
    assert [*ratings(world)] == [other.name] and ratings(world)[other.name] > 1000


async def test_a_winner_who_erases_their_data_afterwards_has_not_left(world):
    leader, other = await near_the_end(world)
    await world.play_out([other])
    await erase(leader)
    panel = await other.press_id(f"panel:play:{world.last.control('round').table}::", world.last)
    assert "**Anonymous** wins" in panel.text and "🚪" not in panel.text


@pytest.mark.long
async def test_a_game_ended_in_mid_round_stands_as_its_last_round_left_it(world):
    players = await world.game(2, friends=True)
    await world.play_out(players, until=lambda table: table.progress.round == 9)
    before = [numbers(world.table.line_of(each))[0] for each in players]
    buyer = world.picker(players)
    await buyer.play()
    await buyer.press("do choose")
    await buyer.press("do buy")
    await buyer.press("do take")
    await buyer.tend()
    assert "buy" in world.moves[-2]
    await world.moderator().end()
    assert [final_score(world.last, each) for each in players] == before
    assert world.last.says("The unfinished round does not count")
    assert world.record["moves"] == world.moves


def test_among_equals_a_better_place_never_earns_less():
    for count in range(2, 8):
        for scores in combinations_with_replacement(range(min(count, 4)), count):
            places = [1 + sum(other < own for other in scores) for own in scores]
            rivals = [Rival(n + 1, "", place, True) for n, place in enumerate(places)]
            new = zip(places, (each.rating for each in rated(1, "", rivals, {})), strict=True)
            for (place, rating), (next_place, next_rating) in pairwise(new):
                assert rating == next_rating if place == next_place else rating > next_rating


async def test_a_daily_is_in_the_stats_and_history_of_each_server_it_was_entered_in(world):
    wren = world.player()
    await attempt(wren)
    world.elsewhere(wren)
    assert (await wren.command("garden history")).says("no finished game")
    await wren.command("garden daily")
    assert numbers((await wren.command("garden stats")).alt)[0] == 1
    await world.wait(DAY)
    robin = world.player()
    await robin.command("garden history", player=wren.member)
    assert (await robin.press("round")).offers("timelapse")


async def test_a_result_that_the_first_release_stored_for_a_taker_is_corrected(world, tmp_path):
    leader, second, _ = await near_the_end(world, 3)
    await leader.leave()
    await world.player().press("take", world.table)
    await world.play_out([second])
    sql = "SELECT user_id, place, won, took_over FROM results"
    right, ((result,),) = world.sql(sql), world.sql("SELECT result FROM tables")
    scores = [each["score"] for each in json.loads(result)["players"]]
    old = tmp_path / "old.db"
    with closing(sqlite3.connect(old)) as db, db:
        db.executescript(min(files.MIGRATIONS.glob("*.sql")).read_text())
        db.execute("ATTACH ? AS new", (str(world.path),))
        for name in ("tables", "seats", "moves", "departures", "results"):
            columns = ", ".join(each[1] for each in db.execute(f"PRAGMA main.table_info({name})"))
            db.execute(f"INSERT INTO {name} SELECT {columns} FROM new.{name}")
        for score in scores:
            place = 1 + sum(other > score for other in scores)
            db.execute(
                "UPDATE results SET place = ?1, won = ?1 = 1 WHERE score = ?2", (place, score)
            )
        db.execute("PRAGMA main.user_version = 1")
    files.migrate(old)
    with closing(sqlite3.connect(old)) as db:
        assert db.execute(sql).fetchall() == right
