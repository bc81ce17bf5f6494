"""The candidate topics of a turn, and what the conversation and the graph say about each."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from ..data.caching import MEGABYTE, ByteCache
from ..data.samples import Plan
from ..data.text import fold, name_key
from ..knowledge.graph import KnowledgeGraph
from ..knowledge.turn import Turn

NEAR_MENTION = 0.85
FUZZY_CHARACTERS = 200  # the time of a match grows with the square of a name's length
FAR = 4
LEAVES_A_TOPIC = 1000


@dataclass(frozen=True)
class Topic:
    name: str
    hops: int  # from the target; FAR is that many or more, or no route at all
    hops_from_latest: int  # from what the latest message with a name in it named
    hops_from_any: int  # from all that the conversation has named
    is_on_the_way: bool  # on a shortest route from those latest names to the target
    degree: int
    siblings: int  # for a leaf, the leaves on the same entity by the same relation
    subject_of: list[str]
    object_of: list[str]
    profile_keys: list[str]
    mentions: NDArray[np.float32]  # [utterances, 3], latest first: exact, fuzzy, and of its own leaves


@ByteCache(8 * MEGABYTE)
def _nearness(folded_names: tuple[str, ...], utterance: str) -> NDArray[np.float32]:
    """[names]: how nearly the utterance holds each."""
    said = fold(utterance)
    starts = [name[:FUZZY_CHARACTERS] for name in folded_names]
    nearness = process.cdist(starts, [said], scorer=fuzz.partial_ratio, score_cutoff=60)[:, 0] / 100
    # partial_ratio looks for the shorter text in the longer, so "ok" would match a long name in full.
    coverage = np.minimum(1, len(said) / np.array([len(name) for name in folded_names]))
    return (nearness * coverage).astype(np.float32)


def leaf_groups(graph: KnowledgeGraph) -> dict[str, tuple[str, str]]:
    """For each entity that is only the object of one triple: that triple's subject and relation."""
    return {edge.object: edge[:2] for edge in graph.edges if len(graph.edges_at(edge.object)) == 1}


def attribute_relations(turns: Iterable[Turn], plans: Iterable[Plan], known: Iterable[str] = ()) -> list[str]:
    """The relations whose leaves, like a rating or an epithet, are all but never a step's topic.

    Those `known` from earlier training stay unless these plans show otherwise.
    """
    leaves: Counter[str] = Counter()
    topics: Counter[str] = Counter()
    for turn, plan in zip(turns, plans, strict=True):
        groups = leaf_groups(turn.graph)
        leaves.update(relation for _, relation in groups.values())
        if (topic := plan.steps[0].key()[1]) in groups:
            topics[groups[topic][1]] += 1
    rare = {relation for relation in leaves if leaves[relation] >= LEAVES_A_TOPIC * (topics[relation] + 1)}
    return sorted(rare | (set(known) - topics.keys()))


def candidate_topics(
    turn: Turn, max_utterances: int, max_topics: int, attributes: Container[str], mention_hops: bool = False
) -> list[Topic]:
    """The target, then the entities likeliest to be talked about.

    Most of a graph is leaves. Unless it was mentioned or is in the profile, a leaf on one of the `attributes`
    relations is left out, and the other leaves take turns, so that no one long list fills the places.
    With `mention_hops`, what is near the latest names ranks with what is near the target.
    """
    graph, target = turn.graph, name_key(turn.target_topic)
    folded = {**graph.folded_names, target: fold(target)}
    row_of = {entity: row for row, entity in enumerate(folded)}
    groups, hops = leaf_groups(graph), graph.hops(target)
    group_sizes = Counter(groups.values())

    def rows(entities: Iterable[str]) -> list[int]:
        return [row_of[entity] for entity in entities if entity in row_of]

    latest_first = turn.conversation[::-1][:max_utterances]
    scores = np.zeros((len(folded), len(latest_first), 3), dtype=np.float32)
    for column, message in enumerate(latest_first):
        scores[rows(turn.matcher.occurring_in(message.content)), column, 0] = 1
        scores[:, column, 1] = _nearness(tuple(folded.values()), message.content)
        scores[rows(turn.matcher.by_chance_in(message.content)), column, 1] = 0
    mentioned = scores[:, :, 1].max(axis=1, initial=0) >= NEAR_MENTION
    for leaf, (owner, _) in groups.items():
        if mentioned[row_of[leaf]]:
            of_leaves = scores[row_of[owner], :, 2]
            np.maximum(of_leaves, scores[row_of[leaf], :, 1], out=of_leaves)

    profile_keys: dict[str, set[str]] = defaultdict(set)
    for key, values in turn.user_profile.items():
        for value in values:
            profile_keys[name_key(value)].add(key)

    wanted = set(map(name_key, turn.in_view))

    named = [[each.entity for each in turn.matcher.mentions(said.content)] for said in latest_first if mention_hops]
    from_latest, from_any = graph.hops(*next(filter(None, named), ())), graph.hops(*chain(*named))

    def salience(entity: str) -> tuple[object, ...]:
        unmarked = entity != target, entity not in wanted, not mentioned[row_of[entity]], entity not in profile_keys
        distance = min(hops.get(entity, FAR), from_latest.get(entity, FAR)) if mention_hops else hops.get(entity, FAR)
        return *unmarked, distance, -len(graph.edges_at(entity)), entity

    taken: Counter[tuple[str, str]] = Counter()
    place: dict[str, int] = {}
    for entity in sorted(folded, key=salience):
        if entity != target and turn.is_only_a_fact(entity):
            continue
        if entity not in groups or not all(salience(entity)[:4]):
            place[entity] = 0
        elif groups[entity][1] not in attributes:
            taken[groups[entity]] += 1
            place[entity] = taken[groups[entity]]
    chosen = sorted(place, key=place.__getitem__)

    return [
        Topic(
            name=turn.target_topic if entity == target else graph.names[entity],
            hops=min(hops.get(entity, FAR), FAR),
            hops_from_latest=min(from_latest.get(entity, FAR), FAR),
            hops_from_any=min(from_any.get(entity, FAR), FAR),
            is_on_the_way=from_latest.get(entity, FAR) + hops.get(entity, FAR) == from_latest.get(target),
            degree=len(graph.edges_at(entity)),
            siblings=group_sizes[groups[entity]] if entity in groups else 0,
            subject_of=sorted({edge.relation for edge in graph.edges_at(entity) if edge.subject == entity}),
            object_of=sorted({edge.relation for edge in graph.edges_at(entity) if edge.object == entity}),
            profile_keys=sorted(profile_keys.get(entity, ())),
            mentions=scores[row_of[entity]],
        )
        for entity in chosen[:max_topics]
    ]
