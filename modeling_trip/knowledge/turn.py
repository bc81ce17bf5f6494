"""A turn: a sample with its part of the graph. It is built once, and every stage is handed it."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ..data.caching import MEGABYTE, ByteCache
from ..data.samples import Message, OpenSample, Sample, Step
from ..data.text import name_key
from ..errors import InputError, check
from .catalogue import TURN_TRIPLES, Catalogue
from .graph import KnowledgeGraph
from .names import Matcher, Names

OWN_TRIPLES = 2 * TURN_TRIPLES  # a sample with more is searched as a catalogue is
INDEX_GROWTH = 12  # about what an index of short names takes, as a multiple of its texts
CATALOGUE_GROWTH = 24  # with the embeddings of its values
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Turn:
    """`graph` is the part near `target_step`. Stages before the choice of that use `matcher` and `catalogue` alone."""

    sample: Sample | OpenSample
    target_step: Step  # the one pursued. Until it is chosen, the first of `targets`, which may have no topic
    catalogues: tuple[Catalogue, ...]  # the sample's own first
    builder: "TurnBuilder"
    in_view: tuple[str, ...] = ()  # further names that the graph must hold

    @classmethod
    def of(cls, value: Any, where: str = "sample", catalogue: Catalogue | None = None) -> "Turn":
        return TurnBuilder().turn(value, where, catalogue)

    def aimed_at(self, target: Step, in_view: Iterable[str] = ()) -> "Turn":
        return replace(self, target_step=target, in_view=tuple(in_view))

    def until(self, messages: int) -> "Turn":
        """The turn as it stood after that many."""
        return replace(self, sample=self.sample.model_copy(update={"conversation": self.conversation[:messages]}))

    @property
    def conversation(self) -> tuple[Message, ...]:
        return self.sample.conversation

    @property
    def user_profile(self) -> dict[str, tuple[str, ...]]:
        return self.sample.user_profile

    @property
    def target_topic(self) -> str:
        return self.target_step.topic or ""

    @cached_property
    def targets(self) -> tuple[Step, ...]:
        """In the operator's order. One with no topic stands for any item."""
        return self.sample.target_steps

    def is_a_target(self, step: Step) -> bool:
        """Whether the step is one of `targets`, or has the action of one that stands for any item."""
        action, topic = step.key()
        return not self._target_keys.isdisjoint({(action, topic), (action, "")})

    @cached_property
    def _target_keys(self) -> set[tuple[str, str]]:
        return {target.key() for target in self.targets}

    @cached_property
    def replies(self) -> list[Message]:
        return [message for message in self.conversation if message.role == "assistant"]

    @cached_property
    def catalogue(self) -> Catalogue:
        """Where the items are: a catalogue that was given, or else the sample's own triples."""
        return self.catalogues[0] if self.catalogues else self.builder.small_catalogue(self.sample.knowledge)

    @cached_property
    def graph(self) -> KnowledgeGraph:
        names = [self.target_topic, *self.in_view]
        near = (each.near(names, self.conversation, self.user_profile) for each in self.catalogues)
        return self.builder.graph(sum(near, self._few_triples))

    @cached_property
    def matcher(self) -> Matcher:
        """Of all the knowledge's names, in view or not, and the targets'."""
        indexes = [each.index for each in self.catalogues]
        if self._few_triples:
            indexes.append(self._own_graph.index)
        topics = [target.topic for target in self.targets if target.topic]
        if unknown := tuple(topic for topic in topics if self.spelling(topic) is None):
            indexes.append(self.builder.names(unknown))
        return Matcher(*indexes, titles=set(map(name_key, topics)))

    def matcher_with(self, topic: str | None) -> Matcher:
        """A given plan, or one in word pieces, may have a topic that the knowledge lacks."""
        if not topic or self.matcher.is_title(name_key(topic)) or self.spelling(topic):
            return self.matcher
        return Matcher(*self.matcher.indexes, Names([topic]), titles=self.matcher.titles)

    def names_target(self, text: str) -> bool:
        return self.matcher.is_named(self.target_topic, text)

    def is_only_a_fact(self, entity: str) -> bool:
        """Whether a catalogue's entity is a number, a paragraph or the like, and so nothing to chat about."""
        relations, edges = self._fact_only, self.graph.edges_at(entity)
        return bool(relations and edges) and all(
            edge.subject != entity and edge.relation in relations for edge in edges
        )

    @cached_property
    def _fact_only(self) -> frozenset[str]:
        return frozenset().union(*(each.fact_only for each in self.catalogues))

    def spelling(self, name: str) -> str | None:
        """As the knowledge spells a name or its key; None if it has no such entity."""
        own = self._own_graph.names.get(name_key(name))
        return own or next(filter(None, (each.spelling(name) for each in self.catalogues)), None)

    @cached_property
    def _own_graph(self) -> KnowledgeGraph:
        return self.builder.graph(self._few_triples)

    @property
    def _few_triples(self) -> Any:
        return self.sample.knowledge if len(self.sample.knowledge) <= OWN_TRIPLES else ()


class TurnBuilder:
    """Checks samples and makes their turns. Those of one dialogue share a graph, while they come to one builder."""

    def __init__(self) -> None:
        indexes = ByteCache(64 * MEGABYTE, INDEX_GROWTH)
        self.graph, self.names = indexes(KnowledgeGraph), indexes(Names)
        self.small_catalogue = ByteCache(64 * MEGABYTE, CATALOGUE_GROWTH)(Catalogue)
        self._large_catalogue = ByteCache(64 * MEGABYTE, CATALOGUE_GROWTH)(Catalogue)
        self._warn_once = ByteCache(MEGABYTE)(logger.warning)

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return TurnBuilder, ()

    def turn(self, value: Any, where: str = "sample", catalogue: Catalogue | None = None) -> Turn:
        """A sample may hold a `Catalogue` as its knowledge. It may never name a file, since it may come from anyone."""
        if isinstance(value, Turn):
            return value
        catalogues = [] if catalogue is None else [catalogue]
        if isinstance(value, Mapping) and isinstance(value.get("knowledge"), Catalogue):
            catalogues, value = [value["knowledge"], *catalogues], {**value, "knowledge": ()}
        sample = value if isinstance(value, Sample | OpenSample) else check(OpenSample, value, where)
        if len(sample.knowledge) > OWN_TRIPLES:
            catalogues.insert(0, self._large_catalogue(sample.knowledge))
        turn = Turn(sample, sample.target_steps[0], tuple(filter(len, catalogues)), self)
        has_knowledge = bool(turn.catalogues or any(map(all, sample.knowledge)))
        if not has_knowledge and not all(target.topic for target in turn.targets):
            raise InputError(f"{where}: a target with no topic stands for any item, so it needs a catalogue")
        unknown = (each.topic for each in turn.targets if each.topic and turn.spelling(each.topic) is None)
        if has_knowledge and (topic := next(unknown, None)):
            self._warn_once("The target %r is not in the catalogue, so the bot knows no facts about it.", topic)
        return turn

    def turns(self, values: Iterable[Any], first: int = 0, catalogue: Catalogue | None = None) -> list[Turn]:
        return [self.turn(value, f"sample {index}", catalogue) for index, value in enumerate(values, first)]
