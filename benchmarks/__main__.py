"""`python -m benchmarks`. Nothing here contacts Discord."""

import asyncio
import gc
import json
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from benchmarks import club, fits, load, overload, pictures, presses, reasons, strength, waits
from benchmarks.releases import Release, to_measure
from engine.rules import Json

Part = StrEnum(
    "Part",
    "pictures presses start-up load saturation backlog round-trip autocomplete review strength "
    "fits club reasons burst overload first-presses",
)
# The steady load, as a share of the turns that an earlier release can take.
COMFORT = 0.8


async def _on_the_wire(parts: list[str], releases: list[Release], scale: int) -> Json:
    this, sizes = releases[0], (100_000 // scale, 10_000 // scale)
    figures: Json = {}
    # A pause of this process would be measured as the bot's.
    gc.disable()
    if "presses" in parts:
        small = Path(copyfile(this.database(10_000, 1_000), this.folder / "small.db"))
        figures["presses"] = await presses.measure(small, this.database(*sizes))
    if "start-up" in parts:
        figures["start-up"] = await presses.start_up(this.database(*sizes))
    if "saturation" in parts:
        figures["saturation"] = await load.saturation(releases, 10_000 // scale, *sizes)
    if "load" in parts:
        rate: float = load.RATE
        if releases[1:]:
            if "saturation" not in figures:
                figures["saturation"] = await load.saturation(releases, 5_000, *sizes)
            turns = COMFORT * figures["saturation"]["earlier"]["turns a second"]
            rate = turns * figures["saturation"]["presses a turn"]
        figures["load"] = await load.steady(this.copy_of(*sizes), 180 // scale, rate, sizes[1])
    if "burst" in parts:
        figures["burst"] = await overload.burst(this)
    if "overload" in parts:
        figures["overload"] = await overload.twice_as_much(this, 60 if scale == 1 else 15)
    if "first-presses" in parts:
        figures["first-presses"] = await overload.first_presses(this, max(3 // scale, 1))
    if "backlog" in parts:
        figures["backlog"] = await load.backlog(this, 1_000 // scale)
    if "round-trip" in parts:
        figures["round-trip"] = await waits.round_trip(releases, 100 // scale)
    if "autocomplete" in parts:
        figures["autocomplete"] = await waits.autocomplete(releases, max(5 // scale, 1))
    if "review" in parts:
        figures["review"] = await waits.review(releases, max(4 // scale, 1))
    gc.enable()
    return figures


def _strength(releases: list[Release], only: str, quick: bool, processes: int | None) -> Json:
    figures: Json = {}
    for name in (name for name in strength.MATCHES if only in name):
        figures |= strength.measure(name, strength.DEALS // (10 if quick else 1), processes)
        for earlier in releases[1:]:
            asked = "strength", "--json", "--only", name, *["--quick"] * quick
            theirs = json.loads(earlier.python("-m", "benchmarks", *asked))["strength"].get(name)
            # It may not have had these levels.
            if theirs is None:
                continue
            ratio = figures[name]["worst turn s"] / max(theirs["worst turn s"], 0.001)
            figures[name] |= {"earlier": theirs, "ratio of worst turns": ratio}
    return figures


def _rounded(figures: Any) -> Any:
    if isinstance(figures, dict):
        return {name: _rounded(each) for name, each in figures.items()}
    return round(figures, 3)


def _lines(figures: Json, indent: str = "") -> Iterator[str]:
    for name, each in figures.items():
        nested = isinstance(each, dict)
        yield f"{indent}{name}: {'' if nested else each}"
        yield from _lines(each, indent + "  ") if nested else ()


def main(
    parts: Annotated[
        list[Part] | None, typer.Argument(help="All but strength, fits and reasons, unless given.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    quick: Annotated[bool, typer.Option(help="A tenth of each, to try a change.")] = False,
    only: Annotated[
        str, typer.Option(help="Of strength, the matches with this in their name.")
    ] = "",
    processes: Annotated[
        int | None, typer.Option(min=1, help="For strength. One for each core, unless given.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="COMMIT", help="An earlier release, to run in turns.")
    ] = None,
) -> None:
    chosen = [
        each.value
        for each in parts or Part
        if parts or each.value not in ("strength", "fits", "reasons")
    ]
    figures: Json = {}
    scale = 10 if quick else 1
    if "pictures" in chosen:
        figures["pictures"] = pictures.measure()
    if "fits" in chosen:
        figures["fits"] = fits.measure(fits.DEALS // scale)
    if "reasons" in chosen:
        figures["reasons"] = reasons.measure(max(reasons.DEALS // scale, 1))
    with TemporaryDirectory() as folder:
        if "club" in chosen:
            figures["club"] = asyncio.run(club.measure(Path(folder)))
        releases = to_measure(against, Path(folder))
        figures |= asyncio.run(_on_the_wire(chosen, releases, scale))
        if "strength" in chosen:
            figures["strength"] = _strength(releases, only, quick, processes)
    figures = _rounded(figures)
    print(json.dumps(figures, indent=1) if as_json else "\n".join(_lines(figures)))


if __name__ == "__main__":
    typer.run(main)
