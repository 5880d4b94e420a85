"""Handles a tap on the mayor's phone: adds or undoes an entry, and returns the next screen."""

from msgspec.structs import replace

from bot.screens.mafia.phone import (
    day,
    dealing,
    ending,
    info_pages,
    lock,
    night,
    opening,
    settings,
    vote,
)
from bot.screens.mafia.phone.layout import BACK
from bot.screens.phone import LEAVE, RECALL, SHOW, STOP, Pressed, Sheet
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.mafia import script
from engine.mafia.script import cues
from engine.mafia.script.cues import Cue, Entry

_PAGES = (
    dealing.PAGES | lock.PAGES | opening.PAGES | day.PAGES | vote.PAGES | night.PAGES | ending.PAGES
)
_ENTRIES = {STOP: cues.STOP, LEAVE: cues.LEAVE, dealing.PASS_ROUND: cues.PHONE}


class MafiaPhone:
    def take_options(self, text: str) -> tuple[dict[str, str], str]:
        return settings.take_deck(text)

    def press(self, scene: Scene, sheet: Sheet, action: str) -> Pressed | None:
        cue = script.follow(sheet.setup, sheet.entries)
        if action in (SHOW, RECALL, night.UNCOVER):
            covered = sheet.covered if action == SHOW else action == RECALL
            return _show(scene, sheet, cue, covered, moved=action == night.UNCOVER)
        if sheet.covered and action not in (BACK, STOP):
            return None
        if isinstance(cue, cues.Deck) and (changed := settings.press(scene, sheet, action)):
            return changed
        if isinstance(cue, cues.HandOver) and action == dealing.NOT_YET:
            return _show(scene, sheet, cue)._replace(toast=dealing.not_yet(scene, cue), alert=True)
        if isinstance(cue, cues.Code) and action == lock.TELL:
            return _show(scene, sheet, cue)._replace(toast=lock.tell(scene, cue), alert=True)
        if isinstance(cue, cues.Unlock) and action == BACK and not cue.typed:
            return _show(scene, sheet, cue)  # there is no digit to erase
        if info := info_pages.page(scene, cue, action):
            return Pressed(sheet, info, over=_is_over(cue))
        return _enter(scene, sheet, cue, _ENTRIES.get(action, action))


def draw(scene: Scene, cue: Cue) -> Message:
    return _PAGES[type(cue)](scene, cue)


def _enter(scene: Scene, sheet: Sheet, cue: Cue, action: str) -> Pressed | None:
    if (entries := _entries(sheet, cue, action)) is None:
        return None
    after = script.follow(sheet.setup, entries)
    moved = len(entries) - _pending(after) != len(sheet.entries) - _pending(cue)
    # After an undo the players' eyes may be open, so cover any secret. Going forward, they are
    # closed.
    covered = action == BACK and (moved or sheet.covered)
    pressed = _show(scene, replace(sheet, entries=entries), after, covered, moved)
    if isinstance(cue, cues.Peek) and action == cues.PEEK:
        return pressed._replace(toast=dealing.card(scene, cue), alert=True)
    if isinstance(after, cues.Code) and action == cues.PHONE:
        return pressed._replace(toast=lock.tell(scene, after), alert=True)
    # Show progress in the toast, because the screen may lag a second behind quick taps.
    if isinstance(after, cues.Unlock) and after.typed:
        return pressed._replace(toast=lock.progress(after))
    ticked = () if pressed.sheet.covered else after.ticked
    return pressed._replace(toast=", ".join(scene.names[seat] for seat in ticked))


def _entries(sheet: Sheet, cue: Cue, action: str) -> tuple[Entry, ...] | None:
    if action == BACK:
        return sheet.entries[:-1] if sheet.entries and cue.undoable else None
    offers = () if _is_over(cue) else (*cue.offers, cues.STOP)
    entry = next((each for each in offers if str(each) == action), None)
    return None if entry is None else script.entered(sheet.entries, cue, entry)


def _pending(cue: Cue) -> int:
    """Returns how many of the last entries were made on the current screen."""
    return cue.typed if isinstance(cue, cues.Unlock) else len(cue.ticked)


def _show(
    scene: Scene, sheet: Sheet, cue: Cue, covered: bool = False, moved: bool = False
) -> Pressed:
    covered = covered and night.is_secret(cue)
    page = night.cover(scene) if covered else draw(scene, cue)
    return Pressed(replace(sheet, covered=covered), page, moved, _is_over(cue))


def _is_over(cue: Cue) -> bool:
    return isinstance(cue, cues.Over | cues.Stopped)
