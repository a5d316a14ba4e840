"""From pixels to the bytes of a file."""

import io

from PIL import Image


def png(image: Image.Image) -> bytes:
    """Flat art loses nothing to a palette, and is then a third the size and far quicker to save."""
    file = io.BytesIO()
    image.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()
