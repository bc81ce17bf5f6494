"""Training a planner."""

import logging
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, BatchFeature, PreTrainedModel

from .. import starter
from ..baselines import PLANNERS, Baseline, StepClassifier
from ..baselines.formats import LabelFormat
from ..checkpoint.loading import load_checkpoint, load_config, load_pretrained, load_tokenizer
from ..data.splits import Split
from ..data.text import name_key
from ..data.tokens import pad
from ..errors import InputError
from ..evaluation.metrics.path_match import path_terms
from ..evaluation.metrics.step_f1 import step_terms
from ..knowledge.catalogue import CatalogueSource
from ..knowledge.turn import Turn, TurnBuilder
from ..planner import grounded_format as grounded
from ..planner.candidate_topics import attribute_relations
from ..planner.decoders import PathDecoder
from ..planner.model import Planner
from ..planner.path_format import Encoded
from ..planner.shortlist import ShortlistedPieces
from ..planner.wordpiece_format import ACTION_MARK, TOPIC_MARK
from ..processing import TripPlannerProcessor
from .corpus import Corpus
from .loop import Task, fit
from .recipe import PlannerRecipe
from .run import open_run
from .run_folder import require_free

ARCHITECTURE = {
    "spelling",
    "hidden_size",
    "num_attention_heads",
    "intermediate_size",
    "context_layers",
    "decoder_layers",
    "dropout",
    "backward_decoder",
    "forward_decoder",
}
LARGE_GRAPH = 100  # triples a turn; on smaller graphs, the hops from what was named do not help
OBJECTIVE = {"gap_weight", "contrastive_weight", "contrastive_temperature", "search"}
logger = logging.getLogger(__name__)


def train_planner(
    data: str | Path | Corpus,
    out: str | Path,
    recipe: PlannerRecipe | None = None,
    encoding: str = "utf-8",
    knowledge: CatalogueSource | None = None,
) -> None:
    """Train on the `train` split of `data`, and save the planner that is best on `dev` in `out`."""
    recipe, out = recipe or PlannerRecipe.load(), Path(out)
    require_free(out)
    corpus = Corpus.load(data, encoding, knowledge)
    train, dev = corpus.splits_for(recipe)
    recipe = recipe.suited_to(len(train), train.language)
    with open_run(out, recipe, train, dev) as run:
        model, processor = build_planner(recipe, train)
        logger.info("Preparing %d turns", len(train) + len(dev))
        fit(PlannerTask(model.to(run.accelerator.device), processor, train, dev, recipe), recipe, run)
        stage = run.stage("planner", corpus.source) | {"language": train.language}
        model.config.history = [*(model.config.history or ()), stage]
        run.publish(model, processor)


def build_planner(recipe: PlannerRecipe, train: Split) -> tuple[Planner, TripPlannerProcessor]:
    if recipe.init_from:
        loaded, processor = load_checkpoint(starter.resolve(recipe.init_from))
        model, tokenizer, planning = loaded.planner, processor.tokenizer, processor.planning
        if type(model) is not PLANNERS[recipe.architecture]:
            raise InputError(f"init_from: {recipe.init_from} is a {type(model).__name__}; give its own --recipe too")
    else:
        model, tokenizer, planning = _new_planner(recipe, train)
    model.config.update(recipe.model_dump(include=OBJECTIVE))
    model.config.chat_model = recipe.chat_model or model.config.chat_model
    if not model.config.label_counts:  # a classifier's heads cannot grow
        planning = planning | {"actions": _names(train, "action", planning["actions"])}
    if model.config.spelling == "grounded" or "attributes" in planning:
        planning["attributes"] = attribute_relations(_turns(train), train.plans, planning.get("attributes", ()))
    return model.float(), TripPlannerProcessor(tokenizer, planning)


def _turns(split: Split) -> Iterator[Turn]:
    """One at a time, since all of a corpus's graphs need not be held at once."""
    return map(TurnBuilder().turn, split.samples)


def _names(train: Split, part: str, known: Sequence[str] = ()) -> list[str]:
    """Each action, or each topic, in one spelling."""
    spellings: dict[str, str] = {}
    for name in [*known, *sorted({getattr(step, part) for plan in train.plans for step in plan.steps} - {None})]:
        spellings.setdefault(name_key(name), name)
    return list(spellings.values())


def _new_planner(recipe: PlannerRecipe, train: Split) -> tuple[Planner, Any, dict[str, Any]]:
    encoder = load_pretrained(AutoModel, recipe.encoder, config=load_config(recipe.encoder), dtype=torch.float32)
    tokenizer = load_tokenizer(recipe.encoder)
    encoder.config.name_or_path = ""  # the checkpoint holds the weights, and should not name a local path
    fields, kind = recipe.model_dump(include=ARCHITECTURE), PLANNERS[recipe.architecture]
    if recipe.spelling == "grounded":
        is_large = np.mean([len(sample.knowledge) for sample in train.samples]) > LARGE_GRAPH
        mention_hops = bool(is_large) if recipe.mention_hops is None else recipe.mention_hops
        planning: dict[str, Any] = {"max_topics": recipe.max_topics, "mention_hops": mention_hops}
        fields |= {
            "mention_hops": mention_hops,
            "max_path_length": 2 * recipe.max_steps_in_plan + 1,
            "pad_token_id": grounded.PAD,
            "bos_token_id": grounded.BOS,
            "eos_token_id": grounded.EOS,
            "unknown_token_id": grounded.UNKNOWN,
        }
    else:
        _require_fit(recipe, encoder.config, tokenizer)
        tokenizer.add_tokens([ACTION_MARK, TOPIC_MARK], special_tokens=True)
        encoder.resize_token_embeddings(len(tokenizer), mean_resizing=False)
        _adapt(encoder.config, recipe)
        planning = recipe.model_dump(include={"max_context_tokens"})
        if recipe.compact_context:
            planning["attributes"] = []
        if recipe.shortlist and (not issubclass(kind, Baseline) or kind.takes_shortlist):
            planning["shortlist"] = fields["shortlist"] = True
        fields |= {
            "max_path_length": recipe.max_path_tokens,
            "pad_token_id": tokenizer.pad_token_id,
            "bos_token_id": tokenizer.cls_token_id,
            "eos_token_id": tokenizer.sep_token_id,
            "step_token_id": tokenizer.convert_tokens_to_ids(ACTION_MARK),
            "separator_token_id": tokenizer.sep_token_id,
        }
    planning |= {"spelling": recipe.spelling, "max_path_length": fields["max_path_length"], "actions": []}
    if issubclass(kind, Baseline):
        planning |= {"spelling": kind.spelling, "next_step_only": kind.next_step_only}
    if issubclass(kind, StepClassifier):
        planning |= {"actions": _names(train, "action"), "topics": _names(train, "topic")}
        counts = [len(planning["actions"]), 1 + len(planning["topics"])]
        fields |= {"label_counts": counts, "eos_token_id": LabelFormat.eos_token_id}
    model = kind(kind.config_class(encoder=encoder.config, **fields))
    weights = encoder.state_dict()
    for module in model.modules():
        if isinstance(module, type(encoder)):
            if recipe.spelling == "wordpiece" and recipe.hidden_size != encoder.config.hidden_size:
                raise InputError(f"hidden_size must be {encoder.config.hidden_size}, the width of {recipe.encoder}")
            module.load_state_dict({name: weights[name] for name in module.state_dict()})
        if isinstance(module, PathDecoder) and isinstance(module.vocabulary, ShortlistedPieces):
            module.vocabulary.start_by_copying(module.stack.layers[0])
    return model, tokenizer, planning


def _adapt(encoder: Any, recipe: PlannerRecipe) -> None:
    """Gives a pretrained encoder's configuration the recipe's depth and dropout."""
    encoder.num_hidden_layers = min(encoder.num_hidden_layers, recipe.encoder_layers or encoder.num_hidden_layers)
    rates = [name for name, value in encoder.to_dict().items() if "dropout" in name and isinstance(value, float)]
    encoder.update(dict.fromkeys(rates, recipe.dropout))


def _require_fit(recipe: PlannerRecipe, encoder: Any, tokenizer: Any) -> None:
    if None in (tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id):
        raise InputError(f"{recipe.encoder}: word pieces need a BERT-like encoder, with [CLS], [SEP] and [PAD]")
    if recipe.max_context_tokens > encoder.max_position_embeddings:
        raise InputError(f"max_context_tokens must be at most {encoder.max_position_embeddings} for {recipe.encoder}")


class PlannerTask(Task):
    name = "planner"

    def __init__(
        self, model: Planner, processor: TripPlannerProcessor, train: Split, dev: Split, recipe: PlannerRecipe
    ) -> None:
        self.model, self.processor, self.recipe = model, processor, recipe
        self.plans, self.dev_plans = train.plans, dev.plans
        self.encoded = [processor.path_format.encode(turn) for turn in _turns(train)]
        self.dev_encoded = [processor.path_format.encode(turn) for turn in _turns(dev)]
        self.weights = [1] * len(train)
        self.dev_size = len(dev)
        self.is_grounded = model.config.spelling == "grounded"
        if self.is_grounded:
            sentences = self.model.encoder.sentences.requires_grad_(False)
            texts = {text for sample in self.encoded + self.dev_encoded for text in sample.features["texts"]}
            sentences.cache.max_bytes = math.inf  # every epoch reads the same texts
            sentences(list(texts))
            self.lengths = [len(sample.lexicon.topics) for sample in self.encoded]
        else:
            # Nearly every context is full. A path's length would sort the turns by their answer, which slows learning.
            self.lengths = [len(sample.lexicon.spell(sample.lexicon.target)) for sample in self.encoded]
        encoders = [each for each in model.modules() if isinstance(each, PreTrainedModel) and each is not model]
        self.pretrained = {parameter for encoder in encoders for parameter in encoder.parameters()}
        if not recipe.train_embeddings:
            for encoder in encoders:
                encoder.get_input_embeddings().requires_grad_(False)

    def rate_factor(self, parameter: torch.nn.Parameter) -> float:
        return self.recipe.encoder_rate_factor if parameter in self.pretrained else 1.0

    def batch(self, indices: Sequence[int], rngs: Sequence[random.Random]) -> Mapping[str, Any]:
        encoded, plans = [self.encoded[at] for at in indices], [self.plans[at] for at in indices]
        batch = self.processor.collate(encoded)
        batch.update(self.processor.labels(encoded, plans, self.recipe.negatives, rngs))
        if self.is_grounded:
            self._blur(batch, encoded, rngs)
        return batch

    def _blur(self, batch: BatchFeature, encoded: Sequence[Encoded], rngs: Sequence[random.Random]) -> None:
        """Hide some of the texts, by which the planner would otherwise learn each dialogue by heart.

        Unlike dropout inside the model, each sample draws its own, so the split of a batch does not matter.
        """
        recipe, noise = self.recipe, []
        names, utterances = batch["topic_texts"].numpy(), batch["utterance_texts"].numpy()
        for row, (sample, rng) in enumerate(zip(encoded, rngs, strict=True)):
            draw = np.random.default_rng(rng.getrandbits(64)).random
            said = len(sample.features["utterance_texts"])
            names[row, np.flatnonzero(draw(len(sample.lexicon.topics)) < recipe.name_dropout)] = 0
            utterances[row, 2 + np.flatnonzero(draw(said)[2:] < recipe.history_dropout)] = 0
            kept = draw((said, self.model.config.encoder.hidden_size), np.float32) >= recipe.utterance_dropout
            noise.append(kept / np.float32(1 - recipe.utterance_dropout))
        batch["utterance_noise"] = pad(noise, dtype=np.float32)

    def dev_totals(self, indices: Sequence[int], device: torch.device) -> Mapping[str, float]:
        inputs = self.processor.collate([self.dev_encoded[at] for at in indices]).to(device)
        plans = self.processor.batch_decode(self.model.generate(**inputs))
        planned, true = (
            [[step.written for step in plan.steps] for plan in each]
            for each in (plans, [self.dev_plans[at] for at in indices])
        )
        terms = {}
        for at, name in enumerate(("action_f1", "topic_f1")):
            ours, gold = ([path[0][at] for path in paths] for paths in (planned, true))
            terms[name] = step_terms(ours, gold, list(map(str, indices)))["f1"]
        return {name: sum(part for part, _ in own) for name, own in (terms | path_terms(planned, true)).items()}

    def dev_scores(self, totals: Mapping[str, float]) -> dict[str, float]:
        scores = {name: total / self.dev_size for name, total in totals.items()}
        return {**scores, "score": sum(scores.values()) / len(scores)}
