import pytest

NURSERIES = (
    *("rose 1", "rose 2", "fern 3", "clover 4"),
    *("sunflower 2", "sunflower 5", "fern 6", "lavender 1"),
    *("mushroom 3", "mushroom 4", "rose 5", "clover 6"),
)


@pytest.fixture
async def three(world, monkeypatch):
    world.deal(monkeypatch, deck=[*NURSERIES] * 12, goals=["bouquet", "meadow"])
    players = await world.game(3)
    for player in players:
        await player.play()
    return players
