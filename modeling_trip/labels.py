"""A turn with what the system really did, for training and scoring."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field, model_validator

from .sample import Plan, Sample, Step, Text, merge_repeats


class LabelledSample(Sample):
    id: Text | None = None
    action_path: tuple[Text, ...] = Field(min_length=1)
    topic_path: tuple[Text | None, ...]
    response: Text | None = None

    @model_validator(mode="after")
    def _paths_pair_up(self) -> Self:
        if len(self.action_path) != len(self.topic_path):
            raise ValueError(
                f"field 'action_path' has {len(self.action_path)} entries but 'topic_path' has {len(self.topic_path)}"
            )
        return self

    @property
    def step(self) -> Step:
        return Step.read(self.action_path[0], self.topic_path[0])

    @property
    def remaining_steps(self) -> tuple[Step, ...]:
        return merge_repeats(map(Step.read, self.action_path, self.topic_path))

    @property
    def is_past_target(self) -> bool:
        return not any(map(self.target_step.matches, self.remaining_steps))

    @property
    def path(self) -> tuple[Step, ...]:
        """From this turn's step to the first target step. Past the target: this step, then the target."""
        steps, target = self.remaining_steps, self.target_step
        end = next((index for index, step in enumerate(steps) if step.matches(target)), 1)
        return (*steps[:end], target)


def earlier_turns(samples: Sequence[LabelledSample]) -> list[int | None]:
    """For each turn, the index of the system's turn before it in the same dialogue, wherever that stands."""

    def place(sample: LabelledSample, length: int) -> tuple[object, ...]:
        return sample.id, sample.target, *(message.content for message in sample.conversation[:length])

    def last_reply(sample: LabelledSample) -> int | None:
        replies = (at for at, message in enumerate(sample.conversation) if message.role == "assistant")
        return max(replies, default=None)

    turn_at = {place(sample, len(sample.conversation)): index for index, sample in enumerate(samples)}
    return [None if (at := last_reply(s)) is None else turn_at.get(place(s, at)) for s in samples]


def gold_plans(samples: Sequence[LabelledSample]) -> list[Plan]:
    """Each turn's true plan. That the target step began earlier shows only in the earlier turns' labels."""
    earlier = earlier_turns(samples)
    reached = [False] * len(samples)
    for index in sorted(range(len(samples)), key=lambda at: len(samples[at].conversation)):
        sample, before = samples[index], earlier[index]
        reached[index] = sample.is_past_target or (
            before is not None and (reached[before] or samples[before].step.matches(sample.target_step))
        )
    return [Plan(sample.path, flag) for sample, flag in zip(samples, reached, strict=True)]
