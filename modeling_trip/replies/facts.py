"""Choosing the few facts that a reply needs."""

import math
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.utils import ModelOutput

from ..data.caching import MEGABYTE, ByteCache
from ..data.text import name_key, words
from ..data.tokens import length_mask, pad
from ..knowledge.catalogue import SEED_UTTERANCES
from ..planner.layers import feed_forward
from .brief import Brief, Fact

BUCKETS = 16_384
WIDTH = 48
RELATION_TERMS = 4
FACT_TERMS = 12
VALUES_A_PROFILE_KEY = 8
STEM_LETTERS = 5
CONTEXT_WORDS = 48
TOLD_SHARE = 0.7
RECENCY = 0.85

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
    "subject in the last reply": 0.0,
    "subject was named lately": 0.0,
    "object was named lately": 0.0,
    "object in the profile": 0.0,
    "one of its like said before": 0.0,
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


@ByteCache(8 * MEGABYTE)
def stems(text: str) -> frozenset[str]:
    return frozenset(word if word[0].isdigit() else word[:STEM_LETTERS] for word in words(text))


def _share(text: str, said: frozenset[str]) -> float:
    own = stems(text)
    return len(own & said) / len(own) if own else 0.0


def _hashed(kind: str, terms: Iterable[str]) -> list[int]:
    return [1 + zlib.crc32(f"{kind} {term}".encode()) % (BUCKETS - 1) for term in terms]


@ByteCache(8 * MEGABYTE)
def _fact_terms(relation: str, value: str) -> list[int]:
    """The relation's terms, then the object's. Dates and other numbers look alike."""
    relation = re.sub(r"\d+", "0", relation.casefold())
    terms = (_hashed("relation", [relation, *words(relation)]) + [0] * RELATION_TERMS)[:RELATION_TERMS]
    return (terms + _hashed("object", [value, *words(value)]) + [0] * FACT_TERMS)[:FACT_TERMS]


def fact_options(brief: Brief) -> FactOptions:
    """Every fact in view, but those that would give the target away."""
    turn, graph = brief.turn, brief.turn.graph
    topic, target = name_key(brief.step.topic or ""), name_key(turn.target_topic)
    neighbours = {edge.other_end(topic) for edge in graph.edges_at(topic)}
    recent = turn.conversation[-SEED_UTTERANCES:]
    question = recent[-1].content if recent and recent[-1].role == "user" else ""
    last_reply = next((message.content for message in recent[::-1] if message.role == "assistant"), "")
    asked, replied = stems(question), stems(last_reply)
    before = frozenset().union(*(stems(message.content) for message in recent[:-1]))

    keyed = [(edge.subject, edge.object, Fact(*edge.triple)) for edge in graph.edges]
    for key, values in sorted(turn.user_profile.items()):
        keyed += (("|", name_key(value), Fact(None, key, value)) for value in values[:VALUES_A_PROFILE_KEY] if value)
    if brief.rule.hidden:
        reveals = cache(brief.rule.is_revealed_by)
        # An entity that is known only by its link to the target stays in view, without the link's end.
        keyed = [
            (subject, value, fact._replace(object="") if reveals(fact.object) else fact)
            for subject, value, fact in keyed
            if not reveals(fact.subject or "") and (not reveals(fact.object) or len(graph.edges_at(subject)) == 1)
        ]

    likes = Counter(fact[:2] for _, _, fact in keyed)
    told = {fact[:2] for _, _, fact in keyed if _share(fact.object, before) > TOLD_SHARE}
    listed = {value for _, value, fact in keyed if fact.subject is None}
    latest_first = [turn.matcher.occurring_in(message.content) for message in recent[::-1]]

    @cache
    def recency(entity: str) -> float:
        return next((RECENCY**age for age, said in enumerate(latest_first) if entity in said), 0.0)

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
                _share(fact.subject or "", replied),
                recency(subject),
                recency(value),
                value in listed,
                fact[:2] in told,
                math.log(places[fact[:2]]),
                math.log(likes[fact[:2]]),
                math.log1p(len(stems(fact.object))),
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
        self.measures = feed_forward(len(SIMILARITY), WIDTH, WIDTH)
        self.fit = feed_forward(4 * WIDTH, WIDTH, WIDTH)
        self.score = feed_forward(2 * WIDTH, WIDTH, 1)

    def forward(
        self, measures: Tensor, fact_terms: Tensor, context_terms: Tensor, mask: Tensor, labels: Tensor | None = None
    ) -> FactScores:
        measures = measures.to(self.terms.weight.dtype)
        facts = self._bag(fact_terms[..., :RELATION_TERMS]) + self.measures(measures)
        context = self._bag(context_terms)[:, None].expand_as(facts)
        fit = self.fit(torch.cat([facts, context, facts * context, self._bag(fact_terms[..., RELATION_TERMS:])], -1))
        # A reply states few facts, so each is scored beside the best of its rivals.
        rivals = functional.pad(fit.masked_fill(~mask[..., None], 0).relu(), (0, 0, 0, 1)).amax(dim=1, keepdim=True)
        learned = self.score(torch.cat([fit, rivals.expand_as(fit)], dim=-1))[..., 0]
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
    """Keeps up to `max_facts`, best first; only those of `min_probability`, or with no scorer, of `min_similarity`."""

    scorer: FactScorer | None
    max_facts: int | None
    min_probability: float = 0.0
    min_similarity: float = -math.inf

    @torch.no_grad()
    def rank(self, options: Sequence[FactOptions]) -> list[list[int]]:
        if self.scorer is None:
            return [
                np.argsort(-own, kind="stable")[: (own >= self.min_similarity).sum()][: self.max_facts].tolist()
                for own in (turn.similarity for turn in options)
            ]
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
            self._informed(brief, [turn.facts[at] for at in chosen])
            for brief, turn, chosen in zip(briefs, options, self.rank(options), strict=True)
        ]

    def _informed(self, brief: Brief, chosen: list[Fact]) -> Brief:
        needed = brief.needed_facts
        if brief.heard.handoff or (brief.answer and brief.answer.kind == "no_such_thing"):
            chosen = []
        most = self.max_facts and max(self.max_facts, len(needed))
        return replace(brief, facts=tuple(dict.fromkeys([*needed, *chosen]))[:most])
