"""The phone's screens for a game that is over or stopped, and the pages of its recap."""

from bot.screens.mafia import ending
from bot.screens.mafia.phone.layout import BACK, ROLES, Pages, button
from bot.screens.phone import AGAIN, SHOW
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.names import TROPHY
from bot.wording.texts import paragraphs
from engine.mafia.script import cues

RECAP = "recap"
NIGHTS_A_PAGE = 3


def recap_pages(scene: Scene, cue: cues.Over) -> dict[str, Message]:
    """Returns each page of the recap, by the action that opens it."""
    nights, pages = ending.recap(scene, cue.view), {}
    for first in range(0, len(nights), NIGHTS_A_PAGE):
        rest = first + NIGHTS_A_PAGE
        more = (button(scene, cues.NEXT, f"{RECAP}{rest}"),) if rest < len(nights) else ()
        buttons = (button(scene, "result", SHOW), *more)
        pages[f"{RECAP}{first}"] = Message(paragraphs(*nights[first:rest]), (buttons,))
    return pages


def _over(scene: Scene, cue: cues.Over) -> Message:
    recap = (button(scene, RECAP, f"{RECAP}0"),) if cue.view.deeds else ()
    buttons = (button(scene, BACK), *recap), (button(scene, AGAIN, style="primary"),)
    return Message(f"{TROPHY} {ending.result(scene, cue.view)}", buttons)


def _stopped(scene: Scene, cue: cues.Stopped) -> Message:
    """Does not show the roles, because the game may be resumed."""
    roles = (button(scene, ROLES),) if cue.players else ()
    buttons = (button(scene, "resume", BACK), *roles), (button(scene, AGAIN, style="primary"),)
    return Message(scene.t("mayor-stopped"), buttons)


PAGES: Pages = {cues.Over: _over, cues.Stopped: _stopped}
