"""How the baselines read a sample."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from ..data.samples import Step
from ..data.text import name_key
from ..data.tokens import Ids, PlainTokenizer, pad
from ..knowledge.graph import Edge
from ..knowledge.turn import Turn
from ..options import MAX_NAME_TOKENS
from ..planner.candidate_topics import FAR
from ..planner.path_format import Encoded
from ..planner.wordpiece_format import WordPieceFormat, WordPieceLexicon
from ..processing import PATH_FORMATS

PAD, EOS, UNKNOWN, FIRST_LABEL = range(4)
MAX_PROFILE_ENTRIES = 64


class OneTextFormat(WordPieceFormat):
    """The target stands at the start of the context, for a model with one encoder."""

    def features(self, turn: Turn, lexicon: WordPieceLexicon) -> dict[str, Any]:
        return {"context_ids": self.context(turn, lexicon.spell(lexicon.target))}


class LabelFormat:
    """A step is two labels: one of the training data's actions, and one of its topics or none."""

    pad_token_id, eos_token_id = PAD, EOS

    def __init__(self, tokenizer: PlainTokenizer, actions: Sequence[str], topics: Sequence[str], **text: Any) -> None:
        self.text = OneTextFormat(tokenizer, actions, **text)
        self.names = list(actions), ["", *topics]
        self.ids = [{name_key(name): at for at, name in enumerate(names, FIRST_LABEL)} for names in self.names]

    def encode(self, turn: Turn) -> Encoded:
        encoded = self.text.encode(turn)
        return replace(encoded, lexicon=LabelLexicon(turn.target_step, encoded.lexicon.topics, self))

    def collate(self, features: Sequence[dict[str, Any]]) -> dict[str, Any]:
        return self.text.collate(features)


@dataclass
class LabelLexicon:
    target: Step
    topics: list[str]
    path_format: LabelFormat

    def spell(self, step: Step) -> Ids:
        return tuple(ids.get(key, UNKNOWN) for ids, key in zip(self.path_format.ids, step.key(), strict=True))

    def read(self, ids: Sequence[int]) -> list[Step]:
        action, topic = (names[at - FIRST_LABEL] for names, at in zip(self.path_format.names, ids, strict=True))
        step = Step.read(action, next((own for own in self.topics if name_key(own) == name_key(topic)), topic))
        return [self.target if step.matches(self.target) else step]


class TcpFormat(WordPieceFormat):
    """The knowledge, the history and the profile apart. Each of the two texts has up to `max_context_tokens`."""

    texts = "knowledge", "history"

    def features(self, turn: Turn, lexicon: WordPieceLexicon) -> dict[str, Any]:
        start, end, room = self.bos_token_id, self.eos_token_id, self.max_context_tokens - 2
        knowledge = [(start, FAR), *self._knowledge(turn, room), (end, FAR)]
        entries = [f"{key} {value}" for key, values in sorted(turn.user_profile.items()) for value in values]
        profile = [self.tokenizer.encode(entry)[:MAX_NAME_TOKENS] for entry in entries[:MAX_PROFILE_ENTRIES]]
        if self.compact:
            history = self.compact.history(turn, room)
        else:
            history = self.joined(message.content for message in turn.conversation)[-room:]
        return {
            "knowledge_ids": [token for token, _ in knowledge],
            "knowledge_hops": [hops for _, hops in knowledge],
            "history_ids": [start, *history, end],
            "profile_ids": pad([(end,), *filter(None, profile)], self.pad_token_id).int().numpy(),  # never empty
        }

    def _knowledge(self, turn: Turn, room: int) -> list[tuple[int, int]]:
        """Each subject once, and then its relations and objects; each token with its entity's hops from the target."""
        graph = turn.graph
        reached = graph.hops(name_key(turn.target_topic))

        def hops(entity: str) -> int:
            return min(reached.get(entity, FAR), FAR)

        if self.compact:
            return [(token, hops(entity)) for token, entity in self.compact.knowledge(turn, room)]

        def place(edge: Edge) -> tuple[Any, ...]:
            return hops(edge.subject), edge.subject, -len(graph.edges_at(edge.object))

        parts = []
        for subject, edges in groupby(sorted(graph.edges, key=place), lambda edge: edge.subject):
            parts.append((f"{graph.names[subject]} :", subject))
            parts += ((f"{edge.triple[1]} {edge.triple[2]} ;", edge.object) for edge in edges)
        return [(token, hops(entity)) for text, entity in parts for token in self.tokenizer.encode(text)][:room]


PATH_FORMATS.update({"one-text": OneTextFormat, "labels": LabelFormat, "tcp": TcpFormat})
