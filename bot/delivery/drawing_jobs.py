"""What the drawing helper runs. It is a module of its own, so that the helper imports little."""

from importlib import import_module

from bot.games import DRAWERS
from bot.wording.texts import LANGUAGES, texts


def draw(drawer: str, spec: str) -> bytes:
    return DRAWERS[drawer](spec)


def load() -> None:
    """Loads the code and the texts that drawing needs."""
    for module in ("bot.screens.drawing.canvas", "bot.screens.drawing.text"):
        import_module(module)
    for language in LANGUAGES:
        texts(language)
