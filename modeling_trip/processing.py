"""The processors: samples to tensors, and what the search found back to plans."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import Any

import torch
from torch import Tensor
from transformers import BatchFeature, PreTrainedTokenizerBase, ProcessorMixin

from .checkpoint.parts import CheckpointProcessor
from .data.samples import Plan, Sample, Step, merge_repeats
from .data.tokens import Ids, PlainTokenizer, pad
from .knowledge.turn import Turn, TurnBuilder
from .options import PromptSettings
from .planner.agreement import Candidate
from .planner.grounded_format import GroundedFormat
from .planner.model import PlannerOutput
from .planner.path_format import Encoded, Lexicon, PathFormat
from .planner.wordpiece_format import WordPieceFormat
from .replies.brief_prompt import prompter_for

PATH_FORMATS: dict[str, Callable[..., PathFormat]] = {"grounded": GroundedFormat, "wordpiece": WordPieceFormat}


class TripPlannerProcessor(CheckpointProcessor):
    """`planning` holds the path format's name as `spelling`, `max_path_length`, and that format's own settings.

    With `next_step_only`, a planner learns and writes one step, and its plan is that step and then the target.
    """

    def __init__(self, tokenizer: PreTrainedTokenizerBase, planning: dict[str, Any]) -> None:
        ProcessorMixin.__init__(self, tokenizer)
        self._set_up(planning)

    def __repr__(self) -> str:
        # Loading logs this. The stock method copies the tokenizers for it, which takes most of a second.
        return f"{type(self).__name__}({self.planning})"

    def _set_up(self, planning: dict[str, Any]) -> None:
        self.planning, self.actions = planning, planning["actions"]
        settings = dict(planning)
        self.max_path_length = settings.pop("max_path_length")
        self.next_step_only = settings.pop("next_step_only", False)
        tokenizer = PlainTokenizer(self.tokenizer)
        self.path_format = PATH_FORMATS[settings.pop("spelling")](tokenizer, **settings)

    def __call__(
        self,
        samples: Sample | Mapping[str, Any] | Sequence[Turn | Sample | Mapping[str, Any]],
        plans: Sequence[Plan] | None = None,
        negatives: int = 3,
    ) -> BatchFeature:
        """The inputs of `model.generate`; with the true `plans`, those of `model`, which gives the loss."""
        listed = [samples] if isinstance(samples, Sample | Mapping) else samples
        encoded = [self.path_format.encode(turn) for turn in TurnBuilder().turns(listed)]
        batch = self.collate(encoded)
        if plans is not None:
            batch.update(self.labels(encoded, plans, negatives, [random.Random(0) for _ in plans]))
        return batch

    def collate(self, encoded: Sequence[Encoded]) -> BatchFeature:
        lexicons = [sample.lexicon for sample in encoded]
        targets = pad([lexicon.spell(lexicon.target) for lexicon in lexicons], self.path_format.pad_token_id)
        context = self.path_format.collate([sample.features for sample in encoded])
        return BatchFeature({"target_ids": targets, "lexicons": lexicons, **context})

    def labels(
        self, encoded: Sequence[Encoded], plans: Sequence[Plan], negatives: int, rngs: Sequence[random.Random]
    ) -> dict[str, Tensor]:
        padding, end = self.path_format.pad_token_id, self.path_format.eos_token_id
        paths, false_targets = [], []
        for sample, plan, rng in zip(encoded, plans, rngs, strict=True):
            lexicon = sample.lexicon
            paths.append(self._spell_path(lexicon, plan.steps[:1] if self.next_step_only else plan.steps))
            topics = rng.sample(lexicon.topics[1:], min(negatives, len(lexicon.topics) - 1))
            # A false target stands in the true one's positions. Some entities are whole sentences.
            span = len(lexicon.spell(lexicon.target))
            spelled = [lexicon.spell(Step(lexicon.target.action, topic))[:span] for topic in topics]
            false_targets.append(pad([*spelled, (padding,)], padding)[:-1])
        return {
            "forward_ids": pad([[*chain(*path), end] for path in paths], padding),
            "backward_ids": pad([[*chain(*reversed(path)), end] for path in paths], padding),
            "negative_ids": pad(false_targets, padding),
            "reached_labels": torch.tensor([float(plan.reached_earlier) for plan in plans]),
        }

    def _spell_path(self, lexicon: Lexicon, steps: Sequence[Step]) -> list[Ids]:
        """A path that is too long loses the steps just before the target, which matter least now."""
        spelled = [lexicon.spell(step) for step in steps]
        while len(spelled) > 1 and sum(map(len, spelled)) >= self.max_path_length:
            del spelled[-2]
        return spelled

    def batch_decode(self, output: PlannerOutput) -> list[Plan]:
        reached = (output.candidates[output.direction].reached_earlier[:, 0] > 0.5).tolist()
        return [
            Plan(self._read(lexicon, ids, output.direction), flag)
            for lexicon, ids, flag in zip(output.lexicons, output.sequences.tolist(), reached, strict=True)
        ]

    decode = batch_decode

    def decode_candidates(self, output: PlannerOutput) -> list[dict[str, list[Candidate]]]:
        """For each sample, the paths of each direction, best first."""
        return [
            {
                direction: [
                    Candidate(self._read(lexicon, ids.tolist(), direction), *map(float, scores))
                    for ids, *scores in zip(
                        found.ids[row], found.likelihood[row], found.agreement[row], found.score[row], strict=True
                    )
                    if scores[-1] > -torch.inf
                ]
                for direction, found in output.candidates.items()
            }
            for row, lexicon in enumerate(output.lexicons)
        ]

    def _read(self, lexicon: Lexicon, ids: list[int], direction: str) -> tuple[Step, ...]:
        # Word pieces without the constraint may spell no whole step.
        steps = lexicon.read(ids[: ids.index(self.path_format.eos_token_id)]) or [Step("", None)]
        if self.next_step_only:
            steps = [steps[0], lexicon.target]
        return merge_repeats(reversed(steps) if direction == "backward" else steps)


class TripBotProcessor(TripPlannerProcessor):
    """Adds the generator's tokenizer, its `PromptSettings`, and for each action a sentence that names a topic."""

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        reply_tokenizer: PreTrainedTokenizerBase,
        planning: dict[str, Any],
        prompting: dict[str, Any],
        topic_sentences: dict[str, str],
    ) -> None:
        ProcessorMixin.__init__(self, tokenizer, reply_tokenizer)
        self._set_up(planning)
        self.prompting, self.topic_sentences = prompting, topic_sentences
        self.prompter = prompter_for(reply_tokenizer, PromptSettings(**prompting))
