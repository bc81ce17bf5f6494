"""The starter's actions, whose meaning the rules know. A planner that is fine-tuned from it has them too."""

GREET, EXPLORE, CHAT = "Greet the user", "Ask what the user likes", "Chat about the topic"
ANSWER, SMALL_TALK, SUGGEST = "Answer the question", "Make small talk", "Suggest something else"
WISH_WELL, PART, HAND_OVER = "Wish the user well", "Say goodbye", "Hand over to a person"
LET_GO = "Accept the refusal"
KNOWN_ACTIONS = frozenset({GREET, EXPLORE, CHAT, ANSWER, SMALL_TALK, SUGGEST, WISH_WELL, PART, HAND_OVER, LET_GO})
