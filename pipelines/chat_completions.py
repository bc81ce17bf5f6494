"""OpenAI's chat interface."""

import json
import time
import uuid
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Any

import fastapi
from fastapi.responses import StreamingResponse

from modeling_trip.results import step_of

from .faults import explained
from .guards import error_response
from .requests import ChatRequest
from .service import Answer, Service

MODEL_NAME = "trip-dialogue"
MODEL = {"id": MODEL_NAME, "object": "model", "created": 0, "owned_by": "you"}
UNBUFFERED = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}  # or a proxy holds the pieces back


def add_chat_completions(app: fastapi.FastAPI, service: Service) -> None:
    @app.get("/v1/models")
    async def models() -> dict[str, Any]:
        return {"object": "list", "data": [MODEL]}

    @app.get("/v1/models/{name:path}")
    async def model(name: str) -> Any:
        return MODEL if name == MODEL_NAME else error_response(404, f"the only model here is '{MODEL_NAME}'")

    @app.post("/v1/chat/completions")
    async def chat_completions(request: ChatRequest, client: fastapi.Request) -> Any:
        """As OpenAI's. The pipeline's result is under `trip`, in the answer or in the last chunk."""
        if request.stream:
            wants_usage = bool(request.stream_options.get("include_usage"))
            return await streamed(service.events(request, client, stream=True), wants_usage)
        answer = await service.answer(request, client)
        message = {"role": "assistant", "content": answer.result["response"], **step_of(answer.result)}
        choice = {"index": 0, "message": message, "finish_reason": _finish_reason(answer)}
        usage = {"usage": answer.usage} if answer.usage else {}
        return _head() | {"object": "chat.completion", "choices": [choice], "trip": answer.result, **usage}


async def streamed(events: AsyncGenerator[str | Answer, None], wants_usage: bool = False) -> StreamingResponse:
    first = await anext(events)  # until now, a fault can still have its own status
    chunks = _chunks(_head(), first, events, wants_usage)
    return StreamingResponse(chunks, media_type="text/event-stream", headers=UNBUFFERED)


def _head() -> dict[str, Any]:
    return {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": MODEL_NAME}


def _finish_reason(answer: Answer) -> str:
    return "length" if answer.was_cut else "stop"


async def _chunks(
    head: dict[str, Any], event: str | Answer, rest: AsyncGenerator[str | Answer, None], wants_usage: bool
) -> AsyncIterator[str]:
    def chunk(delta: dict[str, Any], finish: str | None = None, **extra: Any) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return f"data: {json.dumps(head | {'object': 'chat.completion.chunk', 'choices': [choice], **extra})}\n\n"

    async with aclosing(rest):
        yield chunk({"role": "assistant", "content": ""})
        try:
            while isinstance(event, str):
                yield chunk({"content": event})
                event = await anext(rest)
            yield chunk(step_of(event.result), _finish_reason(event), trip=event.result)
            if wants_usage and event.usage:
                yield chunk({}, choices=[], usage=event.usage, trip=event.result)
        except Exception as error:  # the status has been sent, so the stream itself must say so
            yield f"data: {bytes(explained(error).body).decode()}\n\n"
    yield "data: [DONE]\n\n"
