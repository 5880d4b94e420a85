"""The parts of a phone screen: text to read aloud, secrets, hints and buttons."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from markupsafe import Markup

from bot.screens.mafia import keyboards, layout
from bot.screens.phone import SHOW
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard, Message, Style, rows
from bot.wording.texts import lines, paragraphs
from engine.mafia.script.cues import NEXT, NOBODY, SPLIT, Cue

Pages: TypeAlias = dict[type[Cue], Callable[[Scene, Any], Message]]
BACK, ROLES = "back", "cast"
TICK = "✅ "
MOST_NAME_ROWS = 8


def aloud(scene: Scene, *parts: str | None) -> Markup:
    return lines(
        scene.t("mayor-aloud"), Markup("<blockquote>{}</blockquote>").format(lines(*parts))
    )


def secret(scene: Scene, *parts: str | None) -> Markup:
    return lines(scene.t("mayor-secret"), *parts)


def covered(scene: Scene, *parts: str | None) -> Markup:
    """Returns a secret under a spoiler, for use by day, when the players' eyes are open."""
    return secret(scene, Markup("<tg-spoiler>{}</tg-spoiler>").format(lines(*parts)))


def hint(text: str) -> Markup:
    """Formats an instruction for the mayor, which is neither secret nor to be read aloud."""
    return Markup("<i>{}</i>").format(text)


def button(
    scene: Scene, name: str, action: str | None = None, style: Style | None = None
) -> Button:
    return Button(scene.t.plain(f"mayor-key-{name}"), action or name, style=style)


def screen(
    scene: Scene,
    cue: Cue,
    *parts: str | None,
    buttons: Keyboard = (),
    onward: str = NEXT,
    nobody: str = NOBODY,
) -> Message:
    """Returns a screen with the buttons that the cue offers.

    The bottom row is always present, so that the names above it do not move between taps.
    """
    if SPLIT in cue.offers:
        buttons = (*buttons, (button(scene, SPLIT),))
    last = [button(scene, BACK)] if cue.undoable else []
    if cue.players:
        last.append(button(scene, ROLES))
    if NEXT in cue.offers:
        last.append(button(scene, onward, NEXT, "primary"))
    if NOBODY in cue.offers:
        last.append(button(scene, nobody, NOBODY))
    return Message(paragraphs(*parts), (*_names(scene, cue), *buttons, tuple(last)))


def name_rows(buttons: list[Button]) -> Keyboard:
    """Lays out short names in threes, and long ones in pairs.

    Many long names go in threes too, if they still differ when Telegram cuts them short.
    """
    names = [each.text.removeprefix(TICK) for each in buttons]
    room = keyboards.LABEL_ROOM[3] - len(TICK)
    may_cut = len(names) > 2 * MOST_NAME_ROWS and len({n[:room] for n in names}) == len(names)
    return rows(buttons, 3 if may_cut or all(len(name) <= room for name in names) else 2)


def paged(
    scene: Scene,
    action: str,
    parts: Iterable[str],
    leave: str,
    wrap: Callable[[Markup], Markup] = Markup,
) -> dict[str, Message]:
    """Splits paragraphs into pages that fit the screen, and returns each by its action.

    `leave` names the button that goes back to the game.
    """
    room = layout.SCREEN - layout.BUTTON_ROW
    groups: list[list[str]] = []
    for part in parts:
        if groups and layout.height(wrap(paragraphs(*groups[-1], part))) <= room:
            groups[-1].append(part)
        else:
            groups.append([part])
    pages = {}
    for number, group in enumerate(groups):
        more = [button(scene, NEXT, f"{action}{number + 1}")] if number + 1 < len(groups) else []
        keys = button(scene, leave, SHOW), *more
        pages[f"{action}{number}"] = Message(wrap(paragraphs(*group)), (keys,))
    return pages


def _names(scene: Scene, cue: Cue) -> Keyboard:
    seats = (entry for entry in cue.offers if isinstance(entry, int))
    return name_rows([Button(TICK * (s in cue.ticked) + scene.names[s], str(s)) for s in seats])
