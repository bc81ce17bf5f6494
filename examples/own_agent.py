"""Keep your own agent, and let the planner steer it: python own_agent.py"""

from pathlib import Path

from transformers import pipeline

import modeling_trip  # noqa: F401  (registers the task)

bot = pipeline("target-dialogue", knowledge=Path(__file__).with_name("garden") / "plants.csv")
messages = [{"role": "user", "content": "I need a fern for 13 euros or less."}]
result = bot({"target": ["Recommend a plant", None], "conversation": messages}, plan_only=True, guidance=True)

# Send this to your own chat model, then add its reply to `messages` with the result's `action` and `topic`.
request = [{"role": "system", "content": f"You work for a garden centre.\n{result['guidance']}"}, *messages]
print(request[0]["content"])
