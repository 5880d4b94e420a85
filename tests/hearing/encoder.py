"""A baseline: the multilingual sentence encoder itself, reading each line.

`build/training/bin/python -m tests.hearing.encoder FILE...` takes the files that `measure` does.
Names are found and masked as the bot does. The encoder is not fine-tuned: a small head learns from
the project's lines whether each name is accused or vouched for. It makes no claims, and so no
wrong ones.
"""

import resource
import time
from pathlib import Path

import torch
import typer
from sentence_transformers import SentenceTransformer
from torch import nn

from bot.hearing.meaning import SURE, Mark
from bot.hearing.training import corpus, samples
from bot.hearing.training.vectors import ENCODER
from tests.hearing import measure

MASKS = {True: "Alex", False: "Саша"}
KINDS = {"accuse": (Mark.ACCUSE, SURE.accusation), "vouch": (Mark.VOUCH, SURE.statement)}


def mentions(encoder, tagged):
    """Yields the index of the line, a seat that it names, and the encoder's states for that."""
    named = [n for n, line in enumerate(tagged) if any(word.seats for word in line.words)]
    named.sort(key=lambda n: len(tagged[n].words))
    for start in range(0, len(named), 128):
        numbers = named[start : start + 128]
        inputs = encoder.tokenizer(
            [masked(tagged[n].words) for n in numbers],
            is_split_into_words=True,
            padding=True,
            return_tensors="pt",
        )
        with torch.no_grad():
            states = encoder[0].auto_model(**inputs).last_hidden_state
        for row, number in enumerate(numbers):
            line = states[row][inputs["attention_mask"][row].bool()].mean(0)
            for place, word in enumerate(tagged[number].words):
                if len(word.seats) == 1:
                    name = states[row, inputs.word_to_tokens(row, place).start]
                    yield number, word.seats[0], torch.cat([name, line])


def masked(words):
    in_latin = all(word.text.isascii() for word in words if word.text.isalpha())
    return [MASKS[in_latin] if word.seats else word.text for word in words]


def trained_head(encoder):
    tagged = samples.tagged(corpus.own())
    numbers, seats, states = zip(*mentions(encoder, tagged), strict=True)
    marks = ((tagged[n].labels.marks, seat) for n, seat in zip(numbers, seats, strict=True))
    right = [[each.get((mark, seat), 0.0) for mark, _ in KINDS.values()] for each, seat in marks]
    inputs, right = torch.stack(states), torch.tensor(right).float()
    head = nn.Sequential(nn.Dropout(0.1), nn.Linear(768, 256), nn.ReLU(), nn.Linear(256, 2))
    optimizer = torch.optim.AdamW(head.parameters(), 1e-3, weight_decay=0.05)
    for _ in range(12):
        for rows in torch.randperm(len(inputs)).split(128):
            optimizer.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(
                head(inputs[rows]), right[rows]
            ).backward()
            optimizer.step()
    return head.eval()


def main(files: list[Path]):
    torch.manual_seed(0)
    encoder = SentenceTransformer(ENCODER)
    began = time.process_time()
    for _ in range(50):
        encoder.encode("I think it's Alex, he is too quiet")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{(time.process_time() - began) / 50 * 1000:.0f} ms of CPU a line, {peak:.0f} MB")
    head = trained_head(encoder)
    for file in files:
        lines = measure.examples(file)
        answers = [{"accuse": [], "vouch": [], "claim": None} for _ in lines]
        for number, seat, state in mentions(encoder, samples.tagged(lines)):
            scores, players = head(state).sigmoid(), lines[number].players
            for score, (kind, (_, least)) in zip(scores, KINDS.items(), strict=True):
                if score >= least and seat < len(players):
                    answers[number][kind].append(players[seat])
        measure.report(file.name, measure.score(lines, answers)[0])


if __name__ == "__main__":
    typer.run(main)
