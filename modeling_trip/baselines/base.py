"""What a planner needs in order to share the processor, the training loop and the pipeline."""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any, ClassVar, TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoConfig, AutoModel, AutoProcessor

from ..acceleration.packing import packed
from ..configuration import TripPlannerConfig
from ..errors import InputError, check
from ..options import SearchOptions
from ..planner.agreement import Candidates
from ..planner.decoders import Decoding
from ..planner.losses import negative_log_likelihood
from ..planner.model import Planner, PlannerLosses, PlannerOutput, TripPlanner
from ..planner.path_format import Lexicon
from ..planner.search import Paths, StartsWith, beam_search
from ..processing import TripPlannerProcessor
from .formats import FIRST_LABEL
from .greedy import Greedy, hold_to_names

PLANNERS: dict[str, type[Planner]] = {"trip": TripPlanner}
Registered = TypeVar("Registered", bound="type[Baseline]")


def register_planner(name: str) -> Callable[[Registered], Registered]:
    """Lets a recipe name the class as its `architecture`, and the Auto classes load its checkpoints."""

    def register(planner: Registered) -> Registered:
        fields = {"model_type": f"trip_planner_{name}", "__module__": planner.__module__}
        config = planner.config_class = type(f"{planner.__name__}Config", (TripPlannerConfig,), fields)
        AutoConfig.register(fields["model_type"], config)
        AutoModel.register(config, planner)
        AutoProcessor.register(config, TripPlannerProcessor)
        PLANNERS[name] = planner
        return planner

    return register


class Baseline(Planner):
    """`encode` takes whichever of the processor's inputs it names."""

    spelling: ClassVar[str]
    direction: ClassVar[str] = "forward"
    next_step_only: ClassVar[bool] = True
    takes_shortlist: ClassVar[bool] = False  # its `encode` puts `shortlist_ids` in the memory
    search_options: ClassVar[set[str]] = {"return_candidates"}
    encode: Callable[..., Any]

    def losses(self, encoded: Any, paths: Tensor) -> Tensor:
        """[batch], for the true `paths` [batch, length], which have the end token."""
        raise NotImplementedError

    def search(self, encoded: Any, target_ids: Tensor, lexicons: Sequence[Lexicon], options: SearchOptions) -> Paths:
        raise NotImplementedError

    def forward(self, **inputs: Any) -> PlannerLosses:
        return PlannerLosses(loss=self.losses(self._encoded(inputs), inputs[f"{self.direction}_ids"]).mean())

    @torch.inference_mode()
    def generate(self, lexicons: Sequence[Lexicon], **inputs: Any) -> PlannerOutput:
        given = {name: value for name, value in inputs.items() if not isinstance(value, Tensor)}
        options = check(SearchOptions, (self.config.search or {}) | given, "generate")
        if unusable := given.keys() - self.search_options:
            raise InputError(f"option '{min(unusable)}' does not apply to a {type(self).__name__}")
        with packed(self):
            paths = self.search(self._encoded(inputs), inputs["target_ids"], lexicons, options)
        likelihood = paths.log_probability.exp()
        none = torch.zeros_like(likelihood)
        found = Candidates(paths.ids, likelihood, agreement=none, score=likelihood, reached_earlier=none)
        return PlannerOutput(self.direction, {self.direction: found}, lexicons)

    def _encoded(self, inputs: dict[str, Any]) -> Any:
        return self.encode(**{name: inputs[name] for name in inputs.keys() & signature(self.encode).parameters})


class StepClassifier(Baseline):
    """Two heads over `encode`'s [batch, hidden_size] choose among the actions and topics of the training data."""

    spelling = "labels"

    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__(config)
        self.dropout = nn.Dropout(config.dropout)
        self.heads = nn.ModuleList(nn.Linear(config.hidden_size, count) for count in config.label_counts or ())

    def losses(self, encoded: Tensor, paths: Tensor) -> Tensor:
        labels = paths[:, :2] - FIRST_LABEL  # below 0 for a label that only fine-tuning data has
        each = [
            negative_log_likelihood(head(self.dropout(encoded))[:, None], own, own >= 0)
            for head, own in zip(self.heads, labels.split(1, dim=1), strict=True)
        ]
        return each[0] + each[1]

    def search(self, encoded: Tensor, target_ids: Tensor, lexicons: Sequence[Lexicon], options: SearchOptions) -> Paths:
        action, topic = (head(encoded).float().log_softmax(dim=-1).max(dim=-1, keepdim=True) for head in self.heads)
        ids = torch.cat([action.indices, topic.indices], dim=1) + FIRST_LABEL
        return Paths(functional.pad(ids, (0, 1), value=self.config.eos_token_id)[:, None], action.values + topic.values)


class PathWriter(Baseline):
    """Writes word pieces greedily, with the `Decoding` that `encode` gives. A backward path is given the target."""

    search_options = {"return_candidates", "constrain"}

    def losses(self, encoded: Decoding, paths: Tensor) -> Tensor:
        return encoded.loss(encoded.states(encoded.inputs(paths)[:, None]), paths, paths != self.config.pad_token_id)

    def search(self, encoded: Decoding, target_ids: Tensor, lexicons: Sequence[Any], options: SearchOptions) -> Paths:
        config = self.config
        start = StartsWith(target_ids[:, :0], config.pad_token_id)
        if self.direction == "backward":
            start = StartsWith(target_ids, config.pad_token_id, [config.step_token_id, config.eos_token_id])
        return beam_search(
            hold_to_names(encoded.step, lexicons) if options.constrain else encoded.step,
            Greedy(start, config.max_path_length, config.eos_token_id),
            batch=len(target_ids),
            beams=1,
            max_length=config.max_path_length,
            eos_token_id=config.eos_token_id,
            pad_token_id=config.pad_token_id,
            device=target_ids.device,
        )
