"""The weekly digest."""

import pytest

from bot.features.digest.posts import WEEK, week_began
from bot.games import GAMES
from tests.bot.features.test_club import finish, hide
from tests.bot.helpers import attempt, digests, erase
from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR, MINUTE


async def next_monday(world):
    await world.wait(week_began(world.now) + WEEK - world.now + MINUTE)


class Club:
    """The board is in one channel, and games are played in another that is open to all."""

    def __init__(self, world):
        self.world, self.admin, self.channel = world, world.admin(), world.channel
        self.players = [world.player(), world.player()]

    @property
    def digests(self):
        return digests(self.world, self.channel)

    async def switch(self, to):
        await self.admin.command("hedgerow", where=self.channel)
        await self.admin.press_each("tools", f"digest {to}")


@pytest.fixture
async def club(world):
    club = Club(world)
    await club.admin.command("garden-admin board")
    world.channel = world.guild.create_text_channel("lawn")
    return club


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
async def test_a_week_is_told_once_and_silently_and_an_idle_one_not_at_all(world, club, game):
    await finish(world, club.players, game=game)
    world.sql("UPDATE feats SET value = 1")
    ended = await finish(world, club.players, game=game)
    best = max(ended, key=lambda each: ended[each][0])
    await world.wait(week_began(world.now) + WEEK - world.now - HOUR)
    await world.lobby([world.player()])
    assert club.digests == []
    await next_monday(world)
    (digest,) = club.digests
    assert digest.silent and numbers(digest.line("between friends")) == [2]
    winners = {user_id for (user_id,) in world.sql("SELECT user_id FROM results WHERE won")}
    assert {p.id for p in club.players if p.name in digest.line("🏆")} == winners
    assert numbers(digest.line("Garden of the week")) == [ended[best][0]]
    assert best.name in digest.alt and numbers(digest.line("Best score")) == [ended[best][0]]
    assert not (await club.admin.press("join", digest)).refusal
    await world.restart()
    await club.admin.command("garden-admin board", where=club.channel)
    await club.switch("off")
    await club.switch("on")
    await next_monday(world)
    assert len(club.digests) == 1


@pytest.mark.long
async def test_a_week_of_moves_with_no_ending_has_one_too(world, club):
    await world.game(club.players, pace="no clock")
    await world.picker(club.players).turn()
    await next_monday(world)
    (digest,) = club.digests
    assert digest.says("no game between friends was finished") and not digest.alt
    await next_monday(world)
    assert len(club.digests) == 1


@pytest.mark.long
async def test_a_moderator_turns_it_off_and_on(world, club):
    await club.switch("off")
    await club.players[0].command("hedgerow")
    refused = await club.players[0].press_id("panel:digest:0::on")
    assert refused.refuses("may manage this server")
    await finish(world, club.players)
    await next_monday(world)
    await club.switch("on")
    await finish(world, club.players)
    assert club.digests == []
    await next_monday(world)
    assert numbers(club.digests[0].line("between friends")) == [1]


@pytest.mark.usefixtures("quick_expert")
@pytest.mark.long
async def test_it_leaves_out_hidden_channels_and_the_daily_garden(world, club):
    lawn, strangers = world.channel, [world.player(), world.player()]
    world.channel = world.guild.create_text_channel("hidden")
    hide(world, world.channel)
    await finish(world, strangers)
    await attempt(club.players[0])
    await next_monday(world)
    assert club.digests == []
    await finish(world, strangers)
    await world.game(strangers, pace="no clock")
    world.channel = lawn
    await finish(world, club.players)
    await next_monday(world)
    (digest,) = club.digests
    assert not any(each.name in digest.everything for each in strangers)
    assert digest.says("No table is open") and not digest.says("New records")


async def test_it_names_nobody_who_is_erased(world, club):
    ended = await finish(world, club.players)
    winner, loser = sorted(ended, key=lambda each: ended[each][1])
    await erase(winner)
    await next_monday(world)
    (digest,) = club.digests
    assert winner.name not in digest.everything and "🏆" not in digest.text
    assert loser.name in digest.line("Garden of the week")


@pytest.mark.parametrize(("down", "posted"), [(WEEK, 1), (3 * WEEK, 0)])
@pytest.mark.long
async def test_after_downtime_only_the_last_week_is_told(world, club, down, posted):
    await finish(world, club.players)
    await world.restart(down=down)
    await world.wait(DAY)
    assert len(club.digests) == posted


@pytest.mark.long
async def test_a_board_from_an_earlier_release_gets_one(world, club):
    world.sql("DELETE FROM jobs WHERE kind = 'digest'")
    await finish(world, club.players)
    await next_monday(world)
    assert len(club.digests) == 1


@pytest.mark.parametrize(("status", "code", "posted"), [(403, 50013, 0), (500, 0, 1)])
@pytest.mark.long
async def test_it_is_tried_again_only_if_the_trouble_may_pass(world, club, status, code, posted):
    await finish(world, club.players)
    path = f"/channels/{club.channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=None)
    await next_monday(world)
    world.mend()
    await world.wait(DAY)
    assert len(club.digests) == posted
