"""The same table once more."""

from tests.bot.reading import numbers, says
from tests.bot.world import DAY


async def test_a_rematch_has_the_same_options_and_invites_the_same_players(world):
    wren, robin, hazel = await world.lobby(3, friends=True, pace="3 days")
    for control in ("hints on", "add-computer"):
        await wren.press(control, world.table)
    await wren.press("level beginner")
    await wren.press("start", world.table)
    await hazel.command("garden settings", notify="mention")
    await world.play_out([wren])
    final = world.messages()[-1]
    assert (await world.player().press("rematch", final)).refuses("no seat")
    await robin.press("rematch", final)
    assert (await robin.press("rematch", final)).refuses("a seat already")
    lobby = next(each for each in world.messages() if each.offers("start"))
    old, new = world.sql("SELECT options, pace, hints_allowed FROM tables ORDER BY id")
    assert old == new
    assert all(map(lobby.says, ("Garden Friends", "3 days", "hints allowed")))
    assert numbers(lobby.line("🤖")) == [1]
    assert says(lobby.line("🤖"), "beginner")
    await wren.press("join", wren.dms[-1])
    await hazel.press("join", hazel.mentions[-1])
    await world.wait(DAY)
    assert numbers(lobby.line("-# "))[:2] == [4, 10]
    told = (*wren.dms, *robin.dms, *hazel.mentions)
    assert sum(each.says("invited to a rematch") for each in told) == 2
