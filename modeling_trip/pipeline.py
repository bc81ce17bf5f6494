"""The `target-dialogue` pipeline: the only code that joins a sample, its plan and its reply."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any

import torch
from transformers import Pipeline

from .brief import Brief
from .catalogue import Catalogue, as_sample, as_samples
from .configuration import TripBotConfig, TripPlannerConfig
from .errors import InputError
from .generator import TripBot
from .loading import load_checkpoint
from .planner import TripPlanner
from .planning import PlanOptions, make_plans
from .processing import TripBotProcessor, TripPlannerProcessor
from .remote import ServerOptions
from .replies import GENERATE_OPTIONS, Listener, ReplyOptions, Writer
from .results import Outcome, ReplyStream, Result
from .sample import Plan, Sample
from .tuned import TunedWriter
from .writers import load_chat_model, load_writer

# A checkpoint's own code is entered through this file.
__all__ = [
    "TargetDialoguePipeline",
    "TripBot",
    "TripBotConfig",
    "TripBotProcessor",
    "TripPlanner",
    "TripPlannerConfig",
    "TripPlannerProcessor",
    "load_pipeline",
]
BATCH_SIZE = 64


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
        self.model.processor = self.processor
        self.writer = load_writer(generator, self.model, self.processor, **server)

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        own = {"plan_only", "knowledge", *PlanOptions.model_fields, *ReplyOptions.model_fields}
        if unknown := options.keys() - own - GENERATE_OPTIONS:
            raise InputError(f"unknown option '{min(unknown)}'; the options are {', '.join(sorted(own))}")
        knowledge = options.pop("knowledge", None)
        return {} if knowledge is None else {"catalogue": Catalogue.of(knowledge)}, options, {}

    def __call__(
        self, inputs: Any, *, batch_size: int | None = None, plans: Iterable[Plan] | None = None, **options: Any
    ) -> Any:
        """A result for a sample, a list for a list, and an iterator for any other iterable, such as a data set.

        With `plans`, one for each sample, the replies follow those and the planner is not run.
        """
        catalogue, options = self._options(options)
        size = next(size for size in (batch_size, self._batch_size, BATCH_SIZE) if size is not None)
        if not isinstance(size, int) or size < 1:
            raise InputError(f"batch_size must be a whole number above 0, not {size!r}")
        if isinstance(inputs, Mapping | Sample | str) or not isinstance(inputs, Iterable):
            return next(self._results([as_sample(inputs, "sample")], catalogue, plans, size, options))
        results = self._results(inputs, catalogue, plans, size, options)
        return list(results) if isinstance(inputs, list | tuple) else results

    def stream(self, sample: Any, **options: Any) -> ReplyStream:
        catalogue, options = self._options(options)
        search, reply = _split(options)
        writer = self.require_writer()
        (outcome,) = make_plans(self.model.planner, self.processor, [as_sample(sample, "sample", catalogue)], search)
        (outcome.brief,) = writer.inform([Brief.of(outcome.sample, outcome.plan)])
        return ReplyStream(outcome, writer.stream(outcome.brief, writer.options(reply)))

    def tell(self, samples: Sequence[Any], listeners: Sequence[Listener], **options: Any) -> list[Result]:
        """One batch, in which each reply goes to its listener as it is written, and stops if that leaves."""
        catalogue, options = self._options(options)
        with self.device_placement():
            return self.postprocess(self._forward(self.preprocess(samples, 0, catalogue), None, listeners, **options))

    def reply_losses(
        self, samples: Sequence[Any], plans: Sequence[Plan], replies: Sequence[str]
    ) -> list[tuple[float, int]]:
        """The negative log-likelihood and the token count of each given reply, for perplexity."""
        if not isinstance(self.writer, TunedWriter):
            raise InputError("perplexity needs a model made by `trip train generator`")
        checked = self.preprocess(samples, **self._preprocess_params)
        briefs = [Brief.of(sample, plan) for sample, plan in zip(checked, plans, strict=True)]
        return self.writer.reply_losses(self.writer.inform(briefs), replies)

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        """Saves the model, its processor, its code and a card. A `generator=` or `knowledge=` is not saved."""
        self.model.save_pretrained(save_directory, **kwargs)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> Any:
        return self.model.push_to_hub(repo_id, **kwargs)

    def _options(self, given: dict[str, Any]) -> tuple[Catalogue | None, dict[str, Any]]:
        preparing, options, _ = self._sanitize_parameters(**given)
        return (self._preprocess_params | preparing).get("catalogue"), self._forward_params | options

    def require_writer(self) -> Writer:
        """A chat model that the checkpoint names is loaded only now, so that planning alone never downloads it."""
        if self.writer is None and (name := self.model.planner.config.chat_model):
            self.writer = load_chat_model(name, self.model)
        if self.writer is None:
            raise InputError(
                "this model is only a planner: ask for plan_only, give a generator, or run `trip train generator`"
            )
        return self.writer

    def _results(
        self,
        inputs: Iterable[Any],
        catalogue: Catalogue | None,
        plans: Iterable[Plan] | None,
        size: int,
        options: dict[str, Any],
    ) -> Iterator[Result]:
        waiting, given = iter(inputs), None if plans is None else iter(plans)
        for first in count(0, size):
            if not (samples := self.preprocess(islice(waiting, size), first, catalogue)):
                return
            with self.device_placement():
                outcomes = self._forward(samples, None if given is None else list(islice(given, size)), **options)
            yield from self.postprocess(outcomes)

    def preprocess(self, batch: Iterable[Any], first: int = 0, catalogue: Catalogue | None = None) -> list[Sample]:
        return as_samples(batch, first, catalogue)

    def _forward(
        self, samples: list[Sample], plans: list[Plan] | None = None, listeners: Sequence[Listener] = (), **options: Any
    ) -> list[Outcome]:
        search, reply = _split(options)
        if plans is not None and len(plans) != len(samples):
            raise InputError("plans must hold one plan for each sample")
        outcomes = (
            list(map(Outcome, samples, plans))
            if plans
            else make_plans(self.model.planner, self.processor, samples, search)
        )
        if not options.get("plan_only"):
            writer = self.require_writer()
            briefs = writer.inform([Brief.of(outcome.sample, outcome.plan) for outcome in outcomes])
            texts = writer.write(briefs, writer.options(reply), listeners)
            for outcome, brief, text in zip(outcomes, briefs, texts, strict=True):
                outcome.brief, outcome.reply = brief, text
        return outcomes

    def postprocess(self, outcomes: list[Outcome]) -> list[Result]:
        return [outcome.result() for outcome in outcomes]


def _split(options: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The options of the search, and those of the reply."""
    search = {name: value for name, value in options.items() if name in PlanOptions.model_fields}
    return search, {name: value for name, value in options.items() if name not in {*search, "plan_only"}}


def _require_device(name: str) -> None:
    try:
        torch.empty(0, device=name)
    except (RuntimeError, AssertionError, ImportError):
        raise InputError(f"device '{name}' is not available here") from None


def load_pipeline(model: str | Path, **options: Any) -> TargetDialoguePipeline:
    """As `pipeline("target-dialogue", model=model)`, but a model that fails to load gives a one-line error."""
    loaded, processor = load_checkpoint(model)
    return TargetDialoguePipeline(loaded, processor=processor, **options)
