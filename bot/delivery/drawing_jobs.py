"""What the drawing helper runs. It is a module of its own, so that the helper imports little."""

import gc
import os

from bot.games import DRAWERS, load_drawers
from bot.screens import cast
from bot.wording.texts import LANGUAGES, texts


def draw(drawer: str, spec: str) -> bytes:
    return DRAWERS[drawer](spec)


def load() -> None:
    """Loads the code and the texts that drawing needs, and the commonest letters and icons."""
    # Images of many sizes would fragment the heap if each were one block.
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "1m")
    # Imported here so that only the process that draws loads Pillow and the fonts.
    from bot.screens.drawing import canvas, text

    canvas.Canvas(1, 1, canvas.WHITE).jpeg()
    load_drawers()
    for language in LANGUAGES:
        text.drawable(" ".join(cast.name(texts(language), each) for each in cast.TEMPERS))
    gc.freeze()  # or a collection that goes through all of that would slow a picture
