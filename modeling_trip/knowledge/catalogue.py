"""A catalogue: knowledge of any size, indexed once, of which each turn sees a small part."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.utils import default_process

from ..data.caching import MEGABYTE, ByteCache
from ..data.samples import Knowledge, Message, Sample, Triple
from ..data.text import name_key
from ..errors import EncodingError, InputError, check
from .choice import Choice
from .item_index import ItemIndex, are_alike
from .items import Items
from .names import Matcher, Names
from .reading import Reading, read_catalogue

TURN_TRIPLES = 128
TRIPLES_AN_ENTITY = 48
SEED_UTTERANCES = 12
NEAREST_NAMES = 3
SHORTEST_CODE = 4  # characters; a shorter one is a row's number, which customers never see
AnySample = TypeVar("AnySample", bound=Sample)
_views = ByteCache(16 * MEGABYTE)  # of all catalogues
logger = logging.getLogger(__name__)


class Catalogue:
    """Make one with `Catalogue.of`. Nothing here depends on the triples' order or on their repeats.

    Names are numbered alphabetically by their `name_key`. Each entity's triples stand together, its relations
    taking turns, so that the first few are a fair sample however many it has.
    """

    def __init__(self, triples: Iterable[Triple], items: Items | None = None, reading: Reading | None = None) -> None:
        self._items, self.reading = items, reading or Reading()
        met: dict[str, int] = {}
        spelled = np.fromiter(
            (met.setdefault(text, len(met)) for text in chain.from_iterable(filter(all, triples))), np.int32
        )
        self._spellings = sorted(met)
        spelled = np.argsort([met[text] for text in self._spellings]).astype(np.int32)[spelled].reshape(-1, 3)
        keys = list(map(name_key, self._spellings))
        self._number = {key: number for number, key in enumerate(sorted(set(keys)))}
        numbers = np.array([self._number[key] for key in keys], np.int64)
        self._first_spellings, keyed = np.unique(numbers, return_index=True)[1], numbers[spelled]

        order = np.lexsort((*spelled.T[::-1], *keyed.T[::-1]))
        order = order[_places(*keyed[order].T) == 0]
        self._file_order = np.argsort(order).astype(np.int32)
        self._triples, (subjects, relations, objects) = spelled[order], keyed[order].T
        self._link(np.r_[subjects, objects], np.r_[relations, ~relations], np.r_[objects, subjects])
        self._view = _views(self._around)

    def _link(self, entities: NDArray[np.int64], relations: NDArray[np.int64], others: NDArray[np.int64]) -> None:
        """Each triple is a link twice, once from each of its ends."""
        order = np.lexsort((relations, entities))
        self._links = order[np.lexsort((_places(entities[order], relations[order]), entities[order]))]
        self._starts = np.searchsorted(entities[self._links], np.arange(len(self._number) + 1))
        self._others = others
        pairs = entities * len(self._number) + others
        self._pairs, self._pair_links = np.unique(pairs, return_index=True)

    @classmethod
    def of(
        cls,
        knowledge: "CatalogueSource",
        encoding: str = "utf-8",
        *,
        name_column: str | None = None,
        columns: Sequence[str] | None = None,
        hide: Sequence[str] | None = None,
    ) -> "Catalogue":
        """From a CSV, TSV, Excel, XML, JSON or Parquet file, or from a list of triples.

        A table's private columns are hidden. `columns` names the only ones to show, and `hide` names more to hide.
        Of triples, the two name relations.
        """
        choice = Choice(name_column, columns, hide)
        if isinstance(knowledge, Catalogue):
            if choice != Choice():
                raise InputError("name_column, columns and hide apply to a file, and this catalogue is read already")
            return knowledge
        if not isinstance(knowledge, str | Path):
            given = check(Knowledge, {"knowledge": knowledge}, "catalogue").knowledge
            return cls(choice.among_triples(given)[0])._indexed()
        try:
            triples, items, reading = read_catalogue(Path(knowledge), encoding, choice)
        except EncodingError as error:
            raise EncodingError(f"{error} if all files share it, or else with --knowledge-encoding") from None
        if notice := reading.notice():
            logger.warning("%s: %s", knowledge, notice)
        return cls(triples, items, reading)._indexed()

    def _indexed(self) -> "Catalogue":
        """Builds now what the first customer would otherwise wait for."""
        _ = self.index
        return self

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds every index, so that loading it builds none."""
        _ = self.index, self.is_table and self.item_index
        return {name: value for name, value in vars(self).items() if name != "_view"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _view=_views(self._around))

    def __len__(self) -> int:
        return len(self._triples)

    @property
    def triples(self) -> tuple[Triple, ...]:
        """In the order that they were given."""
        return self._spelled(self._file_order)

    @cached_property
    def items(self) -> Items:
        """A table's rows, or else the subjects of the triples."""
        if self._items is not None:
            return self._items
        first: dict[str, str] = {}
        spelling = cache(lambda name: first.setdefault(name_key(name), name))
        return Items.of_triples(
            (spelling(subject), spelling(relation), value) for subject, relation, value in self.triples
        )

    @cached_property
    def is_table(self) -> bool:
        """Whether it is items of one shape, which can be compared."""
        return self._items is not None or are_alike(self.items)

    @property
    def is_a_shop(self) -> bool:
        return self.is_table and self.items.price is not None

    @cached_property
    def item_index(self) -> ItemIndex:
        return ItemIndex(self.items)

    @cached_property
    def fact_only(self) -> frozenset[str]:
        """The `name_key` of each relation whose objects are facts, and never topics to chat about."""
        columns = () if self._items is None else self._items.columns.values()
        return frozenset(name_key(column.name) for column in columns if not column.is_topic)

    @property
    def codes(self) -> dict[str, str]:
        """The item that each article number of a table stands for."""
        return {} if self._items is None else self._items.codes

    def subjects(self, count: int) -> list[str]:
        """Some names to choose a target from."""
        return [self._spellings[at] for at in np.unique(self._triples[:, 0])[:count]]

    @cached_property
    def index(self) -> Names:
        subjects, relations, objects = self._triples.T
        fact_only = [at for at in np.unique(relations) if name_key(self._spellings[at]) in self.fact_only]
        proper = np.union1d(subjects, objects[~np.isin(relations, fact_only)])
        names, values = ([self._spellings[at] for at in each] for each in (proper, np.setdiff1d(objects, proper)))
        codes = {code: name for code, name in self.codes.items() if len(code) >= SHORTEST_CODE}
        values = [value for value in values if value not in codes]  # an article number names its item, not itself
        return Names(names, {name_key(self._spellings[at]) for at in np.unique(subjects)}, codes, values)

    def spelling(self, name: str) -> str | None:
        """As the catalogue spells an entity; None if it has no such one."""
        return next((self._spellings[self._first_spellings[entity]] for entity in self._named(name)), None)

    def relations_of(self, name: str) -> set[str]:
        """Those that have the entity as their subject."""
        links = (self._links[self._starts[at] : self._starts[at + 1]][:TRIPLES_AN_ENTITY] for at in self._named(name))
        return {self._spellings[self._triples[link, 1]] for link in chain(*links) if link < len(self)}

    def are_linked(self, one: str, other: str) -> bool:
        pairs = (a * len(self._number) + b for a in self._named(one) for b in self._named(other))
        return any(self._pairs[np.searchsorted(self._pairs[:-1], pair)] == pair for pair in pairs)

    def require(self, topic: str, where: str) -> None:
        """For a target that a person has typed, and may have mistyped."""
        if self.spelling(topic) is None:
            named = [self.spelling(each.entity) for each in Matcher(self.index).mentions(topic)]
            alike = process.extract(topic, self.subjects(len(self)), processor=default_process, limit=NEAREST_NAMES)
            nearest = [*dict.fromkeys([*named, *(name for name, _, _ in alike)])][:NEAREST_NAMES]
            listed = ", ".join(map(repr, nearest))
            raise InputError(f"{where}: {topic!r} is not in the catalogue; the nearest names are {listed}")

    def near(
        self, names: Iterable[str], conversation: Sequence[Message], profile: Mapping[str, Iterable[str]]
    ) -> tuple[Triple, ...]:
        """All of a small catalogue; of a large one, the part near the names, the conversation and the profile."""
        if len(self) <= TURN_TRIPLES:
            return self._spelled(range(len(self)))
        matcher, latest_first = Matcher(self.index), conversation[::-1][:SEED_UTTERANCES]
        said = [entity for message in latest_first for entity in matcher.occurring_in(message.content)[:TURN_TRIPLES]]
        listed = sorted(chain(*map(self._named, chain(*profile.values()))))
        seeds = dict.fromkeys([*chain(*map(self._named, [*names, *said])), *listed])
        return self._view(tuple(islice(seeds, TURN_TRIPLES // 4)))

    def ground(self, sample: AnySample) -> AnySample:
        """The sample, with its part of the catalogue added to any knowledge of its own."""
        near = self.near([sample.target_topic], sample.conversation, sample.user_profile)
        return sample.model_copy(update={"knowledge": sample.knowledge + near})

    def _named(self, name: str) -> list[int]:
        """The entity's number, if it is one. A relation's name is none."""
        number = self._number.get(name_key(name))
        return [] if number is None or self._starts[number] == self._starts[number + 1] else [number]

    def _around(self, seeds: tuple[int, ...]) -> tuple[Triple, ...]:
        """Ring by ring from the seeds. The entities of a ring take turns, so a hub cannot crowd out the rest."""
        seen, ring = set(seeds), list(seeds)
        kept = {link % len(self) for first in seeds[:1] for link in self._telling_links(first, seen)}  # the target's
        while ring and len(kept) < TURN_TRIPLES:
            offers, ring = [self._telling_links(entity, seen) for entity in ring], []
            for link in chain.from_iterable(zip_longest(*offers)):
                if link is not None and len(kept) < TURN_TRIPLES:
                    kept.add(link % len(self))
                    if (other := int(self._others[link])) not in seen:
                        seen.add(other)
                        ring.append(other)
        return self._spelled(sorted(kept))

    def _telling_links(self, entity: int, seen: set[int]) -> list[int]:
        """A hub gives its links to what is already in view, and then only some of the others."""
        links = self._links[self._starts[entity] : self._starts[entity + 1]]
        if len(links) <= TRIPLES_AN_ENTITY:
            return links.tolist()
        wanted = entity * len(self._number) + np.array(sorted(seen))
        at = np.searchsorted(self._pairs, wanted).clip(max=len(self._pairs) - 1)
        return [*self._pair_links[at[self._pairs[at] == wanted]].tolist(), *links[:TRIPLES_AN_ENTITY].tolist()]

    def _spelled(self, triples: Iterable[int]) -> tuple[Triple, ...]:
        names = self._spellings
        return tuple((names[s], names[r], names[o]) for s, r, o in self._triples[list(triples)].tolist())


CatalogueSource = Catalogue | str | Path | Sequence[Sequence[Any]]


def _places(*columns: NDArray[np.int64]) -> NDArray[np.int64]:
    """For sorted rows, each one's place in its run of equal rows."""
    index = np.arange(len(columns[0]))
    is_first = np.any([np.diff(column, prepend=column[:1] - 1) != 0 for column in columns], axis=0)
    return index - np.maximum.accumulate(index * is_first)
