"""Writing replies with a language model in this process."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from threading import Lock
from typing import Any

import torch
from torch import Tensor
from transformers import DynamicCache, LogitsProcessorList, PreTrainedModel, StoppingCriteria

from ..acceleration.fingerprints import fingerprint
from ..acceleration.int8_llama import Int8Llama
from ..acceleration.packing import packed
from ..acceleration.token_loop import can_drop_rows, write_tokens
from ..data.tokens import Ids, PlainTokenizer, length_mask, pad, passes
from ..errors import InputError
from .brief import Brief
from .drafts import Drafter
from .endings import Ending, RepeatGuard
from .fact_rule import FactRule
from .logit_bias import FactBias
from .plain_replies import topic_sentence
from .plan_control import PlanControl
from .topic_guarantee import ReplyText, TopicGuarantee
from .writer import Recipient, ReplyOptions, Writer

TOKENS_A_BATCH = 12_288  # of prompts and replies, whose keys and values are held at once
LONGEST_NAME_TOKENS = 256
SAMPLING_WIDTH = 50
NO_REPEAT_RULES = {"repetition_penalty": 1.0, "no_repeat_ngram_size": 0}  # RepeatGuard applies them instead
SAMPLING = {"do_sample", "temperature", "top_k", "top_p"}


class _Telling(StoppingCriteria):
    """Tells each recipient its reply so far, and stops the rows at their own limit, or whose recipients have left."""

    def __init__(
        self, recipients: Sequence[Recipient], texts: Sequence[ReplyText], limits: Sequence[int], start: int
    ) -> None:
        self.rows, self.start = list(zip(recipients, texts, limits, strict=True)), start

    def keep(self, rows: list[int]) -> None:
        self.rows = [self.rows[at] for at in rows]

    def __call__(self, input_ids: Tensor, scores: Tensor, **kwargs: Any) -> Tensor:
        if len(input_ids) != len(self.rows):
            raise InputError("a reply cannot be streamed with beams")
        for (recipient, text, _), ids in zip(self.rows, input_ids[:, self.start :].tolist(), strict=True):
            if recipient.send:
                recipient.hear(text.settled(ids))
        stops = [recipient.has_left or input_ids.shape[1] - self.start >= limit for recipient, _, limit in self.rows]
        return torch.tensor(stops, device=input_ids.device)


def _limits(options: ReplyOptions, recipients: Sequence[Recipient], count: int = 1) -> list[int]:
    return [each.max_new_tokens or options.max_new_tokens for each in recipients] or [options.max_new_tokens] * count


class LocalWriter(Writer):
    opening: Ids = ()  # what every prompt begins with
    # The starter's writer has these.
    drafter: Drafter | None = None
    in_integers: Int8Llama | None = None

    def __init__(self, language_model: PreTrainedModel, tokenizer: PlainTokenizer, ends: list[int]) -> None:
        self.language_model, self.tokenizer, self.ends = language_model, tokenizer, ends
        self._can_drop_rows = can_drop_rows(language_model)
        self._read_opening: tuple[object, DynamicCache] | None = None  # what it was read from, and its cache
        self.in_use = Lock()  # hooks on the model would mix up two calls that overlap, as streams do

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"in_use": None, "_read_opening": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, in_use=Lock())

    @abstractmethod
    def prompt(self, brief: Brief) -> Ids: ...

    def topic_sentence(self, brief: Brief) -> str:
        return topic_sentence(brief)

    def control(self, briefs: Sequence[Brief], options: ReplyOptions) -> AbstractContextManager[PlanControl | None]:
        if options.control_step_size:
            raise InputError("control_step_size needs a generator with a plan model: train recipe `controlled`")
        return nullcontext()

    def write(self, briefs: Sequence[Brief], options: ReplyOptions, recipients: Sequence[Recipient] = ()) -> list[str]:
        prompts = [self.prompt(brief) for brief in briefs]
        by_length = sorted(range(len(briefs)), key=lambda at: len(prompts[at]))
        replies = [""] * len(briefs)
        longest = max(_limits(options, recipients))
        lengths = [len(prompts[at]) + longest for at in by_length]
        is_plain = not (options.control_step_size or options.generate_kwargs)  # those may need gradients
        # Only a lone reply is drafted, and on a CPU a good draft saves more than a batch does.
        is_alone = self.drafter is not None and is_plain and self.language_model.device.type == "cpu"
        with self.in_use, self._quickened(is_alone) as stand_in, torch.inference_mode(is_plain), torch.no_grad():
            for rows in passes(lengths, self.language_model.device, 0 if is_alone else TOKENS_A_BATCH):
                chunk = by_length[rows]
                own = [recipients[at] for at in chunk if recipients]
                written = self._generate(
                    [briefs[at] for at in chunk], [prompts[at] for at in chunk], options, own, stand_in
                )
                for at, reply in zip(chunk, written, strict=True):
                    replies[at] = reply
                for recipient, reply in zip(own, written, strict=False):
                    recipient.hear(reply)
        return replies

    def _quickened(self, is_alone: bool) -> AbstractContextManager[Int8Llama | None]:
        if is_alone and self.in_integers and self.in_integers.is_ready():
            return nullcontext(self.in_integers)
        return packed(self.language_model)

    def _generate(
        self,
        briefs: Sequence[Brief],
        prompts: Sequence[Ids],
        options: ReplyOptions,
        recipients: Sequence[Recipient],
        stand_in: Int8Llama | None,
    ) -> list[str]:
        model = self.language_model
        is_lean = self._can_drop_rows and not options.generate_kwargs
        shared = len(self.opening) if is_lean and all(p[: len(self.opening)] == self.opening for p in prompts) else 0
        inputs = self._inputs(prompts, shared)
        start = 1 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
        settings = options.model_dump(include=SAMPLING, exclude_none=True) | options.generate_kwargs
        own_repeat_rules = {name: getattr(model.generation_config, name) for name in NO_REPEAT_RULES}
        limits = _limits(options, recipients, len(briefs))
        processors = [
            *settings.pop("logits_processor", ()),
            RepeatGuard(
                start, **own_repeat_rules | options.model_dump(include=set(NO_REPEAT_RULES), exclude_none=True)
            ),
            Ending(self.tokenizer, self.ends, start, limits, options.end_penalty),
        ]
        if any(biases := (options.copy_bonus, options.invention_penalty, options.lead_bonus)):
            processors.insert(
                0, FactBias(self.tokenizer, briefs, [p[len(self.opening) :] for p in prompts], start, *biases)
            )
        max_new_tokens = max(limits)
        if options.guarantee:
            beams = settings.get("num_beams") or model.generation_config.num_beams or 1
            width = (settings.get("top_k") or SAMPLING_WIDTH) if options.do_sample else 1
            guarantee = TopicGuarantee(
                self.tokenizer,
                [brief.rule for brief in briefs],
                limits,
                self.ends,
                prompt_length=start,
                width=max(width, 2 * beams if beams > 1 else 1),
                sentences=[self.topic_sentence(brief) for brief in briefs],
                facts=list(map(FactRule, briefs)),
            )
            processors.append(guarantee)
            if max(guard.name_tokens for guard in guarantee.guards) > max(max_new_tokens, LONGEST_NAME_TOKENS):
                raise InputError(f"a topic's name is over the generator's limit of {LONGEST_NAME_TOKENS} tokens")
            max_new_tokens, limits = guarantee.max_new_tokens, [guard.budget for guard in guarantee.guards]
        self._require_room(start, max_new_tokens)
        texts = [ReplyText(self.tokenizer, brief.step.topic) for brief in briefs]
        if recipients:
            telling = _Telling(recipients, texts, limits, start)
            settings["stopping_criteria"] = [*settings.get("stopping_criteria", ()), telling]
        if is_lean:
            opening = self._opening_cache() if shared else None
            settings |= {
                "custom_generate": write_tokens,
                "opening": opening,
                "speculates": not options.control_step_size,
            }
            if self.drafter and len(briefs) == 1:
                expected = self.tokenizer.encode(f" {self.drafter.expected_reply(briefs[0])}")
                settings |= {"phrases": self._phrases, "expected": expected, "stand_in": stand_in}
        with self.control(briefs, options) as control:
            written = model.generate(
                **inputs,
                **settings,
                **NO_REPEAT_RULES,
                logits_processor=LogitsProcessorList([control, *processors] if control else processors),
                max_new_tokens=max_new_tokens,
                eos_token_id=self.ends,
                pad_token_id=self.ends[0],
                tokenizer=self.tokenizer.tokenizer,
            )
        replies = written[:, start:].tolist()
        for recipient, prompt, ids, limit in zip(recipients, prompts, replies, limits, strict=False):
            length = next((at for at, token in enumerate(ids) if token in self.ends), len(ids))
            recipient.prompt_tokens += len(prompt)
            recipient.reply_tokens += length
            recipient.was_cut = length >= limit
        return [text(ids) for text, ids in zip(texts, replies, strict=True)]

    @cached_property
    def _phrases(self) -> Ids:
        texts = self.drafter.phrases if self.drafter else ()
        return sum((self.tokenizer.encode(f" {text}" if text[:1].isalpha() else text) for text in texts), ())

    def _opening_cache(self) -> DynamicCache:
        model = self.language_model
        source = self.opening, fingerprint(model)
        if self._read_opening is None or self._read_opening[0] != source:
            cache = model.base_model(torch.tensor([self.opening], device=model.device), use_cache=True).cache
            self._read_opening = source, cache
        return self._read_opening[1]

    def _inputs(self, prompts: Sequence[Ids], shared: int) -> dict[str, Tensor]:
        """A causal model's padding goes after the `shared` first tokens."""
        model = self.language_model
        if model.config.is_encoder_decoder:
            ids, mask = pad(prompts), length_mask(prompts)
        else:
            longest = max(map(len, prompts))
            ids = pad([p[:shared] + (0,) * (longest - len(p)) + p[shared:] for p in prompts])
            mask = pad([[1] * shared + [0] * (longest - len(p)) + [1] * (len(p) - shared) for p in prompts])
        return {"input_ids": ids.to(model.device), "attention_mask": mask.long().to(model.device)}

    def _require_room(self, start: int, max_new_tokens: int) -> None:
        limit = getattr(self.language_model.config, "max_position_embeddings", None)
        if limit and start + max_new_tokens > limit:
            raise InputError(
                f"a prompt of {start} tokens and a reply of {max_new_tokens} are over the generator's limit of "
                f"{limit}: lower max_new_tokens, or shorten the topic's name"
            )
