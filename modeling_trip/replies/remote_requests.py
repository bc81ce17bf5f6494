"""One streamed request by the `openai` client, which ends at its deadline or as soon as nobody waits for it.

A blocking read can be neither timed as a whole nor interrupted, so requests run on one event loop in the background.
"""

import asyncio
import importlib
import os
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any

from ..data.text import one_line
from ..errors import ServerError

POLL_SECONDS = 0.1
OWN_HEADERS = ("accept", "content-type", "user-agent")
_starting = Lock()


class Refusal(ServerError):
    """An answer with an error's status. `reason` is in the server's words."""

    def __init__(self, status: int, reason: str, wait: float) -> None:
        super().__init__(f"the server answered {status} {reason}".strip(), status in (408, 429) or status >= 500, wait)
        self.status, self.reason = status, reason


def streamed(
    url: str, key: str, body: dict[str, Any], timeout: float, is_unwanted: Callable[[], bool]
) -> Generator[Any, None, None]:
    """The JSON of each event."""
    events: SimpleQueue[Any] = SimpleQueue()
    loop, client = connection(url)
    reading = asyncio.run_coroutine_threadsafe(asyncio.wait_for(_read(client, key, body, events.put), timeout), loop)
    reading.add_done_callback(events.put)
    try:
        while not is_unwanted():
            with suppress(Empty):
                if (event := events.get(timeout=POLL_SECONDS)) is reading:
                    return reading.result()
                yield event
    except TimeoutError:
        raise ServerError(f"no reply within the timeout of {timeout:g} seconds") from None
    except Exception as error:  # the client raises its own errors, and JSON's
        raise _explained(error, key) from None
    finally:
        reading.cancel()


def connection(url: str) -> tuple[asyncio.AbstractEventLoop, Any]:
    with _starting:
        return _connection(url, os.getpid())  # a forked process has none of its parent's threads


@cache
def _connection(url: str, process: int) -> tuple[asyncio.AbstractEventLoop, Any]:
    client = _openai().AsyncOpenAI(base_url=url, api_key="none", timeout=None, max_retries=0)
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop, client


def _openai() -> Any:
    """transformers would demand the library of every checkpoint's user, if it saw a statement that names it."""
    return importlib.import_module("openai")


async def _read(client: Any, key: str, body: dict[str, Any], send: Callable[[Any], None]) -> None:
    # The client adds headers from OPENAI_* variables, which were not given for this server.
    headers = {name: _openai().omit for name in client.default_headers if name.lower() not in OWN_HEADERS}
    options = {"headers": headers | {"Authorization": f"Bearer {key or 'none'}"}}
    kind = _openai().AsyncStream[object]
    request = client.post("/chat/completions", body=body, options=options, cast_to=object, stream=True, stream_cls=kind)
    async with await request as stream:
        async for event in stream:
            send(event)


def _explained(error: Exception, key: str) -> ServerError:
    def quoted(text: object) -> str:
        return one_line(str(text).replace(key, "***") if key else str(text))[:300]

    if not isinstance(error, _openai().APIStatusError):
        return ServerError(f"the request failed: {quoted(error)} {quoted(error.__cause__ or '')}".strip())
    wait = error.response.headers.get("retry-after", "")
    return Refusal(error.status_code, quoted(_reason(error.body)), float(wait) if wait.isdigit() else 0.0)


def _reason(body: Any) -> Any:
    """Servers put it under different keys, and some put it in a list."""
    if isinstance(body, list) and len(body) == 1:
        return _reason(body[0])
    if isinstance(body, dict):
        return next((_reason(body[name]) for name in ("message", "detail", "error") if body.get(name)), body)
    return body or ""
