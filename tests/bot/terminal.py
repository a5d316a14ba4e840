"""The `hedgerow` command, run in this process."""

from typer.testing import CliRunner

from bot.cli import app

TOKEN = "made.up.token"


def hedgerow(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def one_line(result):
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line
