"""The `hedgerow` command. discord.py is imported only where needed, so `replay` is quick."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from importlib import metadata
from importlib.util import find_spec
from itertools import accumulate, islice
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot.games import GAMES
from bot.host.policy import policy
from bot.host.settings import BadSettings, read_settings
from bot.screens.game import Game
from bot.screens.names import cleaned
from bot.tables.play import LEVELS, GameState, SeatView, played_on
from data import backups, files
from engine.record import MAX_RECORD_BYTES, Record, read_record, replay, tidy
from engine.rules import BadRecord
from engine.words import listed
from render.timelapse import timelapse

app = typer.Typer(
    help="A Discord bot on which friends play garden board games over days.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"hedgerow {metadata.version('hedgerow')}")
        raise typer.Exit


@app.callback()
def _any_terminal(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    # A name in a record may have letters that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _fail(reason: object) -> NoReturn:
    print(" ".join(str(reason).split()), file=sys.stderr)
    raise typer.Exit(1)


@contextmanager
def _in_one_line(*faults: type[Exception]) -> Iterator[None]:
    try:
        yield
    except faults as fault:
        _fail(fault)


@app.command()
def setup() -> None:
    """Ask for a bot's token, check it, save it in .env, and print the invitation."""
    from bot.host import hosting
    from bot.host.setup import lead_through

    with _in_one_line(BadSettings, hosting.CannotRun):
        start = lead_through()
    if start:
        run()


@app.command()
def run() -> None:
    """Run the bot on Discord, with the settings of the environment and .env."""
    from bot.host.warming import warm_up
    from bot.runtime import workers

    # The worker shares the art, and has no use for discord.py.
    warm_up()
    workers.begin()
    from bot.host import hosting

    with _in_one_line(BadSettings, hosting.CannotRun):
        hosting.run(read_settings())


@app.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="A free one unless given.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the demo in a browser.")] = True,
) -> None:
    """Try the bot in a browser, with no Discord account."""
    if find_spec("simcord") is None:
        _fail("The demo is an extra. Install Hedgerow again with [demo] after its name or path.")
    from bot.host import demo, hosting

    with _in_one_line(hosting.CannotRun):
        demo.run(port, browser=browser)


@app.command()
def doctor(
    offline: Annotated[bool, typer.Option("--offline", help="Check only what is local.")] = False,
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            min=1,
            max=2**63 - 1,
            help="Also post each kind of message in this channel, and remove it again.",
        ),
    ] = None,
) -> None:
    """Check the settings, database, token and connection, and say how to mend each fault."""
    from bot.host import hosting, trial
    from bot.host.doctor import Finding, findings

    if offline and channel:
        _fail("--channel has to reach Discord, so leave out --offline.")
    well: dict[str, bool] = {}

    def tell(finding: Finding) -> None:
        grade = "note" if finding.note else "ok" if finding.well else "FAULT"
        print(f"{grade:5} {finding.subject}: {finding.words}", flush=True)
        well[finding.subject] = finding.well

    for finding in findings(offline=offline):
        tell(finding)
    if channel and well.get("Connection"):
        with _in_one_line(BadSettings, hosting.CannotRun):
            trial.run(read_settings(), channel, tell)
    elif channel:
        tell(Finding("Channel", False, "not tried until the faults above are mended."))
    raise typer.Exit(0 if all(well.values()) else 1)


@app.command()
def status() -> None:
    """Say how the bot is. It exits with 1 if it is stopped, disconnected or cannot write."""
    from bot.host.status import lines

    well = True
    with _in_one_line(BadSettings, files.UnusableDatabase):
        for line in lines(read_settings()):
            print(f"{line.grade:5} {line.subject}: {line.words}")
            well &= line.grade != "FAULT"
    raise typer.Exit(0 if well else 1)


@app.command()
def privacy(
    contact: Annotated[
        str, typer.Option(help="How players can reach you. HEDGEROW_CONTACT unless given.")
    ] = "",
) -> None:
    """Print the privacy policy that Discord asks for, with your settings, as Markdown."""
    with _in_one_line(BadSettings):
        settings = read_settings()
    if not (contact := contact.strip() or settings.hedgerow_contact):
        _fail(
            "A privacy policy has to say how to reach you. Give an email address or the like "
            "with --contact, or set HEDGEROW_CONTACT."
        )
    # It is meant for a file, which Windows would otherwise write in a code page.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    print(policy(settings, contact))


@app.command()
def backup(file: Annotated[str, typer.Argument(help="A file, or a folder.")]) -> None:
    """Copy the database to a file, or with the date to a folder. It is safe while the bot runs."""
    with _in_one_line(BadSettings, files.UnusableDatabase):
        database = read_settings().hedgerow_database
        to = Path(file)
        if to.is_dir() or str(file).endswith(("/", os.sep)):
            to = backups.into_folder(database, to, datetime.now(UTC))
        else:
            files.back_up(database, to)
    print(f"Backed up to {to}")


@app.command()
def restore(file: Annotated[Path, typer.Argument(readable=False)]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    with _in_one_line(BadSettings, files.UnusableDatabase):
        kept = files.restore(file, read_settings().hedgerow_database)
    print(
        f"Restored {file}." + (f" The database that it replaces is kept as {kept}" if kept else "")
    )


@app.command(hidden=True)
def has_token() -> None:
    """For ./run: exit with 0 if a token is set, and with 3 if none is."""

    with _in_one_line(BadSettings):
        raise typer.Exit(0 if read_settings().token else 3)


RecordFile = Annotated[Path, typer.Argument(help="A game's record.", readable=False)]
Level = StrEnum("Level", LEVELS)  # type: ignore[misc]


def _replayed(file: Path) -> tuple[Record, Game[SeatView], GameState]:
    try:
        with file.open("rb") as opened:
            raw = opened.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        _fail(f"{file} cannot be read: {error.strerror}")
    with _in_one_line(BadRecord):
        record = read_record(raw)
        game = GAMES.get(tidy(record.game))
        if game is None:
            raise BadRecord(
                f"unknown game {record.game[:40]!r}: this release plays {listed(GAMES)}"
            )
        return record, game, replay(game.rules, record)


def _draw(record: Record, game: Game[SeatView], seat: int, out: Path) -> None:
    rules, names = game.rules, [cleaned(name) for name in record.players]
    if seat >= len(names):
        _fail(f"--seat {seat}: this record's seats are 0 to {len(names) - 1}")
    start = rules.start(len(names), record.options, record.setup)
    views = [rules.view(each, None) for each in accumulate(record.moves, rules.play, initial=start)]
    if out.suffix.lower() not in (".gif", ".png"):
        _fail(f"--picture {out}: the name has to end in .gif or .png")
    still = out.suffix.lower() == ".png"
    drawn = (
        game.garden(views[-1], names, None) if still else timelapse(game.growth(views, names, seat))
    )
    try:
        out.write_bytes(drawn.draw())
    except OSError as error:
        _fail(f"{out} cannot be written: {error.strerror}")


@app.command("replay")
def replay_command(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    picture: Annotated[
        Path | None,
        typer.Option(help="Draw a time-lapse as a GIF, or to a .png the gardens as they end."),
    ] = None,
    seat: Annotated[int, typer.Option(min=0, help="Whose time-lapse, counting from 0.")] = 0,
) -> None:
    """Play a record through, and print the boards and scores."""
    record, game, state = _replayed(file)
    if picture:
        _draw(record, game, seat, picture)
    if as_json:
        print(json.dumps(game.rules.result(state)))
    else:
        print(game.report(game.rules.view(state, None), [cleaned(name) for name in record.players]))


@app.command()
def autoplay(
    file: RecordFile,
    level: Annotated[Level, typer.Option(case_sensitive=False)] = Level["regular"],
    seed: Annotated[int, typer.Option(help="The same seed gives the same moves.")] = 0,
    moves: Annotated[int | None, typer.Option(min=0, help="Stop after so many.")] = None,
) -> None:
    """Let the computer play every seat from where a record stops, and print the longer record."""
    record, game, state = _replayed(file)
    if level.value not in game.computer_levels:
        _fail(f"--level {level.value}: this game's levels are {listed(game.computer_levels)}")
    made = islice(played_on(game, state, [level.value] * len(record.players), seed), moves)
    print(json.dumps(dict(record) | {"moves": [*record.moves, *made]}))
