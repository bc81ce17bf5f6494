"""What a chat model is told. A small one follows worked examples far better than it follows rules."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..data.samples import Step
from ..data.text import BREAK, one_line
from .brief import Brief, Fact
from .guidance import LINE_CHARACTERS, notes

CHAT_UTTERANCES = 8
SPEAKERS = {"user": "User", "assistant": "You"}
ChatMessage = dict[str, str]
# How chat templates spell their control tokens: <|im_end|>, </s>, <start_of_turn>, [INST].
_TOKEN_OPENING = re.compile(r"<(?=\S*>)|\[(?=/?[A-Za-z_]+\d*\])")


def as_text(text: str) -> str:
    """One line, with an invisible break in whatever a server's tokenizer might take for a control token."""
    return _TOKEN_OPENING.sub(rf"\g<0>{BREAK}", one_line(text)[:LINE_CHARACTERS])


def _request(said: Sequence[tuple[str, str]], facts: Sequence[Fact], step: Step, *remarks: str) -> ChatMessage:
    lines = [f"{SPEAKERS[role]}: {as_text(text)}" for role, text in said] or ["(You speak first.)"]
    lines += (as_text(f"Fact: {fact.subject or 'The user'}, {fact.relation}: {fact.object}") for fact in facts)
    task = as_text(step.action) + (f': "{as_text(step.topic)}"' if step.topic else "")
    return {"role": "user", "content": "\n".join([*lines, " ".join([f"Task: {task}.", *filter(None, remarks)])])}


NAME_IT, DECLINED = "Say its name.", "Offer nothing more."
# Model-written, about things that do not exist.
_EXAMPLES = [
    (_request([("user", "Hey")], [], Step("Greet the user", None)), "Hello! What can I help you find today?"),
    (
        _request(
            [("user", "Hi! I want a present for my uncle.")],
            [Fact("Tide Clock", "Category", "clocks")],
            Step("Chat about the topic", "clocks"),
            NAME_IT,
        ),
        "Happy to help! Many people enjoy clocks. How do you feel about clocks?",
    ),
    (
        _request(
            [("user", "Yes, tell me more.")],
            [Fact("Elm Theatre", "Stages", "Paper Moon Rising"), Fact("Paper Moon Rising", "Rating", "9")],
            Step("Sell a ticket", "Paper Moon Rising"),
            NAME_IT,
        ),
        "Then you should see Paper Moon Rising. It is on at Elm Theatre, and is rated 9. Would you like a ticket?",
    ),
    (
        _request(
            [("user", "Okay.")],
            [Fact("Sun Loaf", "Type", "rye bread"), Fact("Sun Loaf", "Price", "3 dollars")],
            Step("Bread recommendation", "Sun Loaf"),
            NAME_IT,
        ),
        "I recommend Sun Loaf, a rye bread for 3 dollars. How does that sound?",
    ),
    (
        _request(
            [("user", "How heavy is it?")],
            [Fact("Fell Tent", "Weight", "2 kg"), Fact("Fell Tent", "Colour", "green")],
            Step("Answer the question", "Fell Tent"),
        ),
        "It weighs 2 kg.",
    ),
    (_request([("user", "Why is that?")], [], Step("Answer the question", None)), "I am sorry, I do not know."),
    (
        _request(
            [("user", "No, not for me.")],
            [],
            Step("Accept the refusal", None),
            DECLINED,
        ),
        "No problem at all. Thanks for telling me.",
    ),
    (
        _request([("user", "Good, I will get it.")], [], Step("Wish the user well", None)),
        "Wonderful, I hope you enjoy it!",
    ),
]
OPENING: list[ChatMessage] = [
    {
        "role": "system",
        "content": "You are a friendly guide in a chat. Each request shows the latest messages, some facts and a task. "
        "Write only your next message: short, in the user's language, carrying out the task. If the user asked "
        "something, answer it first. State no facts but those given.",
    },
    *(message for request, reply in _EXAMPLES for message in (request, {"role": "assistant", "content": reply})),
]


def chat_messages(brief: Brief, correction: str = "", utterances: int = CHAT_UTTERANCES) -> list[ChatMessage]:
    """The same opening for every turn, and then one request."""
    said = [(message.role, message.content) for message in brief.turn.conversation[-utterances:]]
    said_of_it = notes(replace(brief, rule=replace(brief.rule, hidden=None)))  # a small model says what it is shown
    system, *examples = OPENING
    if brief.instructions:
        system = system | {
            "content": f"{system['content']}\n\nYour instructions, whose facts you may state:\n{brief.instructions}"
        }
    return [system, *examples, _request(said, brief.facts, brief.step, *said_of_it, correction)]
