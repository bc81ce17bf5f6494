"""Learning whom a column is written for: `python -m modeling_trip.training.audience` rewrites audience_weights.py.

Each kind of text has a logistic regression. A word's weight is its own plus a projection of its embedding, so words
that no example has get the weight of those that they resemble.
"""

import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy import optimize, sparse, special
from transformers import AutoModel, AutoTokenizer

from ..knowledge import audience_weights
from ..knowledge.audience import WEIGHT_STEP, features
from ..knowledge.english_words import WORDS
from ..listening.listener import ENCODERS, ENGLISH
from ..listening.sentence_encoder import SentenceEncoder

ENCODER = ENCODERS[ENGLISH]
DECAY, EMBEDDING_LENGTH = 0.25, 1.5
SMALLEST_STEPS = 4  # a smaller weight is dropped, which keeps the file small
HEAD = f'''"""Written by training/audience.py from model-written examples and {ENCODER} (Apache 2.0).

A line gives a weight, in steps of {WEIGHT_STEP}, and then the features that have it.
"""
'''
Examples = Sequence[tuple[str, float]]  # each text, with the chance that it is for the staff
Vectors = Mapping[str, NDArray[np.float64]]


def written_examples() -> dict[str, Examples]:
    kinds = yaml.safe_load((files("modeling_trip.dataset_scripts") / "columns.yaml").read_text(encoding="utf-8"))
    chances = {"staff": 1.0, "either": 0.5, "customers": 0.0}
    return {
        kind: [(text.strip(), chances[audience]) for audience, texts in own.items() for text in texts.split("|")]
        for kind, own in kinds.items()
    }


def word_vectors(words: Sequence[str]) -> Vectors:
    ids = AutoTokenizer.from_pretrained(ENCODER)(list(words))["input_ids"]
    vectors = SentenceEncoder(AutoModel.from_pretrained(ENCODER))(list(map(tuple, ids))).double().numpy()
    vectors -= vectors.mean(axis=0)
    return dict(zip(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True), strict=True))


def fit(examples: Examples, vectors: Vectors) -> dict[str, float]:
    """The weight of each feature of the examples, and of each word that has a vector."""
    numbers = {word: number for number, word in enumerate(vectors)}
    rows, columns, amounts = zip(
        *(
            (row, numbers.setdefault(feature, len(numbers)), amount)
            for row, (text, _) in enumerate(examples)
            for feature, amount in features(text)
        ),
        strict=True,
    )
    counts = sparse.csr_array((amounts, (rows, columns)))
    embeddings = EMBEDDING_LENGTH * np.stack(list(vectors.values()))
    meanings, chances = counts[:, : len(vectors)] @ embeddings, np.array([chance for _, chance in examples])
    inputs = sparse.hstack([counts, meanings], format="csr")

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = inputs @ weights
        value = (np.logaddexp(0, odds) - chances * odds).sum() + DECAY * weights @ weights / 2
        return value, inputs.T @ (special.expit(odds) - chances) + DECAY * weights

    found = optimize.minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x
    own, projection = np.split(found, [len(numbers)])
    own[: len(vectors)] += embeddings @ projection
    return dict(zip(numbers, own.tolist(), strict=True))


def as_source(weights: Mapping[str, Mapping[str, float]]) -> str:
    entries = []
    for kind, own in weights.items():
        by_steps = defaultdict(list)
        for feature in sorted(own):
            if abs(steps := round(own[feature] / WEIGHT_STEP)) >= SMALLEST_STEPS:
                by_steps[steps].append(feature)
        lines = (
            f"{steps} {line}"
            for steps, alike in sorted(by_steps.items())
            for line in textwrap.wrap(" ".join(alike), 110 if all(map(str.isascii, alike)) else 55)
        )
        entries.append("\n".join([f'    "{kind}": """', *lines, '""",']))
    return "\n".join([HEAD, "WEIGHTS = {", *entries, "}\n"])


if __name__ == "__main__":
    known = word_vectors(sorted(WORDS))
    source = as_source({kind: fit(examples, known) for kind, examples in written_examples().items()})
    Path(audience_weights.__file__).write_text(source, encoding="utf-8")
