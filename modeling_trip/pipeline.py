"""The `target-dialogue` pipeline: the only code that joins a sample, its plan and its reply."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import Any

import torch
from transformers import Pipeline

from .brief import Brief
from .errors import InputError, check
from .loading import load_checkpoint
from .planner import SearchOptions
from .processing import Candidate
from .remote import ServerOptions
from .replies import GENERATE_OPTIONS, ReplyOptions, Writer
from .sample import Plan, Sample, as_samples
from .tuned import TunedWriter
from .writers import load_writer

BATCH_SIZE = 64
Result = dict[str, Any]


@dataclass
class ReplyStream:
    """Iterate for the reply's pieces. `result` has the plan at once, and the reply when the pieces end."""

    result: Result
    brief: Brief
    pieces: Generator[str, None, None]
    text: str = ""

    def __iter__(self) -> Iterator[str]:
        with closing(self.pieces):
            for piece in self.pieces:
                self.text += piece
                yield piece
        self.result.update(_reply_fields(self.brief, self.text))


class TargetDialoguePipeline(Pipeline):
    """Plans a path to each sample's target, and writes the next reply. docs/pipeline.md lists the options."""

    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_video_processor = _load_feature_extractor = False

    def __init__(self, model: Any, generator: str | Path | Writer | None = None, **kwargs: Any) -> None:
        if not hasattr(model, "planner"):
            raise InputError(f"expected a model made by `trip train`, but this is a {model.config.model_type} model")
        kwargs.pop("local_files_only", None)  # `pipeline` uses it for loading, and passes it on as well
        server = {name: kwargs.pop(name) for name in kwargs.keys() & ServerOptions.model_fields}
        device = kwargs.get("device")
        if isinstance(device, str):
            _require_device(device)
        super().__init__(model.eval(), **kwargs)
        self.writer = load_writer(generator, self.model, self.processor, **server)

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        own = {"plan_only", *SearchOptions.model_fields, *ReplyOptions.model_fields}
        if unknown := options.keys() - own - GENERATE_OPTIONS:
            raise InputError(f"unknown option '{min(unknown)}'; the options are {', '.join(sorted(own))}")
        return {}, options, {}

    def __call__(
        self, inputs: Any, *, batch_size: int | None = None, plans: Iterable[Plan] | None = None, **options: Any
    ) -> Any:
        """A result for a sample, a list for a list, and an iterator for any other iterable, such as a data set.

        With `plans`, one for each sample, the replies follow those and the planner is not run.
        """
        options = self._options(options)
        size = next(size for size in (batch_size, self._batch_size, BATCH_SIZE) if size is not None)
        if not isinstance(size, int) or size < 1:
            raise InputError(f"batch_size must be a whole number above 0, not {size!r}")
        if isinstance(inputs, Mapping | Sample | str) or not isinstance(inputs, Iterable):
            return next(self._results([check(Sample, inputs, "sample")], plans, size, options))
        results = self._results(inputs, plans, size, options)
        return list(results) if isinstance(inputs, list | tuple) else results

    def stream(self, sample: Any, **options: Any) -> ReplyStream:
        search, writer, reply = self._split(self._options(options) | {"plan_only": False})
        assert writer is not None
        assert reply is not None
        checked = check(Sample, sample, "sample")
        (plan,), (candidates,) = self._plan([checked], search)
        (brief,) = writer.inform([Brief.of(checked, plan)])
        result = _plan_fields(checked, plan, candidates) | _fact_fields(brief)
        return ReplyStream(result, brief, writer.stream(brief, reply))

    def reply_losses(
        self, samples: Sequence[Any], plans: Sequence[Plan], replies: Sequence[str]
    ) -> list[tuple[float, int]]:
        """The negative log-likelihood and the token count of each given reply, for perplexity."""
        if not isinstance(self.writer, TunedWriter):
            raise InputError("perplexity needs a model made by `trip train generator`")
        briefs = [Brief.of(sample, plan) for sample, plan in zip(as_samples(samples), plans, strict=True)]
        return self.writer.reply_losses(self.writer.inform(briefs), replies)

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        """Saves the model and its processor. A `generator=` is not saved."""
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)

    def _options(self, given: dict[str, Any]) -> dict[str, Any]:
        return self._forward_params | self._sanitize_parameters(**given)[1]

    def _split(self, options: dict[str, Any]) -> tuple[dict[str, Any], Writer | None, ReplyOptions | None]:
        """The planner's options; and, unless only a plan is wanted, the writer with its own."""
        reply = dict(options)
        search = {name: reply.pop(name) for name in options.keys() & SearchOptions.model_fields}
        if reply.pop("plan_only", False):
            return search, None, None
        if self.writer is None:
            raise InputError(
                "this model is only a planner: ask for plan_only, give a generator, or run `trip train generator`"
            )
        return search, self.writer, self.writer.options(reply)

    def _results(
        self, inputs: Iterable[Any], plans: Iterable[Plan] | None, size: int, options: dict[str, Any]
    ) -> Iterator[Result]:
        waiting, given = iter(inputs), None if plans is None else iter(plans)
        for first in count(0, size):
            if not (samples := self.preprocess(islice(waiting, size), first)):
                return
            with self.device_placement():
                turns = self._forward(samples, None if given is None else list(islice(given, size)), **options)
            yield from self.postprocess(turns)

    def preprocess(self, batch: Iterable[Any], first: int = 0) -> list[Sample]:
        return as_samples(batch, first)

    def _forward(self, samples: list[Sample], plans: list[Plan] | None = None, **options: Any) -> list[Result]:
        search, writer, reply = self._split(options)
        candidates: Sequence[dict[str, list[Candidate]] | None] = [None] * len(samples)
        if plans is None:
            plans, candidates = self._plan(samples, search)
        elif len(plans) != len(samples):
            raise InputError("plans must hold one plan for each sample")
        results = list(map(_plan_fields, samples, plans, candidates))
        if writer is None or reply is None:
            return results
        briefs = writer.inform(list(map(Brief.of, samples, plans)))
        return [
            _reply_fields(brief, text) | result | _fact_fields(brief)
            for result, brief, text in zip(results, briefs, writer.write(briefs, reply), strict=True)
        ]

    def postprocess(self, results: list[Result]) -> list[Result]:
        return results

    def _plan(
        self, samples: list[Sample], search: dict[str, Any]
    ) -> tuple[list[Plan], Sequence[dict[str, list[Candidate]] | None]]:
        output = self.model.generate(**self.processor(samples).to(self.device), **search)
        plans = list(map(_heed_messages, samples, self.processor.batch_decode(output)))
        wanted = search.get("return_candidates")
        return plans, self.processor.decode_candidates(output) if wanted else [None] * len(samples)


def _require_device(name: str) -> None:
    try:
        torch.empty(0, device=name)
    except (RuntimeError, AssertionError, ImportError):
        raise InputError(f"device '{name}' is not available here") from None


def _heed_messages(sample: Sample, plan: Plan) -> Plan:
    """Steps that earlier messages carry outweigh the planner's guess at whether the target was reached."""
    steps = [message.step for message in sample.conversation if message.role == "assistant"]
    if any(step and step.matches(sample.target_step) for step in steps):
        return Plan(plan.steps[:1], reached_earlier=True)
    return Plan(plan.steps, reached_earlier=plan.reached_earlier and not all(steps))


def _plan_fields(sample: Sample, plan: Plan, candidates: dict[str, list[Candidate]] | None) -> Result:
    fields = {
        **plan.steps[0]._asdict(),
        "plan": [step._asdict() for step in plan.steps],
        "target_reached": plan.reached_earlier or plan.steps[0].matches(sample.target_step),
    }
    if candidates is not None:
        fields["candidates"] = {
            direction: [each._asdict() | {"plan": [step._asdict() for step in each.plan]} for each in paths]
            for direction, paths in candidates.items()
        }
    return fields


def _fact_fields(brief: Brief) -> Result:
    return {"facts": [list(fact.triple) for fact in brief.facts if fact.triple]}


def _reply_fields(brief: Brief, reply: str) -> Result:
    return {
        "response": reply,
        "topic_missing": brief.rule.is_missing_from(reply),
        "target_revealed": brief.rule.is_revealed_by(reply),
    }


def load_pipeline(model: str | Path, **options: Any) -> TargetDialoguePipeline:
    """As `pipeline("target-dialogue", model=model)`, but a model that fails to load gives a one-line error."""
    loaded, processor = load_checkpoint(model)
    return TargetDialoguePipeline(loaded, processor=processor, **options)
