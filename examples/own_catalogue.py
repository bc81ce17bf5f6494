"""A conversation about a spreadsheet of your own, with no training: python examples/own_catalogue.py"""

from pathlib import Path

from modeling_trip.pipelines import Conversation
from transformers import pipeline

catalogue = Path(__file__).with_name("garden") / "plants.csv"
conversation = Conversation(pipeline("target-dialogue"), ["Recommend a plant", "Kentia Palm"], catalogue)

for utterance in ["I need a plant for my office.", "Maybe a palm.", "No thanks, that is not for me."]:
    result = conversation.reply(utterance)
    print(f"User: {utterance}\nBot:  {result['response']}  ({result['action']})")
