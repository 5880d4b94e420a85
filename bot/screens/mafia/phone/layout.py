"""The parts of a screen: what is read aloud, what is secret, and the keys."""

from collections.abc import Callable
from typing import Any, TypeAlias

from markupsafe import Markup

from bot.screens.mafia import words
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard, Message, Style, rows
from bot.wording.texts import lines, paragraphs
from engine.mafia.script.cues import NEXT, NOBODY, Cue

Pages: TypeAlias = dict[type[Cue], Callable[[Scene, Any], Message]]
BACK, CAST = "back", "cast"
TICK = "✅ "


def aloud(scene: Scene, *parts: str | None) -> Markup:
    return lines(
        scene.t("mayor-aloud"), Markup("<blockquote>{}</blockquote>").format(lines(*parts))
    )


def secret(scene: Scene, *parts: str | None) -> Markup:
    return lines(scene.t("mayor-secret"), *parts)


def covered(scene: Scene, *parts: str | None) -> Markup:
    """A secret by day, when the eyes round the phone are open."""
    return secret(scene, Markup("<tg-spoiler>{}</tg-spoiler>").format(lines(*parts)))


def hint(text: str) -> Markup:
    """What to do: neither secret nor to be read out."""
    return Markup("<i>{}</i>").format(text)


def key(scene: Scene, name: str, action: str | None = None, style: Style | None = None) -> Button:
    return Button(scene.t.plain(f"mayor-key-{name}"), action or name, style=style)


def screen(
    scene: Scene, cue: Cue, *parts: str | None, keys: Keyboard = (), onward: str = NEXT
) -> Message:
    """The last row is always there, so that the names above it stay under the finger."""
    last = [key(scene, BACK)] if cue.undoable else []
    if cue.players:
        last.append(key(scene, CAST))
    if NEXT in cue.offers:
        last.append(key(scene, onward, NEXT, "primary"))
    if NOBODY in cue.offers:
        last.append(key(scene, NOBODY))
    return Message(paragraphs(*parts), (*_names(scene, cue), *keys, tuple(last)))


def name_rows(keys: list[Button]) -> Keyboard:
    longest = max((len(each.text.removeprefix(TICK)) for each in keys), default=0)
    return rows(keys, 3 if longest + len(TICK) <= words.LABEL_ROOM[3] else 2)


def _names(scene: Scene, cue: Cue) -> Keyboard:
    seats = (entry for entry in cue.offers if isinstance(entry, int))
    return name_rows([Button(TICK * (s in cue.ticked) + scene.names[s], str(s)) for s in seats])
