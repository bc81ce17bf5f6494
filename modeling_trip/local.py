"""Writing replies with a language model in this process."""

from abc import abstractmethod
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from queue import SimpleQueue
from threading import Event, Lock

import torch
from torch import Tensor
from transformers import LogitsProcessorList, PreTrainedModel

from .brief import Brief
from .control import PlanControl
from .endings import Ending, RepeatGuard
from .errors import InputError
from .greedy import can_drop_rows, greedy_search
from .grounding import Grounding
from .guarantee import ReplyText, TopicGuarantee, plain_sentence
from .replies import ReplyOptions, Writer
from .tokens import Ids, PlainTokenizer, length_mask, pad

REPLIES_A_PASS = 32
SAMPLING_WIDTH = 50
NO_REPEAT_RULES = {"repetition_penalty": 1.0, "no_repeat_ngram_size": 0}  # RepeatGuard applies them instead
SAMPLING = {"do_sample", "temperature", "top_k", "top_p"}


class _Tokens:
    """A streamer for `generate` that hands tokens to another thread, and stops it when nobody is listening."""

    def __init__(self) -> None:
        self.queue: SimpleQueue[list[int] | None] = SimpleQueue()
        self.abandoned = Event()

    def put(self, ids: Tensor) -> None:
        if self.abandoned.is_set():
            raise InterruptedError
        if ids.ndim == 1:  # the first call brings the prompt, as a matrix
            self.queue.put(ids.tolist())

    def end(self) -> None:
        self.queue.put(None)


class LocalWriter(Writer):
    def __init__(self, language_model: PreTrainedModel, tokenizer: PlainTokenizer, ends: list[int]) -> None:
        self.language_model, self.tokenizer, self.ends = language_model, tokenizer, ends
        self.in_use = Lock()  # hooks on the model would mix up two calls that overlap, as streams do

    @abstractmethod
    def prompt(self, brief: Brief) -> Ids: ...

    def topic_sentence(self, brief: Brief) -> str:
        latest = " ".join(message.content for message in brief.sample.conversation[-4:])
        return plain_sentence(latest or brief.step.action)

    def control(self, briefs: Sequence[Brief], options: ReplyOptions) -> AbstractContextManager[PlanControl | None]:
        if options.control_step_size:
            raise InputError("control_step_size needs a generator with a plan model: train recipe `controlled`")
        return nullcontext()

    def write(self, briefs: Sequence[Brief], options: ReplyOptions) -> list[str]:
        prompts = [self.prompt(brief) for brief in briefs]
        by_length = sorted(range(len(briefs)), key=lambda at: len(prompts[at]))
        replies = [""] * len(briefs)
        for start in range(0, len(briefs), REPLIES_A_PASS):
            chunk = by_length[start : start + REPLIES_A_PASS]
            with self.in_use:
                written = self._generate([briefs[at] for at in chunk], [prompts[at] for at in chunk], options)
            for at, ids in zip(chunk, written, strict=True):
                replies[at] = ReplyText(self.tokenizer, briefs[at].step.topic)(ids)
        return replies

    def stream(self, brief: Brief, options: ReplyOptions) -> Generator[str, None, None]:
        tokens, text = _Tokens(), ReplyText(self.tokenizer, brief.step.topic)
        options = options.model_copy(update={"generate_kwargs": options.generate_kwargs | {"streamer": tokens}})
        # The last characters may yet turn out to be the topic, and be spelled anew.
        held = 0 if text.written == text.topic else max(len(text.written), len(text.topic))
        ids: list[int] = []
        sent = 0
        with ThreadPoolExecutor(1) as pool:
            writing = pool.submit(self.write, [brief], options)
            writing.add_done_callback(lambda _: tokens.end())
            try:
                while (latest := tokens.queue.get()) is not None:
                    ids += latest
                    so_far = text(ids)
                    if piece := so_far[sent : max(0, len(so_far) - held)]:
                        sent += len(piece)
                        yield piece
            finally:
                tokens.abandoned.set()
        if rest := writing.result()[0][sent:]:
            yield rest

    @torch.no_grad()
    def _generate(self, briefs: Sequence[Brief], prompts: Sequence[Ids], options: ReplyOptions) -> list[list[int]]:
        model, inputs = self.language_model, self._inputs(prompts)
        start = 1 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
        settings = options.model_dump(include=SAMPLING, exclude_none=True) | options.generate_kwargs
        own_repeat_rules = {name: getattr(model.generation_config, name) for name in NO_REPEAT_RULES}
        processors = [
            *settings.pop("logits_processor", ()),
            RepeatGuard(
                start, **own_repeat_rules | options.model_dump(include=set(NO_REPEAT_RULES), exclude_none=True)
            ),
            Ending(self.tokenizer, self.ends, start, options.max_new_tokens, options.end_penalty),
        ]
        if options.copy_bonus or options.invention_penalty:
            leaning = options.copy_bonus, options.invention_penalty
            processors.insert(0, Grounding(self.tokenizer, briefs, prompts, start, *leaning))
        max_new_tokens = options.max_new_tokens
        if options.guarantee:
            beams = settings.get("num_beams") or model.generation_config.num_beams or 1
            width = (settings.get("top_k") or SAMPLING_WIDTH) if options.do_sample else 1
            guarantee = TopicGuarantee(
                self.tokenizer,
                [brief.rule for brief in briefs],
                max_new_tokens,
                self.ends,
                prompt_length=start,
                width=max(width, 2 * beams if beams > 1 else 1),
                sentences=[self.topic_sentence(brief) for brief in briefs],
            )
            processors.append(guarantee)
            max_new_tokens = guarantee.max_new_tokens
        self._require_room(start, max_new_tokens)
        is_plain = not (options.do_sample or options.generate_kwargs or options.control_step_size)
        if is_plain and can_drop_rows(model):
            settings["custom_generate"] = greedy_search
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
        return written[:, start:].tolist()

    def _inputs(self, prompts: Sequence[Ids]) -> dict[str, Tensor]:
        model = self.language_model
        if model.config.is_encoder_decoder:
            ids, mask = pad(prompts), length_mask(prompts)
        else:
            ids, mask = pad([prompt[::-1] for prompt in prompts]).flip(1), length_mask(prompts).flip(1)
        return {"input_ids": ids.to(model.device), "attention_mask": mask.long().to(model.device)}

    def _require_room(self, start: int, max_new_tokens: int) -> None:
        limit = getattr(self.language_model.config, "max_position_embeddings", None)
        if limit and start + max_new_tokens > limit:
            raise InputError(
                f"a prompt of {start} tokens and a reply of {max_new_tokens} are over the generator's limit of "
                f"{limit}: lower max_new_tokens, or shorten the topic's name"
            )
