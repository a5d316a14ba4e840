import pytest

from tests.wire.crowd import GUILD
from tests.wire.server import open_wire


@pytest.fixture
async def wire():
    async with open_wire() as opened:
        opened.guilds = [GUILD]
        yield opened


@pytest.fixture
def database(tmp_path):
    return tmp_path / "hedgerow.db"
