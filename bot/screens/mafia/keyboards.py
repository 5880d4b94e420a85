"""Buttons that several screens share, and rows of buttons that fit a narrow phone."""

from collections import Counter
from collections.abc import Iterable, Mapping

import regex

from bot.screens.mafia.layout import WIDTH
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Keyboard
from bot.wording.names import COMPUTER
from engine.game import PUBLIC, Seat

LABEL_ROOM = {2: 16, 3: 10, 4: 7}
"""The characters that fit a button on a narrow phone, by the number of buttons in its row."""
NAME_ROWS = 5
_NAME_LAYOUTS = ((3, WIDTH), (3, LABEL_ROOM[3]), (4, LABEL_ROOM[4]))
"""The layouts to try, roomiest first: buttons in a row, and characters on each button."""


def pack(buttons: Iterable[Button], most: int = 3) -> Keyboard:
    """Arranges buttons in rows of up to `most`, with fewer in a row where a label would not fit."""
    packed: list[tuple[Button, ...]] = []
    for button in buttons:
        row = (*packed[-1], button) if packed else ()
        if 0 < len(row) <= most and max(len(each.text) for each in row) <= LABEL_ROOM[len(row)]:
            packed[-1] = row
        else:
            packed.append((button,))
    return tuple(packed)


def link(label: str, url: str | None) -> Keyboard:
    return ((Button(label, url=url),),) if url else ()


def link_to_group(scene: Scene) -> Keyboard:
    """Returns the row with the link from a private chat back to the group, if there is one."""
    url = scene.group_url if scene.venue.has_group_chat else None
    return link(scene.t.plain("mafia-button-to-group"), url)


def private_panel_link(scene: Scene) -> tuple[Button, ...]:
    """Returns the button that opens the private panel, if this is the group's panel."""
    if scene.viewer is not PUBLIC or not scene.venue.has_group_chat or not scene.private_panel_url:
        return ()
    return (Button(scene.t.plain("mafia-button-private-panel"), url=scene.private_panel_url),)


def name_buttons(scene: Scene, actions: Mapping[Seat, str]) -> Keyboard:
    """Returns a button for each seat. Names are shortened only if they would take too many rows."""
    for per_row, room in _NAME_LAYOUTS:
        labels = _shorten({seat: scene.names[seat] for seat in actions}, room)
        # A name that could not be shortened goes last, so that it does not split a row.
        seats = sorted(actions, key=lambda seat: len(labels[seat]) > room)
        buttons = pack((scene.button(labels[seat], actions[seat]) for seat in seats), per_row)
        if len(buttons) <= NAME_ROWS:
            break
    return buttons


def _shorten(names: Mapping[Seat, str], room: int) -> dict[Seat, str]:
    """Returns each name in its first form that fits and is unique or, failing that, in full."""
    forms = {seat: _forms(name, room) for seat, name in names.items()}
    takers = Counter(form for each in forms.values() for form in set(each))
    return {
        seat: next((f for f in forms[seat] if len(f) <= room and takers[f] == 1), name)
        for seat, name in names.items()
    }


def _forms(name: str, room: int) -> list[str]:
    plain = name.removeprefix(COMPUTER).lstrip()
    letters = regex.findall(r"\X", plain)
    cuts = ([*letters[: room - 1 - tail], "…", *letters[len(letters) - tail :]] for tail in (0, 3))
    return [name, plain, *map("".join, cuts)]
