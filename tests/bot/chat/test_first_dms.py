"""Discord quarantines a bot that writes to many new people at once."""

import pytest

from bot.chat import first_dms
from tests.bot.helpers import league_message, league_of
from tests.bot.reading import says
from tests.bot.world import HOUR, MINUTE


def with_a_dm(world, people):
    paths = {each.path for each in world.env.http_requests if each.method == "POST"}
    return [each for each in people if f"/channels/{each.user.dm_channel.id}/messages" in paths]


@pytest.mark.long
async def test_at_a_leagues_start_all_are_called_at_once_but_only_ten_by_dm(world):
    _, people = await league_of(world, [world.player(f"P{n}") for n in range(13)], game="cottage")
    assert len(with_a_dm(world, people)) == 10
    assert [len(each.buzzes) for each in people] == [1] * 13


async def test_news_that_can_wait_does_so_and_arrives_once(world, monkeypatch):
    monkeypatch.setattr(first_dms, "MOST", 2)
    people = await world.lobby(6)
    await world.wait(HOUR)
    await world.host.press("start", world.table)
    await world.wait(MINUTE)
    others = people[1:]
    assert len(with_a_dm(world, others)) == 2
    await world.wait(first_dms.WITHIN)
    assert len(with_a_dm(world, others)) == 4
    await world.restart()
    await world.wait(HOUR)
    assert [len(each.told) for each in others] == [1] * 5


async def test_a_leagues_own_news_waits_too(world, monkeypatch):
    monkeypatch.setattr(first_dms, "MOST", 1)
    admin, people = world.admin(), [world.player() for _ in range(2)]
    await admin.command("league new")
    for each in people:
        await each.press("league-join", league_message(world))
    await admin.command("league cancel")
    await admin.press("league-cancel")
    await world.wait(5 * MINUTE)
    assert len(with_a_dm(world, people)) == 1
    await world.wait(first_dms.WITHIN)
    assert all(says(words, "cancelled the season") for (words,) in (p.buzzes for p in people))


@pytest.mark.parametrize("path", ["/users/@me/channels", "/channels/{dm}/messages"])
@pytest.mark.long
async def test_a_quarantine_brings_mentions_and_lasts_until_a_first_dm_arrives(world, path):
    players = [world.player(), world.player()]
    for each in players:
        refused = path.format(dm=each.user.dm_channel.id)
        world.env.inject_error("POST", refused, status=400, code=20026, times=None)
    first, second = await world.game(players)
    await world.wait(HOUR)
    await first.turn()
    assert second.mentions[-1].says("your turn")
    await world.restart()
    assert world.env.bot.standing.quarantined
    world.mend()
    await world.wait(20 * HOUR)
    assert second.dms and not world.env.bot.standing.quarantined
    await world.restart()
    assert not world.env.bot.standing.quarantined


async def crowd_the_line(world):
    """Somebody else's game, whose news fills the line for an hour."""
    await world.lobby(6)
    await world.wait(HOUR)
    await world.host.press("start", world.table)
    await world.wait(MINUTE)
    world.channel = world.guild.create_text_channel("another")


@pytest.mark.parametrize("notify", ["dm", "mention"])
async def test_a_call_that_cannot_be_a_mention_waits_behind_no_news(world, monkeypatch, notify):
    monkeypatch.setattr(first_dms, "MOST", 1)
    await crowd_the_line(world)
    players = [world.player(), world.player()]
    for each in players:
        await each.command("garden settings", notify=notify)
    await world.lobby(players, game="cottage")
    path = f"/channels/{world.channel_of().id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    await world.host.press("start", world.table)
    await world.wait(5 * MINUTE)
    assert sum(dm.says("your turn") for each in players for dm in each.dms) == 1


async def test_a_vote_waits_behind_no_news(world, monkeypatch):
    monkeypatch.setattr(first_dms, "MOST", 1)
    await crowd_the_line(world)
    players = await world.game(3, game="cottage")
    await world.host.end()
    await world.wait(5 * MINUTE)
    assert all(each.mentions[-1].says("vote") for each in players if each is not world.host)


async def test_calls_that_became_mentions_keep_no_place_in_the_line(world, monkeypatch):
    monkeypatch.setattr(first_dms, "MOST", 1)
    for number in range(4):
        await world.game(1)
        world.channel = world.guild.create_text_channel(f"next-{number}")
    await world.wait(5 * MINUTE)
    host, guest = await world.lobby(2)
    await world.wait(first_dms.WITHIN)
    assert with_a_dm(world, [host, guest]) == [host]
