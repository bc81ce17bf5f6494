"""Splitting dialogues, with a test split whose targets training never sees (TRIP, section 6.1)."""

import random
from collections import defaultdict
from collections.abc import Sequence

from modeling_trip.data.text import name_key

from .dialogue import Dialogue

UNSEEN_SHARE = 0.37  # of the test dialogues, as in Table 1


def split(
    dialogues: Sequence[Dialogue], rng: random.Random, dev_share: float, test_share: float, single_test: bool
) -> dict[str, list[int]]:
    """Each split's dialogues, by their index. `train` and `dev` get at least one; an empty test split is left out."""
    count = len(dialogues)
    dev_size = min(count - 1, max(1, round(dev_share * count)))
    test_size = min(count - dev_size - 1, round(test_share * count))
    unseen_size = 0 if single_test else round(UNSEEN_SHARE * test_size)
    unseen, barred = _hold_out(dialogues, rng, unseen_size, test_size - unseen_size)

    others = [at for at in rng.sample(range(count), count) if at not in unseen]
    others.sort(key=lambda at: at not in barred)
    seen_end = test_size - len(unseen)
    splits = {
        "train": others[seen_end + dev_size :],
        "dev": others[seen_end : seen_end + dev_size],
        "test" if single_test else "test_id": others[:seen_end],
        "test_ood": list(unseen),
    }
    return {name: sorted(members) for name, members in splits.items() if members}


def _hold_out(dialogues: Sequence[Dialogue], rng: random.Random, size: int, spare: int) -> tuple[set[int], set[int]]:
    """The dialogues of some targets, and up to `spare` others that pass through those, and so may not be trained on."""
    aiming, passing = defaultdict(set), defaultdict(set)
    for at, dialogue in enumerate(dialogues):
        aiming[name_key(dialogue.target.topic or "")].add(at)
        for step in dialogue.steps:
            passing[step.key()[1]].add(at)
    unseen: set[int] = set()
    barred: set[int] = set()
    for topic in rng.sample(sorted(aiming), len(aiming)):
        added = {at for at in passing[topic] - aiming[topic] if at not in unseen and at not in barred}
        if len(unseen) + len(aiming[topic]) <= size and len(barred) + len(added) <= spare:
            unseen |= aiming[topic]
            barred |= added
            barred -= aiming[topic]
    return unseen, barred
