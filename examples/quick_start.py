"""One turn from the starter, with no training: python examples/quick_start.py"""

from transformers import pipeline

import modeling_trip  # noqa: F401 - registers the task

bot = pipeline("target-dialogue")
result = bot(
    {
        "target": ["Recommend film", "Silver River"],
        "knowledge": [["Amber Studio", "Produced", "Silver River"], ["Silver River", "Rating", "8"]],
        "conversation": ["I am looking for something to watch."],
    }
)
print(result["plan"])
print(result["response"])
