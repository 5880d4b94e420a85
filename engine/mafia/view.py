"""The view: what one viewer may know. It holds only the fields that are explicitly copied here."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat, Viewer, Voice
from engine.mafia import den, discussion, night, talk, victory, vote
from engine.mafia.events import Deed, Ending, Finding, Picked, Said
from engine.mafia.moves import Ballot, Choice
from engine.mafia.options import HouseRules
from engine.mafia.role_parts import Exit
from engine.mafia.roles import Role
from engine.mafia.state import AT_NIGHT, Stage, State, Tally

_DECK_ORDER = {role: place for place, role in enumerate(Role)}


class Resident(Struct, frozen=True):
    """The public facts about one player."""

    computer: bool
    out: Exit | None
    role: Role | None
    """Set once they are out (unless roles are hidden) and when the game is over."""
    arrested: bool
    claim: Role | None


class NightMoves(Struct, frozen=True):
    """What a player may do tonight, including any choice that they have already made."""

    targets: dict[str, tuple[Seat, ...]] = {}
    """By the name of each ability that they may use now: whom it may be aimed at."""
    may_sleep: bool = False
    uses_left: dict[str, int] = {}
    """By the name of each of their abilities that has a limit."""
    den_awake: tuple[Seat, ...] = ()
    """This and the rest are empty for a player outside the den."""
    pickers: tuple[Seat, ...] = ()
    """The members of the den who have a pick."""
    pick_targets: tuple[Seat, ...] = ()
    """Whom this player may pick."""
    split: bool = False
    """Every picker has picked, and they do not agree."""


_NO_NIGHT_MOVES = NightMoves()


class Secrets(Struct, frozen=True):
    """The facts that only this seat knows."""

    seat: Seat
    role: Role
    den: tuple[Seat, ...]
    """All members of the den, including this seat and those who are out. Empty for an outsider."""
    findings: tuple[Finding, ...]
    tonight: NightMoves
    """Empty by day."""
    ballot: Ballot | None
    choice: Choice | None
    picks: tuple[Picked, ...]
    """The den's picks in the current round, in the order that they were made."""
    unmasked: Seat | None
    """Nick's seat, during the second pick."""


class View(Struct, frozen=True):
    stage: Stage
    day: int
    house: HouseRules
    deck: tuple[Role, ...]
    residents: tuple[Resident, ...]
    in_game: tuple[Seat, ...]
    barred: tuple[Seat, ...]
    nominations: dict[Seat, Seat]
    ready: tuple[Seat, ...]
    ready_needed: int
    """How many more must be ready to end the discussion."""
    lines: tuple[Said, ...]
    claimable: tuple[Role, ...]
    candidates: tuple[Seat, ...]
    """The candidates, once the vote is open."""
    may_spare: bool
    voters: tuple[Seat, ...]
    ballots: dict[Seat, Ballot]
    """Empty in a secret or a sealed ballot."""
    ballots_cast: int
    tally: Tally
    """The result of the last count."""
    speakers: tuple[Seat, ...]
    ending: Ending | None
    winners: tuple[Seat, ...]
    deeds: tuple[Deed, ...]
    swayed: tuple[tuple[int, Seat], ...]
    played_out: bool
    """This and the three fields before it are empty until the game is over."""
    me: Secrets | None


def deck(state: State) -> tuple[Role, ...]:
    return tuple(sorted([player.role for player in state.players], key=_DECK_ORDER.__getitem__))


def view(state: State, viewer: Viewer) -> View:
    if state.stage is Stage.SECOND_PICK and viewer not in den.members(state):
        # Everyone else, Nick included, still sees the ordinary night.
        state = replace(state, stage=Stage.NIGHT).with_tonight(unmasked=None, second_picks=())
    today, stage, over = state.today, state.stage, state.stage is Stage.OVER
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
        barred=tuple(vote.barred(state)),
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
        winners=victory.winners(state),
        deeds=state.deeds if over else (),
        swayed=state.swayed if over else (),
        played_out=over and state.played_out,
        me=None if viewer is None else _secrets(state, viewer),
    )


def _secrets(state: State, seat: Seat) -> Secrets:
    player = state.players[seat]
    awake = state.stage in AT_NIGHT and not player.out
    return Secrets(
        seat=seat,
        role=player.role,
        den=state.den if player.role.in_den else (),
        findings=tuple([finding for finding in state.all_findings if finding.seat == seat]),
        tonight=_night_moves(state, seat) if awake else _NO_NIGHT_MOVES,
        ballot=state.today.ballots.get(seat),
        choice=state.tonight.choices.get(seat),
        picks=den.picks(state) if player.role.in_den and awake else (),
        unmasked=state.tonight.unmasked,
    )


def _night_moves(state: State, seat: Seat) -> NightMoves:
    player, own_choices_open = state.players[seat], state.stage is Stage.NIGHT
    targets = night.targets(state, seat) if own_choices_open else {}
    may_sleep = own_choices_open and night.has_own_choice(state, seat)
    uses_left = night.uses_left(state, seat) if targets else {}
    if not player.role.in_den:
        return NightMoves(targets, may_sleep, uses_left)
    awake, pickers, picks = den.members(state), den.pickers(state), den.picks(state)
    all_picked = {picked.seat for picked in picks}.issuperset(pickers)
    return NightMoves(
        targets,
        may_sleep,
        uses_left,
        den_awake=tuple(awake),
        pickers=tuple(pickers),
        pick_targets=tuple(den.targets(state, seat)) if seat in pickers else (),
        split=all_picked and not den.agreed(picks, awake, pickers),
    )


def voice(state: State, viewer: Viewer) -> Voice:
    """Returns where the viewer may talk now: in the group, on a relay, or nowhere."""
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
    if state.stage in AT_NIGHT and player.role.in_den:
        # An unmasked Nick receives no more messages, but his own are still relayed, so that he
        # notices nothing before dawn.
        return relay("den", den.members(state))
    return Voice(aloud=state.stage not in AT_NIGHT)
