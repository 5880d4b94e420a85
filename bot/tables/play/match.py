"""A running game inside one transaction: applies inputs, then updates its clock and messages."""

import random
import secrets
from typing import Any, Self

from msgspec.structs import replace

from bot.community.settings import WhoIsSilenced
from bot.delivery import items
from bot.screens.speech_log import PhrasingsByDay
from bot.screens.story import Story
from bot.store.transaction import Transaction
from bot.tables.clock import durations, pause, turn_alerts
from bot.tables.model import quiet, record
from bot.tables.model.decline import Decline
from bot.tables.model.position import Position, set_state
from bot.tables.model.table import Lobby, OpenNotice, Running
from bot.tables.output import enqueue, render_step, tips
from bot.tables.play import stories
from bot.tables.results import finish, operator_log
from bot.tables.transact import save
from engine.game import (
    PUBLIC,
    Input,
    Leave,
    Phase,
    Play,
    Presence,
    Refusal,
    Return,
    Seat,
    Setup,
    Standing,
    Step,
    Stop,
    Timeout,
    Viewer,
    visible,
)

THINKING_SECONDS = (1.5, 3.0)
"""The range of seconds that a computer player waits before it moves."""
FULL_DELAY_COMPUTERS = 3
"""When more computers than this can move at once, each waits proportionally less."""


class Match(Position):
    """A `Position` that can be changed. Call `save` after the last input."""

    def __init__(self, tx: Transaction, table: Running, state: Any = None) -> None:
        super().__init__(table, state)
        self.tx = tx
        quiet.set_sound(tx, table)
        self._early = False
        """The latest input came before the game was under way."""
        self._played_out = False
        """The game ended after computer players had gone on alone, which takes one transaction."""
        self._phrasings: PhrasingsByDay = {}
        """For each day on which a computer player has spoken in this transaction."""

    @classmethod
    def begin(cls, tx: Transaction, lobby: Lobby, story: Story) -> Self:
        """Starts the lobby's game."""
        game, options = lobby.registered.game, lobby.settings.options(lobby.game)
        computers = tuple(seat for seat, player in enumerate(lobby.players) if player.level)
        setup = Setup(len(lobby.players), secrets.randbits(63), computers, options, game.edition)
        table, step = lobby.become(Running, setup=setup, story=story), game.start(setup)
        match = cls(tx, table, step.state)
        operator_log.began(tx, table)
        match._take_step(None, step)
        silences = (
            table.venue.has_group_chat
            and table.has_timed_secrets
            and table.settings.silence is not WhoIsSilenced.OFF
        )
        if silences and not match.voice(PUBLIC).aloud:
            # A bot without the right to delete gets no group messages, so it must ask for it now.
            check = items.DeleteUserMessage(
                None, table.t("silence-no-right"), at=tx.now, thread=table.thread
            )
            items.post(tx, table.chat, check)
        if table.venue.has_group_chat and table.listener:
            privacy_check = items.CheckPrivacyMode(
                table.t("hearing-privacy-mode"), at=tx.now, thread=table.thread
            )
            items.post(tx, table.chat, privacy_check)
        return match

    async def stop(self) -> None:
        self.apply(Stop())
        await self.save()

    def apply(self, action: Input[Any]) -> None:
        """Raises the engine's `Refusal`, before anything has changed."""
        self._take_step(action, self.game.apply(self.state, action))

    def request(self, action: Input[Any], seat: Seat, in_group: bool) -> None:
        """Like `apply`, for a person's input: a refusal becomes a `Decline` that explains it."""
        if self.table.pause and not isinstance(action, Leave | Return):
            raise Decline("paused")
        try:
            self.apply(action)
        except Refusal as refusal:
            scene = enqueue.scene_for(self.table, seat, in_group)
            raise Decline("verbatim", text=self.screens.refusal(scene, refusal)) from None

    async def mark_active(self, seat: Seat) -> None:
        """Notes that a player is active, which resumes a game that had paused by itself."""
        table = self.table
        table.players[seat].unasked = False
        self._note_heard(seat)
        if table.pause and (self.standing(seat) is not Standing.OUT or seat in self.awaited):
            if table.pause.asked:
                raise Decline("paused")
            await self.resume()

    async def resume(self) -> None:
        await pause.resume(self.tx, self.table)
        self.table.timing = durations.after_move(self.tx, self.table, self.phase)
        self._schedule_computers(self.phase)

    async def save(self) -> None:
        """Stores the state.

        Also finishes a game that is over, and pauses one that everyone has left.
        """
        tx, table = self.tx, self.table
        set_state(table, self.state)
        await tips.advance(tx, self)
        if (outcome := self.game.outcome(self.state)) is not None:
            await stories.keep(tx, table)
            await finish.finish(tx, self, outcome, self._early, self._played_out, self._phrasings)
            return
        if not table.pause and self.deserted:
            pause.pause(tx, table, "paused-deserted")
        elif table.pace.sends_turn_alerts and not table.pause:
            uncalled = [seat for seat in self.awaited if seat not in table.called]
            table.called += uncalled
            await turn_alerts.send(tx, table, self.state, uncalled)
        save(tx, table)

    def _take_step(self, action: Input[Any] | None, step: Step[Any, Any]) -> None:
        """Records one step of the engine, updates the clock, and queues the step's messages."""
        tx, table = self.tx, self.table
        before, self.state = self.state, step.state
        record.append(tx, table, action, step.events)
        self._note_leavers(before, action)
        shown, restarted = table.timing.shown, False
        mover = action.seat if isinstance(action, Play) else None
        if isinstance(action, Presence) or (isinstance(action, Play) and not action.by_computer):
            self._note_heard(action.seat)
        if not (over := self.over):
            phase = self.phase
            if restarted := phase.id != table.timing.phase or isinstance(action, Timeout):
                self._restart_clock(phase, mover)
            table.timing = durations.after_move(tx, table, phase, step.hold)
            if phase.unattended:
                table.pause = None  # nobody is left to resume it, and it is played out at once
            self._schedule_computers(phase)
        else:
            self._played_out = self.game.phase(before).unattended and not isinstance(action, Stop)

        if self.game.secret_roles and restarted and before is not self.state:
            self._note_closed_channels(before)
        self._advance_story(step, restarted)
        retimed = restarted or table.timing.shown != shown
        render_step.show_step(tx, table, before, step, retimed, mover)
        if not (over or table.pause) and table.timing.ripe and table.timing.held_until <= tx.now:
            self.apply(Timeout(table.timing.excused))

    def _advance_story(self, step: Step[Any, Any], restarted: bool) -> None:
        """Chooses the narrator's lines. Parting lines are kept no longer than their phase."""
        table, storyteller = self.table, self.table.registered.storyteller
        if restarted:
            table.open_notice = None
        if storyteller and any(isinstance(t.event, storyteller.occasions) for t in step.events):
            view, earlier = self.view(PUBLIC), table.story.speech
            table.story = storyteller.advance(table.story, view, visible(step.events, PUBLIC))
            if (speech := table.story.speech) != earlier:
                self._phrasings[speech.day] = speech.phrasings
            if restarted and storyteller.parting_writers(view):
                table.open_notice = OpenNotice(table.steps - 1)

    def _restart_clock(self, phase: Phase, mover: Viewer) -> None:
        tx, table = self.tx, self.table
        table.earlier = None if phase.audience is PUBLIC else table.timing_for(PUBLIC)
        table.timing = durations.new_clock(tx, table, phase, [*map(self.standing, phase.awaited)])
        table.drafts, table.thinks = {}, None
        # A player who has just moved and must move again needs no alert.
        if not (table.called == [mover] and phase.awaited == (mover,)):
            table.called = []
        enqueue.remove_reminder(tx, table)
        reminder = None
        if phase.audience is PUBLIC:
            reminder = self.screens.reminder(enqueue.scene_for(table, PUBLIC), self.view(PUBLIC))
        table.timing = replace(table.timing, reminder=durations.reminder_time(tx, table, reminder))

    def _note_heard(self, seat: Seat) -> None:
        if seat in self.table.silent:
            self.table.silent.remove(seat)

    def _note_leavers(self, before: Any, action: Input[Any] | None) -> None:
        table, self._early = self.table, not self.game.under_way(before)
        if isinstance(action, (Leave, Return)) and action.seat == table.left_last:
            table.left_last = None
        if isinstance(action, Leave) and self.deserted:
            table.left_last = action.seat
        if self._early or table.left_early:
            left = self.game.forfeits(self.state)
            table.left_early = [seat for seat in left if self._early or seat in table.left_early]

    def _note_closed_channels(self, before: Any) -> None:
        for seat in self.table.humans:
            was = self.game.voice(before, seat)
            if was.channel and not was.aloud and self.voice(seat).channel != was.channel:
                self.table.relay_closed[seat] = self.tx.now

    def _schedule_computers(self, phase: Phase) -> None:
        if self.table.pause or not (phase.computers or phase.unattended):
            self.table.thinks = None
        elif self.table.thinks is None:
            share = FULL_DELAY_COMPUTERS / max(FULL_DELAY_COMPUTERS, len(phase.computers))
            self.table.thinks = self.tx.now + self.tx.clock.span(
                random.uniform(*THINKING_SECONDS) * share
            )
