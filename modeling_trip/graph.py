"""The knowledge graph, and the part of it that one turn looks at."""

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from .sample import Sample, Triple
from .text import fold, name_key, words

TURN_TRIPLES = 256
TRIPLES_AN_ENTITY = 64
LONGEST_NAME_WORDS = 12
SEED_UTTERANCES = 12


class Edge(NamedTuple):
    """A triple, with its subject and object as keys."""

    subject: str
    relation: str
    object: str
    triple: Triple

    def other_end(self, entity: str) -> str:
        return self.object if entity == self.subject else self.subject


class KnowledgeGraph:
    """Entities by their `name_key`. Nothing here depends on the triples' order or on their repeats."""

    def __init__(self, triples: Iterable[Triple]) -> None:
        distinct: dict[tuple[str, str, str], Edge] = {}
        for triple in sorted(filter(all, triples)):
            edge = Edge(name_key(triple[0]), name_key(triple[1]), name_key(triple[2]), triple)
            distinct.setdefault(edge[:3], edge)
        self.edges = sorted(distinct.values())
        self.around = lru_cache(maxsize=128)(self._around)
        self.names: dict[str, str] = {}
        self._edges_at: dict[str, list[Edge]] = defaultdict(list)
        for edge in self.edges:
            for entity, name in {edge.subject: edge.triple[0], edge.object: edge.triple[2]}.items():
                self.names.setdefault(entity, name)
                self._edges_at[entity].append(edge)

    def edges_at(self, entity: str) -> list[Edge]:
        return self._edges_at.get(entity, [])

    def hops(self, *origins: str) -> dict[str, int]:
        """The distance of each entity that can be reached from the nearest origin."""
        distance = dict.fromkeys(origins, 0)
        frontier = deque(distance)
        while frontier:
            entity = frontier.popleft()
            for edge in self.edges_at(entity):
                if (other := edge.other_end(entity)) not in distance:
                    distance[other] = distance[entity] + 1
                    frontier.append(other)
        return distance

    @cached_property
    def folded_names(self) -> dict[str, str]:
        return {entity: fold(entity) for entity in self.names}

    @cached_property
    def _entity_by_words(self) -> dict[str, str]:
        return {folded.strip(): entity for entity, folded in self.folded_names.items()}

    def mentioned_in(self, text: str) -> list[str]:
        said = words(text)
        phrases = (
            " ".join(said[start:end])
            for start in range(len(said))
            for end in range(start + 1, min(start + LONGEST_NAME_WORDS, len(said)) + 1)
        )
        return [self._entity_by_words[phrase] for phrase in phrases if phrase in self._entity_by_words]

    def longer_names(self, name: str) -> list[str]:
        """The names that hold this one, as "Alien Nation" holds "Alien"."""
        inner = fold(name)
        return [self.names[key] for key, folded in self.folded_names.items() if inner in folded != inner]

    def _around(self, seeds: Iterable[str]) -> "KnowledgeGraph":
        """The triples nearest to the seeds. A hub gives only some, so that it cannot crowd out the rest."""
        seen = dict.fromkeys(seeds)
        frontier = deque(seen)
        kept: set[Triple] = set()
        while frontier and len(kept) < TURN_TRIPLES:
            entity = frontier.popleft()
            for edge in self._telling_edges(entity, seen)[: TURN_TRIPLES - len(kept)]:
                kept.add(edge.triple)
                if (other := edge.other_end(entity)) not in seen:
                    seen[other] = None
                    frontier.append(other)
        return KnowledgeGraph(kept)

    def _telling_edges(self, entity: str, seen: dict[str, None]) -> list[Edge]:
        """Links to what is already in view come first, then the relations take turns."""
        count: dict[str, int] = defaultdict(int)

        def rank(edge: Edge) -> tuple[bool, int]:
            count[edge.relation] += 1
            return edge.other_end(entity) not in seen, count[edge.relation]

        return sorted(self.edges_at(entity), key=rank)[:TRIPLES_AN_ENTITY]


_small_graph = lru_cache(maxsize=256)(KnowledgeGraph)
_large_graph = lru_cache(maxsize=2)(KnowledgeGraph)


def turn_graph(sample: Sample) -> KnowledgeGraph:
    """All of a small graph; of a large one, the part near the target, the conversation and the profile."""
    if len(sample.knowledge) <= TURN_TRIPLES:
        return _small_graph(sample.knowledge)
    whole = _large_graph(sample.knowledge)
    if len(whole.edges) <= TURN_TRIPLES:
        return whole
    latest_first = sample.conversation[::-1][:SEED_UTTERANCES]
    said = [entity for message in latest_first for entity in whole.mentioned_in(message.content)]
    listed = sorted(name_key(value) for values in sample.user_profile.values() for value in values)
    return whole.around((name_key(sample.target_topic), *said, *listed))
