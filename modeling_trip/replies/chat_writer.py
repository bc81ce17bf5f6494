"""Replies from a chat model with no training: a local one, by its chat template."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse

import torch
from jinja2 import TemplateError
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from ..acceleration.packing import packed
from ..data.text import BREAK, name_key, tidy, whole_sentences
from ..data.tokens import Ids, PlainTokenizer
from ..errors import InputError
from .brief import Brief, Fact
from .chat_prompt import CHAT_UTTERANCES, ROLE, ChatMessage, chat_messages
from .facts import FactScorer, FactSelector
from .local_writer import LocalWriter
from .narrowing import narrowing

CHAT_FACTS = 6
SMALL_MODEL = 1e9  # parameters


def with_chat_facts(briefs: Sequence[Brief], scorer: FactScorer | None) -> list[Brief]:
    informed = map(_without_rivals, FactSelector(scorer, CHAT_FACTS, min_similarity=0.8)(briefs))
    return [replace(brief, narrowing=narrowing(brief)) for brief in informed]


def _without_rivals(brief: Brief) -> Brief:
    """Shown another item that nobody asked for, a chat model pitches that one."""
    graph, target = brief.turn.graph, name_key(brief.turn.target_topic)
    asked_for = {
        brief.step.key()[1],
        *(e for m in brief.turn.conversation[-1:] for e in brief.turn.matcher.occurring_in(m.content)),
    }

    def is_distracting(fact: Fact) -> bool:
        ends = {name_key(fact.subject or ""), name_key(fact.object)}
        if target in ends or fact in brief.needed_facts:
            return False
        return any(graph.are_rivals(entity, target) for entity in ends - asked_for)

    return replace(brief, facts=tuple(filterfalse(is_distracting, brief.facts)))


class LocalChat(LocalWriter):
    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, scorer: FactScorer | None) -> None:
        if not tokenizer.chat_template:
            raise InputError(
                f"{tokenizer.name_or_path}: this model has no chat template; fine-tune it with "
                "`trip train generator --backbone`, or choose a chat model"
            )
        ends = model.generation_config.eos_token_id
        ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
        super().__init__(model, PlainTokenizer(tokenizer), sorted(ends))
        self.scorer = scorer
        control = sorted(token for token in tokenizer.get_added_vocab() if len(token.strip()) > 1)
        self._control = re.compile("|".join(f"(?<={re.escape(t[0])})(?={re.escape(t[1:])})" for t in control) or "$^")
        one, other = (
            self._encoded([{"role": "system", "content": f"{ROLE}\n\n{letter}"}, {"role": "user", "content": letter}])
            for letter in "ab"
        )
        differs = next((at for at, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1), 1)
        self.opening = one[: max(0, differs - 1)]  # the last token may yet merge with what follows
        # A small model repeats its own earlier replies, whatever its task, so it sees only the latest message.
        self.utterances = 1 if model.num_parameters() < SMALL_MODEL else CHAT_UTTERANCES

    def inform(self, briefs: Sequence[Brief]) -> list[Brief]:
        return with_chat_facts(briefs, self.scorer)

    def prompt(self, brief: Brief) -> Ids:
        return self._encoded(chat_messages(brief, "", self.utterances))

    def answer(self, messages: list[ChatMessage], max_new_tokens: int) -> str:
        """A sampled answer to any messages, with no plan."""
        ids = torch.tensor([self._encoded(messages)], device=self.language_model.device)
        self._require_room(ids.shape[1], max_new_tokens)
        options = {"max_new_tokens": max_new_tokens, "eos_token_id": self.ends, "pad_token_id": self.ends[0]}
        with self.in_use, packed(self.language_model):
            written = self.language_model.generate(ids, attention_mask=torch.ones_like(ids), do_sample=True, **options)
        return whole_sentences(tidy(self.tokenizer.decode(written[0, ids.shape[1] :].tolist())))

    def _encoded(self, messages: list[ChatMessage]) -> Ids:
        messages = [each | {"content": self._control.sub(BREAK, each["content"])} for each in messages]
        try:
            return self._templated(messages)
        except TemplateError:  # some templates take no system message
            system, first, *rest = messages
            return self._templated([first | {"content": f"{system['content']}\n\n{first['content']}"}, *rest])

    def _templated(self, messages: list[ChatMessage]) -> Ids:
        options = {"add_generation_prompt": True, "return_dict": False, "enable_thinking": False}
        return tuple(self.tokenizer.tokenizer.apply_chat_template(messages, **options))
