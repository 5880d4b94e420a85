"""The network in PyTorch. `bot/hearing/network.py` describes it, and runs it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from bot.hearing.intents import Intent
from bot.hearing.meaning import Mark
from bot.hearing.network import LAYERS, WORDLESS
from bot.hearing.training import vectors

WORD_SIZE, STATE_SIZE, LINE_HEAD, WORD_HEAD = 64, 96, 192, 96
DROPOUT = 0.22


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
        self.line = nn.Linear(2 * size, LINE_HEAD)
        self.line_out = nn.Linear(LINE_HEAD, len(Intent) + len(WORDLESS) * len(Mark))
        self.word = nn.Linear(size, WORD_HEAD)
        self.word_context = nn.Linear(2 * size, WORD_HEAD)
        self.word_out = nn.Linear(WORD_HEAD, len(Mark))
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
