"""Paths spelled in whole actions and topics, each a pointer into the sample's own candidates."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch

from ..data.samples import Step
from ..data.text import name_key
from ..data.tokens import Ids, PlainTokenizer, length_mask, pad
from ..knowledge.turn import Turn
from .candidate_topics import FAR, Topic, candidate_topics
from .path_format import Encoded

# A sample's vocabulary: these five, the checkpoint's actions, a place for an unseen target action, its topics.
PAD, BOS, EOS, UNKNOWN, NO_TOPIC, FIRST_ACTION = range(6)
MAX_UTTERANCES = 12
MAX_TURN_NUMBER = 23
LABELS_A_ROLE = 6
TOPIC_NUMBERS = FAR + 4 + 3 * MAX_UTTERANCES
MENTION_NUMBERS = 3 * (FAR + 1) + 1
TEXT_FIELDS = ("utterance_texts", "action_texts", "topic_texts", "topic_labels")


@dataclass
class GroundedLexicon:
    target: Step
    actions: list[str]
    topics: list[str]

    @cached_property
    def _action_ids(self) -> dict[str, int]:
        return {name_key(action): index for index, action in enumerate(self.actions, FIRST_ACTION) if action}

    @cached_property
    def _topic_ids(self) -> dict[str, int]:
        first = FIRST_ACTION + len(self.actions)
        return {"": NO_TOPIC} | {name_key(topic): index for index, topic in enumerate(self.topics, first)}

    def spell(self, step: Step) -> Ids:
        action, topic = step.key()
        return self._action_ids.get(action, UNKNOWN), self._topic_ids.get(topic, UNKNOWN)

    def read(self, ids: Sequence[int]) -> list[Step]:
        names = dict(enumerate([*self.actions, *self.topics], FIRST_ACTION))
        return [Step(names[ids[at]], names.get(ids[at + 1])) for at in range(0, len(ids), 2)]


class GroundedFormat:
    pad_token_id = PAD
    eos_token_id = EOS

    def __init__(
        self,
        tokenizer: PlainTokenizer,
        actions: Sequence[str],
        max_topics: int,
        attributes: Sequence[str],
        mention_hops: bool = False,
    ) -> None:
        self.tokenizer = tokenizer
        self.actions = {name_key(action): action for action in actions}
        self.max_topics, self.mention_hops = max_topics, mention_hops
        self.attributes = frozenset(attributes)

    def encode(self, turn: Turn) -> Encoded:
        """Texts are numbered within the sample, and 0 is no text."""
        topics = candidate_topics(turn, MAX_UTTERANCES, self.max_topics, self.attributes, self.mention_hops)
        target_action = turn.target_step.action
        actions = [*(self.actions | {name_key(target_action): target_action}).values(), ""]
        actions = actions[: len(self.actions) + 1]
        latest_first = turn.conversation[::-1][:MAX_UTTERANCES]
        numbers = {"": 0}

        def number(texts: Sequence[str]) -> list[int]:
            return [numbers.setdefault(text, len(numbers)) for text in texts]

        def labels(texts: Sequence[str]) -> list[int]:
            return (number(texts[:LABELS_A_ROLE]) + [0] * LABELS_A_ROLE)[:LABELS_A_ROLE]

        features = {
            "utterance_texts": number([message.content for message in latest_first]),
            "utterance_speakers": [message.role == "user" for message in latest_first],
            "turn_number": min(len(turn.conversation), MAX_TURN_NUMBER),
            "action_texts": number(actions),
            "topic_texts": number([topic.name for topic in topics]),
            "topic_labels": np.array(
                [[labels(t.subject_of), labels(t.object_of), labels(t.profile_keys)] for t in topics], dtype=np.int32
            ),
            "topic_numbers": _topic_numbers(topics, self.mention_hops),
            "texts": [self.tokenizer.sentence(text) for text in numbers],
        }
        return Encoded(GroundedLexicon(turn.target_step, actions, [t.name for t in topics]), features)

    def collate(self, features: Sequence[dict[str, Any]]) -> dict[str, Any]:
        """Renumber the texts, so that the batch lists each once."""
        texts: dict[Ids, int] = {(): 0}
        renumber = [np.array([texts.setdefault(ids, len(texts)) for ids in f["texts"]]) for f in features]
        return {
            "texts": list(texts),
            **{field: pad([new[f[field]] for new, f in zip(renumber, features, strict=True)]) for field in TEXT_FIELDS},
            "utterance_speakers": pad([f["utterance_speakers"] for f in features]),
            "utterance_mask": length_mask([f["utterance_texts"] for f in features]),
            "turn_number": torch.tensor([f["turn_number"] for f in features]),
            "topic_numbers": pad([f["topic_numbers"] for f in features], dtype=np.float32),
            "topic_mask": length_mask([f["topic_texts"] for f in features]),
        }


def _topic_numbers(topics: Sequence[Topic], mention_hops: bool) -> np.ndarray:
    """[topics, TOPIC_NUMBERS]: the mention scores, then hops from the target, and three counts.

    With `mention_hops`, MENTION_NUMBERS follow. Attention cannot see the graph, so they tell a topic what is beside it.
    """
    mentions = np.zeros((len(topics), MAX_UTTERANCES, 3), dtype=np.float32)
    mentions[:, : len(topics[0].mentions)] = [topic.mentions for topic in topics]
    hops = np.eye(FAR + 1)[[topic.hops for topic in topics]]
    counts = [[math.log1p(t.degree), math.log1p(t.siblings), len(t.profile_keys) > 0] for t in topics]
    parts: list[np.ndarray] = [mentions.reshape(len(topics), -1), hops, np.array(counts)]
    if mention_hops:
        near = np.eye(FAR + 1)[
            np.array([[t.hops_from_latest, t.hops_from_any, topics[0].hops_from_latest] for t in topics])
        ]
        parts += (near.reshape(len(topics), -1), np.array([[topic.is_on_the_way] for topic in topics]))
    return np.hstack(parts, dtype=np.float32)
