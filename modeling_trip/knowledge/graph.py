"""The knowledge graph that one turn looks at."""

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from ..data.samples import Triple
from ..data.text import fold, name_key
from .names import Names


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
        self.names: dict[str, str] = {}
        self._edges_at: dict[str, list[Edge]] = defaultdict(list)
        for edge in self.edges:
            for entity, name in {edge.subject: edge.triple[0], edge.object: edge.triple[2]}.items():
                self.names.setdefault(entity, name)
                self._edges_at[entity].append(edge)

    def edges_at(self, entity: str) -> list[Edge]:
        return self._edges_at.get(entity, [])

    def are_rivals(self, one: str, other: str) -> bool:
        """Whether two entities stand in the graph alike, as two films of a studio do."""
        own, others = ({(edge.relation, edge.subject == each) for edge in self.edges_at(each)} for each in (one, other))
        return one != other and not own.isdisjoint(others)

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
    def index(self) -> Names:
        return Names(self.names.values(), titles={edge.subject for edge in self.edges})

    @cached_property
    def folded_names(self) -> dict[str, str]:
        return {entity: fold(entity) for entity in self.names}

    def longer_names(self, name: str) -> list[str]:
        """The names that hold this one, as "Alien Nation" holds "Alien"."""
        inner = fold(name)
        return [self.names[key] for key, folded in self.folded_names.items() if inner in folded != inner]
