"""A third game needs no change to the bot. It has a process of its own, and so cannot leak."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
# What covers every registered game, and asks nothing of it that a game may leave out.
COVERING = (
    "tests/bot/test_whole_games.py",
    "tests/bot/test_one_screen.py",
    "tests/bot/chat/test_fuzz.py",
    "tests/bot/chat/test_limits.py",
    "tests/bot/features/test_club.py",
    "tests/bot/features/test_digest.py",
    "tests/bot/features/test_ending.py",
    "tests/bot/features/test_history.py",
    "tests/bot/features/test_next_level.py",
    "tests/bot/features/test_posting.py",
    "tests/bot/features/test_stats.py",
    "tests/bot/features/test_lessons.py",
    "tests/bot/tables/test_computers.py",
    "tests/bot/tables/test_one_result.py",
    "tests/render",
)


@pytest.mark.long
def test_the_tests_of_every_game_pass_with_a_third():
    pytest = [sys.executable, "-m", "pytest", "-v", "-p", "tests.bot.windfall.plugin"]
    own = ("tests/bot/windfall/options.py", "tests/bot/windfall/levels.py")
    chosen = ["-k", "windfall", *COVERING, *own]
    run = subprocess.run([*pytest, *chosen], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert all(f"\n{path}" in run.stdout for path in COVERING), run.stdout
