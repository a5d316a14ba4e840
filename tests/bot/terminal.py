"""The `hedgerow` command, run in this process."""

import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

from typer.testing import CliRunner

from bot.host.cli import app

TOKEN = "made.up.token"


def hedgerow(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def one_line(result):
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def released(path, schema):
    """Write a database as a release left it, with games in it."""
    dump = Template(
        (Path(__file__).parents[1] / f"released/schema-{schema}.sql").read_text("utf-8")
    )
    ids = {name: number for number, name in enumerate(dump.get_identifiers(), 1)}
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.substitute(ids))
