"""Simulated users. They are given the profile, the knowledge and what was said, and never the target or the plan."""

import random
import re
from collections.abc import Sequence
from typing import Any, Protocol

from ..dataset_scripts.users import Line, ScriptedUser
from ..knowledge.turn import Turn
from ..listening.choice import first_target
from ..replies.chat_prompt import as_text
from ..replies.chat_writer import LocalChat
from ..replies.remote_writer import RemoteChat

Messages = Sequence[dict[str, Any]]
OFFER = re.compile(r"\b(recommend|suggest|try|should|would you|want|how about|what about|listen|watch|play)", re.I)
USER_TOKENS = 48
ROLE = (
    "You are a person chatting with an assistant that may suggest things. Write only your next message: one or two "
    "short sentences. Say what you think; you may accept, ask or refuse."
)


class User(Protocol):
    def say(self, messages: Messages) -> Line: ...


class Scripted:
    """Takes a message for an offer if it has a word such as "recommend", and some entity has come up."""

    def __init__(self, kind: str, turn: Turn, rng: random.Random) -> None:
        self.matcher, self.spelling = turn.matcher, turn.spelling
        relations = [edge.triple[1] for edge in turn.aimed_at(first_target(turn)).graph.edges]
        self.script = ScriptedUser(kind, "thing", relations, [], rng, held_out=True)

    def say(self, messages: Messages) -> Line:
        script, heard = self.script, messages[-1]["content"] if messages else ""
        titles = filter(self.matcher.is_title, self.matcher.occurring_in(heard))
        named = [self.spelling(each) or each for each in titles]
        new = [name for name in named if name not in script.names]
        script.names += new
        is_offer = bool(script.names and OFFER.search(heard))
        script.has_spoken = any(message["role"] == "user" for message in messages)
        script.has_decided &= not (is_offer and new)
        return script.say(is_offer)


class Chatting:
    """The `judge`'s listener tells when the chat model accepts or refuses, whichever bot is on trial."""

    def __init__(self, model: LocalChat | RemoteChat, turn: Turn, judge: Any) -> None:
        self.judge = judge
        profile = "; ".join(f"{key}: {', '.join(values)}" for key, values in turn.user_profile.items())
        self.model, self.role = model, ROLE + (f" About you: {as_text(profile)}" if profile else "")

    def say(self, messages: Messages) -> Line:
        """The speakers swap places, since the model plays the user."""
        swapped = [
            {"role": "assistant" if message["role"] == "user" else "user", "content": as_text(message["content"])}
            for message in messages
        ]
        if not swapped or swapped[0]["role"] != "user":
            swapped.insert(0, {"role": "user", "content": "(You speak first.)"})
        text = self.model.answer([{"role": "system", "content": self.role}, *swapped], USER_TOKENS)
        verdict = self.judge.listener.verdict(messages[-1]["content"] if messages else "", text)
        return Line("other" if verdict is None else "accept" if verdict == "accepts" else "refuse", text, None)
