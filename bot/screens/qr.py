"""Draws a link as a QR code."""

from io import BytesIO

NAME = "qr"
"""This drawer's name, for a `Picture`."""


def draw(link: str) -> bytes:
    # Imported here so that only the process that draws loads them.
    import segno
    from PIL import Image

    png, jpeg = BytesIO(), BytesIO()
    segno.make_qr(link).save(png, kind="png", scale=12)
    Image.open(png).convert("L").save(jpeg, "JPEG", quality=90)
    return jpeg.getvalue()
