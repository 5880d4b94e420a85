"""Turns labelled lines into tagged words, and varies them so that each pass sees new lines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from bot.hearing import names, tagging
from bot.hearing.intents import Intent
from bot.hearing.labels import Example
from bot.hearing.meaning import Mark, Pronoun, Scores, Target
from bot.hearing.network import WORDLESS, targets
from bot.hearing.roles import role_words
from bot.hearing.spelling import in_latin
from bot.hearing.tagging import Word

ORDINARY = 3
"""A word or feature is learnt if it comes up this many times, other than in a name."""

# The share of lines, or for MISSPELT of words, that are varied in each way.
JOINED = 0.12
SENSELESS = 0.04
UNPUNCTUATED = 0.25
TRANSLITERATED = 0.02
UNDECLINED = 0.1
FALSE_NAME = 0.1
AMBIGUOUS_NAME = 0.1
RENAMED_ROLE = 0.25
MISSPELT = 0.04

_JOINABLE = {Intent.STATEMENT, Intent.REMARK, Intent.SUSPECT, Intent.OK, Intent.STUCK, Intent.HELLO}
_CASES = frozenset({"nomn"}), frozenset({"accs"}), frozenset({"gent", "accs"})
_OTHER_SEATS = 100
"""Added to the seats in the second of two joined lines, which are different people."""


class Sample(NamedTuple):
    words: list[Word]
    labels: Scores


def tagged(examples: Sequence[Example]) -> list[Sample]:
    """Tags the lines as the bot will, which depends on the words that they have in common."""
    parsed = [tagging.parse_line(example.text) for example in examples]

    def tag(ordinary: set[str]) -> Iterator[Sample]:
        for example, line in zip(examples, parsed, strict=True):
            players = names.players((*example.players, example.speaker))
            words = tagging.tag(line, players, role_words(), ordinary.__contains__)
            yield _with_names(Sample(words, example.labels))

    others = (word.text for sample in tag(set()) for word in sample.words if not word.seats)
    return list(tag({text for text, count in Counter(others).items() if count >= ORDINARY}))


def is_complete(sample: Sample) -> bool:
    """Whether every player and role in its labels was found in its words."""
    found = {*WORDLESS, *(target for word in sample.words for target in targets(word))}
    return bool(sample.words) and all(target in found for _, target in sample.labels.marks)


def varied(samples: Sequence[Sample], rng: Random) -> Iterator[Sample]:
    """Yields each sample with random changes that keep its meaning, and some made-up lines."""
    ordinary = list(dict.fromkeys(w for sample in samples for w in sample.words if _is_plain(w)))
    joinable = [sample for sample in samples if _is_joinable(sample)]
    pairs = (rng.sample(joinable, 2) for _ in range(int(JOINED * len(samples))))
    joined = filter(None, (_joined(one, other, rng) for one, other in pairs))
    senseless = (_senseless(ordinary, rng) for _ in range(int(SENSELESS * len(samples))))
    for words, labels in (*samples, *joined, *senseless):
        if rng.random() < UNPUNCTUATED:
            words = [word for word in words if word.text not in (",", ".", "!", "-")] or words
        if rng.random() < TRANSLITERATED:
            words = [_respelt(word, in_latin(word.text)) for word in words]
        words = [_misspelt(word, rng) if rng.random() < MISSPELT else word for word in words]
        if rng.random() < UNDECLINED:
            words = [word._replace(cases=frozenset()) if word.seats else word for word in words]
        if rng.random() < AMBIGUOUS_NAME:
            words = [_ambiguous(word, rng.choice(ordinary)) for word in words]
        if rng.random() < RENAMED_ROLE and Intent.STATEMENT in labels.intents:
            words = [_renamed(word, rng.choice(ordinary)) for word in words]
        if rng.random() < FALSE_NAME and not words[place := rng.randrange(len(words))].seats:
            words[place] = words[place]._replace(seats=(-1,), ambiguous=True)
        yield Sample(words, labels)


def _with_names(sample: Sample) -> Sample:
    """Adds the marks that labelled lines leave out: each unambiguous name is a name."""
    seats = (word.seats[0] for word in sample.words if word.seats and not word.ambiguous)
    found = {target for word in sample.words for target in targets(word)}
    named: dict[tuple[Mark, Target], float] = {(Mark.NAMED, s): 1 for s in seats if s in found}
    return Sample(sample.words, Scores(sample.labels.intents, {**named, **sample.labels.marks}))


def _is_plain(word: Word) -> bool:
    return not (word.seats or word.role) and word.text.isalpha()


def _is_joinable(sample: Sample) -> bool:
    """Whether another sentence beside it leaves its meaning as it is."""
    plain = not any(word.role for word in sample.words) and len(sample.words) <= 12
    by_name = all(isinstance(who, int) or who is Pronoun.ME for _, who in sample.labels.marks)
    return plain and by_name and sample.labels.intents.keys() <= _JOINABLE


def _joined(first: Sample, second: Sample, rng: Random) -> Sample | None:
    """Returns the two as one line, or None if that line's intent would be unclear."""
    intents = {*first.labels.intents, *second.labels.intents} - {Intent.STATEMENT}
    states = Intent.STATEMENT in (*first.labels.intents, *second.labels.intents)
    if not states or first.words[0].text.isascii() != second.words[0].text.isascii():
        return None

    def moved(target: Target) -> Target:
        return target + _OTHER_SEATS if isinstance(target, int) else target

    later = [w._replace(seats=tuple(s + _OTHER_SEATS for s in w.seats)) for w in second.words]
    marks = {(mark, moved(who)): score for (mark, who), score in second.labels.marks.items()}
    intent = Intent.SUSPECT if Intent.SUSPECT in intents else Intent.STATEMENT
    words = [*first.words, Word(rng.choice(",.")), *later]
    return Sample(words, Scores({intent: 1}, {**first.labels.marks, **marks}))


def _senseless(ordinary: Sequence[Word], rng: Random) -> Sample:
    """Returns a name among random words.

    Most rare words in the lines are in accusations, and a new word must not be taken for one.
    """
    drawn = rng.choices(ordinary, k=rng.randint(1, 5))
    words = [word for word in drawn if word.text.isascii() == drawn[0].text.isascii()]
    cases = frozenset() if words[0].text.isascii() else rng.choice(_CASES)
    words.insert(rng.randint(0, len(words)), Word("", cases=cases, seats=(0,)))
    return Sample(words, Scores({Intent.NOISE: 1}, {(Mark.NAMED, 0): 1}))


def _misspelt(word: Word, rng: Random) -> Word:
    text = word.text
    if len(text) < 4 or not text.isalpha():
        return word
    at = rng.randrange(1, len(text) - 1)
    before, letter, following, after = text[:at], text[at], text[at + 1], text[at + 2 :]
    typo = rng.choice((following, following + letter, rng.choice(text) + following))
    return _respelt(word, before + typo + after)


def _respelt(word: Word, text: str) -> Word:
    return word if word.seats or word.role or text == word.text else tagging.parse(text)


def _ambiguous(word: Word, ordinary: Word) -> Word:
    """Returns a name as if it were spelt like this ordinary word."""
    if not word.seats or word.ambiguous:
        return word
    return ordinary._replace(seats=word.seats, ambiguous=True, cases=word.cases)


def _renamed(word: Word, ordinary: Word) -> Word:
    """Returns a role's name as this ordinary word, so that a new role needs no retraining."""
    if not word.role or word.seats:
        return word
    return word._replace(text=ordinary.text, lemmas=ordinary.lemmas)
