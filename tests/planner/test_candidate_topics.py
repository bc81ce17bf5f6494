import random

from modeling_trip import Plan, Step
from modeling_trip.knowledge.catalogue import TURN_TRIPLES
from modeling_trip.knowledge.turn import Turn
from modeling_trip.planner.candidate_topics import FAR, attribute_relations, candidate_topics
from support import FILM


def topics(attributes=(), max_topics=48, **changes):
    return {t.name: t for t in candidate_topics(Turn.of(FILM | changes), 12, max_topics, attributes)}


def test_topics_know_their_place_in_the_graph_and_the_conversation():
    found = topics(conversation=["amber studio?", "Yes.", "And Quiet Gardn?"], user_profile={"Likes": "Amber Studio"})
    assert next(iter(found)) == "Silver River"
    assert [found[name].hops for name in ("Silver River", "Amber Studio", "Quiet Garden", "6")] == [0, 1, 2, 3]
    assert found["Amber Studio"].subject_of == ["produced"]
    assert found["Amber Studio"].profile_keys == ["Likes"]
    assert found["Amber Studio"].mentions[:, 0].tolist() == [0, 0, 1]
    exact, fuzzy, _ = found["Quiet Garden"].mentions[0]
    assert exact == 1
    assert 0.85 < fuzzy < 1


def test_the_target_is_a_candidate_even_outside_the_graph():
    found = topics(target=["Recommend film", "Elsewhere"], max_topics=2)
    assert next(iter(found)) == "Elsewhere"
    assert [topic.hops for topic in found.values()] == [0, FAR]


def test_an_attribute_is_a_candidate_only_once_mentioned():
    assert "The Compass Collective" not in topics(attributes={"director"})
    assert "The Compass Collective" in topics(attributes={"director"}, conversation=["The Compass Collective?"])


def test_attributes_are_the_relations_whose_leaves_are_never_topics():
    samples, plan = [Turn.of(FILM)] * 1000, Plan((Step("Chat", "The Compass Collective"),))
    assert attribute_relations(samples, [plan] * 1000) == ["rating"]
    assert attribute_relations(samples[:2], [plan] * 2, known=["director", "price"]) == ["price"]


def test_a_large_graph_is_cut_to_the_same_near_part_in_any_order():
    knowledge = [["Amber Studio", "Produced", f"Film {n}"] for n in range(2000)] + FILM["knowledge"]
    knowledge += [[f"Film {n}", "Year", str(n)] for n in range(2000)]
    views = []
    for seed in range(2):
        random.Random(seed).shuffle(knowledge)
        views.append(Turn.of(FILM | {"knowledge": knowledge, "conversation": ["Is film 1999 good?"]}).graph)
    assert views[0].edges == views[1].edges
    assert len(views[0].edges) <= TURN_TRIPLES
    assert {"silver river", "8", "amber studio", "film 1999", "1999"} <= views[0].names.keys()


def test_topics_know_how_far_they_lie_from_what_was_named():
    turn = Turn.of(
        FILM | {"conversation": ["I like The Compass Collective.", "I see.", "And Quiet Garden.", "Oh.", "Yes."]}
    )
    found = {topic.name: topic for topic in candidate_topics(turn, 12, 48, (), mention_hops=True)}
    names = "Quiet Garden", "Amber Studio", "Silver River", "The Compass Collective", "6"
    assert [found[name].hops_from_latest for name in names] == [0, 1, 2, 3, 1]
    assert [found[name].hops_from_any for name in names] == [0, 1, 1, 0, 1]
    assert [found[name].is_on_the_way for name in names] == [True, True, True, False, False]
