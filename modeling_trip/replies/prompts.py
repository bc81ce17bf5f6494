"""The fine-tuned generator's input, X = [K; H; P] (TRIP, Eq. 14)."""

from collections.abc import Iterable
from dataclasses import replace

from transformers import PreTrainedTokenizerBase

from ..data.samples import Message, Plan, Step
from ..data.text import name_key, tidy
from ..data.tokens import Ids, PlainTokenizer
from ..options import PromptSettings
from .brief import Brief, Fact, TopicRule

SPEAKERS = {"user": "User", "assistant": "Bot"}
MAX_REPLY_TOKENS = 100
MAX_LINE_TOKENS = 64


class Prompter:
    """Users' text is put on one line, so that it cannot pass for another line of the prompt."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, settings: PromptSettings) -> None:
        self.tokenizer = PlainTokenizer(tokenizer)
        self.settings = settings
        self.end_token_id = tokenizer.sep_token_id if tokenizer.eos_token_id is None else tokenizer.eos_token_id
        self._opening, self._closing = self.tokenizer.frame

    def view(self, brief: Brief) -> Brief:
        """The brief, without what a baseline may not know when it chooses its facts or reads its prompt."""
        if (guide := self.settings.guide) == "plan":
            return brief
        step = brief.turn.target_step if guide == "target" else brief.step
        return replace(brief, plan=Plan((step,)), rule=TopicRule())

    def prompt(self, brief: Brief) -> tuple[Ids, tuple[Fact, ...]]:
        """The token ids, and those of the brief's facts that they hold."""
        settings, brief = self.settings, self.view(brief)
        if settings.guide == "topic-facts":
            brief = _centred(brief)
        room = settings.max_prompt_tokens - len(self._opening) - len(self._closing)
        plan = self.plan(brief)[: room // 2] + self.tokenizer.encode(f"{SPEAKERS['assistant']}:")
        room -= len(plan)
        latest_first = enumerate(brief.turn.conversation[::-1][: settings.max_utterances])
        utterances = (self._utterance(said, settings.max_earlier_tokens if age else None) for age, said in latest_first)
        history = self._lines(utterances, room // 2)
        facts = self._lines(
            (self._encode(_fact_line(fact, brief.step)) for fact in brief.facts), room - sum(map(len, history))
        )
        ids = sum([self._opening, *facts, *history[::-1], plan, self._closing], ())
        return ids, brief.facts[: len(facts)]

    def plan(self, brief: Brief) -> Ids:
        """ "Say" marks a topic that the reply must name."""
        step, *later = brief.plan.steps[: self.settings.max_plan_steps]
        lines = [_step_line(step, "Say" if brief.rule.must_name else "Topic")]
        lines += (f"Then {_step_line(each, 'Topic')}" for each in later)
        return sum(self._lines(map(self._encode, lines), self.settings.max_prompt_tokens), ())

    def reply(self, text: str) -> Ids:
        """A reply that is cut has no end token, so that the model does not learn to stop in mid-sentence."""
        return (*self.tokenizer.encode(f" {tidy(text)}"), self.end_token_id)[:MAX_REPLY_TOKENS]

    def _encode(self, text: str) -> Ids:
        return self.tokenizer.encode(tidy(text))

    def _utterance(self, message: Message, max_tokens: int | None) -> Ids:
        """A long utterance keeps its end, which is what the next one answers."""
        speaker, said = (
            self._encode(f"{SPEAKERS[message.role]}:"),
            self.tokenizer.encode(f" {tidy(message.content)}"),
        )
        return speaker + said[-(max_tokens or MAX_LINE_TOKENS - len(speaker)) :]

    def _lines(self, texts: Iterable[Ids], room: int) -> list[Ids]:
        """As many lines as fit. The first is cut to fit."""
        newline, lines = self.tokenizer.encode("\n"), []
        longest = max(0, min(MAX_LINE_TOKENS, room - len(newline)))
        for text in texts:
            line = text[:longest] + newline
            room -= len(line)
            if room < 0:
                break
            lines.append(line)
        return lines


def _centred(brief: Brief) -> Brief:
    """As in the TCP paper: the action, the profile, and the triples of the topic, if there is one."""
    topic = brief.step.key()[1]
    facts = (f for f in brief.facts if f.subject is None or (topic and topic in map(name_key, (f.subject, f.object))))
    return replace(brief, plan=Plan((Step(brief.step.action, None),)), facts=tuple(facts))


def _step_line(step: Step, mark: str) -> str:
    return step.action if step.topic is None else f"{step.action}. {mark}: {step.topic}"


def _fact_line(fact: Fact, step: Step) -> str:
    if fact.subject is None:
        return f"Your {fact.relation}: {fact.object}"
    subject = "" if name_key(fact.subject) == name_key(step.topic or "") else f"{fact.subject}, "
    return f"- {subject}{fact.relation}: {fact.object}"
