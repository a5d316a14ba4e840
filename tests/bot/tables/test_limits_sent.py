"""A limit counts what was sent, and not what is still open."""

import pytest

from tests.bot.helpers import data_of, erase
from tests.bot.reading import says
from tests.bot.world import DAY, HOUR, MINUTE


async def test_rematches_that_are_left_again_buzz_five_times_a_day(world):
    pest, other = await world.game(2)
    await world.play_out([pest])
    final = world.last
    for _ in range(8):
        answer = await pest.press("rematch", final)
        await pest.command("garden leave")
    assert answer.says("just now, so pass the word")
    assert sum(says(each, "invited to a rematch") for each in other.buzzes) == 5


async def test_erasing_resets_no_limit_and_its_hashes_expire(world):
    host, guest = world.player(), world.player()
    for number in range(1, 9):
        await host.command("garden new")
        await host.press("guests", world.table)
        await host.choose("invite", guest)
        await host.command("garden leave")
        if number % 4 == 0:
            await erase(host)
            await erase(guest)
    assert len(guest.buzzes) == len((await data_of(guest))["marks"]) == 5
    assert (await guest.press("privacy")).says("a hash in place of your id")
    await world.wait(DAY + 1)
    assert world.sql("SELECT * FROM marks") == []


@pytest.mark.long
async def test_one_person_opens_ten_lobbies_an_hour_in_a_server(world):
    await world.admin().command("garden-admin board")
    pest, again = world.player(), world.now + HOUR
    for _ in range(10):
        await pest.command("garden new")
        await pest.command("garden leave")
        await world.wait(MINUTE)
    await erase(pest)
    refused = await pest.command("garden new")
    assert refused.refuses("lobbies here in an hour") and refused.times == [again]
    assert len(world.channel.threads) == 10
    assert not (await world.player().command("garden new")).refusal
    await world.wait(again - world.now)
    assert not (await pest.command("garden new")).refusal
    world.elsewhere(pest)
    assert not (await pest.command("garden new")).refusal


@pytest.mark.long
async def test_a_vote_calls_each_person_once_a_round(world):
    away, pest, third, fourth = await world.game(4)
    for _ in range(3):
        await away.command("garden away", days=3)
        await pest.press("go-on", world.table)
        await world.wait(5 * MINUTE)
        await pest.leave()
        await pest.press("take", world.table)
        await pest.press("go-on", world.table)
        await world.wait(5 * MINUTE)
        await away.command("garden away", days=0)
    for each in (third, fourth):
        assert sum(says(words, "a vote to go on without") for words in each.buzzes) == 1


async def test_watchers_who_cannot_be_told_hold_up_nobody(world):
    watchers = [world.player(f"W{n}") for n in range(27)]
    for each in watchers:
        await each.command("garden open")
        await each.press("watch")
    for each in watchers[:20]:
        world.guild.remove_member(each.member)
    for each in watchers[20:25]:
        world.forbid(world.channel, each, "view_channel")
    await world.lobby(1)
    await world.wait(5 * MINUTE)
    assert [len(each.buzzes) for each in watchers] == [0] * 25 + [1, 1]
    assert len(world.sql("SELECT * FROM watchers")) == 7


async def test_a_vote_that_is_withdrawn_before_it_calls_spends_no_call(world):
    away, voter, other = await world.game(3)
    await away.command("garden away", days=3)
    await other.play()
    await voter.press("go-on", world.table)
    await voter.press("withdraw")
    await world.wait(HOUR)
    await voter.press("go-on", world.table)
    assert sum(says(words, "a vote to go on without") for words in other.buzzes) == 1


async def test_the_table_is_brought_back_ten_times_an_hour_for_one_person(world):
    await world.game(2)
    pest = world.player()
    answers = [await pest.command("garden table") for _ in range(11)]
    assert [bool(each.refusal) for each in answers] == [False] * 10 + [True]
