"""An ability: something that a role may choose to do at night."""

from collections.abc import Mapping
from enum import Enum, IntEnum, auto
from typing import NamedTuple, TypeAlias

from engine.game import Seat
from engine.mafia.role_parts.beliefs import Beliefs, Recollection
from engine.mafia.role_parts.night import Effect, Night

Targets: TypeAlias = tuple[Seat, ...]


class Turn(IntEnum):
    """The order of the night. Players who share a turn act in seat order.

    Any integer is a turn, so `Turn.PROTECTION - 1` comes just before Yax.
    """

    PROTECTION = 100
    DEN = 200
    POLICE = 300
    COMPARISON = 400
    BAR = 500
    LEAD = 600


class Mark(Enum):
    """What a successful ability does to its target during the next day."""

    BARRED = auto()  # they have no vote
    LED = auto()  # their vote becomes the same as the actor's


class Finds(Enum):
    """What an ability tells its user. A player who claims the role may report the first two."""

    ROLE = auto()  # through `Night.show_role`
    SAME_SIDE = auto()  # through `Night.show_same_side`
    OTHER = auto()  # through `Night.tell`


class Chooser(NamedTuple):
    """The player who is choosing. It holds only what they know, so their buttons leak nothing."""

    seat: Seat
    den: tuple[Seat, ...]
    """Empty for a player outside the den."""
    last_targets: Targets
    """Whom they chose last night."""
    succeeds: bool
    """True if the player whom they know through `Card.knows` was out before this night began."""


class Ability:
    """Subclass this, set `name` and `turn`, and override what differs from the defaults."""

    name: str
    """Up to 20 of `a-z_`. It is stored, and used in buttons and text keys, so it never changes.

    Abilities with one name share their texts, and must have the same `mark` and `on_self`.
    """
    turn: int
    targets = 1
    """How many players it is aimed at: 1 or 2."""
    on_self = False
    """It applies to its user, who gets one button for it in place of the players' names."""
    uses: int | None = None
    """How many nights in a game it may be chosen, if that is limited. A failed use counts too."""
    mark: Mark | None = None
    finds: Finds | None = None
    """If set, the mayor's phone stops after this turn to give the answer."""
    expels = False
    """Computer players try this ability before the role's others."""
    guards = False
    """While it is in the game, computers in the den expect a known officer to be guarded."""
    disguises = False
    """While it is in the game, computer players doubt a check that shows a citizen."""
    testimony: str | None = None
    """If it has `infer`: the `Ground` with which a computer player tells the table its evidence."""

    def is_usable(self, chooser: Chooser) -> bool:
        """Whether it may be chosen tonight."""
        return True

    def may_target(self, chooser: Chooser, seat: Seat) -> bool:
        """Whether it may be aimed at this player, who is still in the game."""
        return (seat == chooser.seat) == self.on_self

    def resolve(self, night: Night, actor: Seat, targets: Targets) -> str:
        """Applies the ability in its turn, and returns the result for the recap.

        It is not called if the actor has been expelled, arrested or cancelled earlier tonight.
        """
        return Effect.MOOT if any(map(night.is_gone, targets)) else Effect.DONE

    def worth(self, beliefs: Beliefs, targets: Targets) -> float | None:
        """Scores a choice for a computer player, which takes the best. None rules it out.

        Up to 0.3 is added at random, so scores should spread over about 1. By default the ability
        is taken to harm its targets, and is aimed at the player's likeliest enemies. An ability
        that is `on_self` is used at once.
        """
        if self.on_self:
            return 1.0
        if not beliefs.side.hostile:
            return sum([beliefs.suspicion[seat] for seat in targets])
        spared = any(seat in beliefs.den for seat in targets)
        return None if spared else sum(map(beliefs.threat, targets))

    def infer(self, night: Recollection) -> Mapping[Seat, float]:
        """Returns, by seat, how many times likelier the night was if that player is hostile.

        It is used only if the ability has a `testimony`.
        """
        return {}
