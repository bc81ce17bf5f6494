"""Paths spelled in word pieces, "[A] action [T] topic [A] ...", as in section 4 of the TRIP paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any

from rapidfuzz import distance, process

from .catalogue import SEED_UTTERANCES
from .graph import turn_graph
from .sample import NO_TOPIC, Sample, Step
from .spelling import Encoded
from .text import name_key
from .tokens import Ids, PlainTokenizer, length_mask, pad

ACTION_MARK, TOPIC_MARK = "[A]", "[T]"
MAX_NAME_TOKENS = 32
NEAR_SPELLING = 0.6


class WordPieceSpelling:
    def __init__(self, tokenizer: PlainTokenizer, actions: Sequence[str], max_context_tokens: int) -> None:
        self.tokenizer = tokenizer
        self.actions = list(actions)
        self.max_context_tokens = max_context_tokens
        vocabulary = tokenizer.tokenizer
        self.action_mark, self.topic_mark = vocabulary.convert_tokens_to_ids([ACTION_MARK, TOPIC_MARK])
        self.pad_token_id: int = vocabulary.pad_token_id
        self.bos_token_id: int = vocabulary.cls_token_id
        self.eos_token_id: int = vocabulary.sep_token_id

    def name_ids(self, name: str | None) -> Ids:
        return self.tokenizer.encode(name or NO_TOPIC)[:MAX_NAME_TOKENS]

    def encode(self, sample: Sample) -> Encoded:
        return Encoded(self.lexicon(sample), {"context_ids": self.context(sample)})

    def lexicon(self, sample: Sample) -> "WordPieceLexicon":
        graph, target = turn_graph(sample), name_key(sample.target_topic)
        others = [name for entity, name in graph.names.items() if entity != target]
        return WordPieceLexicon(sample.target_step, [sample.target_topic, *others], self)

    def context(self, sample: Sample, lead: Ids = ()) -> list[int]:
        """[CLS] lead [SEP] knowledge [SEP] history [SEP] profile [SEP]. The oldest and farthest is cut."""
        separator = self.eos_token_id
        lead = lead and (*lead[: self.max_context_tokens // 4], separator)
        room = self.max_context_tokens - 4 - len(lead)
        history = self.joined(message.content for message in sample.conversation)[-(room // 2) :]
        entries = sorted(sample.user_profile.items())
        profile = self.joined(f"{key} {', '.join(values)}" for key, values in entries)[: room // 4]

        graph = turn_graph(sample)
        recent = sample.conversation[-SEED_UTTERANCES:]
        said = chain.from_iterable(graph.mentioned_in(message.content) for message in recent)
        hops, unreached = graph.hops(name_key(sample.target_topic), *said), len(graph.names)
        nearest = sorted(
            graph.edges, key=lambda edge: hops.get(edge.subject, unreached) + hops.get(edge.object, unreached)
        )
        knowledge = self.joined(" ".join(edge.triple) for edge in nearest)
        knowledge = knowledge[: room - len(history) - len(profile)]
        return [self.bos_token_id, *lead, *knowledge, separator, *history, separator, *profile, separator]

    def joined(self, texts: Iterable[str]) -> list[int]:
        return [index for text in texts for index in self.tokenizer.encode(f"{text} ;")]

    def collate(self, features: Sequence[dict[str, Any]]) -> dict[str, Any]:
        contexts = [f["context_ids"] for f in features]
        return {"context_ids": pad(contexts, self.pad_token_id), "context_mask": length_mask(contexts)}


@dataclass
class WordPieceLexicon:
    target: Step
    topics: list[str]
    spelling: WordPieceSpelling

    def spell(self, step: Step) -> Ids:
        spelling = self.spelling
        action, topic = spelling.name_ids(step.action), spelling.name_ids(step.topic)
        return spelling.action_mark, *action, spelling.topic_mark, *topic

    def read(self, ids: Sequence[int]) -> list[Step]:
        """Steps in the user's own spelling. A step that the decoder left unfinished is dropped."""
        steps = []
        for _, run in groupby(ids, self.spelling.action_mark.__eq__):
            pieces = tuple(run)
            if (self.spelling.action_mark, *pieces) == self.spell(self.target):
                steps.append(self.target)
            elif self.spelling.topic_mark in pieces[1:-1]:
                mark = pieces.index(self.spelling.topic_mark, 1)
                action = self._name(pieces[:mark], [self.target.action, *self.spelling.actions])
                steps.append(Step.read(action, self._name(pieces[mark + 1 :], [NO_TOPIC, *self.topics])))
        return steps

    def _name(self, pieces: Ids, names: Sequence[str]) -> str:
        """The known name that the pieces spell, or nearly spell; else their own text."""
        nearest = process.extractOne(
            pieces,
            [self.spelling.name_ids(name) for name in names],
            scorer=distance.Indel.normalized_similarity,
            score_cutoff=NEAR_SPELLING,
        )
        if nearest:
            return names[nearest[2]]
        return self.spelling.tokenizer.tokenizer.decode(pieces, skip_special_tokens=True).strip()
