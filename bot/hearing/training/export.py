"""Turns trained networks into the arrays of `model.npz`."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch

from bot.hearing import features
from bot.hearing.network import LAYERS, Array, Model
from bot.hearing.training.batches import Packer
from bot.hearing.training.network import Network
from bot.hearing.training.samples import Sample

_LINEAR = ("projection", "line", "line_out", "word", "word_context", "word_out")
_ROUNDING = 0.1
"""How much a probability may change because the tables are stored as bytes."""


def arrays(
    networks: Sequence[Network], feature_names: Sequence[str], pretrained: Mapping[str, Array]
) -> dict[str, Array]:
    each = [_dense(network) for network in networks]
    vectors = np.hstack([network.features.weight.detach().numpy() for network in networks])
    return {
        **{name: np.stack([one[name] for one in each]).copy() for name in each[0]},
        **_table("features", feature_names, vectors),
        **_table("pretrained", list(pretrained), np.stack(list(pretrained.values()))),
    }


def verify(model: Model, network: Network, packer: Packer, samples: Sequence[Sample]) -> None:
    """Raises `AssertionError` unless the model's first network scores as PyTorch's does."""
    for sample in samples:
        with torch.no_grad():
            intents, wordless, of_words = network.eval()(packer.batch([sample]).inputs)
        expected = intents.softmax(1), wordless.sigmoid(), of_words.sigmoid()
        for ours, theirs in zip(model.run(sample.words), expected, strict=True):
            np.testing.assert_allclose(ours[0].ravel(), theirs.ravel(), atol=_ROUNDING)


def _dense(network: Network) -> dict[str, Array]:
    """Returns its weights other than the features', shaped for `inputs @ weight + bias`."""
    weights = {name: np.atleast_2d(each.numpy().T) for name, each in network.state_dict().items()}

    def both(name: str) -> Array:
        return np.stack([weights[f"lstm.{name}"], weights[f"lstm.{name}_reverse"]])

    result = {name: each for name, each in weights.items() if name.split(".")[0] in _LINEAR}
    for layer in range(LAYERS):
        result[f"lstm{layer}.weight"] = both(f"weight_ih_l{layer}")
        result[f"lstm{layer}.recurrent"] = both(f"weight_hh_l{layer}")
        result[f"lstm{layer}.bias"] = both(f"bias_ih_l{layer}") + both(f"bias_hh_l{layer}")
    return result


def _table(name: str, row_names: Sequence[str], rows: Array) -> dict[str, Array]:
    hashes = np.fromiter(map(features.key, row_names), np.uint32)
    keys, order = np.unique(hashes, return_index=True)
    scales = np.abs(rows[order]).max(1) / 127
    return {
        f"{name}.keys": keys,
        f"{name}.rows": np.round(rows[order] / scales[:, None]).astype(np.int8),
        f"{name}.scales": scales.astype(np.float32),
    }
