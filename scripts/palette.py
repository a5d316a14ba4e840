"""Make the palette of render/palette.py: `python -m scripts.palette`."""

from collections import Counter
from math import isqrt
from typing import cast

from PIL import Image

from bot.games import GAMES
from render.palette import PALETTE
from scripts import samples

# The commonest colours are the art's flat fills, and are kept exactly. The rest serve its edges.
KEPT_EXACTLY = 112
Colour = tuple[int, int, int]


def _distinct(colour: Colour, others: list[Colour]) -> bool:
    """Pillow looks a colour up by its top six bits, and so confuses closer ones."""
    red, green, blue = colour
    return all(abs(red - r) > 6 or abs(green - g) > 6 or abs(blue - b) > 6 for r, g, b in others)


def main() -> None:
    counts: Counter[Colour] = Counter()
    for name in GAMES:
        for picture in samples.pictures(name):
            found = cast("list[tuple[int, Colour]]", picture.compose().getcolors(1 << 24))
            counts.update({colour: count for count, colour in found})
    ranked = counts.most_common()
    flat: list[Colour] = []
    for colour, _ in ranked:
        if _distinct(colour, flat):
            flat.append(colour)
        if len(flat) == KEPT_EXACTLY:
            break
    edges = b"".join(bytes(c) * isqrt(count) for c, count in ranked if _distinct(c, flat))
    strip = Image.frombytes("RGB", (len(edges) // 3, 1), edges)
    blends = strip.quantize(255 - KEPT_EXACTLY, kmeans=2000).getpalette() or []
    palette = Image.frombytes("P", (15, 17), bytes(range(255)))
    palette.putpalette([part for colour in flat for part in colour] + blends)
    palette.save(PALETTE)


if __name__ == "__main__":
    main()
