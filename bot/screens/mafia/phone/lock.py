"""The screens for the mayor's code, which locks the roles while the phone is passed round."""

from bot.screens.mafia.phone.layout import BACK, Pages, button
from bot.screens.phone import REDEAL
from bot.screens.scene import Scene
from bot.telegram.messages import Button, Message, rows
from bot.wording.texts import paragraphs
from engine.mafia.script import cues
from engine.mafia.script.dealing import CODE_LENGTH, GUESSES

TELL, FORGOT = "code", "forgot"


def tell(scene: Scene, cue: cues.Code) -> str:
    """Returns the code as the text of an alert, which leaves nothing in the chat."""
    return scene.t.plain("mayor-code", code=" ".join(cue.code))


def progress(cue: cues.Unlock) -> str:
    return " ".join("●" * cue.typed + "○" * (CODE_LENGTH - cue.typed))


def _code(scene: Scene, cue: cues.Code) -> Message:
    onward = button(scene, BACK), button(scene, "code-known", cues.NEXT, "primary")
    return Message(scene.t("mayor-code-how"), ((button(scene, TELL),), onward))


def _unlock(scene: Scene, cue: cues.Unlock) -> Message:
    t = scene.t
    if not cue.offers:
        return Message(t("mayor-locked"), ((button(scene, REDEAL, style="danger"),),))
    wrong = t("mayor-code-wrong", wrong=cue.wrong, guesses=GUESSES) if cue.wrong else None
    *digits, zero = (Button(digit, digit) for digit in cues.DIGITS)
    last = button(scene, FORGOT), zero, button(scene, "erase", BACK)
    return Message(paragraphs(t("mayor-unlock"), wrong, progress(cue)), (*rows(digits, 3), last))


PAGES: Pages = {cues.Code: _code, cues.Unlock: _unlock}
