"""The daily garden. SimCord's clock starts at midnight."""

import json
import re

import pytest

from bot.tables import daily
from tests.bot.world import DAY, HOUR


@pytest.fixture(autouse=True)
def quick_expert(monkeypatch, request):
    if not request.node.get_closest_marker("workshop"):
        monkeypatch.setattr(daily, "_experts_score", lambda play, setup: 231)


def last_round(table):
    return table.progress.round == 12


async def finish(player, haul=0):
    await player.world.play_out([player], until=last_round)
    ((table,),) = player.world.sql(
        "SELECT max(table_id) FROM attempts WHERE user_id = ?", player.id
    )
    await player.press_id(f"panel:play:{table}::")
    await player.press(player.panel.options[haul])
    await player.press("Confirm")
    return await player.tend()


async def attempt(player, haul=0):
    await player.command("garden daily")
    return await finish(player, haul)


def score(player):
    sql = "SELECT score FROM results WHERE user_id = ? ORDER BY table_id DESC"
    return player.world.sql(sql, player.id)[0][0]


async def test_all_have_one_deal_a_day_in_private_and_without_hints(world):
    wren, robin = await world.game(2)
    first, second = await wren.command("garden daily"), await robin.command_in_dm("garden daily")
    assert first.private
    assert first.options == second.options
    assert "Hint" not in first.buttons
    table = world.sql("SELECT table_id FROM attempts WHERE user_id = ?", wren.id)[0][0]
    assert "without hints" in (await wren.press_id(f"panel:hint:{table}::")).text
    assert "no seat" in (await robin.press_id(f"panel:show:{table}::", world.table)).text
    await wren.command("garden daily")
    await wren.press(wren.panel.options[0])
    await wren.press("Confirm")
    assert "Plant your" in (await wren.command("garden daily")).text
    assert len(world.messages()) == 1
    await world.wait(DAY)
    assert (await robin.command("garden daily")).options != first.options


@pytest.mark.workshop
async def test_finishing_shows_the_place_the_streak_and_the_expert(world):
    wren = world.player()
    done = await attempt(wren)
    assert "number **1 of 1**" in done.text
    assert "streak is **1 day**" in done.text
    assert int(re.search(r"expert scored \*\*(\d+)", done.text)[1]) > 160
    assert (await wren.command("garden daily")).text == done.text
    assert len(world.sql("SELECT * FROM tables")) == 1


async def test_the_card_has_no_garden_and_is_shared_once(world):
    wren = world.player()
    done = await attempt(wren)
    await wren.press("Share", done)
    assert "already" in (await wren.press("Share", done)).text
    (card,) = world.messages()
    assert card.alt.startswith(f"The daily garden, 1 January 2026. Wren: {score(wren)}. Tier: ")
    assert card.alt.endswith("Streak: 1 day. The expert: 231.")
    assert "Your pick · round 1" in (await world.player().press("Play today", card)).text


async def test_the_record_and_review_open_when_the_day_is_over(world):
    wren = world.player()
    assert "Review" not in (await attempt(wren)).buttons
    ((table,),) = world.sql("SELECT id FROM tables")
    for verb in ("review", "round", "timelapse"):
        assert "stays secret" in (await wren.press_id(f"table:{verb}:{table}::")).text
    await world.wait(DAY)
    await wren.command("garden history")
    files = (await wren.press("Open")).files
    assert len(json.loads(files[f"seedkeepers-{table}.json"])["moves"]) == 24


async def test_an_attempt_that_crosses_midnight_is_unranked_and_breaks_the_streak(world):
    wren = world.player()
    for days in (1, 2):
        assert f"streak is **{days} day" in (await attempt(wren)).text
        await world.wait(DAY)
    await world.wait(23 * HOUR)
    await wren.command("garden daily")
    await world.wait(2 * HOUR)
    late = await finish(wren)
    assert "unranked" in late.text
    assert "Review" in late.buttons
    assert "streak is **1 day**" in (await attempt(wren)).text


async def test_a_board_has_only_those_who_came_to_it_in_that_server(world):
    wren, robin = world.player(), world.player()
    await wren.command("garden leaderboard")
    assert "Nobody has finished" in (await wren.press("Daily garden")).alt
    await attempt(wren)
    await attempt(robin, -1)
    best = max((wren, robin), key=score)
    assert f"Number 1: {best.name}, {score(best)}." in (await robin.press("The day's board")).alt
    world.elsewhere(robin)
    assert "number **1 of 1**" in (await robin.command("garden daily")).text
    assert "Wren" not in (await robin.press("The day's board")).alt


async def test_a_podium_is_posted_only_where_a_moderator_asked_and_once(world):
    wren, moderator = world.player(), world.moderator()
    assert "may manage" in (await wren.command("garden daily", podium="here")).text
    await attempt(wren)
    await world.wait(DAY)
    assert world.messages() == []
    await moderator.command("garden daily", podium="here")
    await attempt(wren)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=429, times=1)
    await world.wait(DAY + HOUR)
    await world.restart()
    await world.wait(DAY)
    (podium,) = world.messages()
    assert f"2 January 2026. Number 1: Wren, {score(wren)}." in podium.alt
    await moderator.command("garden daily", podium="off")
    await attempt(wren)
    await world.wait(DAY)
    assert len(world.messages()) == 1
