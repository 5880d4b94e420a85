"""A canvas for pasting sprites on, and anti-aliased shapes to build sprites from."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from bot.screens.drawing.caching import cached_images
from bot.screens.drawing.fonts import Weight, text_image

WIDTH = 1080
INK = "#1f2428"
WHITE = "#ffffff"
GOLD = "#ffd23f"
PAPER = "#f7f1e3"
CREAM = "#fff6df"
MOST_BYTES = 150_000
_TALL_QUALITY, _LEAST_QUALITY = 42, 25
_OVERSAMPLING = 3  # Pillow has no anti-aliasing, so shapes are drawn larger and reduced
_LARGE = 200 * 200


class Canvas:
    def __init__(self, width: int, height: int, colour: str | None = None) -> None:
        """Creates a canvas, which is transparent if no colour is given."""
        self.image = Image.new("RGB" if colour else "RGBA", (width, height), colour or 0)

    def put(self, sprite: Image.Image, x: int, y: int) -> None:
        """Pastes the sprite with its centre at this point."""
        corner = x - sprite.width // 2, y - sprite.height // 2
        if self.image.mode == "RGBA":
            self.image.alpha_composite(sprite, corner)
        else:
            self.image.paste(sprite, corner, sprite)

    def fill(self, left: int, top: int, width: int, height: int, colour: str) -> None:
        self.image.paste(colour, (left, top, left + width, top + height))

    def write(
        self, text: str, x: int, y: int, size: int, colour: str = INK, weight: Weight = "Bold"
    ) -> None:
        """Writes a line with its centre at this point."""
        self.put(text_image(text, size, colour, weight), x, y)

    def write_from(
        self, text: str, left: int, y: int, size: int, colour: str = INK, weight: Weight = "Bold"
    ) -> None:
        sprite = text_image(text, size, colour, weight)
        self.put(sprite, left + sprite.width // 2, y)

    def write_to(
        self, text: str, right: int, y: int, size: int, colour: str = INK, weight: Weight = "Bold"
    ) -> None:
        sprite = text_image(text, size, colour, weight)
        self.put(sprite, right - sprite.width // 2, y)

    def cut_off(self, height: int) -> None:
        """Drops everything below this height."""
        self.image = self.image.crop((0, 0, self.image.width, height))

    def jpeg(self, quality: int = 70, tall: int = 1400) -> bytes:
        """Encodes the picture, and again at a lower quality if it is over `MOST_BYTES`.

        One that is higher than `tall` starts at a low quality, as two attempts would take too long.
        """
        if self.image.height > tall:
            quality = min(quality, _TALL_QUALITY)
        encoded = BytesIO()
        self.image.save(encoded, "JPEG", quality=quality, optimize=True)
        if encoded.tell() > MOST_BYTES and quality > _LEAST_QUALITY:
            return self.jpeg(quality * 5 // 9)
        return encoded.getvalue()


@cached_images(megabytes=3)
def box(
    width: int, height: int, radius: int, fill: str | None, edge: str | None = None, line: int = 3
) -> Image.Image:
    k = _OVERSAMPLING if width * height < _LARGE else 2
    # The columns between the corners are all alike, so only one of them is drawn.
    narrow = min(width, 2 * (max(radius, line) + 2) + 1)
    image = Image.new("RGBA", (narrow * k, height * k))
    bounds = 0, 0, image.width - 1, image.height - 1
    ImageDraw.Draw(image).rounded_rectangle(bounds, radius * k, fill, edge, line * k)
    return _widened(image.reduce(k), width)


def _widened(image: Image.Image, width: int) -> Image.Image:
    """Returns the image with its middle column repeated to fill `width`."""
    half, height = image.width // 2, image.height
    wide = image.crop((half, 0, half + 1, height)).resize((width, height), Image.Resampling.NEAREST)
    wide.paste(image.crop((0, 0, half, height)))
    wide.paste(image.crop((half, 0, image.width, height)), (width - image.width + half, 0))
    return wide


def disc(size: int, fill: str | None, edge: str | None = None, line: int = 3) -> Image.Image:
    return box(size, size, size // 2, fill, edge, line)


def polygon(
    width: int,
    height: int,
    points: Sequence[tuple[float, float]],
    fill: str,
    edge: str = INK,
    line: int = 3,
) -> Image.Image:
    """Draws an outlined polygon. The points' coordinates run from 0 to 1."""
    k = _OVERSAMPLING
    image = Image.new("RGBA", (width * k, height * k))
    path = [
        ((line + x * (width - 2 * line)) * k, (line + y * (height - 2 * line)) * k)
        for x, y in points
    ]
    pen = ImageDraw.Draw(image)
    pen.polygon(path, fill)
    pen.line([*path, *path[:2]], edge, line * k, joint="curve")
    return image.reduce(k)
