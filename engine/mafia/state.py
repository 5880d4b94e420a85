"""Everything about a game in progress, secrets included."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Seat
from engine.mafia.card import Ability, Effect
from engine.mafia.events import Deed, Ending, Exit, Picked, Said
from engine.mafia.moves import Ballot, Choice
from engine.mafia.options import HouseRules
from engine.mafia.refusals import Reason
from engine.mafia.roles import DEN, Role


class Stage(StrEnum):
    MORNING_WORDS = "morning_words"  # the last words of those expelled at night
    DISCUSSION = "discussion"
    VOTE = "vote"
    RUNOFF = "runoff"  # a second vote, after a tie
    CONFIRMATION = "confirmation"
    EVENING_WORDS = "evening_words"  # the last words of the one voted out
    NIGHT = "night"
    SECOND_PICK = "second_pick"
    OVER = "over"


CHOOSING = (Stage.VOTE, Stage.RUNOFF)
VOTING = (*CHOOSING, Stage.CONFIRMATION)
LAST_WORDS = (Stage.MORNING_WORDS, Stage.EVENING_WORDS)
DARK = (Stage.NIGHT, Stage.SECOND_PICK)


class Feat(StrEnum):
    BLOODHOUND = "bloodhound"  # a town player helped vote out two criminals
    HOT_TRAIL = "hot_trail"  # the officer hit on a criminal on the first night
    GUARDIAN = "guardian"  # a protector stopped an expulsion
    TIPPED_SCALES = "tipped_scales"  # Judy's weight or Bellwether's lead changed a verdict
    SLY_FOX = "sly_fox"  # Nick lasted until the town won
    FOX_HUNT = "fox_hunt"  # a criminal helped unmask Nick
    LAST_BANDIT = "last_bandit"  # the last of a gang won alone


class Player(Struct, frozen=True, omit_defaults=True):
    role: Role
    computer: bool = False
    out: Exit | None = None
    arrested: bool = False
    claim: Role | None = None
    former_claims: tuple[Role, ...] = ()
    """To go back to, if the claim is retracted."""
    warned: bool = False
    """They did nothing on their last day."""
    catches: int = 0
    """Criminals whom their vote helped expel."""
    feats: tuple[Feat, ...] = ()


class Day(Struct, frozen=True, omit_defaults=True):
    barred: Seat | None = None
    led: Seat | None = None
    """The first release stored these two. `State.marked` finds the same in its deeds."""
    nominations: dict[Seat, Seat] = {}
    ready: tuple[Seat, ...] = ()
    lines: tuple[Said, ...] = ()
    candidates: tuple[Seat, ...] = ()
    """Fixed when the vote opens."""
    ballots: dict[Seat, Ballot] = {}
    speakers: tuple[Seat, ...] = ()
    """Who has yet to finish their last words."""
    active: tuple[Seat, ...] = ()
    excused: tuple[Seat, ...] = ()


class Night(Struct, frozen=True, omit_defaults=True):
    choices: dict[Seat, Choice] = {}
    picks: tuple[Picked, ...] = ()
    """In the order made."""
    unmasked: Seat | None = None
    """Nick, once the den has expelled him. He is in the game until the morning."""
    second_picks: tuple[Picked, ...] = ()


class Tally(Struct, frozen=True, omit_defaults=True):
    """What the table is told of a count, which is enough to see why the verdict came out so.

    It is part of the state, because an earlier edition's `Counted` event may not change.
    """

    heads: tuple[tuple[Ballot, int], ...] = ()
    """One head a vote, the most frequent first, with the led votes that were announced."""
    doubled: bool = False
    """The heads alone give another verdict, because a vote counted twice."""
    led_in_secret: bool = False
    """The same, because of a led vote that this edition does not announce."""


class State(Struct, frozen=True, omit_defaults=True, dict=True):
    players: tuple[Player, ...]
    house: HouseRules
    stage: Stage
    day: int
    """Also the number of the night that follows it; the two make a round."""
    today: Day
    tonight: Night
    last_tap: int = 0
    """The last round in which a human did anything."""
    last_out: int = 0
    """The last round in which anyone went out."""
    deeds: tuple[Deed, ...] = ()
    ending: Ending | None = None
    edition: int = 1
    swayed: tuple[tuple[int, Seat], ...] = ()
    """Each day and voter whose ballot a leader did replace."""
    played_out: bool = False
    """The computer players went on after the last person was out."""
    tally: Tally = Tally()
    """Of the last count."""

    @cached_property
    def in_game(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if not player.out])

    @cached_property
    def humans(self) -> tuple[Seat, ...]:
        """Those still in the game."""
        return tuple([seat for seat in self.in_game if not self.players[seat].computer])

    @property
    def den(self) -> tuple[Seat, ...]:
        """As it was dealt."""
        return tuple([seat for seat, player in enumerate(self.players) if player.role in DEN])

    def role(self, seat: Seat) -> Role:
        return self.players[seat].role

    def shown(self, seat: Seat) -> Role | None:
        """The role, if the whole table may know it."""
        player = self.players[seat]
        known = self.ending or (player.out and not self.house.hidden_roles)
        return player.role if known else None

    def holders(self, *roles: Role) -> list[Seat]:
        """The players still in the game who have one of these roles."""
        return [seat for seat in self.in_game if self.players[seat].role in roles]

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.in_game if other != seat]

    def marked(self, ability: Ability) -> dict[Seat, list[Seat]]:
        """Last night's marks, which last until nightfall."""
        if not self.deeds or self.stage in (*DARK, Stage.OVER):
            return {}
        return marks([deed for deed in self.deeds if deed.night == self.day - 1], ability)

    def bad_aim(self, seat: Seat | None, *targets: Seat) -> Reason | None:
        for target in targets:
            if not 0 <= target < len(self.players) or self.players[target].out:
                return Reason.TARGET_GONE
        return Reason.YOURSELF if seat in targets else None

    def with_player(self, seat: Seat, **changes: Any) -> Self:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def with_today(self, **changes: Any) -> Self:
        return replace(self, today=replace(self.today, **changes))

    def with_tonight(self, **changes: Any) -> Self:
        return replace(self, tonight=replace(self.tonight, **changes))

    def with_feat(self, feat: Feat, *seats: Seat) -> Self:
        for seat in seats:
            if feat not in (feats := self.players[seat].feats):
                self = self.with_player(seat, feats=(*feats, feat))
        return self


def marks(deeds: Iterable[Deed], ability: Ability) -> dict[Seat, list[Seat]]:
    """Those on whom an ability took effect, each with the players who used it. Effects stack."""
    sources: dict[Seat, list[Seat]] = {}
    for deed in deeds:
        if deed.ability is ability and deed.effect is Effect.DONE:
            for target in deed.targets:
                sources.setdefault(target, []).extend(() if deed.actor is None else (deed.actor,))
    return sources
