"""Runs the trained network, in NumPy. `training/network.py` is the same network in PyTorch.

Each word is the sum of its features' vectors and of its pretrained vector. Layers of bidirectional
LSTMs read the words. One head then scores the marks on each word, and another scores the line's
intent and the marks on the targets that need no word.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.hearing import features
from bot.hearing.intents import Intent
from bot.hearing.meaning import Mark, Pronoun, Scores, Target
from bot.hearing.roles import BANDIT, CITIZEN
from bot.hearing.tagging import Word

Array: TypeAlias = NDArray[Any]

MODEL = Path(__file__).with_name("model.npz")
LAYERS = 2
WORDLESS: tuple[str, ...] = (*Pronoun, CITIZEN, BANDIT)
"""The targets whose marks are scored from the whole line."""


class Table:
    """Vectors by name. They are stored as bytes, with a scale for each."""

    def __init__(self, arrays: Mapping[str, Array], name: str) -> None:
        self.keys, self.rows, self.scales = (
            arrays[f"{name}.{part}"] for part in ("keys", "rows", "scales")
        )

    def find(self, names: Iterable[str]) -> tuple[Array, Array]:
        """Returns a row for each name, and whether that row is really the name's."""
        keys = np.fromiter(map(features.key, names), np.uint32)
        rows = np.searchsorted(self.keys, keys) % len(self.keys)
        return rows, self.keys[rows] == keys

    def vectors(self, names: Iterable[str]) -> Array:
        """Returns each name's vector, or zeros if it has none."""
        rows, found = self.find(names)
        vectors: Array = self.rows[rows] * (self.scales[rows] * found)[:, None]
        return vectors


class Model:
    """Networks trained from different seeds. Their average is unsure where they disagree."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            parts: dict[str, dict[str, Array]] = {}
            for key, array in file.items():
                part, _, name = key.partition("/")
                parts.setdefault(part, {})[name] = array
        self._pretrained = Table(parts.pop("shared"), "pretrained")
        self._networks = [Network(arrays) for arrays in parts.values()]

    def is_ordinary(self, text: str) -> bool:
        """Whether the word came up in training other than as a name."""
        return bool(self._networks[0].features.find([features.whole(text)])[1][0])

    def scores(self, words: Sequence[Word]) -> Scores:
        """Scores a line of at least one word. A target named twice gets its higher score."""
        listed = [features.features(word) for word in words]
        pretrained = self._pretrained.vectors(map(features.pretrained, words))
        outputs = (network.run(listed, pretrained) for network in self._networks)
        intents, wordless, of_words = (np.mean(each, 0) for each in zip(*outputs, strict=True))
        rows = [(each, of_words[n]) for n, word in enumerate(words) for each in targets(word)]
        marks: dict[tuple[Mark, Target], float] = {}
        for target, row in (*rows, *zip(WORDLESS, wordless, strict=True)):
            for mark, score in zip(Mark, row.tolist(), strict=True):
                marks[mark, target] = max(score, marks.get((mark, target), 0))
        return Scores(dict(zip(Intent, intents.tolist(), strict=True)), marks)


class Network:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._arrays = arrays
        self.features = Table(arrays, "features")

    def run(self, words: Sequence[list[str]], pretrained: Array) -> tuple[Array, Array, Array]:
        """Returns the probabilities of the intents, the wordless targets' marks and the words'."""
        vectors = self.features.vectors(feature for word in words for feature in word)
        sums = np.add.reduceat(vectors, np.cumsum([0, *map(len, words[:-1])]))
        states = embedded = sums + self._linear(pretrained, "projection")
        for layer in range(LAYERS):
            states = self._lstm(states, f"lstm{layer}")
        states = np.concatenate([states, embedded], axis=1)
        line = np.concatenate([states.max(0), states.mean(0)])
        of_line = self._linear(np.maximum(self._linear(line, "line"), 0), "line_out")
        hidden = self._linear(states, "word") + self._linear(line, "word_context")
        odds = np.exp(of_line[: len(Intent)] - of_line[: len(Intent)].max())
        return (
            odds / odds.sum(),
            _sigmoid(of_line[len(Intent) :]).reshape(len(WORDLESS), len(Mark)),
            _sigmoid(self._linear(np.maximum(hidden, 0), "word_out")),
        )

    def _lstm(self, inputs: Array, name: str) -> Array:
        """Runs both directions at once. Their weights are stacked, the forward one's first."""
        weight, recurrent, bias = (self._arrays[f"{name}.{p}"] for p in ("in", "hidden", "bias"))
        steps = (np.stack([inputs, inputs[::-1]]) @ weight + bias[:, None]).swapaxes(0, 1)
        size = recurrent.shape[1]
        hidden = cell = np.zeros((2, 1, size), np.float32)
        states = []
        for step in steps:
            gates = step[:, None] + hidden @ recurrent
            opened = _sigmoid(gates)
            new = opened[..., :size] * np.tanh(gates[..., 2 * size : 3 * size])
            cell = opened[..., size : 2 * size] * cell + new
            hidden = opened[..., 3 * size :] * np.tanh(cell)
            states.append(hidden)
        both = np.concatenate(states, axis=1)
        return np.concatenate([both[0], both[1, ::-1]], axis=1)

    def _linear(self, inputs: Array, name: str) -> Array:
        outputs: Array = inputs @ self._arrays[f"{name}.weight"].T + self._arrays[f"{name}.bias"]
        return outputs


def targets(word: Word) -> list[Target]:
    """Returns what the marks on this word apply to. A name that fits two players means neither."""
    return [*(word.seats if len(word.seats) == 1 else ()), *([word.role.role] if word.role else ())]


@cache
def trained() -> Model:
    return Model(MODEL)


def _sigmoid(values: Array) -> Array:
    result: Array = 0.5 + 0.5 * np.tanh(0.5 * values)
    return result
