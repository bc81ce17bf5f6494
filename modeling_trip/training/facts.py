"""Training the fact scorer on the facts that the true replies state."""

import math
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch

from ..data.splits import Split
from ..data.text import name_key
from ..data.tokens import pad
from ..knowledge.turn import TurnBuilder
from ..replies.brief import Brief
from ..replies.brief_facts import with_brief_facts
from ..replies.facts import FactOptions, FactScorer, FactSelector, collate_options, fact_options, stems
from .answered import labelled_brief
from .loop import Task
from .recipe import GeneratorRecipe

TURNS_A_PASS = 256
MIN_STEPS = 100
TERM_DROPOUT = 0.3
STATED_SHARE = 0.6


@dataclass
class LabelledTurn:
    brief: Brief
    reply: str
    options: FactOptions
    stated: list[int]


class Labeller:
    """Finds the facts that a reply states. Rare words count for more: "a good song" does not state "A Simple Song"."""

    def __init__(self, replies: Sequence[str]) -> None:
        self.counts = Counter(stem for reply in replies for stem in stems(reply))
        self.replies = len(replies)

    def turns(self, split: Split, view: Callable[[Brief], Brief]) -> list[LabelledTurn]:
        builder = TurnBuilder()
        return [
            self.turn(view(labelled_brief(sample, builder.turn(sample), plan)), sample.response or "")
            for sample, plan in zip(split.samples, split.plans, strict=True)
        ]

    def turn(self, brief: Brief, reply: str) -> LabelledTurn:
        """Of several facts that fit the same words, the best fit counts."""
        options, said, topic = fact_options(brief), stems(reply), name_key(brief.step.topic or "")
        # Where the topic is a fact's object, or that is kept back, what the fact adds is its subject.
        news = [stems((f.subject or "") if name_key(f.object) in (topic, "") else f.object) for f in options.facts]
        similarity, stated = options.similarity, []
        fits = [at for at, own in enumerate(news) if self._holds(said, own)]
        fits.sort(key=lambda at: (-(self._weight(news[at] & said) ** 2) / self._weight(news[at]), -similarity[at]))
        for at in fits:
            if self._holds(said, news[at]) and not (news[at] <= stems(topic)):
                stated.append(at)
                said -= news[at]
        return LabelledTurn(brief, reply, options, stated)

    def _holds(self, said: frozenset[str], own: frozenset[str]) -> bool:
        return not said.isdisjoint(own) and self._weight(own & said) >= STATED_SHARE * self._weight(own)

    def _weight(self, some: frozenset[str]) -> float:
        return math.fsum(math.log((self.replies + 2) / (self.counts[stem] + 1)) for stem in some)


def informed(turns: Sequence[LabelledTurn], selector: FactSelector | None, with_stated: bool) -> list[Brief]:
    """The briefs with their facts. Training adds any stated fact that the selector missed.

    Otherwise the generator would be taught to state facts that it cannot see. With no selector, they are chosen as
    for the starter's writer.
    """
    if selector is None:
        return [_with_brief_facts(turn, with_stated) for turn in turns]
    briefs = []
    for start in range(0, len(turns), TURNS_A_PASS):
        chunk = turns[start : start + TURNS_A_PASS]
        for turn, chosen in zip(chunk, selector.rank([turn.options for turn in chunk]), strict=True):
            if with_stated:
                chosen = _with_stated(chosen, turn, selector.max_facts)
            briefs.append(replace(turn.brief, facts=tuple(turn.options.facts[at] for at in chosen)))
    return briefs


def _with_brief_facts(turn: LabelledTurn, with_stated: bool) -> Brief:
    if getattr(turn.brief.turn.sample, "brief", None):  # its labels say what the writer sees
        return turn.brief
    brief, stated = with_brief_facts(turn.brief), [turn.options.facts[at] for at in turn.stated if with_stated]
    return replace(brief, facts=tuple(dict.fromkeys([*stated, *brief.facts])))


def _with_stated(chosen: list[int], turn: LabelledTurn, max_facts: int | None) -> list[int]:
    """A missed fact takes the place of an unused one with its subject and relation, or else goes first."""
    facts, chosen = turn.options.facts, list(chosen)
    for missed in (at for at in turn.stated if at not in chosen):
        unused = [at for at in chosen if at not in turn.stated]
        if alike := [at for at in unused if facts[at][:2] == facts[missed][:2]]:
            chosen[chosen.index(alike[0])] = missed
        else:
            if unused and len(chosen) == max_facts:
                chosen.remove(unused[-1])
            chosen.insert(0, missed)
    return chosen[:max_facts]


def scorer_recipe(recipe: GeneratorRecipe, turns: int) -> GeneratorRecipe:
    """The scorer is tiny, and trains alike whatever the language model's settings are."""
    settings = {"max_steps": None, "eval_steps": None, "save_steps": 1000, "gradient_accumulation_steps": 1}
    rates = {"learning_rate": 1e-2, "warmup_steps": 20, "weight_decay": 0.1}
    size = max(1, min(64, turns * recipe.fact_epochs // MIN_STEPS))
    return recipe.model_copy(update={**settings, **rates, "epochs": recipe.fact_epochs, "batch_size": size})


class FactTask(Task):
    name = "fact scorer"

    def __init__(
        self, model: FactScorer, selector: FactSelector, train: list[LabelledTurn], dev: list[LabelledTurn]
    ) -> None:
        self.model, self.selector, self.train, self.dev = model, selector, train, dev
        self.lengths = [0] * len(train)
        self.weights = [1] * len(train)
        self.dev_size = len(dev)

    def batch(self, indices: Sequence[int], rngs: Sequence[random.Random]) -> Mapping[str, Any]:
        turns = [self.train[at] for at in indices]
        batch = _collate(turns)
        # With every word in view, the scorer learns the training replies by heart.
        for row, (turn, rng) in enumerate(zip(turns, rngs, strict=True)):
            draws, options = np.random.default_rng(rng.getrandbits(64)), turn.options
            for terms in (
                batch["context_terms"][row, : len(options.context_terms)],
                batch["fact_terms"][row, : len(options.facts)],
            ):
                terms.numpy()[draws.random(terms.shape) < TERM_DROPOUT] = 0
        return batch

    def dev_totals(self, indices: Sequence[int], device: torch.device) -> Mapping[str, float]:
        turns = [self.dev[at] for at in indices]
        loss = self.model(**{name: tensor.to(device) for name, tensor in _collate(turns).items()}).loss
        chosen = self.selector.rank([turn.options for turn in turns])
        return {
            "loss": loss.item() * len(turns),
            "stated": sum(len(turn.stated) for turn in turns),
            "found": sum(len({*turn.stated} & {*own}) for turn, own in zip(turns, chosen, strict=True)),
        }

    def dev_scores(self, totals: Mapping[str, float]) -> dict[str, float]:
        loss = totals["loss"] / self.dev_size
        return {"loss": loss, "recall": 100 * totals["found"] / max(1, totals["stated"]), "score": -loss}


def _collate(turns: Sequence[LabelledTurn]) -> dict[str, torch.Tensor]:
    labels = [[at in turn.stated for at in range(len(turn.options.facts))] for turn in turns]
    return {**collate_options([turn.options for turn in turns]), "labels": pad(labels, dtype=np.float32)}
