"""Drives the mayor's phone directly, without a chat."""

import re
from html import unescape

from bot.screens.mafia.phone import MafiaPhone
from bot.screens.phone import SHOW, Sheet
from bot.screens.scene import Scene
from bot.wording.texts import texts
from engine.game import Setup
from engine.mafia import Mafia, script
from engine.mafia.script import cues

NAMES = ["Ann", "Bob", "Cleo", "Dan", "Eva", "Fred", "Gina", "Hugh", "Iris", "Jack"]
NAMES += [f"{name}-Lou" for name in NAMES] + ["Kim", "Leo", "Max", "Nora"]


def plain(html):
    return unescape(re.sub(r"<[^>]+>", "", html))


def aloud(page):
    return plain("".join(re.findall("<blockquote>.*?</blockquote>", page.text, re.S)))


class Table:
    def __init__(
        self, players, seed=0, language="en", names=NAMES, edition=Mafia.edition, **options
    ):
        self.scene = Scene(texts(language), None, tuple(names[:players]), (None,) * players)
        self.sheet = Sheet(Setup(players, seed, options=options, edition=edition))
        self.do(SHOW)

    @classmethod
    def dealt(cls, roles, **options):
        """Deals these cards in seat order, and goes on to the first discussion."""
        roles = roles.split()
        optional = ("flash", "bellwether", "nick", "yax", "mr_big")
        options |= {star: "always" if star in roles else "never" for star in optional}
        [officer] = {"judy", "bogo", "clawhauser", "mchorn"} & {*roles}
        table = cls(len(roles), officer=officer, **options)
        if sorted(table.cue.roles) != sorted(roles):  # the box has other places at this size
            table = cls(len(roles), deck=",".join(roles), **options)
        return table.do("cards", *roles).until(cues.Talk)

    @classmethod
    def own(cls, roles, **options):
        """Deals a deck of one's own in seat order, and goes on to the first day or night."""
        roles = roles.split()
        table = cls(len(roles), deck=",".join(roles), **options).do("cards", *roles)
        return table.until(cues.Talk | cues.Call)

    def until(self, kind):
        """Passes screens, with no choice made, until one of this kind."""
        while not isinstance(cue := self.cue, kind):
            self.do("next" if "next" in cue.offers else "nobody")
        return self

    def night(self, **choices):
        """Plays on to the morning, and returns each screen's text with the words read aloud.

        A choice is a name, by the role that makes it or "den".
        """
        screens = []
        while not isinstance(cue := self.cue, cues.Morning):
            screens.append((self.text, self.aloud))
            choice = choices.get(cue.who or "den") if isinstance(cue, cues.Call) else None
            self.do(choice or ("next" if "next" in cue.offers else "nobody"))
        return screens

    def attempt(self, action):
        return MafiaPhone().press(self.scene, self.sheet, action)

    def do(self, *actions):
        """Presses these buttons. A player's name stands for the button with that name."""
        for action in actions:
            self.last = self.attempt(str(NAMES.index(action)) if action in NAMES else action)
            assert self.last, f"{action} is not among {self.actions}"
            self.sheet = self.last.sheet
        return self

    def quiet_day(self):
        """Plays a day on which nobody votes, and goes on to the night's first call."""
        return self.do(self.actions[0], "next", "next", "next", "next")

    def pass_round(self):
        """Passes the phone round until it asks for the code, and returns the code."""
        code = "".join(filter(str.isdecimal, self.do("phone").last.toast))
        self.do("next", *["peek", "next"] * len(self.scene.names))
        return code

    @property
    def cue(self):
        return script.follow(self.sheet.setup, self.sheet.entries)

    @property
    def buttons(self):
        return [button for row in self.last.page.keyboard for button in row]

    @property
    def actions(self):
        return [button.data for button in self.buttons]

    @property
    def text(self):
        return plain(self.last.page.text)

    @property
    def aloud(self):
        return aloud(self.last.page)
