"""Making a turn by command and by press, and what is refused on the way."""

import re

import pytest

from bot.seedkeepers.game import Seedkeepers
from data.database import Database
from tests.bot.world import DAY, HOUR, seeds_in


async def test_pick_only_begins_a_draft(world):
    first, second = await world.game(2)
    choices = await first.hauls()
    assert re.fullmatch(r"Nursery 1 · \d [A-Z][a-z]+ · waters \d(, \d)*", choices[0]["name"])
    assert await second.hauls() == []
    await first.command("pick", haul=choices[0]["value"])
    assert world.makers == []
    assert (await first.press("do take")).offers("do plant")
    assert world.picker([first, second]) is second


async def test_a_haul_can_be_typed_out(world):
    first, _ = await world.game(2)
    last = (await first.hauls())[-1]
    name, key = last["name"], last["value"].rpartition(" ")[2]
    source, seeds, _ = name.split(" · ")
    for typed in (name, f"{seeds.split()[1][:3]} {source}".upper()):
        assert (await first.command("pick", haul=typed)).offers(f"do take {key}")
        assert seeds in first.panel.alt
        await first.press("do fold")


async def test_every_haul_of_a_full_table_can_be_reached(world):
    first, *_ = await world.game(10)
    hauls = [each.label for each in (await first.play()).offers("do choose")]
    assert len(set(hauls)) == len(hauls) > 25
    assert len(await first.hauls()) == 25
    found = [each["name"] for n in range(1, 11) for each in await first.hauls(f"nursery {n}")]
    assert found == hauls


async def test_pick_in_a_dm_offers_the_hauls_of_every_table_that_waits(world):
    (wren,) = await world.game(1)
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([wren])
    choices = await wren.user.autocomplete("pick", "haul", "")
    assert {choice["name"].split(" · ")[0] for choice in choices} == {"Apple Walk", "Mossy Steps"}
    await wren.command_in_dm("pick", haul=choices[-1]["value"])
    await wren.press("do take")
    assert world.table.says("tending")
    assert len(world.makers) == 1


async def test_a_turn_begun_by_dm_is_finished_in_the_channel(world):
    first, second = await world.game(2)
    await world.wait(60)
    await first.pick()
    await second.press("do choose", second.dms[-1])
    await second.press("do take")
    await second.press("do plant 5-5")
    assert second.panel.id == second.dms[-1].id
    assert not (await second.play()).offers("do plant 5-5")
    assert world.draft(second) == {"plant": [[5, 5]]}
    assert (await second.tend()).says("Your turn is done")


async def test_what_is_refused_gives_its_reason_in_private_and_changes_nothing(world):
    first, second = await world.game(2)
    stranger = world.player()
    theirs = (await first.hauls())[0]["value"]
    await first.command("pick", haul=theirs)
    confirm = first.panel.control("do take").id
    before = world.stored
    for player, typed, reason in [
        (second, theirs, "not your pick"),
        (stranger, theirs, "no seat"),
        (first, "99 Triffids", "not on offer"),
        (first, "nursery", "several choices"),
        (first, confirm, "not on offer"),
        (first, "'; DROP TABLE moves; --", "not on offer"),
    ]:
        answer = await player.command("pick", haul=typed)
        assert answer.private
        assert answer.refuses(reason)
    assert (await second.press_id(confirm)).refuses("nothing changed")
    assert (await stranger.press_id(confirm)).refuses("no seat")
    assert (await stranger.play()).says("no seat")
    assert (await first.press_id("something else")).refuses("do not know")
    assert (await first.press_id("panel:do:5::replant")).refuses("no record")
    assert world.stored == before


async def test_a_double_press_acts_once_and_shows_how_things_stand(world):
    first, _ = await world.game(2)
    await first.play()
    await first.press(max(first.panel.offers("do choose"), key=seeds_in))
    for control in ("do take", "do plant 1-2"):
        custom_id = first.panel.control(control).id
        first.send_press(custom_id, first.panel)
        await first.press_id(custom_id)
        assert first.panel.refuses("nothing changed")
    assert len(world.makers) == 1
    assert world.sql("SELECT draft FROM seats WHERE number = 0") == [('{"plant":[[1,2]]}',)]


async def test_anothers_move_does_not_make_my_tend_stale(world):
    first, second = await world.game(2)
    await first.pick()
    await second.turn()
    assert not (await first.press("do plant 1-2")).refusal
    assert world.draft(first) == {"plant": [[1, 2]]}


def broken(*args):
    raise RuntimeError("broken on purpose")


@pytest.mark.parametrize(
    ("owner", "name", "fate", "moves"),
    [(Database, "write", "Nothing was saved", 0), (Seedkeepers, "panel", "was saved", 1)],
)
async def test_an_unexpected_error_is_logged_and_says_if_the_move_was_saved(
    world, monkeypatch, caplog, owner, name, fate, moves
):
    (wren,) = await world.game(1)
    await wren.press("do choose")
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, broken)
        answer = await wren.press("do take")
    assert answer.refuses(fate)
    assert answer.says("Nothing was saved") == (not moves)
    assert len(world.makers) == moves
    assert "broken on purpose" in caplog.text
    caplog.clear()
    assert (await wren.press("play")).offers("do plant")
    assert bool(wren.panel.offers("do take")) == (not moves)


async def test_pick_lists_the_most_pressing_of_many_games_and_typing_reaches_the_others(world):
    player = world.player()
    for number in range(8):
        world.channel = world.guild.create_text_channel(f"garden-{number}")
        await world.game([player], name=f"Table{number}")

    async def tables_offered(typed):
        offered = await player.user.autocomplete("pick", "haul", typed)
        return {int(each["name"].partition("Table")[2][0]) for each in offered}

    assert {0, 1, 2, 3, 4} <= await tables_offered("") < set(range(8))
    assert await tables_offered("table7") == {7}


@pytest.mark.parametrize("game", ["seedkeepers", "cottage"])
async def test_a_reminder_in_the_channel_does_not_tell_of_a_draft(world, game):
    first, _ = await world.game(2, game=game)
    world.close_dms(first)
    await first.play()
    await first.press("do")
    await world.wait(DAY - HOUR)
    assert world.draft(first) and "it is still your turn to" in first.mentions[-1].text
