"""Works out what a tagged line means, by matching it against the sentence patterns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from bot.hearing import retraction
from bot.hearing.grammar import Occasion
from bot.hearing.line import BREAKS, FAVOURABLE, Line
from bot.hearing.retraction import Sort, Withdrawn
from bot.hearing.vocabulary import Kind, Word

_REACH_OF_NOT = 4
"""A statement is ignored if an unmatched "not" stands within this many words before it."""


class Question(NamedTuple):
    to: int | None
    """None for the whole table."""
    about: int | None
    """None for "whom do you suspect?"."""
    vague: bool = False
    """Something is asked, but it is not known what."""


class Pair(NamedTuple):
    one: int
    other: int
    same_team: bool


@dataclass(slots=True)
class Heard:
    """What a line says. Players are given by their indexes in the list of names."""

    accuse: list[int] = field(default_factory=list)
    vouch: list[int] = field(default_factory=list)
    checked: list[int] = field(default_factory=list)
    """Those of the above whom the speaker says they have checked."""
    pair: Pair | None = None
    claim: str | None = None
    impossible_claim: str | None = None
    """A guest role that they claim, though it is not in the game or cannot be claimed."""
    neutral: list[int] = field(default_factory=list)
    """Those to whom they give a role that is neither with the town nor against it."""
    denial: bool = False
    question: Question | None = None
    agrees_with: int | None = None
    confession: bool = False
    self_mockery: bool = False
    retraction: bool = False
    """They say that they take something back."""
    withdrawn: list[Withdrawn] = field(default_factory=list)
    """What they take back, deny or call a joke, whether or not they have said it."""
    named: list[int] = field(default_factory=list)
    """Everyone whom the line names, whatever it says of them."""
    guessed: list[int] = field(default_factory=list)
    """Those named only by an abbreviation or a typo, which may really be another word."""
    called: int | None = None
    """Who is spoken to by name."""


def interpret(line: Line, occasion: Occasion) -> Heard:
    named = dict.fromkeys(word.seat for word in line.words if word.seat is not None)
    heard = Heard(question=_question(line), named=list(named))
    sure = {word.seat for word in line.words if not word.guessed}
    heard.guessed = [seat for seat in named if seat not in sure]
    heard.called = line.addressee(0) if line.called else None
    heard.withdrawn = retraction.within(line, line.withdrawn)
    heard.retraction = bool(heard.withdrawn)
    # "Лось, хорошая шутка" has a name in it, but no opinion.
    heard.withdrawn += [w for w in retraction.within(line, line.joked) if w.sort is not Sort.ANY]
    against = one_enemy = False
    honest: list[int] = []
    verdicts: dict[int, set[bool]] = {}
    for means, words, seats in _statements(line):
        parts = [word.part for word in words]
        negated = parts.count("NOT")
        kinds = {word.kind for word in words}
        match means:
            case "claim":
                heard.claim = _role(words)
            case "denial":
                heard.denial = True
            case "agreement":
                heard.agrees_with = next(
                    (word.seat for word in words if word.part == "NAME"), line.reply_to
                )
            case "retraction":
                heard.retraction = True
            case "confession":
                heard.confession = True
            case "self_mockery":
                heard.self_mockery = True
            case "disclaimer":
                heard.withdrawn.append(Withdrawn(Sort.CLAIM, role=_role(words)))
            case "pair" if len(seats) == 2:
                heard.pair = Pair(min(seats), max(seats), ("SAME" in parts) != bool(negated))
            case "town_role" | "check" if Kind.TURNCOAT in kinds:
                pass
            case "town_role":
                honest += seats
            case "contrast" if verdicts and not one_enemy:
                verdicts |= {seat: {not against} for seat in seats}
            case "verdict" | "check" | "counterclaim" if negated < 2:
                favourable = not FAVOURABLE.isdisjoint(parts) or "ROLE" in parts
                against = means == "counterclaim" or favourable == bool(negated)
                one_enemy = Kind.HOSTILE in kinds
                if against or not one_enemy:  # one who is "not the Tiger" may still be a bandit
                    for seat in seats:
                        verdicts.setdefault(seat, set()).add(against)
                    heard.checked += seats if means == "check" else []
                if heard.retraction and negated:  # шучу, Лось не мафия
                    sort = Sort.GOOD_WORD if against else Sort.ACCUSATION
                    heard.withdrawn += [Withdrawn(sort, seat) for seat in seats]
    verdicts = {seat: {False} for seat in honest} | verdicts
    heard.impossible_claim = None if heard.claim else _impossible_claim(line)
    # "He is the Peacock, don't vote for him" is no good word. The den may still want him out.
    heard.neutral = [] if occasion == "den" else _called_neutral(line)
    for seat in (line.speaker, *heard.neutral):
        verdicts.pop(seat, None)
    heard.accuse = [seat for seat, against in verdicts.items() if against == {True}]
    heard.vouch = [seat for seat, against in verdicts.items() if against == {False}]
    heard.checked = [seat for seat in heard.accuse + heard.vouch if seat in heard.checked]
    if heard.retraction and not (heard.withdrawn or verdicts or heard.claim or heard.question):
        # "Шучу, какой из меня комиссар" takes back that claim, and not their latest line.
        rest = set(range(len(line.words))).difference(line.called)
        heard.withdrawn = retraction.within(line, rest)
    return heard


def _role(words: Sequence[Word]) -> str | None:
    """Returns the last role that is named, which is the more exact one in "a town bodyguard"."""
    return [word.role for word in words if word.part in ("ROLE", "TOWN")][-1]


def _impossible_claim(line: Line) -> str | None:
    places = {n for n, word in enumerate(line.words) if word.kind in (Kind.ABSENT, Kind.NEUTRAL)}
    if places:
        places &= line.grammar.places("self_named", line.words) - line.unsaid
    return line.words[min(places)].role if places else None


def _called_neutral(line: Line) -> list[int]:
    seats = (
        line.described(place)
        for place, word in enumerate(line.words)
        if word.kind is Kind.NEUTRAL and Word("NOT") not in line.words[:place][-1:]
    )
    return list(dict.fromkeys(seat for seat in seats if seat is not None))


def _statements(line: Line) -> Iterator[tuple[str, Sequence[Word], list[int]]]:
    """Yields each matched statement's meaning, its words, and the seats that it is about."""
    rules, unsaid = line.grammar, line.unsaid
    said = [
        Word("UNSAID") if place in unsaid and word.part not in BREAKS else word
        for place, word in enumerate(line.words)
    ]
    done = 0
    for match in rules.statement.finditer(rules.encode(said)):
        skipped, done = said[done : match.start()], match.end()
        before = takewhile(lambda word: word.part not in BREAKS, skipped[::-1][:_REACH_OF_NOT])
        if any(word.part == "NOT" for word in before):
            continue  # a negation that no pattern accounts for
        words = said[match.start() : done]
        meant = (
            map(line.meant, range(*match.span("who"))) if match["who"] else [line.implied(words)]
        )
        seats = list(dict.fromkeys(seat for seat in meant if seat is not None))
        means = next(name for name, text in match.groupdict().items() if text and name != "who")
        yield means, words, seats


def _question(line: Line) -> Question | None:
    found = line.grammar.question.search(line.grammar.encode(line.words))
    if not found:
        return None
    to = line.addressee(found.end())
    if to is None and (found["self"] or found["vague"]):
        return None
    if found["self"]:
        return Question(to, to)
    if found["me"]:
        return Question(to, line.speaker)
    if found["who"]:
        return Question(to, line.words[found.start("who")].seat)
    return Question(to, None, vague=bool(found["vague"]))
