"""Replies from an OpenAI-compatible server. It has no logits to steer, so a reply is checked and asked for again."""

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from typing import Any

from huggingface_hub import InferenceClient
from huggingface_hub.errors import HfHubHTTPError

from ..data.text import BREAK, is_chinese, one_line, sentences, tidy, whole_sentences
from ..errors import InputError, ServerError, check
from ..options import ServerOptions
from .brief import Brief
from .chat_prompt import ChatMessage, as_text, chat_messages
from .chat_writer import with_chat_facts
from .facts import FactScorer
from .writer import Recipient, ReplyOptions, Writer

KEY_VARIABLE = "TRIP_API_KEY"
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 30.0
LOCAL_ONLY = (
    "control_step_size",
    "copy_bonus",
    "lead_bonus",
    "end_penalty",
    "invention_penalty",
    "no_repeat_ngram_size",
)


def is_url(name: object) -> bool:
    return isinstance(name, str) and name.startswith(("http://", "https://"))


class RemoteChat(Writer):
    def __init__(self, url: str, scorer: FactScorer | None = None, **options: Any) -> None:
        if "@" in url or "?" in url:
            raise InputError(f"a generator's URL takes no password or query: put the key in {KEY_VARIABLE}")
        self.url, self.settings = url, check(ServerOptions, options, "generator")
        self.scorer = scorer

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
            return list(pool.map(self._reply, briefs, repeat(options), recipients or repeat(Recipient())))

    def answer(self, messages: list[ChatMessage], max_new_tokens: int) -> str:
        """A sampled answer to any messages, with no plan."""
        options = self.options({"max_new_tokens": max_new_tokens, "do_sample": True})
        *_, reply = self._ask(messages, options, Recipient(), can_restart=True)
        return reply

    def _reply(self, brief: Brief, options: ReplyOptions, recipient: Recipient) -> str:
        """Text cannot be taken back, so a reply that has to be checked comes in one piece."""
        if recipient.send is None or (options.guarantee and (brief.rule.must_name or brief.rule.hidden)):
            recipient.hear(reply := self._checked_reply(brief, options, recipient))
            return reply
        reply = ""
        for text in self._ask(chat_messages(brief), options, recipient, can_restart=False):
            recipient.hear(reply := max(reply, text, key=len))
        return reply

    def _checked_reply(self, brief: Brief, options: ReplyOptions, recipient: Recipient) -> str:
        """The first reply that keeps the rule; failing that, the first that at least keeps the target back.

        A target that was turned down is never named: the sentences that hold it are dropped.
        """
        rule, replies = brief.rule, []
        corrections: dict[str, None] = {}
        for _ in range(1 + self.settings.reasks * options.guarantee):
            *_, reply = (
                "",
                *self._ask(chat_messages(brief, " ".join(corrections)), options, recipient, can_restart=True),
            )
            replies.append(reply)
            revealed, missing = rule.is_revealed_by(reply), rule.is_missing_from(reply)
            if not (revealed or missing):
                break
            # Each attempt is worded anew, since a server that does not sample would repeat itself.
            corrections[f'Your draft "{as_text(reply)}" was rejected.'] = None
            if missing:
                corrections[f'The message must contain the exact words "{as_text(rule.topic or "")}".'] = None
            if revealed:
                corrections[f'Do not mention "{as_text(rule.hidden or "")}" yet.'] = None
        best = min(replies, key=lambda reply: (rule.is_revealed_by(reply), rule.is_missing_from(reply)))
        if not (brief.plan.declined and options.guarantee and rule.is_revealed_by(best)):
            return best
        rest = tidy(" ".join(each for each in sentences(best) if not rule.is_revealed_by(each)))
        return rest if rest and not rule.is_revealed_by(rest) else "好的。" if is_chinese(best) else "I understand."

    def _ask(
        self, messages: list[ChatMessage], options: ReplyOptions, recipient: Recipient, can_restart: bool
    ) -> Iterator[str]:
        """The reply so far, again and again, with bounded retries."""
        for attempt in range(self.settings.retries + 1):
            text = ""
            try:
                for text in () if recipient.has_left else self._request(messages, options):
                    yield text
                    if recipient.has_left:
                        break
                return
            except ServerError as error:
                if not error.can_retry or attempt == self.settings.retries or (text and not can_restart):
                    tries = f" (after {attempt + 1} tries)" if attempt else ""
                    raise ServerError(f"{self.url}: {error}{tries}", error.can_retry) from None
                time.sleep(min(LONGEST_WAIT_SECONDS, max(error.wait, FIRST_WAIT_SECONDS * 2**attempt)))

    def _request(self, messages: list[ChatMessage], options: ReplyOptions) -> Iterator[str]:
        key = os.environ.get(KEY_VARIABLE, "").strip()
        deadline = time.monotonic() + self.settings.timeout
        raw = text = ""
        finish = None
        try:
            # Given no key, the client would send the user's Hugging Face token to this server.
            with InferenceClient(base_url=self.url, api_key=key or "none", timeout=self.settings.timeout) as client:
                for chunk in client.chat_completion(messages, stream=True, **self._parameters(options)):
                    if time.monotonic() > deadline:
                        raise TimeoutError
                    for choice in chunk.choices or ():
                        raw += (choice.delta and choice.delta.content) or ""
                        finish = choice.finish_reason or finish
                    if text := tidy(raw.replace(BREAK, "")):
                        yield text
        except Exception as error:  # the client raises its own errors, its HTTP library's and JSON's
            raise self._explain(error, key) from None
        if finish is None:
            raise ServerError("the stream was cut before the reply ended")
        if not text:
            raise ServerError("the reply was empty")
        if finish == "length":
            yield whole_sentences(text)

    def _parameters(self, options: ReplyOptions) -> dict[str, Any]:
        extra = options.model_dump(include={"top_k", "repetition_penalty"}, exclude_none=True)
        return {
            "model": self.settings.generator_model,
            "max_tokens": options.max_new_tokens,
            "temperature": (options.temperature or 1.0) if options.do_sample else 0.0,
            "top_p": options.top_p,
            "extra_body": extra | options.generate_kwargs,
        }

    def _explain(self, error: Exception, key: str) -> ServerError:
        def quoted(text: str) -> str:
            return one_line(text.replace(key, "***") if key else text)[:200]

        if isinstance(error, TimeoutError) or "Timeout" in type(error).__name__:
            return ServerError(f"no reply within the timeout of {self.settings.timeout:g} seconds")
        if not isinstance(error, HfHubHTTPError):
            return ServerError(f"the request failed: {type(error).__name__}: {quoted(str(error))}")
        status, wait = error.response.status_code, error.response.headers.get("retry-after", "")
        can_retry = status in (408, 429) or status >= 500
        advice = ""
        if status in (401, 403):
            advice = f"; check {KEY_VARIABLE}"
        elif status != 429 and not self.settings.generator_model:
            advice = "; if it needs a model's name, give generator_model"
        message = f"the server answered {status} {quoted(error.server_message or '')}".strip() + advice
        return ServerError(message, can_retry, float(wait) if wait.isdigit() else 0.0)
