"""What a player can do. Moves are stored, so their tags and field names must never change."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from engine.game import Seat
from engine.mafia.roles import Role


class Tagged(Struct, frozen=True, omit_defaults=True, tag_field="t"):
    """How moves and events are stored."""


# The discussion


class Nominate(Tagged, frozen=True, tag="nominate"):
    target: Seat


class Ready(Tagged, frozen=True, tag="ready"):
    pass


# Lines: talk that computer players can follow. Any of it may be a lie.


class Ground(StrEnum):
    """Why a computer player accuses or stands up for someone: a fact that the whole table saw.

    "They" are the subject of the line, and X is the player whom it cites.
    """

    # Against them
    ARRESTED = "arrested"
    LYING = "lying"  # they took back the role they claimed, or it was shown on someone else
    MISREPORTED = "misreported"  # X was shown to be other than their check said
    SLANDER = "slander"  # they say that a check found the speaker a criminal
    RIVAL = "rival"  # they claim the same role as X
    EXPOSED = "exposed"  # X says that a check found them a criminal
    SHIELDING = "shielding"  # they stood up for X, a criminal, and the speaker did not
    DODGED = "dodged"  # they voted another way when the speaker voted against X, a criminal
    DEFIANT = "defiant"  # they went for X, whose role nobody disputes, and the speaker did not
    VOTES = "votes"  # they voted against X, of the town, and the speaker did not
    PUSHED = "pushed"  # they nominated X, of the town, and the speaker did not
    MOTIVE = "motive"  # X went for them yesterday, and was expelled in the night
    GRUDGE = "grudge"  # they went for the speaker today
    HASTE = "haste"  # they were the first to nominate today
    SILENCE = "silence"  # a computer player that has not said a line in this game
    # For them
    CLEARED = "cleared"  # X says that a check found them honest
    CLAIM = "claim"  # nobody disputes the role they claim
    HUNTER = "hunter"  # they voted against X, a criminal
    HOUNDED = "hounded"  # X, a criminal, went for them
    UNPROVEN = "unproven"  # no check, arrest or claim is against them


class Topic(StrEnum):
    """What a person wants of a computer player, if not simply its opinion."""

    WHY = "why"  # its reason for what it has said of the player in question
    CHARGE = "charge"  # its answer to what sounds like an accusation, and is not taken for one
    VOTE = "vote"  # how it voted yesterday
    NIGHT = "night"  # what it did or found in the night
    ROLE = "role"
    TRUST = "trust"  # whom it trusts
    OTHERS = "others"  # whom else it suspects
    GREETING = "greeting"
    THANKS = "thanks"
    PRAISE = "praise"
    JOKE = "joke"
    INSULT = "insult"
    MACHINE = "machine"  # "are you a bot?"
    CONFESSION = "confession"  # "I am mafia", which it takes for a joke


SMALL_TALK = frozenset(
    {Topic.GREETING, Topic.THANKS, Topic.PRAISE, Topic.JOKE, Topic.INSULT, Topic.MACHINE}
    | {Topic.CONFESSION}
)


class Spoken(Tagged, frozen=True, kw_only=True):
    """What any line may carry. None of it matters to the rules."""

    typed: bool = False
    """A person wrote it in the chat, and that is where they will look for an answer."""
    answers: int | None = None
    """A computer's line is a reply to this one of the day's lines, counted from 0."""
    cited: Seat | None = None
    """The player that a computer's ground refers to, or against whom it says that it voted."""
    to: Seat | None = None
    """The computer player that a person said it to, and that answers first."""


class Claim(Spoken, frozen=True, tag="claim"):
    role: Role


class Accuse(Spoken, frozen=True, tag="accuse"):
    target: Seat
    ground: Ground | None = None


class Vouch(Spoken, frozen=True, tag="vouch"):
    target: Seat
    ground: Ground | None = None


class Defend(Spoken, frozen=True, tag="defend"):
    """To protest one's innocence."""

    ground: Ground | None = None


class Report(Spoken, frozen=True, tag="report"):
    """What a check found, from someone who claims to be the officer."""

    target: Seat
    criminal: bool


class ReportPair(Spoken, frozen=True, tag="pair"):
    """What a comparison found, from someone who claims to be Flash. The lower seat comes first."""

    target: Seat
    other: Seat
    same_team: bool


class Ask(Spoken, frozen=True, tag="ask"):
    """Whom do you suspect? Or, what do you think about this player?"""

    target: Seat | None = None
    """Who is asked; none for the whole table."""
    about: Seat | None = None
    topic: Topic | None = None


class Remark(Spoken, frozen=True, tag="remark"):
    """A computer's reply that takes no side."""


class Retract(Spoken, frozen=True, tag="retract"):
    """A person takes back what this names, or else their latest line that still stands today."""

    role: Role | None = None
    """Their claim to this role, with the findings that rest on it."""
    about: Seat | None = None
    """What they have said of this player."""
    hostile: bool | None = None
    """Of that, only what is against the player, or only what is for them."""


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


class Wish(Tagged, frozen=True, tag="wish"):
    """Whom a person asks the den's computers to pick. Unlike a pick, it cannot end the night."""

    target: Seat


class Act(Tagged, frozen=True, tag="act"):
    """The use of an ability."""

    ability: str
    """Its `Ability.name`."""
    target: Seat
    other: Seat | None = None
    """For an ability with two targets, the higher of their seats."""

    @property
    def targets(self) -> tuple[Seat, ...]:
        return (self.target,) if self.other is None else (self.target, self.other)


class Sleep(Tagged, frozen=True, tag="sleep"):
    """Use no ability tonight, whether or not one has any."""


Line: TypeAlias = Claim | Accuse | Vouch | Defend | Report | ReportPair | Ask | Remark | Retract
Ballot: TypeAlias = Vote | Spare | Abstain
Choice: TypeAlias = Act | Sleep
Move: TypeAlias = Nominate | Ready | Line | Ballot | Done | Pick | Wish | Choice
