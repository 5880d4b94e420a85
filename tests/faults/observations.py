"""What the checks compare: the messages that chats were shown, and the games' stored records."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from bot.store.codec import unpack
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.record import entry_type
from bot.tables.model.table import Finished, Running, Table
from bot.tables.output.enqueue import scene_for
from engine.game import PUBLIC, Phase, Play, Refusal, visible
from engine.mafia.events import Said


class Photo(NamedTuple):
    chat: int
    digest: bytes
    caption: set[str]
    protected: bool
    table: str | None
    """The table whose game buttons are under it."""


class ChatLog:
    """Records all that the bot shows in each chat, including messages later edited or deleted."""

    def __init__(self, telegram):
        self.lines = defaultdict(dict)
        """By chat: when each line was first shown."""
        self.forwardable = defaultdict(set)
        """By chat: the lines that were shown without `protect_content`."""
        self.prompts = defaultdict(dict)
        """By table and phase: when each chat was first shown that phase's buttons."""
        self.photos = []
        """One for each photo that was sent, or put into a message by an edit."""
        self._photo_ids = {}
        self._digests = {}
        self._clock = telegram.clock
        telegram.listeners.append(self._see)

    def _see(self, change):
        message = change.message
        if not (message.from_bot and change.kind in ("sent", "edited")):
            return
        lines = lines_of(message.text)
        shown = self.lines[message.chat.id]
        shown |= dict.fromkeys(lines - shown.keys(), self._clock.now())
        if not message.protected:
            self.forwardable[message.chat.id] |= lines
        table = None
        for button in message.buttons:
            if (button.data or "").startswith("g:"):
                _, table, phase, _ = button.data.split(":")
                self.prompts[table, phase].setdefault(message.chat.id, self._clock.now())
        if (photo := message.photo) and self._photo_ids.get(message) != photo.id:
            self._photo_ids[message] = photo.id
            # The stand-in forgets the contents of old files, so they are read on first sight.
            seen = self._digests.setdefault(photo.id, digest(photo.content))
            self.photos.append(Photo(message.chat.id, seen, lines, message.protected, table))

    def missing(self, chat, lines):
        """Returns the lines that were not part of any message in the chat."""
        shown = self.lines[chat].keys()
        return {line for line in lines - shown if not any(line in other for other in shown)}


def digest(content):
    return hashlib.blake2s(content).digest()


def lines_of(text):
    return {line.strip() for line in text.splitlines()} - {""}


class ReplayedStep(NamedTuple):
    """One replayed entry of a record, with the states before and after it."""

    at: float
    input: Any
    events: tuple
    before: Any
    after: Any
    phase: Phase | None
    """The phase in which the input came, or None for the deal."""
    phase_began: float


def by_person(moment):
    """Returns the step's input if it is a person's move."""
    play = moment.input
    return play if isinstance(play, Play) and not play.by_computer else None


@dataclass(frozen=True)
class History:
    players: Any
    table: Table
    moments: list[ReplayedStep]
    flaw: str | None
    """Why the record does not replay, if it does not."""

    @cached_property
    def notices(self):
        """Returns (viewer, notice) for each notice that the record implies.

        That leaves out computer players' replies, as the record does not hold their wording.
        """
        table, found = self.table, []
        for moment, viewer, events in self._news():
            if not any(isinstance(event, Said) for event in events):
                scene, view = scene_for(table, viewer), self.game.view(moment.after, viewer)
                told = table.registered.screens.narrate(scene, view, events)
                found += [(viewer, notice) for notice in told]
        return found

    def _news(self):
        for moment in self.moments:
            if events := visible(moment.events, PUBLIC):
                yield moment, PUBLIC, events
            for seat in self.table.humans:
                if events := [t.event for t in moment.events if t.audience and seat in t.audience]:
                    yield moment, seat, events

    @property
    def game(self):
        return self.table.registered.game

    @property
    def outcome(self):
        return self.game.outcome(self.moments[-1].after)

    def __str__(self):
        return f"{self.table.game} {self.table.id} ({self.table.pace}, {self.table.venue})"


async def history(store, players, name):
    table = await store.read(Table, name)
    if isinstance(table, Finished):  # rendering its notices again needs a running table
        table = table.become(Running, timing=PhaseClock("over", 0, 0, 0))
    game = table.registered.game
    moments, state, phase, began = [], None, None, table.opened
    for packed in await store.record(name):
        entry = unpack(packed, entry_type(game))
        try:
            step = game.apply(state, entry.input) if moments else game.start(table.setup)
        except Refusal as refusal:
            return History(players, table, moments, f"{entry.input} is refused: {refusal.reason}")
        if step.events != entry.events:
            return History(players, table, moments, f"{entry.input} leads to other events")
        at = table.opened + entry.at
        moments.append(ReplayedStep(at, entry.input, step.events, state, step.state, phase, began))
        state, last = step.state, phase
        phase = None if game.outcome(state) else game.phase(state)
        if not (phase and last and phase.id == last.id):
            began = at
    return History(players, table, moments, None)
