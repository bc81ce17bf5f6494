"""Replies from an OpenAI-compatible server. It has no logits to steer, so a reply is checked and asked for again."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import repeat
from typing import Any

from ..data.text import sentences, tidy, whole_sentences
from ..errors import InputError, check
from ..options import ServerOptions
from .brief import Brief
from .chat_prompt import ChatMessage, as_text, chat_messages
from .chat_writer import with_chat_facts
from .fact_rule import FactRule
from .facts import FactScorer
from .plain_replies import plain_reply
from .remote_client import KEY_VARIABLE, RemoteClient
from .writer import Recipient, ReplyOptions, Writer

LOCAL_ONLY = (
    "control_step_size",
    "copy_bonus",
    "lead_bonus",
    "end_penalty",
    "invention_penalty",
    "no_repeat_ngram_size",
)


class RemoteChat(Writer):
    falls_back = True

    def __init__(
        self, url: str, scorer: FactScorer | None = None, key_variable: str = KEY_VARIABLE, **options: Any
    ) -> None:
        self.settings, self.scorer = check(ServerOptions, options, "generator"), scorer
        self.client = RemoteClient(url, self.settings, key_variable)

    def inform(self, briefs: Sequence[Brief]) -> list[Brief]:
        return with_chat_facts(briefs, self.scorer)

    def options(self, given: dict[str, Any]) -> ReplyOptions:
        options = super().options(given)
        if unusable := [name for name in LOCAL_ONLY if getattr(options, name)]:
            raise InputError(f"option '{unusable[0]}' needs a local generator, and this one is a server")
        if not all(isinstance(value, str | int | float | list | dict) for value in options.generate_kwargs.values()):
            raise InputError("a server takes only JSON values as options; to stream, use the pipeline's `stream`")
        return options

    def write(self, briefs: Sequence[Brief], options: ReplyOptions, recipients: Sequence[Recipient] = ()) -> list[str]:
        # When one request fails for good, `map` cancels those that have not begun.
        with ThreadPoolExecutor(self.settings.concurrency) as pool:
            return list(pool.map(self._reply, briefs, repeat(options), recipients or [Recipient() for _ in briefs]))

    def answer(self, messages: list[ChatMessage], max_new_tokens: int) -> str:
        """A sampled answer to any messages, with no plan."""
        options = self.options({"max_new_tokens": max_new_tokens, "do_sample": True})
        *_, reply = self.client.ask(messages, options, Recipient(), can_restart=True)
        return reply

    def _reply(self, brief: Brief, options: ReplyOptions, recipient: Recipient) -> str:
        """Text cannot be taken back, so a reply that is judged as a whole comes in one piece."""
        is_judged_whole = options.guarantee and (brief.rule.must_name or brief.rule.hidden or brief.answer)
        reply = "" if recipient.send is None or is_judged_whole else self._streamed_reply(brief, options, recipient)
        if not (reply or recipient.has_left):
            recipient.hear(reply := self._checked_reply(brief, options, recipient))
        return reply

    def _streamed_reply(self, brief: Brief, options: ReplyOptions, recipient: Recipient) -> str:
        """With the guarantee, a sentence at a time, up to the first that invents something."""
        facts, reply, text = FactRule(brief), "", ""
        with closing(self.client.ask(chat_messages(brief), options, recipient, can_restart=False)) as texts:
            for text in texts:
                ready = whole_sentences(f"{text}…") if options.guarantee else text  # the text may go on
                if len(reply) < len(ready) <= len(text):
                    if options.guarantee and facts.faults(ready):
                        return reply
                    recipient.hear(reply := ready)
        if len(text) > len(reply) and not facts.faults(text):
            recipient.hear(reply := text)
        return reply

    def _checked_reply(self, brief: Brief, options: ReplyOptions, recipient: Recipient) -> str:
        """The first reply that keeps both rules; or else the best of those that keep to the facts; or a plain one.

        A target that is kept back is never named: the sentences that hold it are dropped.
        """
        rule, facts, replies = brief.rule, FactRule(brief), []
        corrections: dict[str, None] = {}
        for _ in range(1 + self.settings.reasks * options.guarantee):
            *_, reply = (
                "",
                *self.client.ask(chat_messages(brief, " ".join(corrections)), options, recipient, can_restart=True),
            )
            faults = facts.faults(reply) if options.guarantee else []
            replies += [] if faults else [reply]
            revealed, missing = rule.is_revealed_by(reply), rule.is_missing_from(reply)
            if not (revealed or missing or faults):
                break
            # Each attempt is worded anew, since a server that does not sample would repeat itself.
            corrections[f'Your draft "{as_text(reply)}" was rejected.'] = None
            corrections |= dict.fromkeys(map(as_text, faults))
            if missing:
                corrections[f'The message must contain the exact words "{as_text(rule.topic or "")}".'] = None
            if revealed:
                corrections[f'Do not mention "{as_text(rule.hidden or "")}" yet.'] = None
        if not replies:
            return plain_reply(brief)
        best = min(replies, key=lambda reply: (rule.is_revealed_by(reply), rule.is_missing_from(reply)))
        if not (options.guarantee and rule.is_revealed_by(best)):
            return best
        rest = tidy(" ".join(each for each in sentences(best) if not rule.is_revealed_by(each)))
        is_enough = rest and not rule.is_revealed_by(rest) and rule.is_missing_from(rest) == rule.is_missing_from(best)
        return rest if is_enough and not facts.faults(rest) else plain_reply(brief)
