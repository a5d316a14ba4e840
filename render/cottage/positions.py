"""A numbered sheet of places for a tile or token, each as the bed would then look."""

from collections.abc import Sequence

from PIL import Image

from engine.cottage.player import Player
from engine.cottage.shapes import Tile
from engine.cottage.tidiness import Position
from render import colours
from render.canvas import WIDTH, Canvas
from render.cottage.beds import draw_bed, frame
from render.cottage.garden import draw_badge
from render.cottage.tiles import tile_name
from render.cottage.words import bed_label, laying_words
from render.language import say
from render.picture import Picture


def sheet_columns(positions: int) -> int:
    return 3 if positions <= 9 else 4 if positions <= 16 else 5


def positions_picture(player: Player, tile: Tile | None, positions: Sequence[Position]) -> Picture:
    lines = [
        say(
            "Position {number}: bed {bed}, {cells}.",
            number=index,
            bed=number,
            cells=laying_words(laid),
        )
        for index, (number, laid) in enumerate(positions, 1)
    ]
    heading = [say("Places for the {tile}.", tile=tile_name(tile))] if tile else []
    words = "\n".join([*heading, *lines])
    return Picture("positions", words, lambda: _drawn(player, tile, positions))


def _drawn(player: Player, tile: Tile | None, positions: Sequence[Position]) -> Image.Image:
    across = sheet_columns(len(positions))
    cell = {3: 46, 4: 33, 5: 29}[across]
    size = 5 * cell + 2 * frame(cell)
    step = size + 54
    canvas = Canvas(-(-len(positions) // across) * step + 8)
    for index, (number, laid) in enumerate(positions):
        x, y = (index % across + 0.5) * (WIDTH - 12) / across + 6, index // across * step + 4
        bed = player.bed(number)
        hidden = laid.cells & (bed.pots | bed.cloches)
        if tile:
            bed = bed.with_tile(tile, laid)
        else:
            bed = bed.with_pot(laid.at) if laid.pots else bed.with_cat(laid.at)
        draw_bed(
            canvas,
            bed,
            x,
            y + 49 + size / 2,
            cell,
            new=laid,
            hidden=hidden,
            token=None if tile else laid.at,
            muted=True,
        )
        draw_badge(canvas, str(index + 1), x - size / 2 + 26, y + 23)
        canvas.text(
            bed_label(number),
            x + size / 2,
            y + 28,
            27,
            colours.INK,
            face="plain",
            align="right",
            room=size - 56,
        )
    return canvas.image
