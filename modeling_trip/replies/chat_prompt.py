"""What a chat model is told: the brief in the system message, and then the conversation as it went."""

import re
from dataclasses import replace
from itertools import groupby

from ..data.text import BREAK, one_line
from .brief import Brief
from .guidance import LINE_CHARACTERS, guidance

CHAT_UTTERANCES = 12
ChatMessage = dict[str, str]
ROLE = (
    "You are a friendly guide who helps the user find something that suits them. Write only your next message: one to "
    "three short sentences of plain text, in the user's language. Never make up an item, a number or a fact."
)
# Many chat templates demand that the user speaks first and last.
NO_MESSAGE = "(The user is waiting for you to speak.)"
# How chat templates spell their control tokens: <|im_end|>, </s>, <start_of_turn>, [INST].
_TOKEN_OPENING = re.compile(r"<(?=\S*>)|\[(?=/?[A-Za-z_]+\d*\])")


def as_text(text: str) -> str:
    return _harmless(one_line(text)[:LINE_CHARACTERS])


def _harmless(text: str) -> str:
    """With an invisible break in whatever a server's tokenizer might take for a control token."""
    return _TOKEN_OPENING.sub(rf"\g<0>{BREAK}", text)


def chat_messages(brief: Brief, correction: str = "", utterances: int = CHAT_UTTERANCES) -> list[ChatMessage]:
    """What is the same for every turn comes first, so that a server can cache it."""
    untempted = replace(brief, rule=replace(brief.rule, hidden=None))  # a model may say what it is told not to
    instructions = brief.instructions and f"Your instructions, whose facts you may state:\n{brief.instructions}"
    system = "\n\n".join(filter(None, [ROLE, instructions, _harmless(guidance(untempted)), correction]))
    turns = [  # a long message keeps its end, where its question mostly is
        {"role": role, "content": "\n".join(as_text(one_line(message.content)[-LINE_CHARACTERS:]) for message in run)}
        for role, run in groupby(brief.turn.conversation[-utterances:], lambda message: message.role)
    ]
    waiting = [{"role": "user", "content": NO_MESSAGE}]
    before = waiting if not turns or turns[0]["role"] != "user" else []
    after = waiting if turns and turns[-1]["role"] != "user" else []
    return [{"role": "system", "content": system}, *before, *turns, *after]
