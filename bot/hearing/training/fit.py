"""The training loop."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from bot.hearing.network import Array, Model
from bot.hearing.training import export
from bot.hearing.training import samples as variations
from bot.hearing.training.batches import LINES, Batch, Packer
from bot.hearing.training.network import Network
from bot.hearing.training.samples import Sample

LEARNING_RATE = 4e-3
WARM_UP = 0.04
MARKS_WEIGHT = 2


def model(
    samples: Sequence[Sample], pretrained: Mapping[str, Array], passes: int, seeds: Sequence[int]
) -> dict[str, Array]:
    """Returns the arrays of `model.npz`, with a network for each seed, trained side by side."""
    packer = Packer(samples, pretrained)
    networks = [Network(len(packer.names)) for _ in seeds]
    with ProcessPoolExecutor(len(seeds), get_context("spawn")) as pool:
        trained = pool.map(partial(_fit, samples, pretrained, passes), seeds)
        for network, weights in zip(networks, trained, strict=True):
            network.load_state_dict({name: torch.tensor(each) for name, each in weights.items()})
    arrays = export.arrays(networks, packer.names, pretrained)
    export.verify(Model(arrays), networks[0], packer, samples[:: len(samples) // 20 + 1])
    return arrays


def _fit(
    samples: Sequence[Sample], pretrained: Mapping[str, Array], passes: int, seed: int
) -> dict[str, Array]:
    """Returns the weights of one trained network."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # the batches are too small to gain from more
    rng, packer = Random(seed), Packer(samples, pretrained)
    network = Network(len(packer.names))
    sparse, *dense = network.parameters()
    optimizers = (
        torch.optim.SparseAdam([sparse]),
        torch.optim.AdamW(dense, weight_decay=0.05, fused=True),
    )
    for done in range(passes):
        batches, total = list(packer.batches(variations.varied(samples, rng), rng)), 0.0
        for number, batch in enumerate(batches, 1):
            progress = (done + number / len(batches)) / passes
            loss = _loss(network, batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(dense, 2)
            for optimizer in optimizers:
                optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(
                    progress / WARM_UP, 1 - progress
                )
                optimizer.step()
                optimizer.zero_grad()
            total += loss.item()
        print(f"Seed {seed}, pass {done + 1}: loss {total / len(batches):.3f}", flush=True)
    return {name: each.numpy() for name, each in network.state_dict().items()}


def _loss(network: Network, batch: Batch) -> Tensor:
    intents, wordless, of_words = network(batch.inputs)
    chosen = of_words.flatten(0, 1)[batch.places]
    owners = batch.owners[:, None].expand_as(chosen)
    marks = torch.zeros_like(batch.marks).scatter_reduce(
        0, owners, chosen, "amax", include_self=False
    )
    binary = functional.binary_cross_entropy_with_logits
    of_marks = binary(wordless, batch.wordless, reduction="sum")
    of_marks += binary(marks, batch.marks, reduction="sum")
    of_intents = functional.cross_entropy(
        intents, batch.intents, reduction="sum", label_smoothing=0.03
    )
    return (of_intents + MARKS_WEIGHT * of_marks) / LINES
