"""A minimal substitute for the bot: shows the panel, handles taps, and checks size limits."""

from xml.etree import ElementTree

from bot.playground.standin.markup import utf16_length
from bot.screens.pirats import PiratsScreens
from bot.screens.scene import Scene
from bot.tables.model.venue import GROUP, SOLO
from bot.wording.texts import texts
from engine.game import PUBLIC, Refusal
from tests.pirats.table import GAME, PLAYERS

SCREENS = PiratsScreens()
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")


def scene(players=2, language="en", viewer=PUBLIC, names=NAMES, solo=False, **more):
    facts = {"table": "t" * 12, "phase": "d1234", "deadline": 1_900_000_000, "seconds": 90}
    facts |= {"venue": SOLO if solo else GROUP, **more}
    return Scene(texts(language), viewer, names[:players], tuple(range(1, players + 1)), **facts)


def shown(html, limit=4096):
    """Returns the text that a reader sees, after checking that the HTML is well formed and fits."""
    xml = str(html).replace("<blockquote expandable>", "<blockquote>")
    root = ElementTree.fromstring(f"<message>{xml}</message>")
    tags = [element.tag for element in root.iter()][1:]
    assert set(tags) <= {"b", "a", "blockquote", "tg-time"}
    assert len(tags) <= 100
    text = "".join(root.itertext())
    assert 0 < utf16_length(text) <= limit
    assert "🏆" not in text
    return text


def answer(text):
    assert 0 < utf16_length(text) <= 200, text
    return text


class Chat:
    def __init__(self, state, **setting):
        self.state = state
        self.setting = setting
        self.drafts = {}
        self.events = []
        self._panel = None, None

    def scene(self, viewer=PUBLIC):
        return scene(len(self.state.hands), viewer=viewer, **self.setting)

    def view(self, viewer=PUBLIC):
        return GAME.view(self.state, viewer)

    @property
    def panel(self):
        if self._panel[0] is not self.state:
            self._panel = self.state, _checked(SCREENS.panel(self.scene(), self.view()))
        return self._panel[1]

    @property
    def text(self):
        return shown(self.panel.text)

    @property
    def labels(self):
        return [[button.text for button in row] for row in self.panel.keyboard]

    @property
    def buttons(self):
        return [button for row in self.panel.keyboard for button in row]

    def tap(self, *labels, by="A"):
        """Presses the first button with each label in turn, and returns the last answer."""
        for label in labels:
            button = next(button for button in self.buttons if button.text == label)
            toast = self.press(button, PUBLIC if by is None else PLAYERS.index(by))
        return toast

    def press(self, button, seat):
        kind, *_, action = button.data.split(":")
        own, view = self.scene(seat), self.view(seat)
        if kind == "i":
            return answer(SCREENS.explain(own, view, action))
        reaction = SCREENS.tap(own, view, action, self.drafts.get(seat, ""))
        self.drafts[seat] = reaction.draft
        if reaction.action is not None:
            try:
                step = GAME.apply(self.state, reaction.action)
            except Refusal as refusal:
                return answer(SCREENS.refusal(own, refusal))
            self.state, self.drafts = step.state, {}
            self.events += step.events
        return answer(reaction.toast)


def _checked(message):
    shown(message.text, 1024 if message.picture else 4096)
    if message.picture:
        shown(message.picture.fallback)
    assert all(0 < len(row) <= 8 for row in message.keyboard)
    assert all(len(button.data.encode()) <= 64 for row in message.keyboard for button in row)
    return message
