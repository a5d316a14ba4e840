"""`python -m benchmarks`. Nothing here contacts Discord."""

import asyncio
import gc
import json
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from benchmarks import load, pictures, population, presses, strength
from engine.rules import Json

Part = StrEnum("Part", "pictures presses start-up load saturation strength")


async def _on_the_wire(parts: list[str], folder: Path, scale: int) -> Json:
    small, large, figures = folder / "small.db", folder / "large.db", {}
    await population.populate(small, 10_000, 1_000)
    await population.populate(large, 100_000 // scale, 10_000 // scale)
    # A pause of this process would be measured as the bot's.
    gc.disable()
    if "presses" in parts:
        figures["presses"] = await presses.measure(small, large)
    if "start-up" in parts:
        figures["start-up"] = await presses.start_up(large)
    if "load" in parts:
        figures["load"] = await load.steady(large, 300 // scale)
    if "saturation" in parts:
        figures["saturation"] = await load.saturation(large, 50_000 // scale, 10_000 // scale)
    gc.enable()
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
        list[Part] | None, typer.Argument(help="All but strength, unless given.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    quick: Annotated[bool, typer.Option(help="A tenth of each, to try a change.")] = False,
    only: Annotated[
        str, typer.Option(help="Of strength, the matches with this in their name.")
    ] = "",
) -> None:
    chosen = [each.value for each in parts or Part if parts or each.value != "strength"]
    figures, scale = {}, 10 if quick else 1
    if "pictures" in chosen:
        figures["pictures"] = pictures.measure()
    if set(chosen) - {"pictures", "strength"}:
        with TemporaryDirectory() as folder:
            figures |= asyncio.run(_on_the_wire(chosen, Path(folder), scale))
    if "strength" in chosen:
        figures["strength"] = strength.measure(only, strength.DEALS // scale)
    figures = _rounded(figures)
    print(json.dumps(figures, indent=1) if as_json else "\n".join(_lines(figures)))


if __name__ == "__main__":
    typer.run(main)
