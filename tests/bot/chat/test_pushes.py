"""What makes a phone buzz can be read there, and a person has one live message for a table."""

import pytest

from bot.chat import plain
from bot.screens.parts import Push
from tests.bot.reading import numbers, says
from tests.bot.world import DAY, HOUR, MINUTE


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({}, "it is your turn to pick seeds, with 24 hours left"),
        ({"pace": "10 minutes"}, "it is your turn to pick seeds, with 10 minutes left"),
        ({"pace": "3 days"}, "it is your turn to pick seeds, with 3 days left"),
        ({"pace": "no clock"}, "it is your turn to pick seeds, with no time limit"),
        ({"game": "cottage"}, "it is your turn to plant a tile or a pot, with 24 hours left"),
    ],
)
@pytest.mark.long
async def test_a_push_is_one_sentence_over_the_garden_and_its_controls(world, options, sentence):
    first, second = await world.game(2, **options)
    await world.wait(MINUTE)
    await first.turn()
    (dm,) = second.dms
    game = "Cottage Garden" if "game" in options else "Seedkeepers"
    assert dm.sentence == f"{game} at Apple Walk in #garden (Test Guild): {sentence}."
    assert second.name in dm.alt and len(dm.stored.components) <= 5
    panel = await second.press("do", dm)
    assert panel.id == dm.id and not panel.refusal
    assert not panel.stored.content and not panel.stored.embeds


async def test_a_step_of_more_than_five_rows_shows_the_garden_and_is_opened_by_play(world):
    first, _ = await world.game(2)
    await first.pick()
    await world.wait(20 * HOUR)
    (dm,) = first.dms
    assert dm.sentence.endswith("it is still your turn to plant and water, with 5 hours left.")
    assert dm.controls == ["play"] and first.name in dm.alt
    assert (await first.press("play", dm)).offers("do plant")


async def test_a_push_in_text_mode_has_words_for_its_pictures(world):
    first, second = await world.game(2)
    await second.command("garden settings", text_mode=True)
    await world.wait(MINUTE)
    await first.turn()
    (dm,) = second.dms
    assert not dm.files and dm.says("all empty") and dm.offers("do choose")


async def test_a_push_needs_no_embed_and_its_picture_is_described(world):
    first, second = await world.game(2)
    await world.wait(MINUTE)
    await first.turn()
    (dm,), panel = second.dms, await second.play()
    assert not dm.stored.embeds and panel.blocks[0].splitlines()[0] in dm.stored.content
    assert len(dm.files) == 1 and dm.alt == panel.alt


async def test_words_that_overflow_a_push_are_all_there_and_it_says_where_else():
    words = [f"Line {number}: {'seed ' * 10}end" for number in range(60)]
    message = await plain.message(Push("It is your turn.", ["\n".join(words)]))
    *first, note = message.content.splitlines()
    assert 1900 < len(message.content) <= 2000 and says(note, "If no more shows below")
    assert [*first, *message.embeds[0].description.splitlines()] == ["It is your turn.", *words]


async def test_a_channel_that_the_bot_cannot_view_keeps_its_name(world):
    first, second = await world.game(2)
    world.env.backend.edit_channel(world.channel.id, {"name": "___hidden___"})
    await world.wait(MINUTE)
    await first.turn()
    assert "in #garden (" in second.buzzes[-1]
    # discord.py names an interaction's channel from its cache.
    shed = world.guild.create_text_channel("___hidden___")
    await first.command("garden new", where=shed)
    assert world.sql("SELECT place FROM tables ORDER BY id") == [("#garden",), ("#channel",)]


async def test_a_push_follows_new_names_and_keeps_them_as_text(world):
    first, second = await world.game(2)
    world.env.backend.edit_guild(world.guild.id, {"name": "**@everyone** <#1>"})
    world.env.backend.edit_channel(world.channel.id, {"name": "the_plot"})
    await world.wait(MINUTE)
    await first.turn()
    assert second.buzzes[-1].startswith(
        "Seedkeepers at Apple Walk in #the\\_plot (\\*\\*@\u200beveryone\\*\\* \\<"
    )


@pytest.mark.parametrize("game", ["seedkeepers", "cottage"])
async def test_every_step_and_side_screen_names_its_table_and_server(world, game):
    first, _ = await world.game(2, game=game)
    heading, seen = f"<#{world.channel.id}> · Test Guild", [(await first.play()).text]
    for side in ("show", "log", "help"):
        seen += [(await first.press(side)).text, (await first.press("play")).text]
    while world.seat(first, "turn"):
        ways = (first.panel.offers(name) for name in ("do take", "do end", "do"))
        seen.append((await first.press(next(filter(None, ways))[0])).text)
    assert len(seen) > 9 and all(heading in each for each in seen)


@pytest.mark.parametrize("way", ["dm", "mention"])
async def test_each_new_message_removes_the_one_before_also_after_a_restart(world, way):
    players = [world.player(), world.player()]
    for each in players:
        await each.command("garden settings", notify=way)
    first, second = await world.game(players)
    await world.wait(HOUR)
    await first.turn()
    await world.wait(2 * HOUR)
    await first.press("nudge", world.table)
    await world.restart()
    await world.wait(18 * HOUR)
    assert len(second.told) >= 4
    (live,) = [*second.dms, *second.mentions]
    assert live.says("still your turn")


@pytest.mark.parametrize("way", ["dm", "mention"])
async def test_a_message_that_was_just_pressed_is_removed_two_minutes_after(world, way):
    first, second = await world.game(2)
    await first.command("garden settings", notify=way)
    await world.wait(20 * HOUR)
    (old,) = [*first.dms, *first.mentions]
    await first.press("show" if way == "dm" else "play", old)
    await second.press("nudge", world.table)
    await world.restart()
    await world.wait(2 * MINUTE - 5)
    assert len([*first.dms, *first.mentions]) == 2
    await world.wait(5)
    (live,) = [*first.dms, *first.mentions]
    assert live.says("nudge you")


async def test_the_dm_that_is_played_on_is_the_one_that_stays(world):
    first, second = await world.game(2)
    await world.wait(2 * HOUR)
    (old,) = first.dms
    await first.press("show", old)
    await second.press("nudge", world.table)
    await first.press("play", old)
    await world.wait(HOUR)
    assert [each.id for each in first.dms] == [old.id]


async def test_a_message_that_is_gone_or_cannot_be_removed_holds_up_nothing(world):
    first, second = await world.game(2)
    await world.wait(2 * HOUR)
    world.env.backend.delete_message(first.user.dm_channel.id, first.dms[0].id)
    await second.press("nudge", world.table)
    world.env.inject_error("DELETE", "/channels/*", status=503)
    await world.wait(20 * HOUR)
    assert len(first.dms) == 1
    assert world.sql("SELECT * FROM outbox") == []


async def test_a_leaver_keeps_no_live_panel(world):
    first, _ = await world.game(2)
    await world.wait(HOUR)
    assert first.dms
    await first.leave()
    assert first.dms == []


async def test_a_game_that_has_begun_is_told_silently_to_those_who_are_not_called(world):
    players = await world.game(4)
    await world.wait(HOUR)
    for each in players[1:]:
        begun = [silent for words, silent in each.told if says(words, "the game has begun")]
        assert begun == ([] if each is world.host else [True])
        assert each.buzzes == []
    assert [silent for _, silent in players[0].told] == [False]


@pytest.mark.parametrize("way", ["dm", "mention"])
async def test_the_host_hears_once_that_there_is_company_and_can_start_from_there(world, way):
    (host,) = await world.lobby(1)
    await host.command("garden settings", notify=way)
    await world.wait(HOUR)
    robin, hazel = world.player(), world.player()
    for each in (robin, hazel):
        await each.press("join", world.table)
        await world.wait(HOUR)
    (words,) = host.buzzes
    assert says(words, "has joined your lobby") and robin.name in words
    await host.press("start", [*host.dms, *host.mentions][0])
    assert world.statuses == ["playing"]


async def test_the_host_is_warned_a_day_before_the_lobby_closes_and_can_keep_it(world):
    (host,) = await world.lobby(1)
    await world.wait(2 * DAY)
    (warning,) = host.dms
    assert warning.says("your lobby closes in") and numbers(warning.sentence) == [24]
    await host.press("play", warning)
    await world.wait(2 * DAY - 1)
    assert (len(host.buzzes), world.statuses) == (1, ["lobby"])
    await world.wait(DAY + 1)
    assert (len(host.buzzes), world.statuses, host.dms) == (2, ["ended"], [])


async def test_joining_says_how_turns_come_and_one_press_changes_it(world):
    await world.lobby(1)
    robin = world.player()
    assert (await robin.press("join", world.table)).says("by DM when it is your turn")
    await robin.press("set notify mention")
    await robin.press("leave-lobby", world.table)
    assert (await robin.press("join", world.table)).says("mention you in the channel")
    assert robin.panel.controls == ["set notify dm", "set notify neither", "home"]


async def test_a_vote_calls_once_for_each_voter_who_is_missing(world):
    players = await world.game(5)
    await world.wait(HOUR)
    one, two, *rest = (each for each in players if each is not world.host)
    await world.host.end()
    await one.press("ask-end", one.dms[-1])
    await one.press("end")
    await world.wait(HOUR)
    for each in players:
        asked = sum(says(words, "a vote to end the game") for words in each.buzzes)
        assert asked == (each is not world.host)
    await two.press("ask-end", two.dms[-1])
    await two.press("end")
    for each in rest:
        (dm,) = each.dms
        assert dm.says("the game was ended by")
        assert {p for p in players if p.name in dm.sentence} == {world.host, one, two}


async def test_a_vote_to_go_on_is_told_to_the_others_and_its_outcome_to_the_absent(world):
    first, second, third = await world.game(3, pace="no clock")
    await world.wait(3 * DAY + MINUTE)
    await second.press("go-on", world.table)
    assert third.dms[-1].says("a vote to go on without")
    assert len(first.buzzes) == 1
    await third.press("go-on", third.dms[-1])
    (dm,) = first.dms
    assert dm.says("a stand-in has taken your seat")
    assert (await first.press("back", dm)).says("Welcome back")


async def test_the_second_missed_turn_is_told_once(world):
    first, second = await world.game(2, game="cottage", pace="8 hours")
    for _ in range(4):
        await world.wait(0 if world.seat(second, "turn") else 8 * HOUR)
        await second.turn()
    assert sum(says(each, "a stand-in has taken your seat") for each in first.buzzes) == 1
    assert len(first.dms) == 1


async def test_a_vote_that_is_over_by_the_end_of_quiet_hours_is_not_told(world):
    players = await world.game(3)
    awake, asleep = (each for each in players if each is not world.host)
    await asleep.command("garden settings", quiet_from=0, quiet_until=8)
    since = len(asleep.told)
    await world.host.end()
    await awake.end()
    await world.wait(7 * HOUR)
    assert len(asleep.told) == since
    await world.wait(HOUR)
    ((words, _),) = asleep.told[since:]
    assert says(words, "the game was ended by")
