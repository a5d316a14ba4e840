"""Anyone's garden can be seen, but two games that differ only in a secret must look the same."""

import json

import pytest

from tests.bot.helpers import owners
from tests.bot.world import open_world

pytestmark = pytest.mark.long


async def all_that_is_seen(world, viewers, others):
    seen = []
    for viewer in viewers:
        seen.append(await viewer.play())
        seen.append(await viewer.press("show", world.table))
        seen += [await viewer.command("garden show", player=each.member) for each in others]
        seen.append(await viewer.command("garden games"))
        await viewer.command("garden table")
        seen += viewer.dms
    seen += world.messages()
    controls = [[part["custom_id"] for part in each.parts(2)] for each in seen]
    return [(m.text, m.alt, m.offers(), m.files) for m in seen], controls


async def test_a_tend_is_hidden_until_the_round_ends(tmp_path):
    hidden, revealed = [], []
    for name, plot, water in (("a", "do plant 1-2", 0), ("b", "do plant 5-5", 1)):
        async with open_world(tmp_path / name) as world:
            first, second = await world.game(2)
            viewers = [second, world.player()]
            await first.pick()
            await first.press(plot)
            half_made = await all_that_is_seen(world, viewers, [first])
            await first.plant()
            await first.press(first.panel.offers("do water")[water])
            hidden.append((half_made, await all_that_is_seen(world, viewers, [first])))
            await second.turn()
            revealed.append(await all_that_is_seen(world, viewers, [first]))
    assert hidden[0] == hidden[1]
    assert revealed[0] != revealed[1]


async def test_the_deck_is_hidden_until_it_is_dealt(tmp_path):
    hidden, dealt = [], []
    for order in (1, -1):
        async with open_world(tmp_path / str(order)) as world:
            players = await world.game(2)
            setup = json.loads(world.sql("SELECT setup FROM tables")[0][0])
            setup["deck"][8:] = setup["deck"][8:][::order]
            world.sql("UPDATE tables SET setup = ?", json.dumps(setup))
            await world.restart()
            await players[0].turn()
            hidden.append(await all_that_is_seen(world, players, players))
            await players[1].turn()
            dealt.append(await all_that_is_seen(world, players, players))
    assert hidden[0] == hidden[1]
    assert dealt[0] != dealt[1]


async def test_a_spectator_can_see_anyones_garden(world):
    first, second = await world.game(2)
    await first.turn()
    await second.turn()
    spectator = world.player()
    shown = await spectator.command("garden show", player=first.member)
    assert shown.private
    assert owners(shown, first, second) == [first]
    assert "Row 1: column 2, " in shown.alt
    assert owners(await spectator.press("show 1"), first, second) == [second]
    assert owners(await second.command("garden show"), first, second) == [second]
    assert (await first.command("garden show", player=spectator.member)).refuses("no seat")
