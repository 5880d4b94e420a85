"""What a viewer may know. Nothing gets into a view unless it is put there by name."""

from collections.abc import Iterable

from msgspec import Struct

from engine.game import Seat, Viewer, Voice
from engine.mafia import dawn, den, discussion, night, talk, vote
from engine.mafia.events import Deed, Ending, Exit, Finding, Picked, Said
from engine.mafia.moves import Ballot, Choice
from engine.mafia.options import HouseRules
from engine.mafia.roles import DEN, Ability, Role
from engine.mafia.state import DARK, Stage, State, Tally

_DECK_ORDER = {role: place for place, role in enumerate(Role)}


class Resident(Struct, frozen=True):
    """A player as the whole table sees them."""

    computer: bool
    out: Exit | None
    role: Role | None
    """Shown once they are out, unless roles are hidden, and when the game is over."""
    arrested: bool
    claim: Role | None


class Secrets(Struct, frozen=True):
    """What only this seat knows."""

    seat: Seat
    role: Role
    den: tuple[Seat, ...]
    """As it was dealt, oneself included; empty for those outside it."""
    findings: tuple[Finding, ...]
    abilities: tuple[Ability, ...]
    """None while arrested."""
    ballot: Ballot | None
    choice: Choice | None
    picks: tuple[Picked, ...]
    """The den's picks in the round under way, in the order made."""
    unmasked: Seat | None
    """Nick, during the second pick."""


class View(Struct, frozen=True):
    stage: Stage
    day: int
    house: HouseRules
    deck: tuple[Role, ...]
    residents: tuple[Resident, ...]
    in_game: tuple[Seat, ...]
    barred: Seat | None
    nominations: dict[Seat, Seat]
    ready: tuple[Seat, ...]
    ready_needed: int
    """How many more must be ready to end the discussion."""
    lines: tuple[Said, ...]
    claimable: tuple[Role, ...]
    candidates: tuple[Seat, ...]
    """Those on the ballot paper, once the vote is open."""
    may_spare: bool
    voters: tuple[Seat, ...]
    ballots: dict[Seat, Ballot]
    """Empty in a secret or a sealed ballot."""
    ballots_cast: int
    tally: Tally
    """Of the last count."""
    speakers: tuple[Seat, ...]
    ending: Ending | None
    deeds: tuple[Deed, ...]
    swayed: tuple[tuple[int, Seat], ...]
    played_out: bool
    """These three are told only when the game is over."""
    me: Secrets | None


def deck(state: State) -> tuple[Role, ...]:
    return tuple(sorted([player.role for player in state.players], key=_DECK_ORDER.__getitem__))


def view(state: State, viewer: Viewer) -> View:
    today, stage, over = state.today, state.stage, state.stage is Stage.OVER
    if stage is Stage.SECOND_PICK and viewer not in den.members(state):
        stage = Stage.NIGHT
    residents = [
        Resident(p.computer, p.out, state.shown(seat), p.arrested, p.claim)
        for seat, p in enumerate(state.players)
    ]
    return View(
        stage=stage,
        day=state.day,
        house=state.house,
        deck=deck(state),
        residents=tuple(residents),
        in_game=state.in_game,
        barred=min(vote.barred(state), default=None),
        nominations=today.nominations,
        ready=today.ready,
        ready_needed=discussion.ready_needed(state) if stage is Stage.DISCUSSION else 0,
        lines=today.lines,
        claimable=talk.claimable(state),
        candidates=today.candidates,
        may_spare=vote.may_spare(state),
        voters=vote.voters(state),
        ballots=today.ballots if state.house.open_ballot else {},
        ballots_cast=len(today.ballots),
        tally=state.tally,
        speakers=today.speakers,
        ending=state.ending,
        deeds=state.deeds if over else (),
        swayed=state.swayed if over else (),
        played_out=over and state.played_out,
        me=None if viewer is None else _secrets(state, viewer, stage),
    )


def _secrets(state: State, seat: Seat, stage: Stage) -> Secrets:
    player, tonight = state.players[seat], state.tonight
    second = stage is Stage.SECOND_PICK
    picks = tonight.second_picks if second else tonight.picks
    findings = [dawn.finding(state, deed) for deed in state.deeds if deed.actor == seat]
    return Secrets(
        seat=seat,
        role=player.role,
        den=state.den if player.role in DEN else (),
        findings=tuple(filter(None, findings)),
        abilities=night.abilities(player),
        ballot=state.today.ballots.get(seat),
        choice=tonight.choices.get(seat),
        picks=picks if player.role in DEN and not player.out else (),
        unmasked=tonight.unmasked if second else None,
    )


def voice(state: State, viewer: Viewer) -> Voice:
    if state.stage is Stage.OVER:
        return Voice()
    if viewer is None:
        return Voice(aloud=False)

    def relay(channel: str, seats: Iterable[Seat]) -> Voice:
        listeners = tuple(s for s in seats if s != viewer and not state.players[s].computer)
        return Voice(False, channel, listeners)

    player = state.players[viewer]
    if player.out and player.out.forfeits:
        return Voice(aloud=False)
    if viewer in state.today.speakers:
        return Voice(aloud=True, channel="floor")
    if player.out:
        outcasts = (s for s, p in enumerate(state.players) if p.out and not p.out.forfeits)
        return relay("outcasts", outcasts)
    if state.stage in DARK and player.role in DEN:
        # An unmasked Nick hears no more, but is still heard: he must notice nothing before dawn.
        return relay("den", den.members(state))
    return Voice(aloud=state.stage not in DARK)
