"""Paths spelled in word pieces, "[A] action [T] topic [A] ...", as in section 4 of the TRIP paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any

from rapidfuzz import distance, process

from ..data.samples import NO_TOPIC, Step
from ..data.text import name_key
from ..data.tokens import Ids, PlainTokenizer, length_mask, pad
from ..knowledge.catalogue import SEED_UTTERANCES
from ..knowledge.turn import Turn
from ..options import MAX_NAME_TOKENS
from .compact_context import CompactContext
from .path_format import Encoded

ACTION_MARK, TOPIC_MARK = "[A]", "[T]"
NEAR_SPELLING = 0.6


class WordPieceFormat:
    """With `attributes`, the context is a `CompactContext`. With `shortlist`, a sample lists the pieces it may use."""

    texts: tuple[str, ...] = ("context",)  # the features that an encoder reads, and that need a mask

    def __init__(
        self,
        tokenizer: PlainTokenizer,
        actions: Sequence[str],
        max_context_tokens: int,
        attributes: Sequence[str] | None = None,
        shortlist: bool = False,
    ) -> None:
        self.tokenizer = tokenizer
        self.actions = list(actions)
        self.max_context_tokens = max_context_tokens
        vocabulary = tokenizer.tokenizer
        self.action_mark, self.topic_mark = vocabulary.convert_tokens_to_ids([ACTION_MARK, TOPIC_MARK])
        self.pad_token_id: int = vocabulary.pad_token_id
        self.bos_token_id: int = vocabulary.cls_token_id
        self.eos_token_id: int = vocabulary.sep_token_id
        self.compact = None if attributes is None else CompactContext(tokenizer, set(attributes), self.topic_mark)
        self.has_shortlist = shortlist

    def name_ids(self, name: str | None) -> Ids:
        return self.tokenizer.encode(name or NO_TOPIC)[:MAX_NAME_TOKENS]

    def encode(self, turn: Turn) -> Encoded:
        lexicon = self.lexicon(turn)
        features = self.features(turn, lexicon)
        return Encoded(lexicon, features | ({"shortlist_ids": self.shortlist(lexicon)} if self.has_shortlist else {}))

    def features(self, turn: Turn, lexicon: "WordPieceLexicon") -> dict[str, Any]:
        return {"context_ids": self.context(turn)}

    def shortlist(self, lexicon: "WordPieceLexicon") -> list[int]:
        """The pieces of every action, and of every name in this sample's knowledge and target."""
        names = NO_TOPIC, lexicon.target.action, *self.actions, *lexicon.topics
        return sorted({self.action_mark, self.topic_mark, self.eos_token_id}.union(*map(self.name_ids, names)))

    def lexicon(self, turn: Turn) -> "WordPieceLexicon":
        graph, target = turn.graph, name_key(turn.target_topic)
        others = [name for entity, name in graph.names.items() if entity != target]
        return WordPieceLexicon(turn.target_step, [turn.target_topic, *others], self)

    def context(self, turn: Turn, lead: Ids = ()) -> list[int]:
        """[CLS], and then the lead, knowledge, history and profile, each with [SEP]. The oldest and farthest is cut."""
        separator = self.eos_token_id
        lead = lead and (*lead[: self.max_context_tokens // 4], separator)
        room = self.max_context_tokens - 4 - len(lead)
        if self.compact:
            # The history leads, so that the last exchange always stands at the same positions.
            history, profile = self.compact.history(turn, room // 2), self.compact.profile(turn, room // 8)
            knowledge = [token for token, _ in self.compact.knowledge(turn, room - len(history) - len(profile))]
            return [self.bos_token_id, *lead, *history, separator, *knowledge, separator, *profile, separator]

        history = self.joined(message.content for message in turn.conversation)[-(room // 2) :]
        entries = sorted(turn.user_profile.items())
        profile = self.joined(f"{key} {', '.join(values)}" for key, values in entries)[: room // 4]

        graph = turn.graph
        recent = turn.conversation[-SEED_UTTERANCES:]
        said = chain.from_iterable(turn.matcher.occurring_in(message.content) for message in recent)
        hops, unreached = graph.hops(name_key(turn.target_topic), *said), len(graph.names)
        nearest = sorted(
            graph.edges, key=lambda edge: hops.get(edge.subject, unreached) + hops.get(edge.object, unreached)
        )
        knowledge = self.joined(" ".join(edge.triple) for edge in nearest)
        knowledge = knowledge[: room - len(history) - len(profile)]
        return [self.bos_token_id, *lead, *knowledge, separator, *history, separator, *profile, separator]

    def joined(self, texts: Iterable[str]) -> list[int]:
        return [index for text in texts for index in self.tokenizer.encode(f"{text} ;")]

    def collate(self, features: Sequence[dict[str, Any]]) -> dict[str, Any]:
        columns = {name: [own[name] for own in features] for name in features[0]}
        padded = {name: pad(rows, self.pad_token_id if name.endswith("_ids") else 0) for name, rows in columns.items()}
        return padded | {f"{text}_mask": length_mask(columns[f"{text}_ids"]) for text in self.texts}


@dataclass
class WordPieceLexicon:
    target: Step
    topics: list[str]
    path_format: WordPieceFormat

    def spell(self, step: Step) -> Ids:
        own = self.path_format
        return own.action_mark, *own.name_ids(step.action), own.topic_mark, *own.name_ids(step.topic)

    def read(self, ids: Sequence[int]) -> list[Step]:
        """Steps in the user's own spelling. A step that the decoder left unfinished is dropped."""
        steps = []
        for _, run in groupby(ids, self.path_format.action_mark.__eq__):
            pieces = tuple(run)
            if (self.path_format.action_mark, *pieces) == self.spell(self.target):
                steps.append(self.target)
            elif self.path_format.topic_mark in pieces[1:-1]:
                mark = pieces.index(self.path_format.topic_mark, 1)
                action = self._name(pieces[:mark], [self.target.action, *self.path_format.actions])
                steps.append(Step.read(action, self._name(pieces[mark + 1 :], [NO_TOPIC, *self.topics])))
        return steps

    def _name(self, pieces: Ids, names: Sequence[str]) -> str:
        """The known name that the pieces spell, or nearly spell; else their own text."""
        nearest = process.extractOne(
            pieces,
            [self.path_format.name_ids(name) for name in names],
            scorer=distance.Indel.normalized_similarity,
            score_cutoff=NEAR_SPELLING,
        )
        if nearest:
            return names[nearest[2]]
        return self.path_format.tokenizer.tokenizer.decode(pieces, skip_special_tokens=True).strip()
