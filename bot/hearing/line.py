"""A line that has been read, and whom its words refer to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.hearing.grammar import Grammar
from bot.hearing.topics import Drift
from bot.hearing.vocabulary import Word

KIND = {"GOOD", "TOWN", "TRUST", "SPARE"}
BREAKS = {"STOP", "QUERY", "COMMA", "BUT"}


class Reply(NamedTuple):
    to: int
    quoted: Sequence[Word]
    """Of the line replied to. "He" may be someone who is named there."""
    presumed: bool
    """It was not sent as a reply, and only follows that player's line."""
    drift: Drift
    """Of the reply itself."""


@dataclass(frozen=True)
class Line:
    grammar: Grammar
    words: Sequence[Word]
    speaker: int
    reply: Reply | None

    @property
    def reply_to(self) -> int | None:
        return self.reply.to if self.reply else None

    @cached_property
    def called(self) -> list[int]:
        return sorted(self.grammar.places("called", self.words))

    @cached_property
    def withdrawn(self) -> set[int]:
        return self.grammar.places("withdrawn", self.words)

    @cached_property
    def joked(self) -> set[int]:
        return self.grammar.places("joked", self.words) - self.withdrawn

    def addressee(self, place: int) -> int | None:
        """Who "you" is at this place: the nearest who is called by name, or else replied to."""
        nearest = [each for each in self.called if each < place][-1:] or self.called[:1]
        return self.words[nearest[0]].seat if nearest else self.reply_to

    def meant(self, place: int) -> int | None:
        word = self.words[place]
        if word.part == "YOU":
            return self.addressee(place)
        if word.part != "THEY":
            return word.seat
        named = _named(self.words[:place])
        # Nobody says "he" to the one whom they are talking with, unless others are listening.
        if (reply := self.reply) and not (reply.presumed or reply.drift.of_others):
            named |= {reply.to, *_named(reply.quoted)}
        return named.pop() if len(named) == 1 else None

    def implied(self, statement: Sequence[Word]) -> int | None:
        """Whom a statement with no subject is about: the one replied to, if it can be no other."""
        if not (reply := self.reply):
            return None
        if reply.drift.to_one:
            return reply.to
        # After "Тигр темнит", a bare "мафия" may well agree about Тигр.
        third = reply.presumed and _named(reply.quoted) - {self.speaker}
        believes = Word("TRUST") in statement
        return None if reply.drift.of_others or (third and not believes) else reply.to


def _named(words: Sequence[Word]) -> set[int | None]:
    return {word.seat for word in words if word.part == "NAME"}
