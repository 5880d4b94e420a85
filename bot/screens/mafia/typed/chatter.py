"""Short replies in kind to talk outside the discussion. They are not moves, and are not recorded.

A pool is a text `mafia-reply-KIND` with one wording to a line. The wording and its speaker never
depend on a role that the writer does not know.
"""

from zlib import crc32

from markupsafe import Markup

from bot.hearing import Intent
from bot.screens.mafia.typed.addressing import Conversation
from bot.screens.scene import Scene
from engine.game import Seat


def reply(c: Conversation, speaker: Seat | None, kind: str, **variables: str) -> Markup:
    """Returns the pool's next wording, as said by a computer player or else by the mayor."""
    text = wording(c.scene, kind, c.view.day + c.typed.turn, **variables)
    return spoken(c.scene, speaker, text)


def small_talk(c: Conversation, speaker: Seat | None, intent: Intent | None) -> Markup | None:
    """Replies to an intent that has a pool of its own, such as a greeting."""
    return reply(c, speaker, intent) if intent and c.scene.t.has(f"mafia-reply-{intent}") else None


def wording(scene: Scene, kind: str, turn: int, **variables: str) -> Markup:
    """Returns one of the pool's wordings. They rotate with `turn`, from the table's own start."""
    ways = scene.t(f"mafia-reply-{kind}", **variables).split("\n")
    return ways[(crc32(f"{scene.table} {kind}".encode()) + turn) % len(ways)]


def spoken(scene: Scene, speaker: Seat | None, text: Markup) -> Markup:
    if speaker is None:
        return scene.t("mafia-mayor-replies", text=text)
    return Markup("<b>{}:</b> {}").format(scene.names[speaker], text)
