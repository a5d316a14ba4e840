"""Each player hears how the game ended, once, unless they have just seen it."""

import pytest

from tests.bot.helpers import erase
from tests.bot.reading import numbers, says
from tests.bot.world import DAY, HOUR, MINUTE


async def before_the_last_turn(world, players=2, **options):
    players = await world.game(players, **options)
    await world.wait(HOUR)
    await world.play_out(players, until=lambda table: table.progress.round == 12)
    await world.picker(players).turn()
    await world.wait(HOUR)
    return sorted(players, key=lambda each: world.seat(each, "turn") or 0)


def results_heard(player):
    return [words for words, _ in player.told if says(words, "your rating is now")]


@pytest.mark.parametrize("game", ["seedkeepers", "cottage"])
@pytest.mark.long
async def test_the_result_has_place_score_rating_podium_and_rematch(world, game):
    players = await world.game(3, game=game)
    await world.wait(HOUR)
    await world.play_out(players)
    for each in players:
        (dm,) = each.dms
        ((place, score, rating),) = world.sql(
            "SELECT place, score, ratings.rating FROM results JOIN ratings USING (user_id) "
            "WHERE user_id = ?",
            each.id,
        )
        facts = [3, score, rating, rating - 1000]
        assert numbers(dm.sentence) == (facts if place == 1 else [place, *facts])
        assert dm.says("you won") == (place == 1)
        assert dm.offers("rematch") and all(other.name in dm.alt for other in players)
        assert dm.line("### ") == world.last.line("### ") and not dm.says("**The final round**")
        assert dm.shows("The scores after each round.") and "🤝" not in dm.text
        assert (await each.press("breakdown", dm)).says("**The final round**")
    assert world.last.silent


@pytest.mark.parametrize("where", ["dm", "channel"])
@pytest.mark.long
async def test_each_result_has_its_readers_rivalry_until_the_rival_is_erased(world, where):
    players = await world.game(2)
    await world.play_out(players)
    waiting, last = await before_the_last_turn(world, players)
    if where == "dm":
        last.panel = last.dms[-1]
        await last.take()
        await last.tend()
    else:
        await last.turn()
    await world.wait(HOUR)
    for result in (last.panel, last.dms[-1], waiting.dms[-1]):
        assert result.line("🤝") == world.last.line("🤝")
    assert last.panel.alt.index("Row") < last.panel.alt.index("Final standings")
    await erase(waiting)
    again = await last.press_id(f"panel:play:{world.last.control('rematch').table}::", world.last)
    assert "🤝" not in again.text and waiting.name not in again.everything


async def test_the_last_round_is_told_in_the_words_of_any_other(world):
    waiting, last = await before_the_last_turn(world)
    await last.turn()
    told = (await last.press("breakdown", world.last)).text.partition("**The final round**")[2]
    for each in (waiting, last):
        ((score,),) = world.sql("SELECT score FROM results WHERE user_id = ?", each.id)
        line = next(line for line in told.splitlines() if each.name in line)
        assert line.count(" · ") == 3 and numbers(line)[-1] == score


@pytest.mark.parametrize("where", ["dm", "channel"])
@pytest.mark.long
async def test_whoever_has_just_seen_it_is_not_told_and_keeps_one_true_message(world, where):
    waiting, last = await before_the_last_turn(world)
    (dm,) = last.dms
    if where == "dm":
        last.panel = dm
        await last.take()
        await last.tend()
    else:
        await last.turn()
    assert last.panel.says("your rating is now")
    await world.wait(DAY)
    assert (len(results_heard(waiting)), len(results_heard(last))) == (1, 0)
    assert [each.id for each in last.dms] == [dm.id]
    assert dm.offers("rematch") and not dm.offers("do")


async def test_a_last_answer_that_is_lost_is_made_up_for_across_a_restart(world):
    _, last = await before_the_last_turn(world)
    await last.pick()
    await last.plant()
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await last.touch("do water")
    await world.restart()
    await world.wait(3 * MINUTE)
    assert len(results_heard(last)) == 1


@pytest.mark.parametrize("way", ["mention", "closed DMs", "neither", "quiet hours"])
@pytest.mark.long
async def test_it_comes_in_the_way_that_was_chosen(world, way):
    waiting, last = await before_the_last_turn(world)
    if way == "closed DMs":
        world.close_dms(waiting)
    elif way == "quiet hours":
        await waiting.command("garden settings", quiet_from=1, quiet_until=9)
    else:
        await waiting.command("garden settings", notify=way)
    await last.turn()
    await world.wait(HOUR)
    if way == "quiet hours":
        assert not results_heard(waiting)
        await waiting.command("garden settings")
        await waiting.press_each("set quiet", "set quiet off")
    (message,) = [*waiting.dms, *waiting.mentions]
    assert message.offers("rematch") and message.says("your rating is now")
    assert bool(waiting.mentions) == (way in ("mention", "closed DMs"))
    assert bool(results_heard(waiting)) == (way != "neither")


async def test_an_ended_game_says_by_whom_until_they_erase_their_data(world):
    players = await world.game(2)
    moderator = world.moderator()
    await world.wait(HOUR)
    await moderator.end()
    for each in players:
        (dm,) = each.dms
        assert dm.sentence.endswith(f"the game was ended by {moderator.name}.")
    assert moderator.name in world.last.text and moderator.told == []
    assert (
        moderator.name.encode()
        in (await moderator.command("garden privacy")).files["hedgerow-data.json"]
    )
    await moderator.press_each("ask-erase", "erase")
    table = world.last.control("rematch").table
    assert (
        moderator.name not in (await players[0].press_id(f"panel:play:{table}::", world.last)).text
    )


async def test_those_in_a_lobby_hear_who_closed_it(world):
    host, guest = await world.lobby(2)
    await host.end()
    await world.wait(HOUR)
    assert host.told == []
    assert [says(each, "the lobby was closed by") for each in guest.buzzes] == [True]


async def test_a_solo_game_leaves_one_message_and_no_buzz(world):
    (wren,) = await world.game(1)
    await world.wait(HOUR)
    await world.play_out([wren], until=lambda table: table.progress.round == 12)
    await wren.turn()
    await world.wait(HOUR)
    (dm,) = wren.dms
    assert dm.offers("rematch") and len(wren.told) == 1
