"""The TRIP planner: section 4 of Wang, Lin and Li (2024)."""

from collections.abc import Sequence
from dataclasses import dataclass
from inspect import signature
from typing import Any, NamedTuple, cast

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.utils import ModelOutput

from ..acceleration.direct_calls import direct
from ..acceleration.packing import packed
from ..checkpoint.saving import CheckpointModel
from ..configuration import TripPlannerConfig
from ..data.samples import Step
from ..data.tokens import Ids
from ..errors import InputError, check
from ..options import SearchOptions
from .agreement import Candidates, Found, is_settled, rank
from .decoders import Decoding, PathDecoder
from .encoders import GroundedEncoder, Memory, WordPieceEncoder
from .first_steps import EndsWithOneOf, begin_with_one_of
from .layers import initialise
from .losses import average_pool, contrastive, gap
from .path_format import Lexicon
from .search import EndsWith, StartsWith, StepFunction, Unconstrained, beam_search, limit_steps


@dataclass
class PlannerLosses(ModelOutput):
    """Eq. 12 and its terms, each a mean over the batch. A term that is switched off is None."""

    loss: Tensor | None = None
    backward_loss: Tensor | None = None
    forward_loss: Tensor | None = None
    gap_loss: Tensor | None = None
    contrastive_loss: Tensor | None = None
    reached_loss: Tensor | None = None


@dataclass
class PlannerOutput:
    """What `generate` found. `processor.batch_decode` turns it into plans."""

    direction: str
    candidates: dict[str, Candidates]
    lexicons: Sequence[Lexicon]

    @property
    def sequences(self) -> Tensor:
        """[batch, length]: each sample's best path, as the decoder of `direction` wrote it."""
        return self.candidates[self.direction].ids[:, 0]


class _Taught(NamedTuple):
    """One decoder's pass over the true paths."""

    likelihood_loss: Tensor  # [batch]
    reached_logit: Tensor  # [batch]
    path: Tensor  # [batch, width], Eq. 6
    target: Tensor  # [batch, width]
    false_targets: Tensor  # [batch, negatives, width]


class Planner(CheckpointModel):
    """TRIP or a baseline: `forward` gives `PlannerLosses`, and `generate` a `PlannerOutput`."""

    config_class: Any = TripPlannerConfig
    main_input_name = "target_ids"
    _supports_sdpa = True

    def _init_weights(self, module: nn.Module) -> None:
        initialise(module)

    @property
    def planner(self) -> "Planner":
        """As on a bot, so that either can be asked for its planner."""
        return self


class TripPlanner(Planner):
    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__(config)
        self.encoder = GroundedEncoder(config) if config.spelling == "grounded" else WordPieceEncoder(config)
        present = {"backward": config.backward_decoder, "forward": config.forward_decoder}
        self.directions = [direction for direction in present if present[direction]]
        self.decoders = nn.ModuleDict({f"{name}_path": PathDecoder(config) for name in self.directions})
        self.projection = nn.Sequential(nn.Linear(config.hidden_size, config.hidden_size), nn.ReLU())  # Eq. 7
        self.reached = nn.Linear(config.hidden_size, 1)
        self.post_init()

    def decoding(self, direction: str, memory: Memory) -> Decoding:
        decoder = cast(PathDecoder, self.decoders[f"{direction}_path"])
        return Decoding(direct(decoder) if torch.is_inference_mode_enabled() else decoder, memory)

    def forward(
        self,
        target_ids: Tensor,
        backward_ids: Tensor,
        forward_ids: Tensor,
        negative_ids: Tensor,
        reached_labels: Tensor,
        lexicons: Sequence[Lexicon] = (),
        **context: Any,
    ) -> PlannerLosses:
        """The loss on `processor(samples, plans)`.

        The paths are [batch, length], with the end token. `negative_ids` [batch, negatives, length] are target
        steps with another topic, and all padding where a sample has fewer.
        """
        config = self.config
        memory = self.encoder(target_ids, **context)
        if not config.contrastive_weight:
            negative_ids = negative_ids[:, :0]
        paths = {"backward": backward_ids, "forward": forward_ids}
        taught = {name: self._teach(name, memory, paths[name], target_ids, negative_ids) for name in self.directions}

        terms = {f"{name}_loss": own.likelihood_loss.mean() for name, own in taught.items()}
        logits = torch.stack([own.reached_logit for own in taught.values()])
        terms["reached_loss"] = functional.binary_cross_entropy_with_logits(logits, reached_labels.expand_as(logits))
        if config.gap_weight and len(taught) == 2:
            terms["gap_loss"] = gap(taught["backward"].path, taught["forward"].path).mean()
        if config.contrastive_weight:
            anchor = average_pool(self.projection(memory.states[:, memory.target]), memory.mask[:, memory.target])
            is_negative = (negative_ids != config.pad_token_id).any(dim=-1)
            each = [
                contrastive(anchor, own.target, own.false_targets, is_negative, config.contrastive_temperature)
                for own in taught.values()
            ]
            terms["contrastive_loss"] = torch.stack(each).mean()  # Eq. 11
        weights = {"gap_loss": config.gap_weight, "contrastive_loss": config.contrastive_weight}
        loss = torch.stack([weights.get(name, 1.0) * term for name, term in terms.items()]).sum()  # Eq. 12
        return PlannerLosses(loss=loss, **terms)

    def _teach(
        self, direction: str, memory: Memory, paths: Tensor, target_ids: Tensor, negative_ids: Tensor
    ) -> _Taught:
        config, decoding = self.config, self.decoding(direction, memory)
        length = paths.shape[1]
        written = paths != config.pad_token_id
        target_length = (target_ids != config.pad_token_id).sum(dim=1, keepdim=True)
        end = written.sum(dim=1, keepdim=True)
        start = end - target_length if direction == "forward" else torch.ones_like(end)

        positions, visible = _branches(length, start, *negative_ids.shape[1:])
        inputs = torch.cat([decoding.inputs(paths), negative_ids.flatten(1)], dim=1)
        states = decoding.states(inputs[:, None], positions.clamp(max=config.max_path_length - 1), visible)
        vectors = self.projection(states[:, 0])

        counted = written if config.unknown_token_id is None else written & (paths != config.unknown_token_id)
        in_target = (positions[:, :length] >= start) & (positions[:, :length] < start + target_length)
        return _Taught(
            likelihood_loss=decoding.loss(states[:, :, :length], paths, counted),
            reached_logit=self._reached_logit(states[:, 0], written),
            path=average_pool(vectors[:, :length], written),
            target=average_pool(vectors[:, :length], in_target),
            false_targets=average_pool(
                vectors[:, length:].unflatten(1, negative_ids.shape[1:]), negative_ids != config.pad_token_id
            ),
        )

    def _reached_logit(self, states: Tensor, written: Tensor) -> Tensor:
        """Read from the state that has seen the whole path, so that the answer agrees with the plan."""
        last = (written.sum(dim=-1) - 1).clamp(min=0)
        return self.reached(states.take_along_dim(last[..., None, None], dim=-2))[..., 0, 0].float()

    @torch.inference_mode()
    def generate(
        self,
        target_ids: Tensor,
        lexicons: Sequence[Lexicon],
        max_steps: Sequence[int] | None = None,
        first_steps: Sequence[Sequence[Step]] = (),
        best_only: bool = False,
        **inputs: Any,
    ) -> PlannerOutput:
        """Plan for `processor(samples)`. Other keywords are `SearchOptions`.

        A sample's plan has at most its `max_steps`, and begins with one of its `first_steps`, if it has any.
        With `best_only`, the other direction is searched only if it could change a plan; the agreements may then be 0.
        """
        context = {name: inputs.pop(name) for name in inputs.keys() & signature(self.encoder.forward).parameters}
        options = check(SearchOptions, (self.config.search or {}) | inputs, "generate")
        ranked = options.rank or self.directions[0]
        if ranked not in self.directions:
            raise InputError(f"rank='{ranked}' needs the {ranked} decoder, and this planner has none")

        firsts = [self._spelled(own, lexicon) for own, lexicon in zip(first_steps, lexicons, strict=False)]
        weight, opposite = options.agreement_weight, {"backward": "forward", "forward": "backward"}
        with packed(self):
            memory = self.encoder(target_ids, **context)
            found = {ranked: self._search(ranked, memory, target_ids, options, max_steps, firsts)}
            may_matter = weight and not (best_only and is_settled(found[ranked], weight).all())
            if (other := opposite[ranked]) in self.directions and (may_matter or options.return_candidates):
                found[other] = self._search(other, memory, target_ids, options, max_steps, firsts)
        candidates = {
            direction: rank(found[direction], found.get(opposite[direction]), weight)
            for direction in (self.directions if options.return_candidates else [ranked])
        }
        return PlannerOutput(ranked, candidates, lexicons)

    def _spelled(self, steps: Sequence[Step], lexicon: Lexicon) -> list[Ids]:
        """Those that this planner can write, and that leave room for the target."""
        room = self.config.max_path_length - len(lexicon.spell(lexicon.target))
        spelled = (lexicon.spell(step) for step in steps)
        return [ids for ids in spelled if len(ids) < room and self.config.unknown_token_id not in ids]

    def _search(
        self,
        direction: str,
        memory: Memory,
        target_ids: Tensor,
        options: SearchOptions,
        max_steps: Sequence[int] | None,
        firsts: Sequence[Sequence[Ids]],
    ) -> Found:
        config, decoding = self.config, self.decoding(direction, memory)
        step: StepFunction = decoding.step
        if max_steps is not None:
            last = target_ids if direction == "forward" and options.constrain else None
            step = limit_steps(step, target_ids.new_tensor(max_steps), last, config)
        constraint = self._constraint(direction, target_ids) if options.constrain else Unconstrained()
        if any(firsts) and direction == "forward":
            step = begin_with_one_of(step, firsts, self._boundaries)
        elif any(firsts):
            constraint = EndsWithOneOf(constraint, firsts, config.step_token_id)
        paths = beam_search(
            step,
            constraint,
            batch=len(target_ids),
            beams=options.num_beams,
            max_length=config.max_path_length,
            eos_token_id=config.eos_token_id,
            pad_token_id=config.pad_token_id,
            device=target_ids.device,
        )
        written = paths.ids != config.pad_token_id
        lengths = written.sum(dim=-1).clamp(min=1)
        written = written[..., : int(lengths.max())]  # the search goes on for longer than its best paths
        states = decoding.states(decoding.inputs(paths.ids[..., : written.shape[2]]))
        return Found(
            paths,
            likelihood=(paths.log_probability / lengths**options.length_penalty).exp(),
            pooled=average_pool(self.projection(states), written),
            reached_earlier=self._reached_logit(states, written).sigmoid(),
        )

    def _constraint(self, direction: str, target_ids: Tensor) -> Unconstrained:
        config = self.config
        if direction == "forward":
            return EndsWith(target_ids, config.pad_token_id)
        return StartsWith(target_ids, config.pad_token_id, self._boundaries)

    @property
    def _boundaries(self) -> list[int] | None:
        """The tokens that may follow a step's last word piece."""
        mark = self.config.step_token_id
        return None if mark is None else [mark, self.config.eos_token_id]


def _branches(length: int, start: Tensor, count: int, span: int) -> tuple[Tensor, Tensor]:
    """Lay out a path and then `count` false targets of `span` tokens, to decode them all in one pass.

    Each false target takes the true one's positions, from `start` [batch, 1], and sees only the path before
    them and itself. Returns positions [batch, total] and visibility [batch, total, total].
    """
    index = torch.arange(length + count * span, device=start.device)
    on_path = index < length
    branch = torch.where(on_path, -1, (index - length) // span)
    positions = torch.where(on_path, index, start + (index - length) % span)
    shared = on_path & (index < start)
    visible = (index[:, None] >= index) & ((branch[:, None] == branch) | shared[:, None])
    return positions, visible
