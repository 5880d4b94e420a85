"""What a line means: the network's scores, and the two readings that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple, Self, TypeAlias

from bot.hearing.intents import Intent


class Pronoun(StrEnum):
    """A player who is meant but not named."""

    YOU = auto()
    THEY = auto()
    """A "he" or "she"."""
    ME = auto()


class Mark(StrEnum):
    """What a line does with a player or a role. The values are the signs in labelled lines."""

    ACCUSE = "-"
    VOUCH = "+"
    CHECKED = "!"
    VOTE = ">"
    CALLED = "@"
    ABOUT = "?"
    CLAIM = "="
    NAMED = "*"
    """The word is really the player's name. Labelled lines leave this out."""


Who: TypeAlias = int | Pronoun
Target: TypeAlias = int | str
"""A seat, a `Pronoun` or a role's id."""


class Scores(NamedTuple):
    """The probability of each intent, and of each mark on each target. A missing one is 0."""

    intents: Mapping[Intent, float]
    marks: Mapping[tuple[Mark, Target], float]


class Thresholds(NamedTuple):
    """The least probabilities that count."""

    intent: float
    accusation: float
    """For one that names its player."""
    statement: float
    """For any other statement, such as a good word, a claim, an undo, or accusing "you"."""


SURE = Thresholds(intent=0.5, accusation=0.6, statement=0.8)
LIKELY = Thresholds(intent=0.25, accusation=0.3, statement=0.35)
_EVEN_ODDS = 0.5
_WORTH_OFFERING = 0.1
_COMMENTS = (
    *(Intent.REMARK, Intent.ACCOUNT, Intent.OFFTOPIC, Intent.OK, Intent.STUCK),
    *(Intent.LAUGH, Intent.COMPLAIN, Intent.CHEER, Intent.PRAISE, Intent.INSULT),
)
_INTENTS_THAT_STATE = {
    Intent.SAME,
    Intent.APART,
    *(each for each in Intent if each.startswith("undo")),
}


@dataclass(frozen=True, slots=True)
class Meaning:
    """One reading of a line. Players are in the order that they are named, pronouns last."""

    intent: Intent | None = None
    """None if it is unclear."""
    accuse: tuple[Who, ...] = ()
    vouch: tuple[Who, ...] = ()
    checked: tuple[Who, ...] = ()
    """Those of the above whom the writer says that they have checked."""
    vote: tuple[Who, ...] = ()
    """Those of the accused whom the writer votes for or nominates."""
    denial: bool = False
    claim: str | None = None
    """Any role's id, or `OFFICER`. To claim an enemy's role is to confess."""
    called: int | None = None
    """Who is spoken to by name."""
    about: tuple[Who, ...] = ()
    """The players whom the intent concerns."""
    about_role: str | None = None

    def resolved(self, me: int, you: int | None = None, they: int | None = None) -> Self:
        """Returns it with seats in place of pronouns, and without those that have no seat."""
        you = you if self.called is None else self.called
        seats: dict[Who, int | None] = {Pronoun.YOU: you, Pronoun.THEY: they, Pronoun.ME: me}

        def each(people: tuple[Who, ...], *but: Who) -> tuple[Who, ...]:
            found = dict.fromkeys(seats.get(who, who) for who in people)
            return tuple(seat for seat in found if seat is not None and seat not in but)

        return replace(
            self,
            accuse=each(self.accuse, me, *each(self.vouch)),
            vouch=each(self.vouch, me, *each(self.accuse)),
            checked=each(self.checked, me),
            vote=each(self.vote, me),
            about=each(self.about),
        )


@dataclass(frozen=True, slots=True)
class Heard:
    sure: Meaning = Meaning()
    """What may be acted on."""
    likely: Meaning = Meaning()
    """That, and what is only likely. The bot must ask before it acts on the difference."""
    named: tuple[int, ...] = ()
    """Everyone whom the line names, whatever it says of them."""
    guesses: tuple[Intent, ...] = ()
    """The intents that are worth offering as a choice, the likeliest first."""


def decide(scores: Scores) -> Heard:
    named = (
        who for (mark, who), p in scores.marks.items() if mark is Mark.NAMED and p >= _EVEN_ODDS
    )
    seats = tuple(who for who in named if isinstance(who, int))
    ranked = sorted(scores.intents, key=scores.intents.__getitem__, reverse=True)
    guesses = tuple(intent for intent in ranked if scores.intents[intent] >= _WORTH_OFFERING)
    return Heard(_meaning(scores, SURE), _meaning(scores, LIKELY), seats, guesses)


def _intent(intents: Mapping[Intent, float], least: Thresholds) -> Intent | None:
    """A line that is surely a comment, though of no one kind, is a remark."""
    best = max(intents, key=intents.__getitem__)
    if intents[best] >= (least.statement if best in _INTENTS_THAT_STATE else least.intent):
        return best
    return Intent.REMARK if sum(intents.get(each, 0) for each in _COMMENTS) >= SURE.intent else None


def _meaning(scores: Scores, least: Thresholds) -> Meaning:
    def marked(mark: Mark, threshold: float) -> dict[Target, float]:
        return {who: p for (m, who), p in scores.marks.items() if m is mark and p >= threshold}

    def people(mark: Mark, threshold: float) -> list[Who]:
        return [who for who in marked(mark, threshold) if isinstance(who, int | Pronoun)]

    def role(mark: Mark, threshold: float) -> str | None:
        found = marked(mark, threshold)
        roles = (each for each in found if isinstance(each, str) and not isinstance(each, Pronoun))
        return max(roles, key=found.__getitem__, default=None)

    def claim() -> str | None:
        """A line that may claim either of two roles claims neither for sure."""
        is_split = least is SURE and len(marked(Mark.CLAIM, LIKELY.statement)) > 1
        return None if is_split else role(Mark.CLAIM, least.statement)

    def opinions(mark: Mark, opposite: Mark) -> list[Who]:
        found: list[Who] = []
        for who in people(mark, least.accusation):
            score, other = scores.marks[mark, who], scores.marks.get((opposite, who), 0)
            by_name = mark is Mark.ACCUSE and isinstance(who, int)
            enough = score >= (least.accusation if by_name else least.statement)
            if enough and other < (LIKELY.statement if least is SURE else score):
                found.append(who)
        return found

    accuse, vouch = opinions(Mark.ACCUSE, Mark.VOUCH), opinions(Mark.VOUCH, Mark.ACCUSE)
    called = (who for who in people(Mark.CALLED, _EVEN_ODDS) if isinstance(who, int))
    return Meaning(
        _intent(scores.intents, least),
        accuse=tuple(who for who in accuse if who is not Pronoun.ME),
        vouch=tuple(who for who in vouch if who is not Pronoun.ME),
        checked=tuple(w for w in people(Mark.CHECKED, least.statement) if w in accuse + vouch),
        vote=tuple(who for who in people(Mark.VOTE, _EVEN_ODDS) if who in accuse),
        denial=Pronoun.ME in vouch,
        claim=claim(),
        called=next(called, None),
        about=tuple(people(Mark.ABOUT, least.intent)),
        about_role=role(Mark.ABOUT, least.intent),
    )
