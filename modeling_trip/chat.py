"""Replies from a chat model with no training: what it is told, and a local one by its chat template."""

import re
from collections.abc import Sequence
from itertools import groupby

from jinja2 import TemplateError
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from .brief import Brief, Fact
from .errors import InputError
from .facts import FactScorer, FactSelector
from .local import LocalWriter
from .text import BREAK, one_line
from .tokens import Ids, PlainTokenizer

CHAT_FACTS = 8
CHAT_UTTERANCES = 8
LINE_CHARACTERS = 600
ChatMessage = dict[str, str]
# How chat templates spell their control tokens: <|im_end|>, </s>, <start_of_turn>, [INST].
_TOKEN_OPENING = re.compile(r"<(?=\S*>)|\[(?=/?[A-Za-z_]+\d*\])")


def as_text(text: str) -> str:
    """One line, with an invisible break in whatever a server's tokenizer might take for a control token."""
    return _TOKEN_OPENING.sub(rf"\g<0>{BREAK}", one_line(text)[:LINE_CHARACTERS])


def chat_selector(scorer: FactScorer | None) -> FactSelector:
    return FactSelector(scorer, CHAT_FACTS)


def chat_messages(brief: Brief, correction: str = "") -> list[ChatMessage]:
    """Instructions, then the latest utterances. Roles alternate from the user's, as strict templates demand."""
    step, rule = brief.step, brief.rule
    lines = [
        "You are a friendly assistant in a conversation. Write your next message in one or two short sentences, "
        "in the user's language. If the user asked something, answer it first. State no facts but those given."
    ]
    if brief.facts:
        lines += ["Facts:", *(f"- {_fact(fact)}" for fact in brief.facts)]
    lines.append(f"What to do now: {as_text(step.action)}.")
    if step.topic:
        demand = " Say that name, spelled exactly so." if rule.must_name else ""
        lines.append(f"The topic: {as_text(step.topic)}.{demand}")
    if correction:
        lines.append(correction)

    said = [(message.role, message.content) for message in brief.sample.conversation[-CHAT_UTTERANCES:]]
    if not said or said[0][0] == "assistant":
        said.insert(0, ("user", "(The user is listening.)"))
    if said[-1][0] == "assistant":
        said.append(("user", "(The user is listening.)"))
    turns = [
        {"role": role, "content": " ".join(as_text(text) for _, text in run)}
        for role, run in groupby(said, lambda pair: pair[0])
    ]
    return [{"role": "system", "content": "\n".join(lines)}, *turns]


def _fact(fact: Fact) -> str:
    return as_text(f"{fact.subject or 'The user'}, {fact.relation}: {fact.object}")


class LocalChat(LocalWriter):
    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, scorer: FactScorer | None) -> None:
        if not tokenizer.chat_template:
            raise InputError(
                f"{tokenizer.name_or_path}: this model has no chat template; fine-tune it with "
                "`trip train generator --backbone`, or choose a chat model"
            )
        ends = model.generation_config.eos_token_id
        ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
        super().__init__(model, PlainTokenizer(tokenizer), sorted(ends))
        self.selector = chat_selector(scorer)
        control = sorted(token for token in tokenizer.get_added_vocab() if len(token.strip()) > 1)
        self._control = re.compile("|".join(f"(?<={re.escape(t[0])})(?={re.escape(t[1:])})" for t in control) or "$^")

    def inform(self, briefs: Sequence[Brief]) -> list[Brief]:
        return self.selector(briefs)

    def prompt(self, brief: Brief) -> Ids:
        messages = [each | {"content": self._control.sub(BREAK, each["content"])} for each in chat_messages(brief)]
        try:
            return self._templated(messages)
        except TemplateError:  # some templates take no system message
            system, first, *rest = messages
            return self._templated([first | {"content": f"{system['content']}\n\n{first['content']}"}, *rest])

    def _templated(self, messages: list[ChatMessage]) -> Ids:
        options = {"add_generation_prompt": True, "return_dict": False, "enable_thinking": False}
        return tuple(self.tokenizer.tokenizer.apply_chat_template(messages, **options))
