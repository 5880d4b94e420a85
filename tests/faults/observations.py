"""What the checks compare: the messages that chats were shown, and the games' stored records."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.store.codec import unpack
from bot.tables.model.phase_clock import PhaseClock
from bot.tables.model.record import entry_type
from bot.tables.model.table import Finished, Running, Table
from engine.game import Phase, Refusal


class ChatLog:
    """Records all that the bot shows in each chat, including messages later edited or deleted."""

    def __init__(self, telegram):
        self.lines = defaultdict(set)
        self.forwardable = defaultdict(set)
        """By chat: the lines that were shown without `protect_content`."""
        self.prompts = defaultdict(dict)
        """By table and phase: when each chat was first shown that phase's buttons."""
        self._clock = telegram.clock
        telegram.listeners.append(self._see)

    def _see(self, change):
        message = change.message
        if not (message.from_bot and change.kind in ("sent", "edited")):
            return
        lines = lines_of(message.text)
        self.lines[message.chat.id] |= lines
        if not message.protected:
            self.forwardable[message.chat.id] |= lines
        for button in message.buttons:
            if (button.data or "").startswith("g:"):
                _, table, phase, _ = button.data.split(":")
                self.prompts[table, phase].setdefault(message.chat.id, self._clock.now())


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


@dataclass(frozen=True, slots=True)
class History:
    players: Any
    table: Table
    moments: list[ReplayedStep]
    flaw: str | None
    """Why the record does not replay, if it does not."""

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
