"""The bot over HTTP. It keeps nothing between requests."""

import asyncio
import json
import time
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

import fastapi
import uvicorn
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.middleware.trustedhost import TrustedHostMiddleware

from modeling_trip.errors import InputError, ServerError, describe
from modeling_trip.knowledge.catalogue import Catalogue
from modeling_trip.knowledge.turn import Turn
from modeling_trip.results import Result, step_of

from .batching import Batcher, Busy, Event
from .guards import Guard, error_response
from .requests import ChatRequest, Request, TurnRequest

MODEL_NAME = "trip-dialogue"
NOT_JSON = "the body must be one valid JSON object, in UTF-8, sent as application/json"
LOOPBACK = ["127.0.0.1", "localhost", "::1", "[::1]"]
STATUSES = {InputError: 422, ServerError: 502, Busy: 503}


@dataclass
class Service:
    """A bot, with the targets and the catalogue that a request gets unless it brings its own."""

    batcher: Batcher
    targets: Sequence[Sequence[str | None]] = ()
    catalogue: Catalogue | None = None

    def turn(self, request: Request) -> Turn:
        """Built in the client's own thread, so that no batch waits while much knowledge is indexed."""
        if not (targets := request.targets or ([request.target] if request.target else self.targets)):
            raise InputError("request: field 'target' is missing, and the server was started without --target")
        fields = {"targets": list(targets), "conversation": request.utterances(), "user_profile": request.user_profile}
        catalogue = None if "knowledge" in request.model_fields_set else self.catalogue
        return self.batcher.bot.turn_builder.turn(fields | {"knowledge": request.knowledge}, "request", catalogue)

    async def events(self, request: Request, client: fastapi.Request, stream: bool) -> AsyncIterator[str | Result]:
        """The reply's pieces if `stream`, and then the result. The work stops when the client leaves."""
        turn = await run_in_threadpool(self.turn, request)
        loop, events = asyncio.get_running_loop(), asyncio.Queue[Event]()
        recipient = self.batcher.submit(
            turn, request.options(), lambda event: loop.call_soon_threadsafe(events.put_nowait, event), stream
        )

        async def watch() -> None:
            await client.receive()  # the body has been read, so the next message is the disconnection
            recipient.has_left = True
            events.put_nowait(InputError("the client has left"))

        watching = asyncio.create_task(watch())
        try:
            while isinstance(event := await events.get(), str):
                yield event
            if isinstance(event, Exception):
                raise event
            yield event
        finally:
            recipient.has_left = True
            watching.cancel()

    async def result(self, request: Request, client: fastapi.Request) -> Any:
        async with aclosing(self.events(request, client, stream=False)) as events:  # type: ignore[type-var]
            return await anext(events)


def create_app(service: Service, key: str | None = None) -> fastapi.FastAPI:
    app = fastapi.FastAPI(title=MODEL_NAME, redoc_url=None)
    app.add_middleware(Guard, key=key)
    for kind in (*STATUSES, RequestValidationError, Exception):
        app.add_exception_handler(kind, lambda _, error: _explained(error))

    app.add_exception_handler(400, lambda *_: error_response(400, NOT_JSON))

    @app.get("/health")
    async def health() -> dict[str, Any]:
        return {"status": "ok", "waiting": len(service.batcher.waiting)}

    @app.post("/v1/turn")
    async def turn(request: TurnRequest, client: fastapi.Request) -> dict[str, Any]:
        """The pipeline's result for one sample."""
        return await service.result(request, client)

    @app.get("/v1/models")
    async def models() -> dict[str, Any]:
        return {"object": "list", "data": [{"id": MODEL_NAME, "object": "model", "created": 0, "owned_by": "you"}]}

    @app.post("/v1/chat/completions")
    async def chat_completions(request: ChatRequest, client: fastapi.Request) -> Any:
        """As OpenAI's. The pipeline's result is under `trip`, in the answer or in the last chunk."""
        head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": MODEL_NAME}
        if request.stream:
            events = service.events(request, client, stream=True)
            first = await anext(events)  # until now, a fault can still have its own status
            return StreamingResponse(_chunks(head, first, events), media_type="text/event-stream")
        result = await service.result(request, client)
        message = {"role": "assistant", "content": result["response"], **step_of(result)}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return head | {"object": "chat.completion", "choices": [choice], "trip": result}

    return app


def listen(app: fastapi.FastAPI, host: str, port: int, has_key: bool = False) -> None:
    if host in LOOPBACK and not has_key:  # or a web site could reach it by pointing its own name at this machine
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=LOOPBACK)
    uvicorn.run(app, host=host, port=port, access_log=False)


async def _chunks(head: dict[str, Any], event: str | Result, rest: AsyncIterator[str | Result]) -> AsyncIterator[str]:
    def chunk(delta: dict[str, Any], finish: str | None = None, **extra: Any) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return f"data: {json.dumps(head | {'object': 'chat.completion.chunk', 'choices': [choice], **extra})}\n\n"

    yield chunk({"role": "assistant", "content": ""})
    try:
        while isinstance(event, str):
            yield chunk({"content": event})
            event = await anext(rest)
        yield chunk(step_of(event), "stop", trip=event)
    except Exception as error:  # the status has been sent, so the stream itself must say so
        yield f"data: {bytes(_explained(error).body).decode()}\n\n"
    yield "data: [DONE]\n\n"


def _explained(error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        if fault["type"] == "json_invalid" or fault["loc"] == ("body",):
            return error_response(400, NOT_JSON)
        return error_response(422, f"request: {describe(fault | {'loc': fault['loc'][1:]}, TurnRequest)}")
    status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 500)
    return error_response(status, str(error) if status != 500 else "the turn failed; the server's log says why")
