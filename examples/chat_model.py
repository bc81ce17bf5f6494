"""Stream a chat model's reply: python examples/chat_model.py runs/planner HuggingFaceTB/SmolLM2-360M-Instruct"""

import sys

from transformers import pipeline

import modeling_trip  # noqa: F401 - registers the task

bot = pipeline("target-dialogue", model=sys.argv[1], generator=sys.argv[2])
stream = bot.stream(
    {
        "target": ["Recommend film", "Silver River"],
        "knowledge": [["Amber Studio", "Produced", "Silver River"], ["Silver River", "Rating", "8"]],
        "conversation": ["Hello!", "Hello! How are you today?", "I am fine, thanks."],
    }
)
print("Plan:", stream.result["plan"])
for piece in stream:
    print(piece, end="", flush=True)
print()
