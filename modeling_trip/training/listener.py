"""Training the listener that ships with the package: `python -m modeling_trip.training.listener [SGD REDIAL]`."""

import logging
import random
import sys
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

from ..checkpoint.saving import SHIPPED_LISTENER
from ..dataset_scripts.exchanges import Example, redial_examples, sgd_examples
from ..dataset_scripts.redial import REDIAL, read_redial
from ..dataset_scripts.sgd import SGD, read_sgd
from ..dataset_scripts.written_exchanges import written_examples
from ..listening.features import Encoded, TokenReader, Tokens
from ..listening.head import ListenerHead
from ..listening.listener import ENGLISH, MULTILINGUAL, load_token_reader, signature

BATCH_SIZE, LEARNING_RATE, WEIGHT_DECAY, MISLABELLED = 64, 3e-3, 0.1, 0.001
BATCHES_A_SORT, TEXTS_A_CHUNK = 40, 2000
logger = logging.getLogger(__name__)


class Diet(NamedTuple):
    people: float  # the share of the examples from the corpora
    written: dict[str, float]  # by language, a multiple of the counts in exchanges.yaml
    epochs: int


DIETS = {ENGLISH: Diet(1.0, {"en": 1.1}, 6), MULTILINGUAL: Diet(0.15, {"en": 0.25, "zh": 0.5}, 5)}


def train_listener(sgd: str | None = None, redial: str | None = None, out: Path = SHIPPED_LISTENER) -> None:
    """The corpora are files, folders or archives; by default they are downloaded."""
    kinds = sgd_examples(read_sgd(sgd), random.Random(0)) | redial_examples(read_redial(redial), random.Random(0))
    weights: dict[str, Tensor] = {}
    for name, diet in DIETS.items():
        examples, reader = examples_for(diet, kinds), load_token_reader(name, torch.device("cpu"))
        logger.info("Training the %s head on %d examples", name, len(examples))
        head = fit_head(examples, _encoded(reader, examples), diet.epochs)
        weights |= {f"{name}.{key}": each.half() for key, each in head.state_dict().items()}
        weights[f"signature.{name}"] = signature(reader.encoder.model).clone()
    save_listener(weights, out)


def save_listener(weights: dict[str, Tensor], out: Path) -> None:
    credit = " ".join(f"{corpus.title}: {corpus.credit} {corpus.terms}" for corpus in (SGD, REDIAL))
    save_file(weights, out, {"trained_on": credit})


def examples_for(diet: Diet, kinds: Mapping[str, list[Example]]) -> list[Example]:
    people = (own[: round(len(own) * diet.people)] for own in kinds.values())
    written = (written_examples(language, scale, random.Random(0)) for language, scale in diet.written.items())
    return list(chain(*people, *written))


def _encoded(reader: TokenReader, examples: Sequence[Example]) -> dict[str, Encoded]:
    texts = sorted({said.text for example in examples for said in example.exchange}, key=len)
    return {
        text: each._replace(states=each.states.bfloat16())
        for at in range(0, len(texts), TEXTS_A_CHUNK)
        for text, each in reader.encode(texts[at : at + TEXTS_A_CHUNK]).items()
    }


def fit_head(examples: Sequence[Example], encoded: Mapping[str, Encoded], epochs: int, seed: int = 0) -> ListenerHead:
    torch.manual_seed(seed)
    marked = {said: encoded[said.text].marked(said) for said in {said for each in examples for said in each.exchange}}
    lines, messages = ([marked[each.exchange[side]] for each in examples] for side in (0, 1))
    verdicts = torch.tensor([each.verdicts for each in examples])
    signs = torch.tensor([[torch.nan if sign is None else sign for sign in each.signs] for each in examples])

    head = ListenerHead(lines[0].states.shape[1])
    rng = random.Random(seed)
    batches = [batch for _ in range(epochs) for batch in _batches(lines, messages, rng)]
    optimizer = torch.optim.AdamW(head.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, len(batches), pct_start=0.1)
    for rows in batches:
        verdict_logits, sign_logits = head([lines[at] for at in rows], [messages[at] for at in rows])
        loss(verdict_logits, sign_logits, verdicts[rows], signs[rows]).backward()
        torch.nn.utils.clip_grad_norm_(head.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    return head.eval()


def loss(verdict_logits: Tensor, sign_logits: Tensor, verdicts: Tensor, signs: Tensor) -> Tensor:
    """The negative log-likelihood of what is known. `verdicts` are likelihoods, and an unknown sign is NaN."""
    likelihood = (verdict_logits.softmax(dim=-1) * verdicts.clamp(min=MISLABELLED)).sum(dim=-1)
    known = (verdicts < 1).any(dim=-1).sum(dim=-1).clamp(min=1)
    each_sign = functional.binary_cross_entropy_with_logits(sign_logits, signs.nan_to_num(), reduction="none")
    return (-likelihood.log().sum(dim=-1) / known + (each_sign * ~signs.isnan()).sum(dim=-1) / 2).mean()


def _batches(lines: Sequence[Tokens], messages: Sequence[Tokens], rng: random.Random) -> list[list[int]]:
    """One epoch's. Sorting a few batches' worth at a time saves padding."""
    order, batches = rng.sample(range(len(lines)), len(lines)), list[list[int]]()
    for start in range(0, len(order), BATCH_SIZE * BATCHES_A_SORT):
        rows = order[start : start + BATCH_SIZE * BATCHES_A_SORT]
        rows.sort(key=lambda at: (len(messages[at].marks) // 8, len(lines[at].marks) // 12))
        batches += (rows[at : at + BATCH_SIZE] for at in range(0, len(rows), BATCH_SIZE))
    return rng.sample(batches, len(batches))


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO)
    train_listener(*sys.argv[1:3])  # type: ignore[arg-type]
