"""The view: what one viewer may know. It holds only the fields that are explicitly copied here."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat, Viewer, Voice
from engine.mafia import (
    den,
    discussion,
    line_limit,
    night,
    parting,
    spectators,
    talk,
    victory,
    vote,
)
from engine.mafia.events import Deed, Ending, Finding, Picked, Said
from engine.mafia.moves import Ballot, Choice
from engine.mafia.options import HouseRules
from engine.mafia.role_parts import Exit
from engine.mafia.roles import Role, in_order
from engine.mafia.state import (
    AT_NIGHT,
    DISCUSSION,
    SECOND_PICK,
    Player,
    Stage,
    State,
    Tally,
    per_stage,
)


class Resident(Struct, frozen=True):
    """The public facts about one player."""

    computer: bool
    out: Exit | None
    role: Role | None
    """Set once they are out (unless roles are hidden), and for all if `View.reveals_all`."""
    arrested: bool
    claim: Role | None
    was: Role | None
    """If `role` is set and has changed during the game, the role that they were dealt."""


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
_ONLY_SLEEP = NightMoves(may_sleep=True)


class Secrets(Struct, frozen=True):
    """The facts that only this seat knows."""

    seat: Seat
    role: Role
    den: tuple[Seat, ...]
    """The den as they know it, with this seat and those who are out. Empty for an outsider."""
    findings: tuple[Finding, ...]
    tonight: NightMoves
    """Empty by day."""
    ballot: Ballot | None
    choice: Choice | None
    picks: tuple[Picked, ...]
    """The den's picks in the current round, in the order that they were made."""
    unmasked: Seat | None
    """Nick's seat, during the second pick."""
    was: Role | None
    """The role that they were dealt, if it has changed since."""
    may_take: tuple[Seat, ...]
    """Whom they may take along, having been voted out."""
    lines_left: int | None
    """How many more messages they may say to computer players today. None if no limit is near."""


class View(Struct, frozen=True, kw_only=True):
    stage: Stage
    day: int
    house: HouseRules
    deck: tuple[Role, ...]
    """The roles as they were dealt. It is empty while the deck is secret."""
    pool: tuple[Role, ...]
    """Each role that may have been dealt: the deck's or, if that is secret, all."""
    residents: tuple[Resident, ...]
    in_game: tuple[Seat, ...]
    barred: tuple[Seat, ...]
    nominations: dict[Seat, Seat] = {}
    ready: tuple[Seat, ...] = ()
    ready_needed: int = 0
    """How many more must be ready to end the discussion."""
    lines: tuple[Said, ...] = ()
    claimable: tuple[Role, ...]
    candidates: tuple[Seat, ...] = ()
    """The candidates, once the vote is open."""
    may_spare: bool = False
    voters: tuple[Seat, ...]
    ballots: dict[Seat, Ballot] = {}
    """Empty in a secret or a sealed ballot."""
    ballots_cast: int = 0
    tally: Tally
    """The result of the last count."""
    parting: Seat | None = None
    """The player who has been voted out, and has yet to say whether they take another along."""
    speakers: tuple[Seat, ...] = ()
    reveals_all: bool
    """True once the game is over, and for an expelled player who sees all."""
    deeds: tuple[Deed, ...]
    swayed: tuple[tuple[int, Seat], ...]
    """This and `deeds` are empty unless `reveals_all` is true."""
    ending: Ending | None
    winners: tuple[Seat, ...]
    played_out: bool
    """This and `winners` are empty until the game is over."""
    me: Secrets | None = None


def view(state: State, viewer: Viewer) -> View:
    if state.stage is SECOND_PICK and viewer not in den.members(state):
        # Everyone else, Nick included, still sees the ordinary night.
        state = replace(state, stage=Stage.NIGHT).with_tonight(unmasked=None, second_picks=())
    today = state.today
    sees_all = state.house.see_all and viewer in spectators.seats(state)
    return replace(
        _at_start_of_stage(state, sees_all),
        nominations=today.nominations,
        ready=today.ready,
        ready_needed=discussion.ready_needed(state) if state.stage is DISCUSSION else 0,
        lines=today.lines,
        candidates=today.candidates,
        may_spare=bool(today.candidates) and vote.may_spare(state),
        ballots=today.ballots if today.ballots and state.house.open_ballot else {},
        ballots_cast=len(today.ballots),
        parting=today.parting,
        speakers=today.speakers,
        me=None if viewer is None else _secrets(state, viewer),
    )


@per_stage
def _at_start_of_stage(state: State, sees_all: bool) -> View:
    """Returns the part of a view that moves seldom change. `view` fills in the rest."""
    over = state.stage is Stage.OVER
    reveals_all = over or sees_all
    deck, residents = _cast(state.players, state.house.hidden_roles, reveals_all)
    return View(
        stage=state.stage,
        day=state.day,
        house=state.house,
        deck=deck if reveals_all or not state.secret_deck else (),
        pool=state.pool,
        residents=residents,
        in_game=state.in_game,
        barred=state.barred,
        claimable=talk.claimable(state),
        voters=state.voters,
        tally=state.tally,
        reveals_all=reveals_all,
        ending=state.ending,
        winners=victory.winners(state),
        deeds=state.deeds if reveals_all else (),
        swayed=state.swayed if reveals_all else (),
        played_out=over and state.played_out,
    )


# Cached, because several stages in a row usually have the same players.
@lru_cache(maxsize=16)
def _cast(
    players: tuple[Player, ...], hidden_roles: bool, reveals_all: bool
) -> tuple[tuple[Role, ...], tuple[Resident, ...]]:
    """Returns the deck, and what the viewer may know of each player."""

    def resident(p: Player) -> Resident:
        role = p.role if reveals_all or (p.out and not hidden_roles) else None
        return Resident(p.computer, p.out, role, p.arrested, p.claim, role and p.was)

    return in_order([player.dealt for player in players]), tuple(map(resident, players))


def _secrets(state: State, seat: Seat) -> Secrets:
    player, today, tonight = state.players[seat], state.today, state.tonight
    awake, in_den = state.stage in AT_NIGHT and not player.out, player.role.in_den
    return Secrets(
        seat=seat,
        role=player.role,
        den=_den_known_to(state, seat) if in_den else (),
        findings=state.findings_by_seat.get(seat, ()),
        tonight=_night_moves(state, seat) if awake else _NO_NIGHT_MOVES,
        ballot=today.ballots.get(seat),
        choice=tonight.choices.get(seat),
        picks=den.picks(state) if in_den and awake else (),
        unmasked=tonight.unmasked,
        was=player.was,
        may_take=() if today.parting is None else parting.targets(state, seat),
        lines_left=None if player.computer else line_limit.in_sight(state, seat),
    )


@per_stage
def _den_known_to(state: State, seat: Seat) -> tuple[Seat, ...]:
    """A member who is out keeps the list that they had, and is not shown who joined later."""
    return tuple([s for s in state.den if seat not in state.players[s].hidden_from])


def _night_moves(state: State, seat: Seat) -> NightMoves:
    player, own_choices_open = state.players[seat], state.stage is not SECOND_PICK
    if not (player.role.abilities or player.role.in_den):
        return _ONLY_SLEEP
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
        den_awake=awake,
        pickers=pickers,
        pick_targets=tuple(den.targets(state, seat)) if seat in pickers else (),
        split=all_picked and not den.is_settled(state, picks),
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
    if (player.out and player.out.forfeits) or viewer == state.today.parting:
        return Voice(aloud=False)
    if viewer in state.today.speakers:
        return Voice(aloud=True, channel="floor")
    if player.out:
        outcasts = (s for s, p in enumerate(state.players) if p.out and not p.out.forfeits)
        # They know secrets, so they do not reach a player who can still affect the game.
        busy = (state.today.parting, *(state.today.speakers if state.house.see_all else ()))
        return relay("outcasts", (seat for seat in outcasts if seat not in busy))
    if state.stage in AT_NIGHT and player.role.in_den:
        # An unmasked Nick receives no more messages, but his own are still relayed, so that he
        # notices nothing before dawn.
        return relay("den", den.members(state))
    return Voice(aloud=state.stage not in AT_NIGHT)
