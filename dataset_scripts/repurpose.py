"""Making recommendation dialogues target-oriented (TRIP, section 6.1). Both DuRecDial corpora go through this."""

import random
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from modeling_trip.data.samples import Step, Triple
from modeling_trip.data.text import fold

from .dialogue import Dialogue, Unusable, Utterance

FAREWELLS = {"Say goodbye", "再见"}
RECOMMENDATIONS = {
    *("Movie recommendation", "Music recommendation", "Food recommendation", "POI recommendation", "Play music"),
    *("电影推荐", "音乐推荐", "美食推荐", "兴趣点推荐", "播放音乐"),
}
REVIEWS = {"Comments", "评论"}
# True of one dialogue's user, day or weather, and so never lent to another.
_SITUATIONAL = re.compile(r"Likes|Prefers|Date|Time|Perfect for .*|喜欢.*|喜好|日期|时间|适合.|[\d -]+")


def final_recommendation(utterances: Sequence[Utterance]) -> Step:
    """In these corpora a recommendation that is refused is never the last step."""
    steps = [said.step for said in utterances if said.step and said.step.action not in FAREWELLS]
    if not steps or steps[-1].action not in RECOMMENDATIONS or steps[-1].topic is None:
        raise Unusable("it does not end in an accepted recommendation of a film, song, dish or place")
    return steps[-1]


class Grounder:
    """Gives each dialogue its knowledge: its own, and more from the graph of the whole corpus."""

    def __init__(self, triples: Iterable[Triple], size: int, keep_reviews: bool) -> None:
        self.size, self.keep_reviews = size, keep_reviews
        self.at: dict[str, list[Triple]] = defaultdict(list)
        self.subjects: set[str] = set()
        for triple in sorted(set(triples)):
            if triple[1] not in REVIEWS and not _SITUATIONAL.fullmatch(triple[1]):
                self.subjects.add(fold(triple[0]))
                for entity in dict.fromkeys(map(fold, triple[::2])):
                    self.at[entity].append(triple)

    def __call__(self, dialogue: Dialogue, rng: random.Random) -> Dialogue:
        kept = dict.fromkeys(triple for triple in dialogue.knowledge if self.keep_reviews or triple[1] not in REVIEWS)
        names = {fold(name): name for triple in kept for name in triple[::2]}
        # A topic that the dialogue knew only by its reviews gets a link from the corpus.
        for topic in dict.fromkeys(fold(step.topic) for step in [dialogue.target, *dialogue.steps] if step.topic):
            if topic not in names and topic in self.at:
                link = max(self.at[topic], key=lambda triple: any(fold(name) in names for name in triple[::2]))
                kept[link] = None
                names = {fold(name): name for name in link[::2]} | names
        if fold(dialogue.target.topic or "") not in names:
            raise Unusable("its target is in no triple but reviews")

        for triple in self._near(fold(dialogue.target.topic or ""), rng):
            if len(kept) < self.size:
                kept[triple] = None

        def respelled(step: Step) -> Step:
            return Step(step.action, step.topic and names.get(fold(step.topic), step.topic))

        return replace(
            dialogue,
            utterances=tuple(said._replace(step=said.step and respelled(said.step)) for said in dialogue.utterances),
            target=respelled(dialogue.target),
            # The raw order follows the turns, and would give the path away.
            knowledge=tuple(rng.sample(sorted(kept), len(kept))),
        )

    def _near(self, target: str, rng: random.Random) -> list[Triple]:
        """A sample of the triples within two hops. A path never runs through a mere value, such as a rating."""
        own = self.at.get(target, [])
        neighbours = {fold(name) for triple in rng.sample(own, min(len(own), self.size)) for name in triple[::2]}
        lists = [own, *(self.at[entity] for entity in sorted(neighbours & self.subjects - {target}))]
        starts = [0, *accumulate(map(len, lists))]
        drawn = rng.sample(range(starts[-1]), min(starts[-1], 2 * self.size))
        return [lists[(which := bisect_right(starts, at) - 1)][at - starts[which]] for at in drawn]
