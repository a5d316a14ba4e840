"""`pytest -p tests.bot.windfall.plugin` registers Windfall for that run."""

from bot.games import GAMES
from tests.bot.windfall.game import Windfall


def pytest_load_initial_conftests():
    # The conftests import the features, whose commands are made from the games that there are then.
    GAMES["windfall"] = Windfall()
