"""Whether a model was trained for long enough that its figures say something about its method."""

from collections.abc import Mapping, Sequence

LAST_PART = 0.25
# In each kind's dev score: points for a planner, and for a generator the logarithm of its perplexity.
SMALL_GAIN = {"planner": 1.0, "generator": 0.02}


def has_levelled_off(kind: str, history: Sequence[Mapping[str, float]], epochs: float) -> bool:
    """Whether the last quarter of a run added little to its best dev score. One score alone cannot show that.

    `epochs` are of the whole training split. In less than one, a flat score may mean that learning has not begun.
    """
    earlier = [each["score"] for each in history if each["step"] <= (1 - LAST_PART) * history[-1]["step"]]
    best = max(each["score"] for each in history)
    return epochs >= 1 and bool(earlier) and best - max(earlier) <= SMALL_GAIN[kind]
