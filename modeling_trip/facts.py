"""Choosing the few facts that a reply needs."""

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.utils import ModelOutput

from .brief import Brief, Fact
from .graph import SEED_UTTERANCES, turn_graph
from .layers import feed_forward
from .text import name_key, words
from .tokens import length_mask, pad

BUCKETS = 16_384
WIDTH = 48
FACT_TERMS = 8
VALUES_A_PROFILE_KEY = 8
STEM_LETTERS = 5
CONTEXT_WORDS = 48
STATED_RECALL = 0.6

# What is measured of each fact, and its weight in the similarity that needs no training.
SIMILARITY = {
    "subject is the topic": 2.0,
    "object is the topic": 2.0,
    "subject is next to the topic": 0.3,
    "subject is the target": 0.0,
    "object is the target": 0.0,
    "subject in the question": 1.5,
    "relation in the question": 3.0,
    "object in the question": 1.0,
    "subject said before": 0.5,
    "object said before": -1.0,
    "object in the last reply": -1.0,
    "place among its like": -0.8,
    "number of its like": 0.0,
    "length": 0.0,
    "degree of the subject": 0.0,
    "degree of the object": 0.0,
    "from the profile": 0.0,
    "topic must be named": 0.0,
    "conversation length": 0.0,
}


@dataclass
class FactOptions:
    """The facts that a turn could use, measured against it."""

    facts: list[Fact]
    measures: np.ndarray  # [facts, len(SIMILARITY)]
    fact_terms: np.ndarray  # [facts, FACT_TERMS], hashed
    context_terms: list[int]

    @property
    def similarity(self) -> np.ndarray:
        return self.measures @ np.array(list(SIMILARITY.values()), dtype=np.float32)


@lru_cache(maxsize=16_384)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word if word[0].isdigit() else word[:STEM_LETTERS] for word in words(text))


def _share(text: str, said: frozenset[str]) -> float:
    stems = _stems(text)
    return len(stems & said) / len(stems) if stems else 0.0


def _hashed(kind: str, terms: Iterable[str]) -> list[int]:
    return [1 + zlib.crc32(f"{kind} {term}".encode()) % (BUCKETS - 1) for term in terms]


@lru_cache(maxsize=16_384)
def _fact_terms(relation: str, value: str) -> list[int]:
    terms = _hashed("relation", [relation.casefold(), *words(relation)[:2]]) + _hashed("object", words(value))
    return (terms + [0] * FACT_TERMS)[:FACT_TERMS]


def fact_options(brief: Brief) -> FactOptions:
    """Every fact in view, but those that would give the target away."""
    sample, graph = brief.sample, turn_graph(brief.sample)
    topic, target = name_key(brief.step.topic or ""), name_key(sample.target_topic)
    neighbours = {edge.other_end(topic) for edge in graph.edges_at(topic)}
    recent = sample.conversation[-SEED_UTTERANCES:]
    question = recent[-1].content if recent and recent[-1].role == "user" else ""
    last_reply = next((message.content for message in recent[::-1] if message.role == "assistant"), "")
    asked, replied = _stems(question), _stems(last_reply)
    before = frozenset().union(*(_stems(message.content) for message in recent[:-1]))

    keyed = [(edge.subject, edge.object, Fact(*edge.triple)) for edge in graph.edges]
    for key, values in sorted(sample.user_profile.items()):
        keyed += (("|", name_key(value), Fact(None, key, value)) for value in values[:VALUES_A_PROFILE_KEY] if value)
    if brief.rule.hidden:
        reveals = lru_cache(None)(brief.rule.is_revealed_by)
        keyed = [row for row in keyed if not (reveals(row[2].subject or "") or reveals(row[2].object))]

    likes = Counter(fact[:2] for _, _, fact in keyed)
    places: Counter[tuple[str | None, str]] = Counter()
    measures = []
    for subject, value, fact in keyed:
        places[fact[:2]] += 1
        measures.append(
            (
                subject == topic,
                value == topic,
                subject in neighbours,
                subject == target,
                value == target,
                _share(fact.subject or "", asked),
                _share(fact.relation, asked),
                _share(fact.object, asked),
                _share(fact.subject or "", before),
                _share(fact.object, before),
                _share(fact.object, replied),
                math.log(places[fact[:2]]),
                math.log(likes[fact[:2]]),
                math.log1p(len(_stems(fact.object))),
                math.log1p(len(graph.edges_at(subject))),
                math.log1p(len(graph.edges_at(value))),
                fact.subject is None,
                brief.rule.must_name,
                math.log1p(len(recent)),
            )
        )
    question_words = words(question)[-CONTEXT_WORDS:]
    action = brief.step.action.casefold()
    return FactOptions(
        facts=[fact for _, _, fact in keyed],
        measures=np.array(measures, dtype=np.float32).reshape(-1, len(SIMILARITY)),
        fact_terms=np.array([_fact_terms(*fact[1:]) for _, _, fact in keyed], np.int16).reshape(-1, FACT_TERMS),
        context_terms=[
            *_hashed("action", [action, f"{action} {brief.rule.must_name}"]),
            *_hashed("question", [*question_words, *map(" ".join, pairwise(question_words))]),
            *_hashed("reply", words(last_reply)[-CONTEXT_WORDS:]),
        ],
    )


def stated_facts(options: FactOptions, reply: str) -> list[int]:
    """The facts that a reply states. Of several that fit the same words, the best fit counts."""
    said = _stems(reply)
    about_topic = options.measures[:, list(SIMILARITY).index("object is the topic")]
    # Where the topic is a fact's object, what the fact adds is its subject.
    news = [(f.subject or "") if flipped else f.object for f, flipped in zip(options.facts, about_topic, strict=True)]
    similarity = options.similarity
    fits = [at for at, text in enumerate(news) if _share(text, said) >= STATED_RECALL]
    fits.sort(key=lambda at: (-(_share(news[at], said) ** 2) * len(_stems(news[at])), -similarity[at]))
    stated, unexplained = [], said
    for at in fits:
        if _share(news[at], unexplained) >= STATED_RECALL:
            stated.append(at)
            unexplained -= _stems(news[at])
    return stated


def collate_options(options: Sequence[FactOptions]) -> dict[str, Tensor]:
    return {
        "measures": pad([turn.measures for turn in options], dtype=np.float32),
        "fact_terms": pad([turn.fact_terms for turn in options]),
        "context_terms": pad([turn.context_terms for turn in options]),
        "mask": length_mask([turn.facts for turn in options]),
    }


@dataclass
class FactScores(ModelOutput):
    loss: Tensor | None = None
    logits: Tensor | None = None  # [batch, facts]


class FactScorer(nn.Module):
    """How likely a reply is to state each fact: its similarity, plus what training replies add to that."""

    def __init__(self) -> None:
        super().__init__()
        self.terms = nn.EmbeddingBag(BUCKETS, WIDTH, mode="sum", padding_idx=0)
        self.measures = nn.Linear(len(SIMILARITY), WIDTH)
        self.score = feed_forward(3 * WIDTH, WIDTH, 1)

    def forward(
        self, measures: Tensor, fact_terms: Tensor, context_terms: Tensor, mask: Tensor, labels: Tensor | None = None
    ) -> FactScores:
        measures = measures.to(self.terms.weight.dtype)
        facts = self._bag(fact_terms) + self.measures(measures)
        context = self._bag(context_terms)[:, None].expand_as(facts)
        learned = self.score(torch.cat([facts, context, facts * context], dim=-1))[..., 0]
        logits = (learned + measures @ measures.new_tensor(list(SIMILARITY.values())) - 5).float()
        if labels is None:
            return FactScores(logits=logits)
        losses = functional.binary_cross_entropy_with_logits(logits, labels, reduction="none")
        return FactScores(loss=(losses * mask).sum(dim=1).mean(), logits=logits)

    def _bag(self, terms: Tensor) -> Tensor:
        summed = self.terms(terms.flatten(0, -2)).view(*terms.shape[:-1], WIDTH)
        return summed / (terms > 0).sum(dim=-1, keepdim=True).clamp(min=1).sqrt().to(summed.dtype)


@dataclass
class FactSelector:
    """Keeps up to `max_facts`, best first; with a scorer, only those of at least `min_probability`."""

    scorer: FactScorer | None
    max_facts: int | None
    min_probability: float = 0.0

    @torch.no_grad()
    def rank(self, options: Sequence[FactOptions]) -> list[list[int]]:
        if self.scorer is None:
            return [np.argsort(-turn.similarity, kind="stable")[: self.max_facts].tolist() for turn in options]
        device = self.scorer.terms.weight.device
        inputs = {name: tensor.to(device) for name, tensor in collate_options(options).items()}
        # Rounding lets like facts tie, whatever the rest of the batch does to their last digits.
        logits = self.scorer(**inputs).logits.round(decimals=3).masked_fill(~inputs["mask"], -torch.inf)
        logits, order = logits.sort(dim=1, descending=True, stable=True)
        counts = ((logits.sigmoid() >= self.min_probability) & inputs["mask"]).sum(dim=1).tolist()
        return [row[:count][: self.max_facts] for row, count in zip(order.tolist(), counts, strict=True)]

    def __call__(self, briefs: Sequence[Brief]) -> list[Brief]:
        options = [fact_options(brief) for brief in briefs]
        return [
            replace(brief, facts=tuple(turn.facts[at] for at in chosen))
            for brief, turn, chosen in zip(briefs, options, self.rank(options), strict=True)
        ]
