"""The daily garden. SimCord's clock starts at midnight."""

import json

import pytest

from tests.bot.helpers import attempt, finish_daily
from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR

pytestmark = pytest.mark.usefixtures("quick_expert")


def streak(done):
    (days,) = numbers(done.line("🔥"))
    return days


def place(done):
    """A player's place in this server, and how many are on its board."""
    assert done.says("You are number")
    return numbers(done.text.partition(done.line("🌅"))[2].splitlines()[1])


def score(player):
    sql = "SELECT score FROM results WHERE user_id = ? ORDER BY table_id DESC"
    return player.world.sql(sql, player.id)[0][0]


async def test_all_have_one_deal_a_day_in_private_and_without_hints(world):
    wren, robin = await world.game(2)
    first, second = await wren.command("garden daily"), await robin.command_in_dm("garden daily")
    assert first.private
    assert first.offers("do choose")
    assert first.controls == second.controls
    assert not first.offers("hint")
    table = world.sql("SELECT table_id FROM attempts WHERE user_id = ?", wren.id)[0][0]
    assert (await wren.press_id(f"panel:hint:{table}::")).refuses("without hints")
    assert (await robin.press_id(f"panel:show:{table}::", world.table)).refuses("no seat")
    await wren.command("garden daily")
    await wren.press("do choose")
    await wren.press("do take")
    assert (await wren.command("garden daily")).offers("do plant")
    assert len(world.messages()) == 1
    await world.wait(DAY)
    assert (await robin.command("garden daily")).controls != first.controls


@pytest.mark.long
@pytest.mark.workers
async def test_finishing_shows_the_place_the_streak_and_the_expert(world, monkeypatch):
    # However much work of their own is waiting.
    monkeypatch.setattr("bot.runtime.workers.MOST_FOR_ONE", 0)
    wren = world.player()
    done = await attempt(wren)
    assert (place(done), streak(done)) == ([1, 1], 1)
    assert numbers(done.line("🤖"))[0] > 160
    assert (await wren.command("garden daily")).text == done.text
    assert len(world.sql("SELECT * FROM tables")) == 1


async def test_no_card_is_posted_in_a_channel_that_its_player_can_only_read(world):
    wren = world.player()
    done = await attempt(wren)
    world.forbid(world.channel, wren, "send_messages")
    await world.env.settle()
    assert (await wren.press("share", done)).refuses("only where you may post")
    assert world.messages() == []


async def test_the_card_has_no_garden_and_is_shared_once(world):
    wren = world.player()
    done = await attempt(wren)
    await wren.press("share", done)
    assert (await wren.press("share", done)).refuses("shared that card here already")
    (card,) = world.messages()
    assert card.alt.startswith(f"The daily garden, 1 January 2026. Wren: {score(wren)}. Tier: ")
    assert card.alt.endswith("Streak: 1 day. The expert: 231.")
    begun = await world.player().press("daily", card)
    assert begun.offers("do choose")
    assert begun.round == 1


async def test_the_record_and_review_open_when_the_day_is_over(world):
    wren = world.player()
    assert not (await attempt(wren)).offers("review")
    ((table,),) = world.sql("SELECT id FROM tables")
    for verb in ("review", "timelapse"):
        assert (await wren.press_id(f"table:{verb}:{table}::")).refuses("stays secret")
    await world.wait(DAY)
    await wren.command("garden history")
    files = (await wren.press("round")).files
    assert len(json.loads(files[f"seedkeepers-{table}.json"])["moves"]) == 24


async def test_an_attempt_that_crosses_midnight_is_unranked_and_breaks_the_streak(world):
    wren = world.player()
    for days in (1, 2):
        assert streak(await attempt(wren)) == days
        await world.wait(DAY)
    await world.wait(23 * HOUR)
    await wren.command("garden daily")
    await world.wait(2 * HOUR)
    late = await finish_daily(wren)
    assert late.says("unranked")
    assert late.offers("review")
    assert streak(await attempt(wren)) == 1


async def test_a_board_has_only_those_who_came_to_it_in_that_server(world):
    wren, robin = world.player(), world.player()
    await wren.command("garden leaderboard")
    assert (await wren.press("board daily")).shows("Nobody has finished")
    await attempt(wren)
    await attempt(robin, -1)
    best = max((wren, robin), key=score)
    top = (await robin.press("board daily")).alt.partition("2026.")[2]
    assert numbers(top)[:2] == [1, score(best)]
    assert min((wren, robin), key=lambda each: top.index(each.name)) is best
    world.elsewhere(robin)
    assert place(await robin.command("garden daily")) == [1, 1]
    board = (await robin.press("board daily")).alt
    assert (wren.name in board, robin.name in board) == (False, True)


async def test_a_podium_is_posted_only_where_a_moderator_asked_and_once(world):
    wren, moderator = world.player(), world.moderator()
    assert (await wren.command("garden daily", podium="here")).refuses("may manage")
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
