"""Publish a bot, and load it back by its id: python examples/publish.py runs/bot NAME/bot

Log in first with `hf auth login`.
"""

import sys

from transformers import pipeline

import modeling_trip  # noqa: F401 - registers the task

folder, repository = sys.argv[1:3]
pipeline("target-dialogue", model=folder).push_to_hub(repository, private=True)

bot = pipeline("target-dialogue", model=repository)
print(bot({"target": ["Recommend film", "Silver River"], "conversation": ["Hello!"]})["response"])
