"""Picking up the thread of a running game."""

import pytest

from tests.bot.helpers import attempt
from tests.bot.reading import numbers


async def whole_log(player, on=None):
    pages = [(await player.press("log", on)).text]
    while older := player.panel.offers(f"log {len(pages)}"):
        pages.append((await player.press(older[0])).text)
    return "\n".join(pages).splitlines()


@pytest.mark.parametrize("game", ["seedkeepers", "cottage"])
async def test_the_log_has_every_move_latest_first(world, game):
    players = await world.game(3, game=game)
    await world.play_out(players, until=lambda table: table.progress.round == 4)
    lines = await whole_log(world.player(), world.table)
    rounds = [numbers(each)[0] for each in lines if each.startswith("-# ") and "<#" not in each]
    assert rounds == sorted(rounds, reverse=True) and set(rounds) == {1, 2, 3}
    told = [each.split("**")[1] for each in lines if each.startswith("**")]
    made = [players[m["seat"]].name for m in world.moves if m["do"] in ("pick", "tend", "end")]
    assert sorted(told) == sorted(made)
    # A round's tends are revealed together, in the order of its picks.
    turns = [players[m["seat"]].name for m in world.moves if m["do"] in ("pick", "end")]
    assert (told[0], told[-1]) == (turns[-1], turns[0])


async def test_a_tend_is_in_its_own_players_log_alone_until_the_round_ends(world):
    first, second = await world.game(2)
    await first.turn()
    plot = "·".join(map(str, world.moves[-1]["plant"][0]))
    assert plot in (await first.press("log")).text
    for other in (second, world.player()):
        log = await other.press("log", world.table)
        assert plot not in log.text and log.says("in secret") and not log.offers("round")
    await second.turn()
    assert plot in (await second.press("log")).text


@pytest.mark.parametrize("game", ["seedkeepers", "cottage"])
async def test_look_back_on_a_running_game_has_finished_rounds_and_no_deal(world, game):
    players = await world.game(2, game=game)
    await world.play_out(players, until=lambda table: table.progress.round == 4)
    await next(each for each in players if world.seat(each, "turn")).turn()
    await players[0].press("log", world.table)
    back = await players[0].press("round")
    table = back.control("play").table
    assert back.round == 3 and back.alt
    assert not (back.offers("review") or back.offers("timelapse") or back.offers("round 4"))
    assert [name for name in back.files if name.endswith(".json")] == []
    for verb in ("round:{}::4 0", "review:{}::", "timelapse:{}::3 0"):
        assert (await players[0].press_id(f"panel:{verb.format(table)}")).refusal


@pytest.mark.usefixtures("quick_expert")
async def test_todays_daily_garden_opens_only_to_its_player(world):
    wren, robin = world.player(), world.player()
    back = await wren.press("round", await attempt(wren))
    assert back.round == 12 and not back.offers("review")
    assert [name for name in back.files if name.endswith(".json")] == []
    table = back.control("log").table
    assert (await wren.command("garden history")).offers("round")
    assert not (await robin.command("garden history", player=wren.member)).offers("round")
    for verb in ("round", "log"):
        assert (await robin.press_id(f"panel:{verb}:{table}::")).refuses("no seat")
