"""Asking an OpenAI-compatible server for one reply: the request's fields, reading the answer, and retries."""

import os
import re
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from ..data.text import BREAK, tidy, whole_sentences
from ..errors import InputError, ServerError
from ..options import ServerOptions
from .chat_prompt import ChatMessage
from .reasoning import begins_in_reasoning, has_reasoning, without_reasoning
from .remote_requests import POLL_SECONDS, Refusal, connection, streamed
from .writer import Recipient, ReplyOptions

KEY_VARIABLE = "TRIP_API_KEY"
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 30.0
REASONING_TOKENS = 2048  # servers count reasoning against the reply's limit
DISPENSABLE = ("max_tokens", "temperature", "top_p", "stream_options")
UNSUPPORTED = re.compile(r"unsupported|not support|unrecogni[sz]ed|unknown|unexpected|not (permitted|allowed)", re.I)


def is_url(name: object) -> bool:
    return isinstance(name, str) and name.startswith(("http://", "https://"))


def base_url(url: str) -> str:
    """A path is taken as it is. A bare host gets the usual one."""
    base = url.rstrip("/").removesuffix("/chat/completions")
    return base if urlsplit(url).path.strip("/") else f"{base}/v1"


class _AskAgain(ServerError):
    """The request has taught us how to ask this server, so the next one is no retry."""


class _NeedsRoom(_AskAgain):
    """The limit was reached before the reply, or within it, and reasoning may be why."""


@dataclass
class _Answer:
    """What has come of one request so far."""

    raw: str = ""
    text: str = ""
    pieces: int = 0  # that added to `text`; each is at least one token
    finish: str | None = None
    has_reasoned: bool = False
    prompt_tokens: int = 0
    tokens: int = 0

    def add(self, chunk: dict[str, Any]) -> None:
        for choice in chunk.get("choices") or ():
            delta = choice.get("delta") or {}
            content = delta.get("content") or ""
            if isinstance(content, list):
                self.has_reasoned |= any(part.get("type") == "thinking" for part in content)
                content = "".join(part.get("text") or "" for part in content)
            self.raw += content
            self.has_reasoned |= bool(delta.get("reasoning_content") or delta.get("reasoning"))
            self.finish = choice.get("finish_reason") or self.finish
        if usage := chunk.get("usage"):
            self.prompt_tokens, self.tokens = usage.get("prompt_tokens") or 0, usage.get("completion_tokens") or 0
            self.has_reasoned |= bool((usage.get("completion_tokens_details") or {}).get("reasoning_tokens"))
        self.has_reasoned = self.has_reasoned or has_reasoning(self.raw)
        text = tidy(without_reasoning(self.raw).replace(BREAK, ""))
        self.pieces = self.pieces + (text != self.text) if text.startswith(self.text) else 0
        self.text = text


class RemoteClient:
    def __init__(self, url: str, settings: ServerOptions, key_variable: str = KEY_VARIABLE) -> None:
        if "@" in url or "?" in url:
            raise InputError(f"a server's URL takes no password or query: put the key in {key_variable}")
        try:
            connection(base_url(url))
        except ImportError:
            raise InputError("a model on a server needs the `openai` package: pip install openai") from None
        except Exception as error:  # the HTTP library's own, or urllib's
            raise InputError(f"{url}: {error}") from None
        self.url, self.settings, self.key_variable = url, settings, key_variable
        # What the server's answers have shown so far.
        self._unsupported: frozenset[str] = frozenset()
        self._reasons = self._begins_in_reasoning = False

    def ask(
        self, messages: list[ChatMessage], options: ReplyOptions, recipient: Recipient, can_restart: bool
    ) -> Generator[str, None, None]:
        """The reply so far, again and again, with bounded retries. It ends early if the recipient leaves."""
        failures, has_room = 0, False
        while not recipient.has_left:
            text = ""
            try:
                for text in self._request(messages, options, recipient, can_restart, has_room or self._reasons):
                    yield text
                return
            except _AskAgain as lesson:
                has_room |= isinstance(lesson, _NeedsRoom)
            except ServerError as error:
                if not error.can_retry or failures == self.settings.retries or (text and not can_restart):
                    tries = f" (after {failures + 1} tries)" if failures else ""
                    raise ServerError(f"{self.url}: {error}{self._advice(error)}{tries}", error.can_retry) from None
                until = time.monotonic() + min(LONGEST_WAIT_SECONDS, max(error.wait, FIRST_WAIT_SECONDS * 2**failures))
                while time.monotonic() < until and not recipient.has_left:
                    time.sleep(POLL_SECONDS)
                failures += 1

    def _request(
        self,
        messages: list[ChatMessage],
        options: ReplyOptions,
        recipient: Recipient,
        can_restart: bool,
        has_room: bool,
    ) -> Iterator[str]:
        limit = recipient.max_new_tokens or options.max_new_tokens
        body = self._body(messages, options, limit + REASONING_TOKENS * has_room)
        answer, shown = _Answer(), ""
        for _ in self._read(body, answer, recipient):
            self._reasons |= answer.has_reasoned
            self._begins_in_reasoning |= answer.has_reasoned and begins_in_reasoning(answer.raw)
            if answer.has_reasoned and not has_room and (can_restart or not shown) and answer.finish == "length":
                raise _NeedsRoom("the reasoning took the reply's room")
            if self._begins_in_reasoning and not answer.has_reasoned:
                continue
            if not (can_restart or answer.text.startswith(shown)):
                raise ServerError("what began as the reply was the model's reasoning")
            if has_room and answer.pieces > limit:
                answer.finish = "length"
                break
            if answer.text != shown:
                yield (shown := answer.text)
        if recipient.has_left:
            return
        if answer.finish is None:
            raise ServerError("the stream was cut before the reply ended")
        recipient.was_cut = answer.finish == "length"
        self._begins_in_reasoning &= answer.has_reasoned or recipient.was_cut  # a user may have asked for the tag
        if not (reply := shown or ("" if recipient.was_cut else answer.text)):
            if recipient.was_cut and not has_room:  # some servers say nothing of the reasoning
                raise _NeedsRoom("the reply had not begun")
            hint = "; the model only reasoned, so raise max_new_tokens, or turn its reasoning down in extra_body"
            raise ServerError(f"the reply was empty{hint if answer.has_reasoned else ''}")
        yield whole_sentences(reply) if recipient.was_cut else reply

    def _read(self, body: dict[str, Any], answer: _Answer, recipient: Recipient) -> Iterator[None]:
        """Adds each chunk to `answer`, and the tokens to the recipient's count."""
        key = os.environ.get(self.key_variable, "").strip()
        chunks = streamed(base_url(self.url), key, body, self.settings.timeout, lambda: recipient.has_left)
        try:
            with closing(chunks):
                for chunk in chunks:
                    yield answer.add(chunk)  # type: ignore[func-returns-value]
        except (AttributeError, TypeError):
            raise ServerError("the answer is not a chat completion") from None
        except Refusal as refusal:
            ours = [name for name in DISPENSABLE if name in body and name not in self.settings.extra_body]
            named = {name for name in ours if name in refusal.reason}
            if not (refusal.status in (400, 422) and named and UNSUPPORTED.search(refusal.reason)):
                raise
            self._unsupported |= named
            raise _AskAgain(refusal.reason) from None
        finally:
            recipient.prompt_tokens += answer.prompt_tokens
            recipient.reply_tokens += answer.tokens or answer.pieces

    def _body(self, messages: list[ChatMessage], options: ReplyOptions, limit: int) -> dict[str, Any]:
        extra = self.settings.extra_body
        fields = {
            "model": self.settings.generator_model,
            "max_completion_tokens" if "max_tokens" in self._unsupported else "max_tokens": limit,
            "temperature": (options.temperature or 1.0) if options.do_sample else 0.0,
            "stream_options": {"include_usage": True},
            **options.model_dump(include={"top_p", "top_k", "repetition_penalty"}),
            **options.generate_kwargs,
        }
        dropped = self._unsupported | ({"max_tokens"} if "max_completion_tokens" in extra else set())
        fields = {name: value for name, value in fields.items() if name not in dropped} | extra
        return {name: value for name, value in fields.items() if value is not None} | {
            "messages": messages,
            "stream": True,
        }

    def _advice(self, error: ServerError) -> str:
        if not isinstance(error, Refusal) or error.status == 429:
            return ""
        if error.status in (401, 403):
            return f"; check {self.key_variable}"
        return "" if self.settings.generator_model else "; if it needs a model's name, give generator_model"
