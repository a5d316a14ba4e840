"""Text in scripts whose letters join, stack or run from the right, which resvg can lay out."""

import io
import unicodedata
from functools import lru_cache
from xml.sax.saxutils import escape

import fontpkg
import resvg_py
from PIL import Image

# By the first word of a character's name in Unicode.
FAMILIES = {
    "ARABIC": "Noto Sans Arabic",
    "BENGALI": "Hind Siliguri",
    "DEVANAGARI": "Noto Sans Devanagari",
    "HEBREW": "Heebo",
    "TAMIL": "Noto Sans Tamil",
    "TELUGU": "Noto Sans Telugu",
    "THAI": "Noto Sans Thai",
}


def family_of(character: str) -> str | None:
    return FAMILIES.get(unicodedata.name(character, "").partition(" ")[0])


def font_file(family: str) -> str:
    return str(fontpkg.path(family, 700))


@lru_cache(maxsize=256)
def shaped(text: str, size: int, baseline: int, height: int) -> Image.Image:
    """A mask that is as wide as the text, with two pixels on each side."""
    families = [*dict.fromkeys(filter(None, map(family_of, text))), "Noto Sans"]
    listed = ", ".join(f"'{each}'" for each in families)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * size * (len(text) + 1)}" '
        f'height="{height}"><text x="2" y="{baseline}" font-size="{size}" font-weight="700" '
        f'font-family="{listed}">{escape(text)}</text></svg>'
    )
    files = [*map(font_file, families)]
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=files)
    mask = Image.open(io.BytesIO(png)).getchannel("A")
    return mask.crop((0, 0, (mask.getbbox() or (0, 0, 0))[2] + 2, height))
