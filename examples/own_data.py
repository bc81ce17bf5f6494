"""From a spreadsheet and 50 model-written chats to a garden centre's bot: python examples/own_data.py runs/garden

Two recipe files, for the planner and the generator, may follow.
"""

import sys
from pathlib import Path

from modeling_trip.dataset_scripts.dialogues import Dialogues
from modeling_trip.pipelines import Conversation
from transformers import pipeline

from modeling_trip.training import GeneratorRecipe, PlannerRecipe, train_generator, train_planner

garden, out = Path(__file__).with_name("garden"), Path(sys.argv[1])
Dialogues.write(out / "data", source=garden / "chats.jsonl", knowledge=garden / "plants.csv")
train_planner(out / "data", out / "planner", PlannerRecipe.load(*sys.argv[2:3]))
train_generator(out / "data", out / "planner", out / "bot", GeneratorRecipe.load(*sys.argv[3:4]))

bot = pipeline("target-dialogue", model=out / "bot")
conversation = Conversation(bot, target=["Recommend plant", "Kentia Palm"], knowledge=garden / "plants.csv")
for utterance in ["Hello!", "I want something green for my office.", "Yes, I like them.", "How much does it cost?"]:
    result = conversation.reply(utterance)
    print(f"User: {utterance}\nBot:  {result['response']}  ({result['action']})")
