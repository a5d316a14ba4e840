"""A review, and a turn to retry."""

import json
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.cottage import computers
from bot.features.advice import review_screens, weighing
from bot.games import GAMES
from bot.runtime import workers
from bot.tables.flow import turns
from engine.cottage.computer import Skill
from engine.cottage.judgement import Taste
from engine.seedkeepers.computer import expert
from engine.seedkeepers.computer.search import Effort
from tests.bot.helpers import attempt, data_of, erase, final_score
from tests.bot.reading import numbers
from tests.bot.world import DAY

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("quick_expert")]


@pytest.fixture(autouse=True)
def shallow_experts(monkeypatch):
    skill = Skill(Taste(), depth=2, width=4)
    monkeypatch.setitem(computers.SKILLS, "expert", skill)
    for name in ("REVIEWER", "_GLANCE"):
        monkeypatch.setattr(computers, name, skill)
    monkeypatch.setattr(GAMES["cottage"], "least_cost", 1)
    monkeypatch.setattr(expert, "EFFORT", Effort(3, 1))
    monkeypatch.setattr(expert.Expert, "_looks", lambda *_: [])
    weighing._REVIEWS.clear()


async def reviewed(world, game="seedkeepers", seats=2):
    """The last seat's review, with the players."""
    players = await world.game(seats, game=game)
    await world.play_out(players)
    return await players[-1].press("review", world.messages()[-1]), players


def costs_in(review):
    return [numbers(line)[-1] for line in review.text.splitlines() if " cost about " in line]


async def table_of(world, control):
    async with world.behind_its_back() as services:
        return await services.tables.look(control.table)


def turn_behind(table, player, control):
    own = weighing.own_turns(table, table.seat_of(player.id))
    return next(each for each in own if control.name == f"retry {each.number}")


async def any_turn(player):
    if not player.panel.offers("do choose"):
        return await player.cottage_turn()
    await player.take()
    return await player.tend()


async def make(world, player, moves):
    """These moves in the open retry, and the verdict on them."""
    table_id = player.panel.control("do").table
    async with world.behind_its_back() as services, services.tables.change(table_id) as table:
        turns.make(table, table.seat_of(player.id), moves, "player")
        table.kind.pressed(table)
    return await player.press_id(f"panel:play:{table_id}::")


@pytest.mark.drawn
@pytest.mark.parametrize("game", GAMES)
async def test_it_plots_everybody_names_each_turn_and_keeps_the_better_move_back(world, game):
    review, players = await reviewed(world, game)
    assert review.private
    assert {*review.files} == {
        f"{n}.png" for n in ("forecast", "turn-1", "turn-2", "turn-3", "best")
    }
    text, costs = review.text, costs_in(review)
    assert len(costs) == 3 and costs == sorted(costs, reverse=True)
    assert len({*re.findall(r"^\*\*(.+?)\*\*", review.text, re.MULTILINE)}) == 4
    for player in players:
        score = final_score(world.messages()[-1], player)
        assert re.search(rf"{player.name}: [\d, ]+, {score}\.", review.alt)
    assert "The expert:" not in review.everything and "💡" not in review.text
    better = await players[-1].press("better")
    assert costs_in(better) == costs[:1] and "The expert:" in better.text and better.line("💡")
    assert (await players[-1].press("review")).text == text
    watcher = await world.player().press("review", world.messages()[-1])
    assert [*watcher.files] == ["forecast.png"] and not watcher.offers("retry")


async def test_it_opens_in_place_of_a_result_panel_and_leads_back(world):
    (wren,) = await world.game(1)
    table = world.table.control("play").table
    early = await wren.press_id(f"table:review:{table}::", world.table)
    assert early.refuses("played to its end")
    await world.play_out([wren])
    result = await wren.press_id(f"table:play:{table}::", world.messages()[-1])
    text, review = result.text, await wren.press("review")
    assert review.id == result.id and review.says("Your costliest turns")
    assert (await wren.press("play")).text == text


async def test_only_what_cost_enough_is_listed_and_the_steepest_fall_is_explained(
    world, monkeypatch
):
    review, (wren,) = await reviewed(world, seats=1)
    table = await table_of(world, review.control("retry"))
    seat = table.seats[0]
    own = weighing.own_turns(table, seat)
    assert sum(each.scored for each in own) == final_score(world.messages()[-1], wren)

    async def told(costs, lost):
        async def forecasts(table):
            return {each.round: [200 - lost * (each.round >= 5)] for each in own}

        async def weigh(table, turn):
            return weighing.Opinion(turn, turn.moves, costs.get(turn.round, 0))

        monkeypatch.setattr(weighing, "_forecasts", forecasts)
        monkeypatch.setattr(weighing, "weigh", weigh)
        found = await weighing.review(table, seat)
        return found, review_screens.review(table, found)[1].splitlines()[-1]

    least = GAMES["seedkeepers"].least_cost
    found, words = await told({2: least, 3: least - 0.1, 5: 2}, 30)
    assert [each.turn.round for each in found.costly] == [2]
    assert numbers(words) == [5, 30, 2] and "luck of the cards" in words
    found, words = await told({1: 60, 2: 50, 3: 40, 5: 30}, 25)
    assert [each.turn.round for each in found.costly] == [1, 2, 5]
    assert "all of that" in words and "luck" not in words
    first, second = sorted(own, key=lambda each: -each.scored)[:2]
    found, _ = await told({first.round: least - 0.5}, 0)
    assert found.fall is None and found.best.turn.scored == second.scored
    assert found.best.turn.round != first.round
    table.moves[:] = [replace(m, made_by="stand-in") if m.round == 5 else m for m in table.moves]
    found, words = await told({5: 30}, 30)
    assert not found.costly and "did not play all" in words


@pytest.mark.parametrize("game", GAMES)
async def test_a_retry_has_the_view_of_then_and_passes_only_near_the_expert(world, game):
    review, (_, wren) = await reviewed(world, game)
    button, text, costs = review.control("retry"), review.text, costs_in(review)
    table = await table_of(world, button)
    turn = turn_behind(table, wren, button)
    opened = await wren.press(button)
    assert opened.id == review.id and not opened.offers("hint")
    retry = await table_of(world, opened.control("do"))
    assert retry.view(retry.seat_of(wren.id)) == turn.view
    same = await make(world, wren, turn.moves)
    assert same.says("Not quite") and "The expert:" in same.text and same.line("💡")
    assert numbers(same.line(" cost about "))[-2:] == costs[:1] * 2
    await wren.press("retry")
    better, _ = table.play.second_opinion(turn.view, turn.moves)
    passed = await make(world, wren, better)
    assert passed.says("Well done") and passed.line("💡") and not passed.offers("retry")
    assert (await wren.press("review")).text == text


@pytest.mark.workers
async def test_a_retry_that_cannot_be_weighed_yet_is_saved_and_says_so(world, monkeypatch):
    review, (_, wren) = await reviewed(world)
    await wren.press(review.control("retry"))
    with monkeypatch.context() as patch:
        patch.setattr(workers, "MOST_FOR_ONE", 0)
        assert (await any_turn(wren)).says("What you did was saved.")
    assert (await wren.press("play")).says("In the game, ")


@pytest.mark.parametrize("game", GAMES)
async def test_it_is_played_by_presses_counts_for_nothing_and_is_erased(world, game):
    review, (robin, wren) = await reviewed(world, game)

    def counted():
        rows = [world.sql(f"SELECT * FROM {name}") for name in ("results", "ratings")]
        return rows, len(world.messages()), len(wren.dms), len(robin.dms)

    before, table = counted(), review.control("retry").table
    await wren.press(review.offers("retry")[1])
    assert robin.name not in wren.panel.everything
    await world.restart(down=8 * DAY)
    verdict = await any_turn(wren)
    assert verdict.says("In the game, ") and not (verdict.offers("do") or verdict.offers("round"))
    await wren.press_each("review", "retry")
    assert world.statuses == ["finished", "playing"] and counted() == before
    assert (await wren.press_id(f"panel:next:{table}::")).says("No other game is waiting")
    data = await data_of(wren)
    assert [each["kind"] for each in data["games"]] == ["table", "retry"]
    assert robin.name not in json.dumps(data["games"][1])
    await erase(wren)
    assert world.statuses == ["finished"]


@pytest.mark.parametrize("game", GAMES)
async def test_the_last_turn_of_a_game_can_be_retried_and_finishes_nothing(world, game):
    review, (wren,) = await reviewed(world, game, seats=1)
    table = await table_of(world, review.control("retry"))
    last, results = (
        weighing.own_turns(table, table.seats[0])[-1],
        world.sql("SELECT * FROM results"),
    )
    retry = (await wren.press_id(f"panel:retry:{table.row.id}::{last.number}")).control("do").table
    assert (await make(world, wren, last.moves)).says("In the game, ")
    assert world.statuses == ["finished"] * 2 and world.sql("SELECT * FROM results") == results
    assert (await wren.press_id(f"panel:review:{retry}::")).refusal


async def test_nobody_retries_a_turn_that_was_not_theirs(world):
    review, (robin, _) = await reviewed(world)
    final = world.messages()[-1]
    for verb in ("retry", "better"):
        theirs = review.control(verb).id
        assert (await robin.press_id(theirs, final)).refuses("not a turn that you played")
        assert (await world.player().press_id(theirs, final)).refuses("no seat")
        assert (await robin.press_id(f"{theirs}x", final)).refuses("do not know that button")
    assert world.statuses == ["finished"]


async def test_a_daily_garden_is_retried_only_once_its_day_is_over(world):
    wren = world.player()
    await wren.command("garden daily")
    ((table,),) = world.sql("SELECT id FROM tables")
    assert (await wren.press_id(f"panel:retry:{table}::1")).refuses("played to its end")
    await attempt(wren)
    for verb in ("retry", "better"):
        assert (await wren.press_id(f"panel:{verb}:{table}::1")).refuses("stays secret")
    await world.wait(DAY)
    assert (await wren.press_id(f"panel:retry:{table}::1")).offers("do choose")


@pytest.mark.parametrize(
    ("then", "now", "passes"), [(30, 2.9, True), (30, 3, False), (4, 1.9, True), (4, 2.5, False)]
)
def test_a_pass_is_too_cheap_to_list_and_halves_the_cost(then, now, passes):
    table = SimpleNamespace(play=SimpleNamespace(least_cost=3))
    assert weighing.near_the_expert(table, now, then) == passes
