"""The phone's screens for a game that is over or stopped, and the pages of its recap."""

from bot.screens.mafia import ending, layout, storyteller
from bot.screens.mafia.phone.dealing import BOX
from bot.screens.mafia.phone.layout import BACK, ROLES, Pages, button, paged
from bot.screens.phone import AGAIN
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from bot.wording.names import TROPHY
from engine.mafia.script import cues

RECAP = "recap"


def recap_pages(scene: Scene, cue: cues.Over) -> dict[str, Message]:
    """Returns each page of the recap, by the action that opens it."""
    return paged(scene, RECAP, ending.recap(scene, cue.view), "result")


def _over(scene: Scene, cue: cues.Over) -> Message:
    """At a big table, the part of the cast that does not fit is left to another page."""
    recap = (button(scene, RECAP, f"{RECAP}0"),) if cue.view.deeds else ()
    first, again = (button(scene, BACK), *recap), (button(scene, AGAIN, style="primary"),)
    told = ending.result(storyteller.with_result(scene, cue.view), cue.view)
    page = Message(f"{TROPHY} {told}", (first, again))
    while len(cue.players) > BOX and layout.room_beside(page) < 0 and "\n\n" in page.text:
        shorter = page.text.rpartition("\n\n")[0]
        page = Message(shorter, (first, (button(scene, "everyone", ROLES),), again))
    return page


def _stopped(scene: Scene, cue: cues.Stopped) -> Message:
    """Does not show the roles, because the game may be resumed."""
    roles = (button(scene, ROLES),) if cue.players else ()
    buttons = (button(scene, "resume", BACK), *roles), (button(scene, AGAIN, style="primary"),)
    return Message(scene.t("mayor-stopped"), buttons)


PAGES: Pages = {cues.Over: _over, cues.Stopped: _stopped}
