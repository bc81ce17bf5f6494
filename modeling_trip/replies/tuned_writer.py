"""Replies from a generator made by `trip train generator`."""

import logging
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

import torch

from ..data.text import name_key
from ..data.tokens import Ids
from ..errors import check
from ..options import ReplySettings
from .brief import Brief
from .brief_facts import with_brief_facts
from .facts import FactSelector
from .generator import TripGenerator, plan_tensors
from .local_writer import LocalWriter
from .plan_control import PlanControl
from .prompts import Prompter
from .topic_guarantee import plain_sentence
from .writer import ReplyOptions

INSTRUCTIONS_UNREAD = (
    "This writer cannot follow `instructions`, so they are ignored. They need a chat model: "
    "give its name or its server's URL as the generator."
)
logger = logging.getLogger(__name__)


class TunedWriter(LocalWriter):
    def __init__(self, generator: TripGenerator, prompter: Prompter, topic_sentences: dict[str, str]) -> None:
        self.generator, self.prompter = generator, prompter
        super().__init__(generator.language_model, self.prompter.tokenizer, [self.prompter.end_token_id])
        settings = self.prompter.settings
        self.selector = FactSelector(generator.fact_scorer, settings.max_facts, settings.min_fact_probability)
        self.follows_plan = settings.guide != "target"
        self.topic_sentences, self._has_warned = topic_sentences, False
        stored = check(ReplySettings, generator.config.reply or {}, "the checkpoint's reply settings")
        self.defaults = stored.model_dump()

    def inform(self, briefs: Sequence[Brief]) -> list[Brief]:
        if any(brief.instructions for brief in briefs):
            if not self._has_warned:
                logger.warning(INSTRUCTIONS_UNREAD)
            self._has_warned = True
            briefs = [replace(brief, instructions="") for brief in briefs]
        if self.prompter.settings.guide == "brief":
            briefs = chosen = list(map(with_brief_facts, briefs))
        else:
            chosen = self.selector(list(map(self.prompter.view, briefs)))
        return [replace(brief, facts=self.prompter.prompt(own)[1]) for brief, own in zip(briefs, chosen, strict=True)]

    def prompt(self, brief: Brief) -> Ids:
        return self.prompter.prompt(brief)[0]

    def topic_sentence(self, brief: Brief) -> str:
        if self.prompter.settings.guide == "brief":
            return super().topic_sentence(brief)
        latest = " ".join(message.content for message in brief.turn.conversation[-4:])
        return self.topic_sentences.get(name_key(brief.step.action)) or plain_sentence(latest or brief.step.action)

    def control(self, briefs: Sequence[Brief], options: ReplyOptions) -> AbstractContextManager[PlanControl | None]:
        if self.generator.plan_model is None or not options.control_step_size:
            return super().control(briefs, options)
        plans = plan_tensors([self.prompter.plan(brief) for brief in briefs])
        return PlanControl(
            self.language_model,
            self.generator.plan_model,
            **{name: tensor.to(self.language_model.device) for name, tensor in plans.items()},
            step_size=options.control_step_size,
            updates=options.control_updates,
            variant=options.control_variant,
        )

    @torch.no_grad()
    def reply_losses(self, briefs: Sequence[Brief], replies: Sequence[str]) -> list[tuple[float, int]]:
        """The negative log-likelihood and the number of tokens of each given reply."""
        reply_ids = [self.prompter.reply(reply) for reply in replies]
        batch = self.generator.collate([self.prompt(brief) for brief in briefs], reply_ids)
        with self.in_use:
            output = self.generator(**{name: tensor.to(self.generator.device) for name, tensor in batch.items()})
        return list(zip(output.reply_losses.tolist(), map(len, reply_ids), strict=True))
