"""Make the README's pictures from the product: `python -m scripts.readme_pictures`."""

import io
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

from bot.games import GAMES
from bot.tables.play import played_on
from render.picture import Picture
from scripts import samples
from scripts.demo_page import DemoPage, demo_page

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
# Enough for a garden with something in it.
TURNS_BEFORE = 4


def _last_message(demo: DemoPage) -> Image.Image:
    # A message shows its tools while it has the mouse or the focus.
    demo.page.locator("#demo-clock").click()
    # Long enough for a chain to come to rest.
    demo.page.wait_for_timeout(6000)
    return Image.open(io.BytesIO(demo.timeline.locator("article").last.screenshot()))


def _turn(demo: DemoPage, rng: Random) -> Iterator[None]:
    """Play the largest haul, and pause before each press."""
    yield
    demo.use(max(demo.offers("do choose"), key=lambda haul: len(haul.name.rpartition("-")[2])))
    while plots := demo.offers("do plant"):
        yield
        demo.use(rng.choice(plots))
    yield
    demo.use("do water")


def screenshots() -> Image.Image:
    """The haul, the first plot and the line of a solo game's turn, at a phone's width."""
    rng = Random(0)
    with demo_page({"width": 400, "height": 1400}, scale=2) as demo:
        demo.command("garden new")
        demo.use("start")
        if not demo.offers("do choose"):
            demo.use("play")
        for _ in range(TURNS_BEFORE):
            list(_turn(demo, rng))
        haul, plot, *_, line = [_last_message(demo) for _ in _turn(demo, rng)]
    shots = haul, plot, line
    size = sum(shot.width for shot in shots), max(shot.height for shot in shots)
    sheet = Image.new("RGB", size, shots[0].convert("RGB").getpixel((2, 200)))
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index * shot.width, 0))
    return sheet.resize((size[0] * 2 // 3, size[1] * 2 // 3), Image.Resampling.LANCZOS)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    screenshots().save(FOLDER / "turn.webp", quality=88)
    game = GAMES["seedkeepers"]
    state = game.rules.start(1, {}, game.rules.deal(1, {}, Random(0)))
    for move in played_on(game, state, ["expert"], 0):
        state = game.rules.play(state, move)
    chain = game.standings(game.rules.view(state, None), samples.NAMES[:1])[0]
    assert isinstance(chain, Picture)
    (FOLDER / "chain.gif").write_bytes(chain.draw())


if __name__ == "__main__":
    main()
