"""Pretrained vectors for common words, taken from a multilingual sentence encoder.

They let the network read a word that no training line has, by its likeness to words that some do.
"""

from pathlib import Path
from zlib import crc32

import numpy as np
from sentence_transformers import SentenceTransformer
from wordfreq import top_n_list

from bot.hearing import features, tagging
from bot.hearing.network import Array
from bot.wording import locales

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SIZE = 96
WORDS = 15_000
"""How many of each language's commonest words get a vector."""


def pretrained(languages: list[str], cache: Path) -> dict[str, Array]:
    """Returns the vector of each common word, by its dictionary form."""
    words = sorted({word for language in languages for word in _commonest(language)})
    saved = cache / f"vectors-{crc32(' '.join([ENCODER, *words]).encode()):x}.npy"
    if not saved.exists():
        cache.mkdir(parents=True, exist_ok=True)
        encoded = SentenceTransformer(ENCODER).encode(
            words, batch_size=256, normalize_embeddings=True
        )
        np.save(saved, encoded)
    full = np.load(saved)
    full -= full.mean(0)
    _, components = np.linalg.eigh(full.T @ full)
    reduced = full @ components[:, -SIZE:]
    return dict(zip(words, reduced / np.linalg.norm(reduced, axis=1, keepdims=True), strict=True))


def _commonest(language: str) -> list[str]:
    inflected = bool(locales.locale(language).dictionary)
    lemmas: dict[str, None] = {}
    for form in top_n_list(language, 10 * WORDS):
        words = tagging.parse_line(form)
        if len(words) == 1 and not form.isdigit() and (words[0].lemmas or not inflected):
            lemmas[features.lemma(words[0])] = None
        if len(lemmas) == WORDS:
            break
    return list(lemmas)
