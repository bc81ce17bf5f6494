"""Training a generator, and saving it with a planner as one bot."""

import logging
import math
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import DynamicCache, PreTrainedModel, PreTrainedTokenizerBase
from transformers.models.auto.modeling_auto import MODEL_FOR_MASKED_LM_MAPPING_NAMES
from transformers.pytorch_utils import Conv1D

from .. import starter
from ..bot import TripBot
from ..checkpoint.loading import load_checkpoint, load_config, load_pretrained, load_tokenizer
from ..checkpoint.saving import SHIPPED_WRITER
from ..configuration import TripGeneratorConfig
from ..data.text import name_key, sentences, tidy
from ..data.tokens import Ids
from ..errors import InputError
from ..knowledge.catalogue import CatalogueSource
from ..knowledge.names import exact_spelling
from ..options import is_starter
from ..processing import TripBotProcessor
from ..replies.brief import Brief
from ..replies.brief_prompt import prompter_for
from ..replies.facts import FactSelector
from ..replies.generator import TripGenerator, language_model_class
from ..replies.plain_replies import TOPIC_SLOT
from ..replies.prompts import MAX_REPLY_TOKENS, Prompter
from ..replies.starter_writer import load_starter_generator
from .answered import AnsweredSample
from .corpus import Corpus
from .facts import FactTask, LabelledTurn, Labeller, informed, scorer_recipe
from .loop import Task, fit
from .recipe import GeneratorRecipe
from .run import open_run
from .run_folder import require_free

PLAN_MODEL = {"plan_model_layers", "plan_model_size", "plan_model_heads"}
TOPICS_A_SENTENCE = 3
OTHER_TOKEN_STRIDE = 32  # a sample of the unused tokens stays in the softmax, to keep all of their kind unlikely
logger = logging.getLogger(__name__)


def train_generator(
    data: str | Path | Corpus,
    planner: str | Path,
    out: str | Path,
    recipe: GeneratorRecipe | None = None,
    encoding: str = "utf-8",
    knowledge: CatalogueSource | None = None,
) -> None:
    """Fine-tune on the true plans of `data`, and save the result with the planner of `planner` in `out`."""
    recipe, out = recipe or GeneratorRecipe.load(), Path(out)
    require_free(out)
    planning_model, planning = load_checkpoint(starter.resolve(planner))
    corpus = Corpus.load(data, encoding, knowledge, AnsweredSample)
    train, dev = corpus.splits_for(recipe)
    if any(sample.response is None for sample in train.samples + dev.samples):
        raise InputError(f"{corpus.source}: field 'response' is missing, and a generator learns from that")
    recipe = recipe.suited_to(len(train), train.language)
    with open_run(out, recipe, train, dev) as run:
        model, tokenizer, known_sentences = build_generator(recipe)
        logger.info("Preparing %d turns", len(train) + len(dev))
        labeller = Labeller([sample.response or "" for sample in train.samples])
        turns, dev_turns = (
            labeller.turns(split, prompter_for(tokenizer, recipe.prompt).view) for split in (train, dev)
        )
        known_sentences |= topic_sentences(turns)
        prompting = recipe.prompt.model_dump()
        processor = TripBotProcessor(planning.tokenizer, tokenizer, planning.planning, prompting, known_sentences)
        selector = FactSelector(model.fact_scorer, recipe.prompt.max_facts, recipe.training_fact_probability)
        if model.fact_scorer is not None:
            if recipe.fact_epochs:
                fit(FactTask(model.fact_scorer, selector, turns, dev_turns), scorer_recipe(recipe, len(turns)), run)
            model.fact_scorer.requires_grad_(False)
        with trainable(model.language_model, recipe):
            fit(GeneratorTask(model, processor.prompter, selector, turns, dev_turns), recipe, run)
        model.config.history = [*(model.config.history or ()), run.stage("generator", corpus.source)]
        run.publish(TripBot.of(planning_model.planner, model), processor)


def build_generator(recipe: GeneratorRecipe) -> tuple[TripGenerator, PreTrainedTokenizerBase, dict[str, str]]:
    """The model, its tokenizer, and the topic sentences that it already has."""
    fields = recipe.model_dump(include={*PLAN_MODEL, "plan_loss_weight", "reply"})
    fields["learned_facts"] = recipe.fact_epochs > 0
    known_sentences: dict[str, str] = {}
    weights = {}
    if is_starter(recipe.init_from):
        earlier, tokenizer, _ = load_starter_generator(SHIPPED_WRITER)
        config, weights, fields["history"] = earlier.config.language_model, earlier.state_dict(), earlier.config.history
    elif recipe.init_from:
        bot, processor = load_checkpoint(recipe.init_from)
        if not isinstance(bot, TripBot):
            raise InputError(f"init_from: {recipe.init_from} holds only a planner, and no generator")
        if (guide := processor.prompter.settings.guide) != recipe.prompt.guide:
            raise InputError(f"init_from: {recipe.init_from} has guide '{guide}'; give its own --recipe too")
        earlier, tokenizer, known_sentences = (bot.generator, processor.reply_tokenizer, processor.topic_sentences)
        config, weights = earlier.config.language_model, earlier.state_dict()
        fields["history"] = earlier.config.history
        fields["learned_facts"] |= earlier.config.learned_facts
        if earlier.plan_model is not None:
            fields |= {name: getattr(earlier.config, name) for name in PLAN_MODEL}
    else:
        config, tokenizer = load_config(recipe.backbone), load_tokenizer(recipe.backbone)
        if recipe.from_scratch is not None:
            if unknown := [name for name in recipe.from_scratch if not hasattr(config, name)]:
                raise InputError(f"from_scratch: the configuration of {recipe.backbone} has no '{unknown[0]}'")
            config.update(recipe.from_scratch)
    _require_fit(config, recipe)
    if not recipe.init_from and recipe.from_scratch is None:
        backbone = load_pretrained(language_model_class(config), recipe.backbone)
        config = backbone.config
        weights = {f"language_model.{name}": weight for name, weight in backbone.state_dict().items()}
    _adapt(config, recipe)
    model = TripGenerator(TripGeneratorConfig(language_model=config, **fields))
    model.load_state_dict(weights, strict=False)
    if recipe.frozen_layers >= (layers := len(_first_stack(model.language_model))):
        raise InputError(f"frozen_layers must be under {layers}, the backbone's number of layers")
    return model, tokenizer, known_sentences


def _require_fit(config: Any, recipe: GeneratorRecipe) -> None:
    is_decoder = config.is_encoder_decoder or getattr(config, "is_decoder", False)
    if config.model_type in MODEL_FOR_MASKED_LM_MAPPING_NAMES and not is_decoder:
        raise InputError(f"{recipe.backbone}: this is an encoder; a backbone is a causal or encoder-decoder model")
    if recipe.plan_model_layers and (config.is_encoder_decoder or any(DynamicCache(config=config).is_sliding)):
        raise InputError("plan control needs a causal backbone with no sliding window: set plan_model_layers to 0")
    needed = recipe.prompt.max_prompt_tokens + (0 if config.is_encoder_decoder else MAX_REPLY_TOKENS)
    if needed > (limit := getattr(config, "max_position_embeddings", None) or needed):
        raise InputError(
            f"a prompt and reply need {needed} positions, and the backbone has {limit}: lower max_prompt_tokens"
        )


def _adapt(config: Any, recipe: GeneratorRecipe) -> None:
    config.name_or_path, config.dtype = "", torch.float32
    if getattr(config, "activation_function", None) == "gelu_new":
        config.activation_function = "gelu_pytorch_tanh"  # the same function, in one kernel
    if recipe.dropout is not None:
        config.update(
            {name: recipe.dropout for name in config.to_dict() if re.search("(dropout|pdrop)(_rate)?$", name)}
        )


@contextmanager
def trainable(language_model: PreTrainedModel, recipe: GeneratorRecipe) -> Iterator[None]:
    """Choose the weights to train. Adapters are merged afterwards, so a checkpoint never needs peft."""
    adapted = None
    if recipe.lora_rank:
        from peft import LoraConfig, get_peft_model

        transposed = any(isinstance(module, Conv1D) for module in language_model.modules())
        frozen = set(_first_stack(language_model)[: recipe.frozen_layers].modules())
        lora = LoraConfig(
            r=recipe.lora_rank,
            lora_alpha=2 * recipe.lora_rank,
            target_modules="all-linear",
            exclude_modules=[name for name, module in language_model.named_modules() if module in frozen] or None,
            fan_in_fan_out=transposed,
        )
        adapted = get_peft_model(language_model, lora)
    _freeze_lowest(language_model, recipe.frozen_layers)
    for layer in (language_model.get_input_embeddings(), language_model.get_output_embeddings()):
        layer.requires_grad_(recipe.train_embeddings)
    yield
    if adapted is not None:
        adapted.merge_and_unload()


def _first_stack(language_model: PreTrainedModel) -> nn.ModuleList:
    return next(module for module in language_model.modules() if isinstance(module, nn.ModuleList))


def _freeze_lowest(language_model: PreTrainedModel, count: int) -> None:
    """With the embeddings below them frozen too, the backward pass stops above these layers."""
    stack = _first_stack(language_model)
    if count:
        for module in language_model.modules():
            if module is stack:
                break
            if isinstance(module, nn.Embedding):
                module.requires_grad_(False)
        stack[:count].requires_grad_(False)


def topic_sentences(turns: Sequence[LabelledTurn]) -> dict[str, str]:
    """For each action, the question that introduces the most topics. Unlike a statement, it cannot be false."""
    topics: dict[tuple[str, str], set[str]] = defaultdict(set)
    for turn in turns:
        action, topic = turn.brief.step
        if topic and turn.brief.rule.must_name:
            for sentence in sentences(exact_spelling(tidy(topic)).sub(TOPIC_SLOT, tidy(turn.reply))):
                has_name = re.search(r"(?<=\S) (?!I\b)[A-Z\d]", sentence)
                if sentence.count(TOPIC_SLOT) == 1 and sentence.endswith(("?", "？")) and not has_name:
                    topics[name_key(action), sentence].add(topic)
    rising = sorted(topics, key=lambda key: (len(topics[key]), key))
    return dict(key for key in rising if len(topics[key]) >= TOPICS_A_SENTENCE)


def shortlist(texts: Iterable[Ids], vocabulary_size: int) -> torch.Tensor:
    """A corpus uses a fraction of the vocabulary. Scoring only that saves a fifth of the time (Jean et al., 2015)."""
    return torch.tensor(sorted({*chain.from_iterable(texts), *range(0, vocabulary_size, OTHER_TOKEN_STRIDE)}))


class GeneratorTask(Task):
    name = "generator"

    def __init__(
        self,
        model: TripGenerator,
        prompter: Prompter,
        selector: FactSelector | None,
        train: list[LabelledTurn],
        dev: list[LabelledTurn],
    ) -> None:
        self.model, self.prompter = model, prompter
        if prompter.settings.guide == "brief":
            selector = None
        briefs = informed(train, selector, with_stated=True)
        self.examples = [
            self._example(*_as_taught(brief, turn.reply)) for brief, turn in zip(briefs, train, strict=True)
        ]
        briefs = informed(dev, selector, with_stated=False)
        self.dev_examples = [self._example(brief, turn.reply) for brief, turn in zip(briefs, dev, strict=True)]
        self.dev_examples.sort(key=lambda example: len(example[0] + example[1]))
        self.lengths = [len(prompt + reply) for prompt, reply, _ in self.examples]
        self.weights = [len(reply) for _, reply, _ in self.examples]
        self.dev_size = len(dev)
        language_model, self.shortlist = model.language_model, None
        if not (
            language_model.config.is_encoder_decoder or language_model.get_output_embeddings().weight.requires_grad
        ):
            self.shortlist = shortlist((p + reply for p, reply, _ in self.examples), len(prompter.tokenizer.tokenizer))

    def _example(self, brief: Brief, reply: str) -> tuple[Ids, Ids, Ids]:
        return self.prompter.prompt(brief)[0], self.prompter.reply(reply), self.prompter.plan(brief)

    def batch(self, indices: Sequence[int], rngs: Sequence[random.Random]) -> Mapping[str, Any]:
        batch = self.model.collate(*zip(*(self.examples[at] for at in indices), strict=True))
        return {**batch, "shortlist": self.shortlist}

    def dev_totals(self, indices: Sequence[int], device: torch.device) -> Mapping[str, float]:
        prompts, replies, _ = zip(*(self.dev_examples[at] for at in indices), strict=True)
        batch = {name: tensor.to(device) for name, tensor in self.model.collate(prompts, replies).items()}
        return {"loss": self.model(**batch).reply_losses.sum().item(), "tokens": sum(map(len, replies))}

    def dev_scores(self, totals: Mapping[str, float]) -> dict[str, float]:
        loss = totals["loss"] / totals["tokens"]
        return {"perplexity": math.exp(loss), "score": -loss}


def _as_taught(brief: Brief, reply: str) -> tuple[Brief, str]:
    """Ask for the topic only where the reply does name it, so that the model learns to obey."""
    topic = brief.step.topic
    if topic and " " in topic:
        reply = exact_spelling(topic, re.IGNORECASE).sub(lambda _: topic, reply)
    return (
        replace(brief, rule=replace(brief.rule, must_name=False)) if brief.rule.is_unspelled_in(reply) else brief
    ), reply
