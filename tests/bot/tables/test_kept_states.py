"""A table whose state is kept is not replayed, and one whose state was dropped plays on."""

import pytest

from bot.tables.service import store


@pytest.mark.parametrize("room", [1, 2])
@pytest.mark.parametrize("game", ["seedkeepers", "cottage"])
@pytest.mark.long
async def test_games_in_turns_are_replayed_only_for_want_of_room(world, monkeypatch, game, room):
    monkeypatch.setattr(store, "STATES_KEPT", room)
    await world.restart()
    players, replays, replayed = [], [], store.replayed
    for _ in range(2):
        world.elsewhere()
        players += await world.game(1, game=game)
    monkeypatch.setattr(store, "replayed", lambda *given: replays.append(1) or replayed(*given))
    for player in players * 2:
        made = len(world.sql("SELECT * FROM moves"))
        if game == "cottage":
            await player.cottage_turn()
        else:
            await player.take()
            await player.tend()
        assert len(world.sql("SELECT * FROM moves")) > made
    assert bool(replays) == (room == 1)
