"""The `target-dialogue` pipeline: the only code that joins a sample, its plan and its reply."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

import torch
from transformers import Pipeline

from .acceleration.fingerprints import weights_unchanged
from .acceleration.packing import packed
from .bot import TripBot
from .checkpoint.loading import load_checkpoint
from .configuration import TripBotConfig, TripPlannerConfig
from .data.samples import OpenSample, Plan, Sample
from .errors import Checked, InputError, check
from .knowledge.catalogue import Catalogue
from .knowledge.turn import Turn, TurnBuilder
from .listening.choice import Choice, aimed, first_target, target_of
from .listening.choosing import Chooser
from .listening.heard import Heard
from .listening.listener import Listener
from .options import BriefOptions, PlanOptions, SearchOptions, ServerOptions
from .planner.model import PlannerOutput, TripPlanner
from .planner.planning import as_plan, held_to
from .planner.rules import Constraints, Situation, steps_left
from .processing import TripBotProcessor, TripPlannerProcessor
from .replies.brief import Brief
from .replies.chat_writer import with_chat_facts
from .replies.guidance import guidance
from .replies.loading import GeneratorSource, fact_scorer, load_named_writer, load_writer
from .replies.tuned_writer import TunedWriter
from .replies.writer import GENERATE_OPTIONS, Recipient, ReplyOptions, Writer, in_pieces
from .results import Outcome, ReplyStream, Result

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

    def __init__(
        self,
        model: Any,
        generator: GeneratorSource | None = None,
        generator_kwargs: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        if not hasattr(model, "planner"):
            raise InputError(f"expected a model made by `trip train`, but this is a {model.config.model_type} model")
        kwargs.pop("local_files_only", None)  # `pipeline` uses it for loading, and passes it on as well
        server = {name: kwargs.pop(name) for name in kwargs.keys() & ServerOptions.model_fields}
        device = kwargs.get("device")
        if isinstance(device, str):
            _require_device(device)
        if device is None and torch.backends.mps.is_available() and not getattr(model, "hf_device_map", None):
            kwargs["device"] = model.device  # Apple's GPU is untried, so it is used only when asked for
        super().__init__(model.eval(), **kwargs)
        self.model.processor = self.processor
        self.turn_builder = TurnBuilder()
        self.listener = Listener(self.model, self.processor.tokenizer)
        self.chooser = Chooser(self.listener.embed)
        self.writer = load_writer(generator, self.model, self.processor, generator_kwargs, **server)

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        own = {
            "plan_only",
            "knowledge",
            *PlanOptions.model_fields,
            *BriefOptions.model_fields,
            *ReplyOptions.model_fields,
        }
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
        if isinstance(inputs, Mapping | Sample | OpenSample | str) or not isinstance(inputs, Iterable):
            turn = self.turn_builder.turn(inputs, "sample", catalogue)
            return next(self._results([turn], catalogue, plans, size, options))
        results = self._results(inputs, catalogue, plans, size, options)
        return list(results) if isinstance(inputs, list | tuple) else results

    def stream(self, sample: Any, **options: Any) -> ReplyStream:
        catalogue, options = self._options(options)
        turn = self.turn_builder.turn(sample, "sample", catalogue)
        (outcome,) = self._briefed([turn], None, options | {"plan_only": False})
        return ReplyStream(outcome, in_pieces(lambda recipient: self._write([outcome], [recipient], options)))

    def tell(self, samples: Sequence[Any], recipients: Sequence[Recipient], **options: Any) -> list[Result]:
        """One batch, in which each reply goes to its recipient as it is written, and stops if that leaves."""
        catalogue, options = self._options(options)
        with self.device_placement():
            return self.postprocess(self._forward(self.preprocess(samples, 0, catalogue), None, recipients, **options))

    def prepare(self, samples: Sequence[Any], **options: Any) -> list[Callable[[Recipient], Result]]:
        """One batch, planned together. Each reply is written by itself, when its function is called."""
        catalogue, options = self._options(options)
        with self.device_placement():
            outcomes = self._briefed(self.preprocess(samples, 0, catalogue), None, options)

        def finish(outcome: Outcome, recipient: Recipient) -> Result:
            (outcome.reply,) = self._write([outcome], [recipient], options)
            return outcome.result()

        return [partial(finish, outcome) for outcome in outcomes]

    def reply_losses(
        self, samples: Sequence[Any], plans: Sequence[Plan], replies: Sequence[str]
    ) -> list[tuple[float, int]]:
        """The negative log-likelihood and the token count of each given reply, for perplexity."""
        if not isinstance(self.writer, TunedWriter):
            raise InputError("perplexity needs a model made by `trip train generator`")
        turns = self.preprocess(samples, **self._preprocess_params)
        briefs = [Brief.of(turn, plan) for turn, plan in zip(turns, plans, strict=True)]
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
        """A writer that the checkpoint names is loaded only now, so that planning alone never downloads it."""
        if self.writer is None and (name := self.model.planner.config.chat_model):
            self.writer = load_named_writer(name, self.model)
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
            if not (turns := self.preprocess(islice(waiting, size), first, catalogue)):
                return
            with self.device_placement():
                outcomes = self._forward(turns, None if given is None else list(islice(given, size)), **options)
            yield from self.postprocess(outcomes)

    def preprocess(self, batch: Iterable[Any], first: int = 0, catalogue: Catalogue | None = None) -> list[Turn]:
        return self.turn_builder.turns(batch, first, catalogue)

    def _forward(
        self, turns: list[Turn], plans: list[Plan] | None = None, recipients: Sequence[Recipient] = (), **options: Any
    ) -> list[Outcome]:
        outcomes = self._briefed(turns, plans, options)
        if not options.get("plan_only"):
            for outcome, reply in zip(outcomes, self._write(outcomes, recipients, options), strict=True):
                outcome.reply = reply
        return outcomes

    def _briefed(self, turns: list[Turn], plans: list[Plan] | None, options: dict[str, Any]) -> list[Outcome]:
        """Every stage before the writing."""
        if plans is not None and len(plans) != len(turns):
            raise InputError("plans must hold one plan for each sample")
        if plans:
            outcomes = [
                Outcome(turn.aimed_at(target_of(plan, turn), filter(None, [plan.steps[0].topic])), plan)
                for turn, plan in zip(turns, plans, strict=True)
            ]
        else:
            with weights_unchanged(), packed(self.model.planner):
                outcomes = self._planned(turns, _some(PlanOptions, options))
        own, writes = _some(BriefOptions, options), not options.get("plan_only")
        if writes or own.guidance:
            briefs = [Brief.of(o.turn, o.plan, o.heard, o.choice, own.instructions or "") for o in outcomes]
            if writes:
                self.require_writer().options(_reply_options(options))  # a stream refuses before it is read
            briefs = (
                self.require_writer().inform(briefs) if writes else with_chat_facts(briefs, fact_scorer(self.model))
            )
            for outcome, brief in zip(outcomes, briefs, strict=True):
                outcome.brief, outcome.guidance = brief, guidance(brief) if own.guidance else None
                outcome.may_fall_back = writes and self.require_writer().falls_back
        return outcomes

    def _planned(self, turns: list[Turn], options: PlanOptions) -> list[Outcome]:
        if options.live_rules:
            choices = self.chooser.choose(turns, heard := self.listener.hear(turns))
        else:
            heard, choices = [Heard()] * len(turns), [Choice(first_target(turn)) for turn in turns]
        turns = list(map(aimed, turns, heard, choices))
        actions = self.processor.actions
        constraints = [
            Situation(*each, actions).constraints(options.max_turns)
            if options.live_rules
            else Constraints(max_steps=steps_left(each[0], options.max_turns))
            for each in zip(turns, heard, choices, strict=True)
        ]
        output, found = self._search(turns, constraints, options)
        candidates = self.processor.decode_candidates(output) if options.return_candidates else [None] * len(turns)
        return [
            Outcome(turn, as_plan(turn, plan, choice.target is None), own, choice, paths)
            for turn, plan, own, choice, paths in zip(turns, found, heard, choices, candidates, strict=True)
        ]

    def _search(
        self, turns: list[Turn], constraints: list[Constraints], options: PlanOptions
    ) -> tuple[PlannerOutput, list[Plan]]:
        planner, device = self.model.planner, self.model.device
        # `BatchFeature.to` would visit every token of every text.
        inputs = {
            key: each.to(device) if torch.is_tensor(each) else each for key, each in self.processor(turns).items()
        }
        settings = options.model_dump(exclude_unset=True, include={*SearchOptions.model_fields})
        limits = [each.max_steps for each in constraints]
        first_steps = [
            each.first_steps([*self.processor.actions, lexicon.target.action], lexicon.topics)
            for each, lexicon in zip(constraints, inputs["lexicons"], strict=True)
        ]
        if planner.config.model_type != TripPlannerConfig.model_type:
            found = self.processor.batch_decode(output := planner.generate(**inputs, **settings))
            return output, list(map(held_to, found, first_steps, limits, (turn.target_step for turn in turns)))
        if any(limits):
            settings["max_steps"] = [limit or planner.config.max_path_length for limit in limits]
        output = planner.generate(
            **inputs, **settings, first_steps=first_steps, best_only=not options.return_candidates
        )
        return output, self.processor.batch_decode(output)

    def _write(self, outcomes: list[Outcome], recipients: Sequence[Recipient], options: dict[str, Any]) -> list[str]:
        writer, briefs = self.require_writer(), [outcome.brief for outcome in outcomes if outcome.brief]
        return writer.write(briefs, writer.options(_reply_options(options)), recipients)

    def prediction(self, result: Result) -> Result:
        """What of a result may be scored. A generator with no plan ignores that of the planner saved with it."""
        is_planless = "response" in result and not self.require_writer().follows_plan
        return {"response": result["response"]} if is_planless else result

    def postprocess(self, outcomes: list[Outcome]) -> list[Result]:
        return [outcome.result() for outcome in outcomes]


def _some(schema: type[Checked], options: dict[str, Any]) -> Checked:
    return check(schema, {name: options[name] for name in options.keys() & schema.model_fields}, "options")


def _reply_options(options: dict[str, Any]) -> dict[str, Any]:
    return {
        name: options[name]
        for name in options.keys() - {*PlanOptions.model_fields, *BriefOptions.model_fields, "plan_only"}
    }


def _require_device(name: str) -> None:
    try:
        torch.empty(0, device=name)
    except (RuntimeError, AssertionError, ImportError):
        raise InputError(f"device '{name}' is not available here") from None


def load_pipeline(model: str | Path, **options: Any) -> TargetDialoguePipeline:
    """As `pipeline("target-dialogue", model=model)`, but a model that fails to load gives a one-line error."""
    loaded, processor = load_checkpoint(model)
    return TargetDialoguePipeline(loaded, processor=processor, **options)
