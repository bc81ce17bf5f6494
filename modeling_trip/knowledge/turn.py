"""A turn: a sample with its part of the graph. It is built once, and every stage is handed it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from ..data.samples import Message, Sample, Step
from ..data.text import name_key
from ..errors import check
from .catalogue import TURN_TRIPLES, Catalogue
from .graph import KnowledgeGraph
from .names import Matcher, Names

OWN_TRIPLES = 2 * TURN_TRIPLES  # a sample with more is searched as a catalogue is


@dataclass(frozen=True)
class Turn:
    sample: Sample
    graph: KnowledgeGraph

    @classmethod
    def of(cls, value: Any, where: str = "sample", catalogue: Catalogue | None = None) -> "Turn":
        return TurnBuilder().turn(value, where, catalogue)

    @property
    def conversation(self) -> tuple[Message, ...]:
        return self.sample.conversation

    @property
    def user_profile(self) -> dict[str, tuple[str, ...]]:
        return self.sample.user_profile

    @property
    def target_step(self) -> Step:
        return self.sample.target_step

    @property
    def target_topic(self) -> str:
        return self.sample.target_topic

    @cached_property
    def replies(self) -> list[Message]:
        return [message for message in self.conversation if message.role == "assistant"]

    @cached_property
    def matcher(self) -> Matcher:
        """Of the graph's names and the target's."""
        return self.matcher_with(None)

    def matcher_with(self, topic: str | None) -> Matcher:
        """A given plan, or one in word pieces, may have a topic that the graph lacks."""
        unknown = [name for name in (self.target_topic, topic) if name and name_key(name) not in self.graph.names]
        return Matcher(self.graph.index, Names(unknown)) if unknown else Matcher(self.graph.index)

    def names_target(self, text: str) -> bool:
        return self.matcher.is_named(self.target_topic, text)


class TurnBuilder:
    """Checks samples and finds their graphs. The turns of a dialogue share one, while they come to the same builder."""

    def __init__(self) -> None:
        self._graph = lru_cache(maxsize=256)(KnowledgeGraph)
        self._indexed = lru_cache(maxsize=2)(Catalogue)

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return TurnBuilder, ()

    def turn(self, value: Any, where: str = "sample", catalogue: Catalogue | None = None) -> Turn:
        """A sample may hold a `Catalogue` as its knowledge. It may never name a file, since it may come from anyone."""
        if isinstance(value, Turn):
            return value
        if isinstance(value, Mapping) and isinstance(own := value.get("knowledge"), Catalogue):
            value = own.ground(check(Sample, {**value, "knowledge": ()}, where))
        sample = check(Sample, value, where)
        if catalogue is not None:
            sample = catalogue.ground(sample)
        is_small = len(sample.knowledge) <= OWN_TRIPLES
        return Turn(sample, self._graph(sample.knowledge if is_small else self._indexed(sample.knowledge).near(sample)))

    def turns(self, values: Iterable[Any], first: int = 0, catalogue: Catalogue | None = None) -> list[Turn]:
        return [self.turn(value, f"sample {index}", catalogue) for index, value in enumerate(values, first)]
