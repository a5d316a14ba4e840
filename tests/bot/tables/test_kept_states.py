"""A state that was kept, whole or packed, is the one that its moves replay to."""

from random import Random

import pytest

from bot.tables import kept_states, store, turns
from bot.tables.kept_states import KeptStates
from tests.bot.steps import table_of


def positions(game, **options):
    table = table_of(game, 2, Random(1), **options)
    while table.playing:
        yield table
        seat = table.awaited[0]
        turns.make(table, seat, table.play.stand_in(table.view(seat), {}), "player")


@pytest.fixture(autouse=True)
def _only_one_is_kept_whole(monkeypatch):
    monkeypatch.setattr(kept_states, "STATES_KEPT", 1)


@pytest.mark.parametrize(("game", "options"), [("seedkeepers", {"friends": True}), ("cottage", {})])
def test_an_unpacked_state_is_the_latest_and_plays_on_the_same(game, options):
    kept, unpacked = KeptStates(), None
    for table in positions(game, **options):
        if unpacked:
            state = unpacked.state
            for move in table.moves[len(unpacked.moves) :]:
                state = table.play.rules.play(state, move.move)
            assert state == table.state
        for table_id in (1, 2):
            kept.keep(table_id, table.moves, table.state)
        unpacked = kept.get(1)
        assert unpacked == (table.moves, table.state) and unpacked.state is not table.state


def test_the_longest_unused_are_dropped(monkeypatch):
    monkeypatch.setattr(kept_states, "PACKED_BYTES", 10_000)
    kept, table = KeptStates(), next(positions("seedkeepers"))
    for table_id in range(100):
        kept.keep(table_id, table.moves, table.state)
    assert [kept.get(each).state for each in (0, 50, 97)] == [None, None, table.state]


@pytest.mark.parametrize("game", ["seedkeepers", "cottage"])
async def test_games_played_in_turns_are_not_replayed(world, monkeypatch, game):
    players = []
    for _ in range(2):
        world.elsewhere()
        players += await world.game(1, game=game)
    monkeypatch.delattr(store, "replayed")
    for player in players * 2:
        made = len(world.sql("SELECT * FROM moves"))
        if game == "cottage":
            await player.cottage_turn()
        else:
            await player.take()
            await player.tend()
        assert len(world.sql("SELECT * FROM moves")) > made
