"""Hold a conversation: python examples/converse.py runs/bot"""

import sys

from modeling_trip.pipelines import Conversation
from transformers import pipeline

bot = pipeline("target-dialogue", model=sys.argv[1])
knowledge = [["Amber Studio", "Produced", "Silver River"], ["Silver River", "Rating", "8"]]
conversation = Conversation(bot, target=["Recommend film", "Silver River"], knowledge=knowledge)

for utterance in ["Hello!", "I am fine, thanks.", "Yes, I am a fan.", "What is its rating?"]:
    result = conversation.reply(utterance)
    print(f"User: {utterance}\nBot:  {result['response']}  ({result['action']})")
