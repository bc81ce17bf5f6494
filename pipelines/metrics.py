"""What `/metrics` reports. No label holds anything of a conversation, a catalogue or a client."""

import time
from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60)


class Metrics:
    def __init__(self, backlog: Callable[[], int]) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        Gauge("trip_turns_waiting", "Turns in the queue.", registry=own).set_function(backlog)
        self.open_turns = Gauge("trip_turns_open", "Turns that are waiting or being answered.", registry=own)
        self.requests = Counter("trip_requests", "HTTP requests.", ["route", "status"], registry=own)
        self.seconds = Histogram(
            "trip_request_seconds", "Time to the last byte.", ["route"], buckets=SECONDS, registry=own
        )
        self.turns = Counter("trip_turns", "Turns by how they ended.", ["outcome"], registry=own)
        self.tokens = Counter("trip_tokens", "The generator's tokens.", ["kind"], registry=own)
        self.reloads = Counter("trip_catalogue_reloads", "Changes of the catalogue.", ["outcome"], registry=own)


class Measuring:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self.app, self.metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        start, status = time.monotonic(), 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self.app(scope, receive, noting)
        finally:
            route = getattr(scope.get("route"), "path", "other")  # never the client's own path, or labels have no end
            self.metrics.requests.labels(route, status).inc()
            self.metrics.seconds.labels(route).observe(time.monotonic() - start)
