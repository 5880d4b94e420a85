"""A tagged line, and which players its names and pronouns refer to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.hearing.grammar import Grammar
from bot.hearing.topics import Cues
from bot.hearing.vocabulary import Word

FAVOURABLE = {"GOOD", "TOWN", "TRUST", "SPARE"}
BREAKS = {"STOP", "QUERY", "COMMA", "BUT"}


class Reply(NamedTuple):
    to: int
    quoted: Sequence[Word]
    """The words of the line replied to. "He" may be someone who is named there."""
    presumed: bool
    """It was not sent as a reply, and only follows that player's line."""
    cues: Cues
    """Those of the reply itself."""


@dataclass(frozen=True)
class Line:
    """A "place" is the index of one of its words."""

    grammar: Grammar
    words: Sequence[Word]
    speaker: int
    reply: Reply | None

    @property
    def reply_to(self) -> int | None:
        return self.reply.to if self.reply else None

    @cached_property
    def called(self) -> list[int]:
        """The places of the names that address someone."""
        return sorted(self.grammar.places("called", self.words))

    @cached_property
    def withdrawn(self) -> set[int]:
        return self.grammar.places("withdrawn", self.words)

    @cached_property
    def joked(self) -> set[int]:
        return self.grammar.places("joked", self.words) - self.withdrawn

    @cached_property
    def unsaid(self) -> set[int]:
        """The places of the words that the speaker does not assert."""
        return self.grammar.places("unsaid", self.words) | self.withdrawn | self.joked

    def described(self, place: int) -> int | None:
        """Returns whom the word here most likely describes, if anyone.

        It prefers a person in the same clause, and one before the word to one after it.
        """
        breaks = [each for each, word in enumerate(self.words) if word.part in BREAKS]
        start = max((each for each in breaks if each < place), default=0)
        end = min((each for each in breaks if each > place), default=len(self.words))
        for each in (*range(place, start - 1, -1), *range(place, end), *range(start, -1, -1)):
            if self.words[each].part == "ME":
                return self.speaker
            if (seat := self.meant(each)) is not None:
                return seat
        later = (word.seat for word in self.words[end:] if word.seat is not None)
        return next(later, self.reply_to)

    def addressee(self, place: int) -> int | None:
        """Returns who "you" is here: the nearest one addressed by name, or the one replied to."""
        nearest = [each for each in self.called if each < place][-1:] or self.called[:1]
        return self.words[nearest[0]].seat if nearest else self.reply_to

    def meant(self, place: int) -> int | None:
        """Returns the seat that the name or pronoun here refers to, or None if it is unclear."""
        word = self.words[place]
        if word.part == "YOU":
            return self.addressee(place)
        if word.part != "THEY":
            return word.seat
        named = _named(self.words[:place])
        # "He" can be the player replied to only in a real reply, which others read too.
        if (reply := self.reply) and not (reply.presumed or reply.cues.of_others):
            named |= {reply.to, *_named(reply.quoted)}
        return named.pop() if len(named) == 1 else None

    def implied(self, statement: Sequence[Word]) -> int | None:
        """Returns the player replied to, if a statement with no subject can mean nobody else."""
        if not (reply := self.reply):
            return None
        if reply.cues.to_one:
            return reply.to
        # After "Тигр темнит", a bare "мафия" may well agree about Тигр.
        third = reply.presumed and _named(reply.quoted) - {self.speaker}
        believes = Word("TRUST") in statement
        return None if reply.cues.of_others or (third and not believes) else reply.to


def _named(words: Sequence[Word]) -> set[int | None]:
    return {word.seat for word in words if word.part == "NAME"}
