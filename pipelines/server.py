"""The bot over HTTP: the endpoints, and where they listen."""

import sys
from collections.abc import Sequence
from typing import Any

import fastapi
import uvicorn
from fastapi.exceptions import RequestValidationError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.middleware.cors import CORSMiddleware

from .chat_completions import MODEL_NAME, add_chat_completions
from .faults import NOT_JSON, STATUSES, explained
from .free_memory import keep_returning_free_memory
from .guards import MAX_PUBLIC_BYTES, MAX_REQUEST_BYTES, Guard, HostGuard, error_response, is_loopback
from .metrics import Measuring
from .requests import TurnRequest
from .service import Service

# Each of a model's many small operations gives up Python's lock, and must wait this long if a large request has it.
SWITCH_SECONDS = 1e-4


def create_app(service: Service, key: str | None = None, cors_origins: Sequence[str] = ()) -> fastapi.FastAPI:
    app = fastapi.FastAPI(title=MODEL_NAME, redoc_url=None)
    app.add_middleware(Guard, key=key, max_bytes=MAX_PUBLIC_BYTES if service.is_public else MAX_REQUEST_BYTES)
    if cors_origins:
        allowed: dict[str, Any] = {"allow_methods": ["GET", "POST"], "allow_headers": ["*"]}
        app.add_middleware(CORSMiddleware, allow_origins=cors_origins, expose_headers=["Retry-After"], **allowed)
    app.add_middleware(Measuring, metrics=service.metrics)
    for kind in (*STATUSES, RequestValidationError, Exception):
        app.add_exception_handler(kind, lambda _, error: explained(error))
    app.add_exception_handler(400, lambda *_: error_response(400, NOT_JSON))

    @app.get("/health")
    async def health() -> dict[str, Any]:
        return {"status": "failing" if service.is_failing else "ok", "waiting": service.batcher.backlog}

    @app.get("/metrics")
    async def metrics() -> fastapi.Response:
        return fastapi.Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.post("/v1/turn")
    async def turn(request: TurnRequest, client: fastapi.Request) -> dict[str, Any]:
        """The pipeline's result for one sample."""
        return (await service.answer(request, client)).result

    add_chat_completions(app, service)
    return app


def listen(
    app: fastapi.FastAPI,
    host: str,
    port: int,
    has_key: bool = False,
    allowed_hosts: Sequence[str] = (),
    proxies: Sequence[str] = (),
    access_log: bool = False,
) -> None:
    """Only `proxies` are believed about a client's address."""
    if allowed_hosts or (is_loopback(host) and not has_key):  # or a web site could point its own name at this machine
        app.add_middleware(HostGuard, allowed=allowed_hosts)
    sys.setswitchinterval(SWITCH_SECONDS)
    keep_returning_free_memory()
    uvicorn.run(app, host=host, port=port, access_log=access_log, forwarded_allow_ips=list(proxies))
