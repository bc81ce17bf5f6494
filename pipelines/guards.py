"""What the server checks before any endpoint sees a request."""

import secrets
from collections.abc import Sequence
from fnmatch import fnmatch
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_REQUEST_BYTES, MAX_PUBLIC_BYTES = 10_000_000, 250_000
BODY_BYTES = "trip.body_bytes"  # where a request's scope gets its size
KEYED = ("/v1/", "/metrics")


def error_response(status: int, message: str, wait: int | None = None) -> JSONResponse:
    """In OpenAI's form, which its clients show."""
    kind = "invalid_request_error" if status < 500 else "server_error"
    headers = {"Retry-After": str(wait)} if wait else None
    printable = message.encode(errors="replace").decode()
    return JSONResponse({"error": {"message": printable, "type": kind}}, status, headers)


class Guard:
    def __init__(self, app: ASGIApp, key: str | None, max_bytes: int = MAX_REQUEST_BYTES) -> None:
        self.app, self.key, self.max_bytes = app, key, max_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        path, token = scope["path"], Headers(scope=scope).get("authorization", "").partition(" ")[2]
        if self.key and path.startswith(KEYED) and not is_key(token, self.key):
            return await error_response(401, "send the API key as 'Authorization: Bearer KEY'")(scope, receive, send)

        body, more = bytearray(), True
        while more and len(body) <= self.max_bytes:
            part = await receive()
            body += part.get("body", b"")
            more = part.get("more_body", False)
        if len(body) > self.max_bytes:
            refusal = error_response(413, f"the request is over the limit of {self.max_bytes:,} bytes")
            return await refusal(scope, receive, send)

        scope[BODY_BYTES] = len(body)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)


class HostGuard:
    """Answers only to loopback's names and to those `allowed`, in which * stands for anything."""

    def __init__(self, app: ASGIApp, allowed: Sequence[str]) -> None:
        self.app, self.allowed = app, list(map(_host_name, allowed))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            name = _host_name(Headers(scope=scope).get("host", ""))
            if not (is_loopback(name) or any(fnmatch(name, each) for each in self.allowed)):
                message = (
                    f"this server does not answer to the name '{name[:100]}'; `trip serve --allowed-hosts` adds one"
                )
                return await error_response(400, message)(scope, receive, send)
        return await self.app(scope, receive, send)


def _host_name(host: str) -> str:
    """Without a scheme, a port, or an IPv6 address's brackets."""
    host = host.rpartition("://")[2].lower()
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_key(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())
