"""The pictures of the help pages and the lobby."""

from PIL import Image

from engine.cottage.bed import Bed
from engine.cottage.pieces import BEDS
from engine.cottage.shapes import Cell, Tile, laying
from engine.cottage.tracks import BLUE, ORANGE
from engine.phrases import phrase
from render import colours
from render.canvas import WIDTH, Canvas
from render.cottage import ART
from render.cottage.beds import draw_bed
from render.cottage.garden import draw_track
from render.cottage.tiles import COLOURS, FLOWERS
from render.language import once_a_language, say, translated
from render.picture import Picture

_TILES = ((".XX./XXXX", 1, 1), (".X/XX/.X/XX", 2, 4), ("X.X/XXX/..X", 3, 1))
_CAPTIONS = (
    phrase("Lay tiles round\npots and cloches."),
    phrase("Fill the last gaps\nwith cats or pots."),
    phrase("Score all that\nstill shows."),
)


def banner() -> Picture:
    words = say("Cottage Garden: a border of flowers, a pot, a cloche and a cat.")
    return Picture("cottage", words, _banner)


def bed_guide() -> Picture:
    words = (
        say("How a bed fills."),
        *(line for caption in _CAPTIONS for line in translated(caption).splitlines()),
        say("4 pots move an orange cube to 4, and 2 cloches a blue one to 4."),
    )
    return Picture("bed", " ".join(words), _bed)


@once_a_language
def _banner() -> Image.Image:
    canvas = Canvas(270)
    canvas.heading(say("Cottage Garden"), 58)
    canvas.box(14, 210, WIDTH - 28, 46, colours.LEAF, radius=23)
    for index, (flower, (petals, _)) in enumerate(zip(FLOWERS, COLOURS.values(), strict=True)):
        canvas.sprite(ART / flower, 66 + index * 94 + index // 3 * 238, 184, 100, petals)
    for art, x in (("pot", 340), ("cloche", 504), ("cat", 422)):
        canvas.sprite(ART / art, x, 192 if art == "cat" else 172, 116)
    return canvas.image


@once_a_language
def _bed() -> Image.Image:
    beds = [Bed.bare(BEDS[0], dark=False)]
    for number, (shape, *at) in enumerate(_TILES):
        laid = laying(shape, Cell(*at))
        assert laid is not None
        beds.append(beds[-1].with_tile(Tile(number, shape), laid))
    full = beds[-1].with_cat(Cell(1, 4))
    canvas = Canvas(620)
    canvas.heading(say("How a bed fills"))
    for index, (bed, caption) in enumerate(zip((beds[1], beds[-1], full), _CAPTIONS, strict=True)):
        x = 144 + index * 276
        draw_bed(canvas, bed, x, 230, 49)
        for row, text in enumerate(translated(caption).splitlines()):
            canvas.text(text, x, 388 + row * 34, 29, face="plain", room=268)
    draw_track(canvas, ORANGE, (0, 0, full.pots.bit_count()), 460)
    draw_track(canvas, BLUE, (0, 0, 2 * full.cloches.bit_count()), 536)
    return canvas.image
