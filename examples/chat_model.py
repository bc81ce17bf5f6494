"""Stream the replies of your own chat model: python examples/chat_model.py HuggingFaceTB/SmolLM2-135M-Instruct"""

import sys

from transformers import pipeline

import modeling_trip  # noqa: F401 - registers the task

bot = pipeline("target-dialogue", generator=sys.argv[1])  # or a server's URL, with generator_model=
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
