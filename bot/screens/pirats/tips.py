"""The tips of a first solo game: which one suits the moment, and how it fits on the panel."""

from msgspec.structs import replace

from bot.screens.pirats import panel
from bot.screens.protocol import Tip
from bot.screens.scene import Scene
from bot.telegram.messages import Message
from engine.game import PUBLIC
from engine.pirats.pieces import BERTHS, SHIPS
from engine.pirats.state import SMALL_CHOICES, Question
from engine.pirats.view import View

_BY_QUESTION = {
    Question.SECOND_ACTION: "weasel",
    Question.DISCARD: "discard",
    Question.BOOTY: "booty",
}


class PiratsTips:
    names: tuple[str, ...] = ("turn", "captain", *_BY_QUESTION.values())

    def suitable(self, view: View) -> list[str]:
        ask = view.board.ask
        if ask is None or ask.seat != view.viewer or view.attendance.computer_decides(ask):
            return []
        if ask.question is not Question.ACTION:
            return [_BY_QUESTION[ask.question]] if ask.question in _BY_QUESTION else []
        figures = (view.board.piers[ship].at(berth) for ship in SHIPS for berth in BERTHS)
        is_aboard = any(figure and figure.owner == ask.seat for figure in figures)
        return ["turn", "captain"] if is_aboard else ["turn"]

    def panel(self, scene: Scene, view: View, tip: Tip) -> Message | None:
        """The panel already fills a phone's screen, so the tip takes the place of the last moves.

        On a turn, which has the most buttons, it also replaces the line that says what to do.
        """
        ask = view.board.ask
        if view.viewer is not PUBLIC or ask is None:
            return None
        shown = panel.panel(scene, replace(view, recent=()))
        shown = shown if ask.question in SMALL_CHOICES else _without_last_line(shown)
        return tip.added_to(shown, gap=False)


def _without_last_line(message: Message) -> Message:
    """Also shortens the text that may replace the picture."""
    picture = message.picture
    picture = picture and replace(picture, fallback=picture.fallback.rpartition("\n")[0])
    return replace(message, text=message.text.rpartition("\n")[0], picture=picture)
