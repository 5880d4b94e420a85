"""What a player can do. Moves are stored, so their tags and field names must never change."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from igroteka.engine.game import Seat
from igroteka.engine.mafia.roles import Ability, Role


class Tagged(Struct, frozen=True, omit_defaults=True, tag_field="t"):
    """How moves and events are stored."""


# The discussion


class Nominate(Tagged, frozen=True, tag="nominate"):
    target: Seat


class Ready(Tagged, frozen=True, tag="ready"):
    pass


# Lines: talk that computer players can follow. Any of it may be a lie.


class Ground(StrEnum):
    """Why a computer player accuses someone or vouches for them."""

    VOTES = "votes"  # for either: how they have voted
    SHIELDING = "shielding"  # they stood up for a criminal
    LYING = "lying"  # their claim or their report is false
    EXPOSED = "exposed"  # a check or an arrest points at them
    SILENCE = "silence"  # they keep too quiet
    CLAIM = "claim"  # their claim rings true
    CLEARED = "cleared"  # a check speaks for them


class Claim(Tagged, frozen=True, tag="claim"):
    role: Role


class Accuse(Tagged, frozen=True, tag="accuse"):
    target: Seat
    ground: Ground | None = None


class Vouch(Tagged, frozen=True, tag="vouch"):
    target: Seat
    ground: Ground | None = None


class Defend(Tagged, frozen=True, tag="defend"):
    """A candidate protests their innocence."""


class Report(Tagged, frozen=True, tag="report"):
    """What a check found, from someone who claims to be the officer."""

    target: Seat
    criminal: bool


class ReportPair(Tagged, frozen=True, tag="pair"):
    """What a comparison found, from someone who claims to be Flash. The lower seat comes first."""

    target: Seat
    other: Seat
    same_team: bool


# The vote and its confirmation


class Vote(Tagged, frozen=True, tag="vote"):
    """To expel this candidate."""

    target: Seat


class Spare(Tagged, frozen=True, tag="spare"):
    """To let the only candidate stay."""


class Abstain(Tagged, frozen=True, tag="abstain"):
    pass


class Done(Tagged, frozen=True, tag="done"):
    """The end of one's last words."""


# The night


class Pick(Tagged, frozen=True, tag="pick"):
    """A den member's choice of whom to expel; none to skip."""

    target: Seat | None = None


class Act(Tagged, frozen=True, tag="act"):
    ability: Ability
    target: Seat
    other: Seat | None = None
    """The higher of the two seats that Flash compares."""

    @property
    def targets(self) -> tuple[Seat, ...]:
        return (self.target,) if self.other is None else (self.target, self.other)


class Sleep(Tagged, frozen=True, tag="sleep"):
    """Use no ability tonight, whether or not one has any."""


Line: TypeAlias = Claim | Accuse | Vouch | Defend | Report | ReportPair
Ballot: TypeAlias = Vote | Spare | Abstain
Choice: TypeAlias = Act | Sleep
Move: TypeAlias = Nominate | Ready | Line | Ballot | Done | Pick | Choice
