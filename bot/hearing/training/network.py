"""The network in PyTorch, and its export. `bot/hearing/network.py` describes it, and runs it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from bot.hearing import features
from bot.hearing.intents import Intent
from bot.hearing.meaning import Mark
from bot.hearing.network import LAYERS, WORDLESS, Array
from bot.hearing.training import vectors

WORD_SIZE, STATE_SIZE, HEAD_SIZE = 64, 96, 128
DROPOUT = 0.25


class Inputs(NamedTuple):
    """Lines of the same length."""

    features: Tensor
    """The rows of all their words' features, one word after another."""
    starts: Tensor
    """Where each word's features begin."""
    pretrained: Tensor
    """By line and word."""


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, feature_count: int) -> None:
        super().__init__()
        self.features = nn.EmbeddingBag(feature_count, WORD_SIZE, mode="sum", sparse=True)
        nn.init.normal_(self.features.weight, std=0.02)
        self.projection = nn.Linear(vectors.SIZE, WORD_SIZE)
        nn.init.orthogonal_(self.projection.weight, 2)
        self.lstm = nn.LSTM(
            WORD_SIZE, STATE_SIZE, LAYERS, batch_first=True, dropout=DROPOUT, bidirectional=True
        )
        size = 2 * STATE_SIZE + WORD_SIZE
        self.line = nn.Linear(2 * size, 2 * HEAD_SIZE)
        self.line_out = nn.Linear(2 * HEAD_SIZE, len(Intent) + len(WORDLESS) * len(Mark))
        self.word = nn.Linear(size, HEAD_SIZE)
        self.word_context = nn.Linear(2 * size, HEAD_SIZE)
        self.word_out = nn.Linear(HEAD_SIZE, len(Mark))
        self.dropout = nn.Dropout(DROPOUT)
        for head in (self.line_out.bias[len(Intent) :], self.word_out.bias):
            nn.init.constant_(head, -3)  # most marks are absent

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor, Tensor]:
        """Returns the logits of the intents, of the wordless targets' marks, and of the words'."""
        projected = self.projection(inputs.pretrained)
        words = self.features(inputs.features, inputs.starts).view_as(projected) + projected
        words = self.dropout(words)
        states = torch.cat([self.lstm(words)[0], words], 2)
        line = self.dropout(torch.cat([states.amax(1), states.mean(1)], 1))
        of_line = self.line_out(self.line(line).relu())
        hidden = self.word(self.dropout(states)) + self.word_context(line)[:, None]
        return of_line[:, : len(Intent)], of_line[:, len(Intent) :], self.word_out(hidden.relu())


def exported(weights: Mapping[str, Tensor], feature_names: Sequence[str]) -> dict[str, Array]:
    """Returns one network's arrays for `model.npz`."""
    arrays = {name: weight.numpy() for name, weight in weights.items()}
    result = table("features", feature_names, arrays.pop("features.weight"))
    result |= {name: array for name, array in arrays.items() if not name.startswith("lstm.")}

    def both(name: str) -> Array:
        return np.stack([arrays[f"lstm.{name}{way}"].T for way in ("", "_reverse")]).copy()

    for layer in range(LAYERS):
        result[f"lstm{layer}.in"] = both(f"weight_ih_l{layer}")
        result[f"lstm{layer}.hidden"] = both(f"weight_hh_l{layer}")
        result[f"lstm{layer}.bias"] = both(f"bias_ih_l{layer}") + both(f"bias_hh_l{layer}")
    return result


def table(name: str, row_names: Sequence[str], rows: Array) -> dict[str, Array]:
    """Returns the arrays of a `Table`."""
    hashes = np.fromiter(map(features.key, row_names), np.uint32)
    keys, order = np.unique(hashes, return_index=True)
    scales = np.abs(rows[order]).max(1) / 127
    return {
        f"{name}.keys": keys,
        f"{name}.rows": np.round(rows[order] / scales[:, None]).astype(np.int8),
        f"{name}.scales": scales.astype(np.float32),
    }
