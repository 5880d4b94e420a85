"""The players' moves. They are stored, so their tags and field names must never change."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from engine.game import Seat
from engine.mafia.roles import Role


class Tagged(Struct, frozen=True, omit_defaults=True, cache_hash=True, tag_field="t"):
    """The base of moves and events. Each is stored with its tag in the field "t"."""


# The discussion


class Nominate(Tagged, frozen=True, tag="nominate"):
    target: Seat


class Ready(Tagged, frozen=True, tag="ready"):
    pass


# Lines: statements that computer players can understand. Any of them may be a lie.


class Ground(StrEnum):
    """A public fact that a computer player gives as its reason to accuse or defend someone.

    Below, "they" are the player whom the line is about, and X is the player in its `cited` field.
    """

    # Reasons to accuse
    ARRESTED = "arrested"
    LYING = "lying"  # they withdrew their claim, or another player turned out to have the role
    MISREPORTED = "misreported"  # they reported a check of X that turned out to be wrong
    SLANDER = "slander"  # they say that a check found the speaker a criminal
    RIVAL = "rival"  # they claim the same role as X
    EXPOSED = "exposed"  # X says that a check found them a criminal
    SEEN = "seen"  # the speaker, who claims a watcher's role, saw them visit X, who was expelled
    DETAINED = "detained"  # the speaker, who claims a blocker's role, held them on a quiet night
    SHIELDING = "shielding"  # they defended X, a criminal, and the speaker did not
    DODGED = "dodged"  # they voted another way when the speaker voted against X, a criminal
    DEFIANT = "defiant"  # they attacked X after X's undisputed claim, and the speaker did not
    VOTES = "votes"  # they voted against X, a town player, and the speaker did not
    PUSHED = "pushed"  # they nominated X, a town player, and the speaker did not
    MOTIVE = "motive"  # X attacked them yesterday, and was expelled in the night
    GRUDGE = "grudge"  # they attacked the speaker today, and did so first
    HASTE = "haste"  # they were the first to nominate today; found only in old records
    SILENCE = "silence"  # a computer player that has neither spoken nor nominated for two days
    ADVOCATE = "advocate"  # they vouched today for X, whom the speaker has attacked
    ECHO = "echo"  # they joined another's attack on X today, and the speaker did not
    SCATTER = "scatter"  # they have attacked several players today, and the speaker has not
    # Reasons to defend
    CLEARED = "cleared"  # X says that a check found them honest
    CLAIM = "claim"  # nobody disputes the role they claim
    HUNTER = "hunter"  # they voted against X, a criminal
    HOUNDED = "hounded"  # X, a criminal of the den, attacked them
    UNPROVEN = "unproven"  # there have been checks or arrests, and none is against them


class Topic(StrEnum):
    """What a person's `Ask` is about, when it is not a plain request for an opinion."""

    WHY = "why"  # the computer's reason for what it has said about a player
    CHARGE = "charge"  # its answer to something that sounds like an accusation, but makes none
    VOTE = "vote"  # how it voted yesterday
    NIGHT = "night"  # what it did or found in the night
    ROLE = "role"
    TRUST = "trust"  # whom it trusts
    OTHERS = "others"  # whom else it suspects
    QUIET = "quiet"  # "say something", to which it names a suspect
    STUCK = "stuck"  # "I have no idea", to which it names a suspect
    REQUEST = "request"  # "heal me", "vote with me": it promises nothing
    ACCOUNT = "account"  # the person tells of their own night or vote, with no verdict
    MUSING = "musing"  # any other remark on the game
    GREETING = "greeting"
    FAREWELL = "farewell"
    APOLOGY = "apology"
    ANECDOTE = "anecdote"  # "tell a joke"
    MOOD = "mood"  # "how are you?", "tell me about yourself"
    NOTED = "noted"  # "ok", "I see"
    WAIT = "wait"  # "one moment"
    COMPLAINT = "complaint"
    CHEER = "cheer"
    OFF_TOPIC = "off_topic"
    THANKS = "thanks"
    PRAISE = "praise"
    JOKE = "joke"
    INSULT = "insult"
    MACHINE = "machine"  # "are you a bot?"
    CONFESSION = "confession"  # "I am mafia", which it treats as a joke


SMALL_TALK = frozenset(
    {Topic.GREETING, Topic.THANKS, Topic.PRAISE, Topic.JOKE, Topic.INSULT, Topic.MACHINE}
    | {Topic.CONFESSION, Topic.FAREWELL, Topic.APOLOGY, Topic.ANECDOTE, Topic.MOOD, Topic.NOTED}
    | {Topic.WAIT, Topic.COMPLAINT, Topic.CHEER, Topic.OFF_TOPIC}
)


class Spoken(Tagged, frozen=True, kw_only=True):
    """The base of all lines. Its fields guide replies, wording and the daily limit on talk."""

    typed: bool = False
    """True if a person typed it, so that they expect the reply as a message in the chat."""
    answers: int | None = None
    """For a computer's reply, the index in the day's lines of the line that it answers."""
    cited: Seat | None = None
    """The player that a computer's ground refers to, or whom it chose in a vote or by night."""
    to: Seat | None = None
    """The computer player that a person addressed. It answers first."""
    continues: bool = False
    """True for the second and later lines of one typed message, which count as one with it."""


class Claim(Spoken, frozen=True, tag="claim"):
    role: Role


class Accuse(Spoken, frozen=True, tag="accuse"):
    target: Seat
    ground: Ground | None = None


class Vouch(Spoken, frozen=True, tag="vouch"):
    target: Seat
    ground: Ground | None = None


class Defend(Spoken, frozen=True, tag="defend"):
    """The speaker says that they are innocent."""

    ground: Ground | None = None


class Report(Spoken, frozen=True, tag="report"):
    """The result of a check, reported by someone who claims to be the officer."""

    target: Seat
    criminal: bool


class ReportPair(Spoken, frozen=True, tag="pair"):
    """The result of a comparison, reported by someone who claims to be Flash.

    `target` is the lower of the two seats.
    """

    target: Seat
    other: Seat
    same_team: bool


class Ask(Spoken, frozen=True, tag="ask"):
    """A question: "Whom do you suspect?" or, if `about` is set, "What do you think of them?" """

    target: Seat | None = None
    """The player who is asked, or None for the whole table."""
    about: Seat | None = None
    topic: Topic | None = None


class Remark(Spoken, frozen=True, tag="remark"):
    """A computer's reply that neither accuses nor defends anyone."""


class Retract(Spoken, frozen=True, tag="retract"):
    """A person takes back the lines that match these fields.

    With no field set, it takes back their latest unretracted line of today.
    """

    role: Role | None = None
    """Takes back their claim to this role, and the findings reported under that claim."""
    about: Seat | None = None
    """Takes back what they have said about this player."""
    hostile: bool | None = None
    """Narrows `about`: True for only the lines against the player, False for those in favour."""


# The vote and its confirmation


class Vote(Tagged, frozen=True, tag="vote"):
    """A vote to expel this candidate."""

    target: Seat


class Spare(Tagged, frozen=True, tag="spare"):
    """A vote to let the only candidate stay."""


class Abstain(Tagged, frozen=True, tag="abstain"):
    pass


class Done(Tagged, frozen=True, tag="done"):
    """Ends the player's last words."""


class TakeAlong(Tagged, frozen=True, tag="take"):
    """The player who was voted out names who leaves with them, or None for nobody."""

    target: Seat | None = None


# The night


class Pick(Tagged, frozen=True, tag="pick"):
    """A den member's choice of whom to expel, or None for nobody."""

    target: Seat | None = None


class Wish(Tagged, frozen=True, tag="wish"):
    """A person asks the den's computers to pick a player. Unlike a pick, it never ends a night."""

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
Move: TypeAlias = Nominate | Ready | Line | Ballot | TakeAlong | Done | Pick | Wish | Choice
