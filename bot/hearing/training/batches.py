"""Packs samples into tensors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from bot.hearing import features
from bot.hearing.intents import Intent
from bot.hearing.meaning import Mark, Target
from bot.hearing.network import WORDLESS, Array, targets
from bot.hearing.tagging import Word
from bot.hearing.training import vectors
from bot.hearing.training.network import Inputs
from bot.hearing.training.samples import ORDINARY, Sample

LINES = 48
WORD_DROPOUT = 0.12
"""The share of words that lose their whole-word features, so that new words can be read too."""

_INTENTS = {intent: number for number, intent in enumerate(Intent)}
_MARKS = {mark: number for number, mark in enumerate(Mark)}


class Batch(NamedTuple):
    inputs: Inputs
    intents: Tensor
    wordless: Tensor
    places: Tensor
    """Each word that has a target, as its index among all the batch's words."""
    owners: Tensor
    """For each of those, its target's row in `marks`."""
    marks: Tensor


class Packer:
    def __init__(self, samples: Iterable[Sample], pretrained: Mapping[str, Array]) -> None:
        words = (word for sample in samples for word in sample.words)
        counts = Counter(name for word in words for name in self._counted(word))
        self.names = sorted(name for name, count in counts.items() if count >= ORDINARY)
        """The features that get a vector."""
        self._rows = {name: row for row, name in enumerate(self.names)}
        self._vector_rows = {word: row for row, word in enumerate(pretrained, 1)}
        self._vectors = torch.tensor(
            np.stack([np.zeros(vectors.SIZE), *pretrained.values()])
        ).float()
        self._encoded = cache(self._encode)

    def batches(self, samples: Iterable[Sample], rng: Random) -> Iterator[Batch]:
        """Yields all the samples in random order. A batch's lines have one length."""
        by_length = defaultdict(list)
        for sample in samples:
            by_length[len(sample.words)].append(sample)
        groups = []
        for same in by_length.values():
            rng.shuffle(same)
            groups += [same[start : start + LINES] for start in range(0, len(same), LINES)]
        rng.shuffle(groups)
        return (self.batch(group, rng) for group in groups)

    def batch(self, samples: Sequence[Sample], rng: Random | None = None) -> Batch:
        """Without `rng`, there is no word dropout."""
        rows: list[int] = []
        starts: list[int] = []
        pretrained, places, owners = [], [], []
        found: dict[tuple[int, Target], int] = {}
        for line, sample in enumerate(samples):
            for word in sample.words:
                for target in targets(word):
                    places.append(len(starts))
                    owners.append(found.setdefault((line, target), len(found)))
                whole, dropped, vector = self._encoded(word)
                starts.append(len(rows))
                rows += dropped if rng and rng.random() < WORD_DROPOUT else whole
                pretrained.append(vector)
        wordless = np.zeros((len(samples), len(WORDLESS), len(Mark)), np.float32)
        marks = np.zeros((len(found), len(Mark)), np.float32)
        for line, sample in enumerate(samples):
            for (mark, target), score in sample.labels.marks.items():
                if target in WORDLESS:
                    wordless[line, WORDLESS.index(target), _MARKS[mark]] = score
                else:
                    marks[found[line, target], _MARKS[mark]] = score
        by_word = self._vectors[_indexes(pretrained)].view(len(samples), -1, vectors.SIZE)
        return Batch(
            Inputs(_indexes(rows), _indexes(starts), by_word),
            _indexes([_INTENTS[intent] for sample in samples for intent in sample.labels.intents]),
            torch.from_numpy(wordless).flatten(1),
            _indexes(places),
            _indexes(owners),
            torch.from_numpy(marks),
        )

    def _encode(self, word: Word) -> tuple[list[int], list[int], int]:
        """Returns the rows of its features, the same after word dropout, and its vector's row."""
        known = [name for name in features.features(word) if name in self._rows]
        # Short words keep them all, as a line without its "not" would be mislabelled.
        short = len(word.text) <= 4 and not word.role
        kept = known if short else [n for n in known if not n.startswith(("word:", "lemma:"))]
        vector = self._vector_rows.get(features.pretrained(word), 0)
        return [self._rows[name] for name in known], [self._rows[name] for name in kept], vector

    @staticmethod
    def _counted(word: Word) -> list[str]:
        """Returns its features, without a name's spelling, which would make it an ordinary word."""
        own = features.spelling(word) if word.seats else ()
        return [name for name in features.features(word) if name not in own]


def _indexes(numbers: list[int]) -> Tensor:
    return torch.from_numpy(np.array(numbers, np.int64))
