"""Runs the trained networks, in NumPy. `training/network.py` is the same network in PyTorch.

Each word is the sum of its features' vectors and of its pretrained vector. Layers of bidirectional
LSTMs read the words. One head then scores the marks on each word, and another scores the line's
intent and the marks on the targets that need no word.

The model is several such networks, trained from different seeds. Their average is unsure where they
disagree. They run together: the first axis of every weight and state is the network.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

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
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._arrays = arrays
        self._features, self._pretrained = Table(arrays, "features"), Table(arrays, "pretrained")

    def is_ordinary(self, text: str) -> bool:
        """Whether the word came up in training other than as a name."""
        return bool(self._features.find([features.whole(text)])[1][0])

    def scores(self, words: Sequence[Word]) -> Scores:
        """Scores a line of at least one word. A target named twice gets its higher score."""
        intents, wordless, of_words = (each.mean(0) for each in self.run(words))
        rows = [(each, of_words[n]) for n, word in enumerate(words) for each in targets(word)]
        marks: dict[tuple[Mark, Target], float] = {}
        for target, row in (*rows, *zip(WORDLESS, wordless, strict=True)):
            for mark, score in zip(Mark, row.tolist(), strict=True):
                marks[mark, target] = max(score, marks.get((mark, target), 0))
        return Scores(dict(zip(Intent, intents.tolist(), strict=True)), marks)

    def run(self, words: Sequence[Word]) -> tuple[Array, Array, Array]:
        """Returns the probabilities of the intents, the wordless targets' marks and the words'."""
        states = embedded = self._embed(words)
        for layer in range(LAYERS):
            states = self._lstm(states, f"lstm{layer}")
        states = np.concatenate([states, embedded], axis=2)
        line = np.concatenate([states.max(1), states.mean(1)], axis=1)[:, None]
        of_line = self._linear(np.maximum(self._linear(line, "line"), 0), "line_out")[:, 0]
        intents, wordless = np.split(of_line, [len(Intent)], axis=1)
        odds = np.exp(intents - intents.max(1, keepdims=True))
        hidden = self._linear(states, "word") + self._linear(line, "word_context")
        return (
            odds / odds.sum(1, keepdims=True),
            _sigmoid(wordless).reshape(-1, len(WORDLESS), len(Mark)),
            _sigmoid(self._linear(np.maximum(hidden, 0), "word_out")),
        )

    def _embed(self, words: Sequence[Word]) -> Array:
        """A feature's row holds its vector in each network, one after another."""
        listed = [features.features(word) for word in words]
        vectors = self._features.vectors(feature for each in listed for feature in each)
        sums = np.add.reduceat(vectors, np.cumsum([0, *map(len, listed[:-1])]))
        pretrained = self._pretrained.vectors(map(features.pretrained, words))
        embedded = self._linear(pretrained, "projection")
        embedded += sums.reshape(len(words), len(embedded), -1).swapaxes(0, 1)
        return embedded

    def _lstm(self, inputs: Array, name: str) -> Array:
        """Runs both directions at once. The second axis of its weights is the direction."""
        steps = self._linear(np.stack([inputs, inputs[:, ::-1]], axis=1), name)
        recurrent = self._arrays[f"{name}.recurrent"]
        size = recurrent.shape[2]
        hidden = cell = np.zeros((*recurrent.shape[:2], 1, size), np.float32)
        states = []
        for place in range(inputs.shape[1]):
            gates = steps[:, :, place : place + 1] + hidden @ recurrent
            opened = _sigmoid(gates)
            new = opened[..., :size] * np.tanh(gates[..., 2 * size : 3 * size])
            cell = opened[..., size : 2 * size] * cell + new
            hidden = opened[..., 3 * size :] * np.tanh(cell)
            states.append(hidden)
        both = np.concatenate(states, axis=2)
        return np.concatenate([both[:, 0], both[:, 1, ::-1]], axis=2)

    def _linear(self, inputs: Array, name: str) -> Array:
        outputs: Array = inputs @ self._arrays[f"{name}.weight"] + self._arrays[f"{name}.bias"]
        return outputs


def targets(word: Word) -> list[Target]:
    """Returns what the marks on this word apply to. A name that fits two players means neither."""
    return [*(word.seats if len(word.seats) == 1 else ()), *([word.role.role] if word.role else ())]


@cache
def trained() -> Model:
    threadpool_limits(1)  # for matrices this small, more threads only wait for each other
    with np.load(MODEL) as file:
        return Model(dict(file))


def _sigmoid(values: Array) -> Array:
    result: Array = 0.5 + 0.5 * np.tanh(0.5 * values)
    return result
