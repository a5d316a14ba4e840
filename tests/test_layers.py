import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
WRONG = [
    ("bot.runtime.locks", "bot.tables.play"),
    ("bot.tables.play", "bot.tables.model.table"),
    ("bot.tables.model.table", "bot.tables.mail.outbox"),
    ("bot.tables.mail.outbox", "bot.tables.flow.turns"),
    ("bot.tables.flow.turns", "bot.tables.service.access"),
    ("bot.tables.flow.lobby", "bot.runtime.locks"),
    ("bot.tables.service.store", "bot.features"),
    ("bot.app", "bot.host.settings"),
    ("bot.host.settings", "bot.host.cli"),
]


@pytest.mark.long
def test_a_planted_import_against_each_arrow_is_named(tmp_path):
    for package in ("bot", "data", "engine", "render"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for module, imported in WRONG:
        with (tmp_path / f"{module.replace('.', '/')}.py").open("a") as file:
            file.write(f"import {imported}\n")
    checked = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--no-cache"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path), "COLUMNS": "200"},
        capture_output=True,
        text=True,
    )
    assert checked.returncode == 1
    assert [each for each in WRONG if " {} -> {} ".format(*each) not in checked.stdout] == []
