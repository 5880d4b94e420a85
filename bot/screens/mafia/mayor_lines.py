"""Looks up the mayor's lines. A pool is the text `mafia-says-POOL`, with one saying to a line."""

from markupsafe import Markup

from bot.screens.scene import Scene
from bot.wording import locales
from bot.wording.texts import Texts, texts

OPENING, NIGHT, NEWS, RESULT = "opening", "night", "news", "result"
"""The kinds of message in which he speaks. `NEWS` is a morning or a verdict."""


def pool(t: Texts, name: str, player: str = "") -> list[str]:
    """Returns a pool's lines about this player, as plain text. It is empty if there is none."""
    key = f"mafia-says-{name}"
    found = t.plain(key, name=player).split("\n") if t.has(key) else []
    return [line.strip() for line in found if line.strip()]


@locales.cached
def size(name: str) -> int:
    """Returns a pool's size in the base language, so that all readers get the same pools."""
    return len(pool(texts(locales.BASE), name))


def chosen(scene: Scene, message: str) -> list[str]:
    """Returns his lines for this kind of message, as plain text. There may be none."""
    story, found = scene.story, []
    for cue in story.cues.get(message, ()):
        player = "" if cue.seat is None else scene.names[cue.seat]
        found.append(story.line(cue, pool(scene.t, cue.pool, player)))
    return [line for line in found if line]


def speech(scene: Scene, message: str) -> Markup:
    """Returns those lines, each marked as his."""
    return Markup("\n").join(scene.t("mafia-says", line=line) for line in chosen(scene, message))
