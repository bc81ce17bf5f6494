"""A word-piece context that keeps a turn's likely topics in view, however short it is."""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import chain, pairwise

from ..data.text import name_key
from ..data.tokens import Ids, PlainTokenizer
from ..knowledge.graph import Edge
from ..knowledge.turn import Turn
from .candidate_topics import FAR, leaf_groups

NAME_TOKENS = 16  # a longer name in the knowledge is known by its start


class CompactContext:
    """`attributes` are relations whose values are rarely a topic. `mark` stands before the target's name."""

    def __init__(self, tokenizer: PlainTokenizer, attributes: Container[str], mark: int) -> None:
        self.tokenizer, self.attributes, self.mark = tokenizer, attributes, mark

    def history(self, turn: Turn, room: int) -> list[int]:
        """The number of utterances, and then the latest first. Those that do not fit leave the names that they hold."""
        encode, target = self.tokenizer.encode, name_key(turn.target_topic)
        whole, brief = [], []
        for message in turn.conversation[::-1][:room]:
            text, mentions = message.content, list(turn.matcher.mentions(message.content))
            starts = [0, *(each.start for each in mentions if each.entity == target), len(text)]
            parts = [(self.mark, *encode(text[start:end])) for start, end in pairwise(starts)]
            whole.append((*tuple(chain(*parts))[1 : 1 + room // 2], *encode(";")))
            named = dict.fromkeys(each.entity for each in mentions if not self._is_attribute(turn, each.entity))
            names = ((self.mark,) if entity == target else self._name(turn, entity) for entity in named)
            brief.append((*chain(*names), *encode(";")))

        written = list(encode(f"{len(turn.conversation)} :"))
        for at, utterance in enumerate(whole):
            reserved = min(room // 4, sum(map(len, brief[at + 1 :])))
            if at > 1 and len(written) + len(utterance) + reserved > room:
                written += chain(*brief[at:])
                break
            written += utterance
        return written[:room]

    def profile(self, turn: Turn, room: int) -> list[int]:
        """What the knowledge also names comes first."""
        entries = [(key, value) for key, values in sorted(turn.user_profile.items()) for value in values]
        entries.sort(key=lambda entry: name_key(entry[1]) not in turn.graph.names)
        return [token for key, value in entries[:room] for token in self.tokenizer.encode(f"{key} {value} ;")][:room]

    def knowledge(self, turn: Turn, room: int) -> list[tuple[int, str]]:
        """Each subject once, and then its relations and objects. Each token comes with the entity that it tells of."""
        encode = self.tokenizer.encode
        subjects: dict[str, list[tuple[int, str]]] = {}
        left = room
        for edge in self._edges(turn):
            lead = () if edge.subject in subjects else (*self._name(turn, edge.subject), *encode(":"))
            rest = *encode(edge.triple[1]), *self._name(turn, edge.object), *encode(";")
            tokens = [*((token, edge.subject) for token in lead), *((token, edge.object) for token in rest)]
            subjects.setdefault(edge.subject, []).extend(tokens[:left])
            if (left := left - len(tokens)) <= 0:
                break
        return list(chain(*subjects.values()))

    def _name(self, turn: Turn, entity: str) -> Ids:
        is_target = entity == name_key(turn.target_topic)
        return (self.mark,) * is_target + self.tokenizer.encode(turn.graph.names[entity])[:NAME_TOKENS]

    def _is_attribute(self, turn: Turn, entity: str) -> bool:
        edges = turn.graph.edges_at(entity)
        is_leaf = len(edges) == 1 and edges[0].object == entity
        return is_leaf and edges[0].relation in self.attributes and entity != name_key(turn.target_topic)

    def _edges(self, turn: Turn) -> Iterator[Edge]:
        """One triple for each entity, the likeliest topic first, and then the other triples."""
        graph, rank = turn.graph, {entity: at for at, entity in enumerate(self._entities(turn))}
        shown: set[str] = set()
        first: set[Edge] = set()
        for entity in rank:
            if entity not in shown:
                edge = min(graph.edges_at(entity), key=lambda edge: rank[edge.other_end(entity)])
                shown |= {edge.subject, edge.object}
                first.add(edge)
                yield edge
        others = (edge for edge in graph.edges if edge not in first)
        yield from sorted(others, key=lambda edge: rank[edge.subject] + rank[edge.object])

    def _entities(self, turn: Turn) -> list[str]:
        """The leaves of one entity and relation take turns with the others, so that no long list fills the room."""
        graph, target = turn.graph, name_key(turn.target_topic)
        hops, groups = graph.hops(target), leaf_groups(graph)
        said = chain.from_iterable(turn.matcher.occurring_in(message.content) for message in turn.conversation)
        known = {target, *said, *(name_key(value) for values in turn.user_profile.values() for value in values)}

        def salience(entity: str) -> tuple[object, ...]:
            distance = hops.get(entity, FAR)
            return min(distance, 2), entity not in known, -len(graph.edges_at(entity)), distance, entity

        taken: Counter[tuple[str, str]] = Counter()
        place = {}
        for entity in sorted(graph.names, key=salience):
            waits = entity in groups and entity not in known
            if waits:
                taken[groups[entity]] += 1
            place[entity] = self._is_attribute(turn, entity), taken[groups[entity]] if waits else 0
        return sorted(place, key=place.__getitem__)
