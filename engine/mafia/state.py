"""The full state of a game, secrets included. It is stored, so field names must never change."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import wraps
from typing import Any, Self, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from engine.caching import frozen_cached_property
from engine.game import Seat
from engine.mafia.events import Checked, Compared, Deed, Ending, Finding, Picked, Said
from engine.mafia.moves import Ballot, Choice
from engine.mafia.options import HouseRules
from engine.mafia.refusals import Reason
from engine.mafia.role_parts import Effect, Exit, Mark
from engine.mafia.roles import ABILITIES, Role, in_order

F = TypeVar("F", bound=Callable[..., Any])


class Stage(StrEnum):
    MORNING_WORDS = "morning_words"  # the last words of those expelled at night
    DISCUSSION = "discussion"
    VOTE = "vote"
    RUNOFF = "runoff"  # a second vote, after a tie
    CONFIRMATION = "confirmation"
    PARTING = "parting"  # the player who was voted out may take another along
    EVENING_WORDS = "evening_words"  # the last words of the one voted out
    NIGHT = "night"
    SECOND_PICK = "second_pick"
    OVER = "over"


CHOOSING = (Stage.VOTE, Stage.RUNOFF)
"""The votes that choose among candidates, as opposed to confirming the choice."""
VOTING = (*CHOOSING, Stage.CONFIRMATION)
LAST_WORDS = (Stage.MORNING_WORDS, Stage.EVENING_WORDS)
AT_NIGHT = (Stage.NIGHT, Stage.SECOND_PICK)
# For code that runs at every move, because Python 3.11 is slow to look up an enum's member.
DISCUSSION, SECOND_PICK = Stage.DISCUSSION, Stage.SECOND_PICK


class Feat(StrEnum):
    """The achievements that are noted during play, as a finished game no longer shows them."""

    HOT_TRAIL = "hot_trail"  # the officer checked or expelled a criminal on the first night
    GUARDIAN = "guardian"  # a protector stopped an expulsion
    TIPPED_SCALES = "tipped_scales"  # a double or a led vote changed a verdict
    FOX_HUNT = "fox_hunt"  # a criminal helped unmask Nick


class Player(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    role: Role
    computer: bool = False
    out: Exit | None = None
    arrested: bool = False
    claim: Role | None = None
    former_claims: tuple[Role, ...] = ()
    """Their earlier claims. If the current one is retracted, the last of these applies again."""
    warned: bool = False
    """True if they were idle on their last day."""
    catches: int = 0
    """How many criminals their vote has helped to expel."""
    feats: tuple[Feat, ...] = ()
    was: Role | None = None
    """The role that they were dealt, if it has changed since."""
    hidden_from: tuple[Seat, ...] = ()
    """The members of the den who were already out when this player joined it."""
    absent: bool = False
    """True for a person who did nothing on the first day, nor on any day since."""

    @property
    def dealt(self) -> Role:
        return self.was or self.role


class Day(Struct, frozen=True, omit_defaults=True):
    barred: Seat | None = None
    led: Seat | None = None
    """Unused. The first release stored `barred` and `led`; `State.marked` now derives both."""
    nominations: dict[Seat, Seat] = {}
    ready: tuple[Seat, ...] = ()
    lines: tuple[Said, ...] = ()
    candidates: tuple[Seat, ...] = ()
    """The candidates, fixed when the vote opens."""
    ballots: dict[Seat, Ballot] = {}
    expelled: tuple[Seat, ...] = ()
    """The player who was voted out, unless they have left, and then anyone whom they took along."""
    parting: Seat | None = None
    """The player who has yet to say whether they take another along."""
    speakers: tuple[Seat, ...] = ()
    """The players who have yet to finish their last words."""
    active: tuple[Seat, ...] = ()
    """The people who have moved or written today."""
    excused: tuple[Seat, ...] = ()
    """The players who cannot count as idle today."""


class Night(Struct, frozen=True, omit_defaults=True):
    choices: dict[Seat, Choice] = {}
    picks: tuple[Picked, ...] = ()
    """The den's first picks, in the order that they were made."""
    unmasked: Seat | None = None
    """Nick's seat, once the den has expelled him. He stays in the game until the morning."""
    second_picks: tuple[Picked, ...] = ()
    leavers: tuple[Seat, ...] = ()
    """Those who have left the game since nightfall."""


class Tally(Struct, frozen=True, omit_defaults=True):
    """The public result of a count, with enough detail to explain the verdict.

    It is kept in the state because the `Counted` events of earlier editions must not change.
    """

    heads: tuple[tuple[Ballot, int], ...] = ()
    """Each ballot with its number of voters, most first. It includes led votes if announced."""
    doubled: bool = False
    """True if `heads` alone would give another verdict, because a vote counted twice."""
    led_in_secret: bool = False
    """True if `heads` alone would give another verdict, because of an unannounced led vote."""


class State(Struct, frozen=True, omit_defaults=True, dict=True):
    players: tuple[Player, ...]
    house: HouseRules
    stage: Stage
    day: int
    """The number of the day, and of the night that follows it. Together they are one round."""
    today: Day
    tonight: Night
    last_tap: int = 0
    """The last round in which a person made a move."""
    last_out: int = 0
    """The last round in which anyone went out or changed sides."""
    deeds: tuple[Deed, ...] = ()
    ending: Ending | None = None
    edition: int = 1
    swayed: tuple[tuple[int, Seat], ...] = ()
    """The day and the voter of each ballot that a leader actually replaced."""
    played_out: bool = False
    """True if computer players played on after the last person was out."""
    tally: Tally = Tally()
    """The result of the last count."""
    findings: tuple[Finding, ...] | None = None
    """None before the first dawn, and in a state from an earlier release. Read `all_findings`."""
    seed: int = 0
    """For what the rules leave to chance after the deal."""
    secret_deck: bool = False

    # `with_today` and `with_tonight` pass the cached properties on to the new state, so none of
    # them may depend on `today` or `tonight`.

    @frozen_cached_property
    def memo(self) -> dict[object, Any]:
        """The results of `per_stage` functions."""
        return {}

    @frozen_cached_property
    def in_game(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if not player.out])

    @frozen_cached_property
    def humans(self) -> tuple[Seat, ...]:
        """The people who are still in the game."""
        return tuple([seat for seat in self.in_game if not self.players[seat].computer])

    @frozen_cached_property
    def computers(self) -> tuple[Seat, ...]:
        """The computer players who are still in the game."""
        return tuple([seat for seat in self.in_game if self.players[seat].computer])

    @frozen_cached_property
    def has_computers(self) -> bool:
        """Whether any player, in the game or out, is a computer."""
        return any(player.computer for player in self.players)

    @frozen_cached_property
    def barred(self) -> tuple[Seat, ...]:
        """The players in the game whose vote was taken away last night."""
        return tuple([s for s in sorted(self.marked(Mark.BARRED)) if not self.players[s].out])

    @frozen_cached_property
    def voters(self) -> tuple[Seat, ...]:
        barred, players = self.barred, self.players
        return tuple([s for s in self.in_game if s not in barred and not players[s].arrested])

    @property
    def is_attended(self) -> bool:
        """Whether any person can still affect the game."""
        parting = self.today.parting
        return bool(self.humans) or (parting is not None and not self.players[parting].computer)

    @frozen_cached_property
    def pool(self) -> tuple[Role, ...]:
        """Each role that the players must reckon with: the deck's or, if that is secret, all."""
        if self.secret_deck:
            return tuple([role for role in Role if role.is_in(self.edition)])
        return in_order({player.dealt for player in self.players})

    @frozen_cached_property
    def den(self) -> tuple[Seat, ...]:
        """The members of the den, including those who are out."""
        return tuple([seat for seat, player in enumerate(self.players) if player.role.in_den])

    @property
    def all_findings(self) -> tuple[Finding, ...]:
        """What every player has learned at night, in order."""
        return tuple(_findings_from_deeds(self)) if self.findings is None else self.findings

    @frozen_cached_property
    def findings_by_seat(self) -> dict[Seat, tuple[Finding, ...]]:
        found: dict[Seat, tuple[Finding, ...]] = {}
        for finding in self.all_findings:
            found[finding.seat] = (*found.get(finding.seat, ()), finding)
        return found

    def role(self, seat: Seat) -> Role:
        return self.players[seat].role

    def shown(self, seat: Seat) -> Role | None:
        """Returns the player's role if it is public, or else None."""
        player = self.players[seat]
        known = self.ending or (player.out and not self.house.hidden_roles)
        return player.role if known else None

    def known_to(self, seat: Seat) -> Seat | None:
        """Returns the player whom this one knows through `Card.knows`, in the game or not."""
        if (slot := self.role(seat).card.knows) is None:
            return None
        return next((s for s, other in enumerate(self.players) if other.dealt.slot is slot), None)

    def marked(self, mark: Mark) -> dict[Seat, list[Seat]]:
        """Returns who has the mark today, each with the players who gave it last night."""
        if not self.deeds or self.stage in (*AT_NIGHT, Stage.OVER):
            return {}
        last_night = self.day - 1
        return marks([deed for deed in self.deeds if deed.night == last_night], mark)

    def target_refusal(self, seat: Seat | None, *targets: Seat) -> Reason | None:
        """Returns why the player may not target these seats, or None if they may."""
        for target in targets:
            if not 0 <= target < len(self.players) or self.players[target].out:
                return Reason.TARGET_GONE
        return Reason.YOURSELF if seat in targets else None

    def with_player(self, seat: Seat, **changes: Any) -> Self:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def with_today(self, **changes: Any) -> Self:
        state = replace(self, today=replace(self.today, **changes))
        state.__dict__.update(self.__dict__)
        return state

    def with_tonight(self, **changes: Any) -> Self:
        state = replace(self, tonight=replace(self.tonight, **changes))
        state.__dict__.update(self.__dict__)
        return state

    def with_feat(self, feat: Feat, *seats: Seat) -> Self:
        for seat in seats:
            if feat not in (feats := self.players[seat].feats):
                self = self.with_player(seat, feats=(*feats, feat))
        return self


def per_stage(function: F) -> F:
    """Caches `function(state, *args)` in the state. It must read neither `today` nor `tonight`.

    Most moves change only those two, so a result usually lasts for the rest of the stage.
    """

    @wraps(function)
    def cached(state: State, *args: object) -> Any:
        memo, key = state.memo, (function, args) if args else function
        if (result := memo.get(key)) is None:
            result = memo[key] = function(state, *args)
        return result

    return cast(F, cached)


def marks(deeds: Iterable[Deed], mark: Mark) -> dict[Seat, list[Seat]]:
    """Returns those who got the mark from these deeds, each with the players who gave it."""
    givers: dict[Seat, list[Seat]] = {}
    for deed in deeds:
        gives_mark = ABILITIES[deed.ability].mark is mark and deed.effect == Effect.DONE
        if gives_mark and deed.actor is not None:
            for target in deed.targets:
                givers.setdefault(target, []).append(deed.actor)
    return givers


def _findings_from_deeds(state: State) -> Iterator[Finding]:
    """Rebuilds the findings of a state from a release that did not store them.

    Those releases had no role that falsifies a finding, so the true roles give the same result.
    """
    for deed in state.deeds:
        if deed.actor is not None and deed.effect != Effect.FOILED:
            match deed.ability, deed.targets:
                case "check", (target,):
                    yield Checked(deed.actor, target, state.role(target))
                case "compare", (one, other):
                    same_team = state.role(one).side is state.role(other).side
                    yield Compared(deed.actor, one, other, same_team)
