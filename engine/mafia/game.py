"""Zootopia Mafia's implementation of the `Game` protocol."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.game import (
    PUBLIC,
    Input,
    Leave,
    Outcome,
    Phase,
    Play,
    Presence,
    Refusal,
    Return,
    Seat,
    SeatResult,
    Setup,
    Standing,
    Step,
    Stop,
    Timeout,
    Viewer,
    Voice,
)
from engine.mafia import decks, den, discussion, idleness, night, spectators, stages, victory, view
from engine.mafia.achievements import IN_ONE_GAME, MILESTONES
from engine.mafia.events import Dealt, Ending, Event, Learned, Opened, StepBuilder
from engine.mafia.moves import Move
from engine.mafia.options import CHAOS, OPTIONS, TIMERS, HouseRules
from engine.mafia.refusals import Reason
from engine.mafia.roles import Role
from engine.mafia.state import AT_NIGHT, VOTING, Day, Night, Player, Stage, State
from engine.mafia.view import View

# For each stage, the letter that begins its phase's id, and its timer.
_PHASES = {
    Stage.MORNING_WORDS: ("m", "last_words"),
    Stage.DISCUSSION: ("d", "discussion"),
    Stage.VOTE: ("v", "vote"),
    Stage.RUNOFF: ("r", "vote"),
    Stage.CONFIRMATION: ("c", "confirmation"),
    Stage.PARTING: ("t", "parting"),
    Stage.EVENING_WORDS: ("e", "last_words"),
    Stage.NIGHT: ("n", "night"),
    Stage.SECOND_PICK: ("p", "second_pick"),
}


class Mafia:
    name = "mafia"
    min_players = min(decks.sizes({}))
    max_players = max(decks.sizes({}))
    usual_players = 8
    secret_roles = True
    edition = decks.EDITION
    options = OPTIONS
    timers = TIMERS
    feats = (*IN_ONE_GAME, *MILESTONES)
    milestones = MILESTONES
    roles = tuple(role.value for role in Role)

    state_type = State
    move_type: Any = Move
    event_type: Any = Event

    def start(self, setup: Setup) -> Step[State, Event]:
        roles = decks.deal(setup.players, setup.options, Random(setup.seed), setup.edition)
        players = tuple(Player(role, seat in setup.computers) for seat, role in enumerate(roles))
        house = HouseRules.chosen(setup.options, setup.edition)
        secret_deck = decks.played(setup.players, setup.options, setup.edition) == CHAOS
        return begin(players, house, setup.edition, setup.seed, secret_deck)

    def legal_moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return stages.legal_moves(state, seat)

    def apply(self, state: State, action: Input[Move]) -> Step[State, Event]:
        if state.ending:
            raise Refusal(Reason.GAME_OVER)
        before, step = state, StepBuilder()
        if not (state.played_out or state.is_attended or isinstance(action, Stop)):
            state = replace(state, played_out=True)
        match action:
            case Play(seat, move):
                state = stages.play(state, step, seat, move)
            case Timeout(excused):
                state = stages.close_stage(
                    idleness.excuse_everyone(state) if excused else state, step
                )
            case Leave(seat):
                state = stages.leave(state, step, seat)
            case Presence(seat):
                state = idleness.note_presence(state, seat)
            case Stop():
                state = victory.end(state, step, Ending.STOPPED)
            case Return():
                raise Refusal(Reason.NO_RETURN)
        state = stages.settle(state, step)
        if state.house.see_all:
            spectators.admit(before, state, step)
        return Step(state, tuple(step.told), step.hold)

    def view(self, state: State, viewer: Viewer) -> View:
        return view.view(state, viewer)

    def phase(self, state: State) -> Phase:
        _, timer = _PHASES[state.stage]
        in_game, awaited = state.in_game, tuple(stages.awaited(state))
        computers = state.computers
        if state.stage is Stage.PARTING:
            computers = tuple([seat for seat in awaited if state.players[seat].computer])
        talking = state.stage is Stage.DISCUSSION
        return Phase(
            id=self.phase_id(state),
            timer=timer,
            seconds=TIMERS[timer].seconds(len(in_game)),
            computers=computers,
            audience=den.members(state) if state.stage is Stage.SECOND_PICK else PUBLIC,
            ripe=not awaited,
            max_hold=discussion.MAX_TIME_ADDED if talking else 0,
            unattended=not state.is_attended,
            awaited=awaited,
            answered=night.answered(state),
            discreet=state.stage in AT_NIGHT
            or (state.stage in VOTING and not state.house.open_ballot),
            open_ended=talking,
            inactive=idleness.inactive(state),
            first=den.proposers(state),
        )

    def phase_id(self, state: State) -> str:
        letter, _ = _PHASES[state.stage]
        return f"{letter}{state.day}"

    def standing(self, state: State, seat: Seat) -> Standing:
        return Standing.OUT if state.players[seat].out else Standing.PLAYING

    def voice(self, state: State, viewer: Viewer) -> Voice:
        return view.voice(state, viewer)

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(state)

    def forfeits(self, state: State) -> dict[Seat, SeatResult]:
        return victory.forfeits(state)

    def under_way(self, state: State) -> bool:
        return state.day > 1


def begin(
    players: tuple[Player, ...],
    house: HouseRules,
    edition: int = decks.EDITION,
    seed: int = 0,
    secret_deck: bool = False,
) -> Step[State, Event]:
    """Starts a game with roles that are already dealt."""
    state = State(players, house, Stage.DISCUSSION, 1, Day(), Night(), edition=edition)
    known = {seat: state.known_to(seat) for seat in state.in_game}
    told = [Learned(seat, "known", subject=to) for seat, to in known.items() if to is not None]
    state = replace(state, seed=seed, secret_deck=secret_deck, findings=tuple(told) or None)
    step = StepBuilder()
    step.announce(Opened(view.view(state, PUBLIC).deck, house))
    for seat, player in enumerate(players):
        step.tell(Dealt(seat, player.role, state.den if seat in state.den else ()), seat)
    if house.night_first:
        # Half a round counts towards neither a draw nor abandoning the game.
        state = night.begin(replace(state, last_out=1, last_tap=1), step)
    else:
        state = discussion.begin(state, step)
    return Step(state, tuple(step.told))
