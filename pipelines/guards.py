"""What the server checks before any endpoint sees a request."""

import json
import secrets

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_REQUEST_BYTES = 10_000_000
PAGE_API = "/gradio_api/"
PAGE_CALLS = ("queue/join", "queue/data", "heartbeat/", "app_id", "info", "startup-events", "cancel")


def error_response(status: int, message: str) -> JSONResponse:
    """In OpenAI's form, which its clients show."""
    kind = "invalid_request_error" if status < 500 else "server_error"
    headers = {"Retry-After": "1"} if status == 503 else None
    printable = message.encode(errors="replace").decode()
    return JSONResponse({"error": {"message": printable, "type": kind}}, status, headers)


class Guard:
    def __init__(self, app: ASGIApp, key: str | None) -> None:
        self.app, self.key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        path, token = scope["path"], Headers(scope=scope).get("authorization", "").partition(" ")[2]
        if self.key and path.startswith("/v1/") and not is_key(token, self.key):
            return await error_response(401, "send the API key as 'Authorization: Bearer KEY'")(scope, receive, send)

        body, more = bytearray(), True
        while more and len(body) <= MAX_REQUEST_BYTES:
            part = await receive()
            body += part.get("body", b"")
            more = part.get("more_body", False)
        if len(body) > MAX_REQUEST_BYTES:
            refusal = error_response(413, f"the request is over the limit of {MAX_REQUEST_BYTES:,} bytes")
            return await refusal(scope, receive, send)
        if PAGE_API in path and not _is_the_pages_own(path.partition(PAGE_API)[2], body):
            return await error_response(403, "the page takes text alone, and no file or URL")(scope, receive, send)

        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)


def is_key(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())


def _is_the_pages_own(call: str, body: bytearray) -> bool:
    """Gradio has endpoints that serve and store files, and it downloads any input that is shaped like a file."""
    if not call.startswith(PAGE_CALLS):
        return False
    try:
        return call != "queue/join" or all(isinstance(each, str | None) for each in json.loads(body)["data"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return False
