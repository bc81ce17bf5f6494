"""A turn with what the system really did, for training and scoring."""

from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import Field, model_validator

from .samples import Plan, Sample, Step, Text, merge_repeats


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


def _places(sample: LabelledSample) -> tuple[int, int | None]:
    """Hashes of where this turn stands, and of where the system's turn before it would."""
    said = [message.content for message in sample.conversation]
    replies = [at for at, message in enumerate(sample.conversation) if message.role == "assistant"]
    dialogue = sample.id, sample.target
    return hash((dialogue, *said)), hash((dialogue, *said[: replies[-1]])) if replies else None


def _earlier(places: Sequence[tuple[int, int | None]]) -> list[int | None]:
    turn_at: dict[int | None, int] = {own: index for index, (own, _) in enumerate(places)}
    return [turn_at.get(before) for _, before in places]


def earlier_turns(samples: Iterable[LabelledSample]) -> list[int | None]:
    """For each turn, the index of the system's turn before it in the same dialogue, wherever that stands."""
    return _earlier(list(map(_places, samples)))


def dialogues_of(samples: Sequence[LabelledSample]) -> list[str]:
    """Each turn's dialogue: its id, or without one, the dialogue of the turn that it continues."""
    dialogues: list[str] = []
    for at, (sample, before) in enumerate(zip(samples, earlier_turns(samples), strict=True)):
        continues = before is not None and before < at
        dialogues.append(sample.id or (dialogues[before or 0] if continues else f"turn {at}"))
    return dialogues


def gold_plans(samples: Iterable[LabelledSample]) -> list[Plan]:
    """Each turn's true plan. That the target step began earlier shows only in the earlier turns' labels."""
    places, lengths, paths, reached = [], [], [], []
    for sample in samples:  # not kept, so that a file may be larger than the memory
        places.append(_places(sample))
        lengths.append(len(sample.conversation))
        paths.append(sample.path)
        reached.append(sample.is_past_target)
    earlier = _earlier(places)
    for index in sorted(range(len(paths)), key=lengths.__getitem__):
        if (before := earlier[index]) is not None:
            reached[index] |= reached[before] or len(paths[before]) == 1
    return list(map(Plan, paths, reached))
