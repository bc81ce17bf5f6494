"""The chat page, and the endpoints that only it needs. The browser holds the conversation."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from itertools import islice
from typing import Annotated, Any

import fastapi
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from modeling_trip import starter
from modeling_trip.data.samples import Step, Text
from modeling_trip.data.targets import ANY_ITEM
from modeling_trip.data.text import name_key
from modeling_trip.errors import check
from modeling_trip.knowledge.catalogue import Catalogue
from modeling_trip.knowledge.overview import Overview

from .assets import add_documents
from .chat_completions import streamed
from .drawing import layout
from .guards import MAX_REQUEST_BYTES, error_response
from .requests import TurnRequest
from .service import Answer, Service
from .uploads import HowToRead, Uploads, in_page_words

OWN, EXAMPLE = "own", "example"
NAMES_SUGGESTED = 50


class Aim(BaseModel):
    """The page's controls."""

    catalogue: str
    action: Text = ""
    topic: Text = ""


class PageTurn(Aim):
    messages: list[Any]


class Forgotten(LookupError):
    """The page sends an upload again when the server no longer has it."""


class Page:
    def __init__(self, service: Service) -> None:
        self.service, self.uploads, self.example = service, Uploads(), Catalogue.of(starter.CATALOGUE)

    def catalogue(self, name: str) -> Catalogue | None:
        """The server may have a target and no catalogue."""
        if name in (OWN, EXAMPLE):
            return self.service.catalogue if name == OWN else self.example
        if (uploaded := self.uploads.get(name)) is None:
            raise Forgotten("The server no longer has this catalogue. Upload it again, and the chat goes on.")
        return uploaded

    def describe(self, name: str, title: str) -> dict[str, Any]:
        """With the target that the controls start from. They start blank for a list of targets."""
        catalogue = self.catalogue(name)
        targets = {OWN: self.service.targets, EXAMPLE: [starter.TARGET]}.get(name) or [ANY_ITEM]
        action, topic = targets[0] if len(targets) == 1 else ("", "")
        found = {"id": name, "title": title, "action": action, "topic": topic or "", "targets": len(targets)}
        if catalogue is None:
            return found
        worded = str if name == OWN else in_page_words
        lines, shown, hidden = Overview.of(catalogue)
        lines += map(worded, catalogue.reading.notes)
        return found | {"lines": lines, "shown": shown, "hidden": [(column, worded(why)) for column, why in hidden]}

    def upload(self, contents: bytes, how: HowToRead) -> dict[str, Any]:
        name = self.uploads.add(contents, how)
        self.service.warm_up(self.catalogue(name), [ANY_ITEM])  # or its first turn would hold up other clients'
        return self.describe(name, how.name)

    def targets(self, aim: Aim) -> list[Any]:
        own = [Step(*each) for each in self.service.targets if aim.catalogue == OWN]  # type: ignore[arg-type]
        if len(own) > 1 and not (aim.action or aim.topic):
            return own
        catalogue, step = self.catalogue(aim.catalogue), Step(aim.action or ANY_ITEM.action, aim.topic or None)
        if catalogue is not None and step.topic and step not in own:
            catalogue.require(step.topic, "Target topic")
        return [step]

    def names(self, aim: Aim) -> list[str]:
        """The items whose names hold what has been typed."""
        catalogue, typed = self.catalogue(aim.catalogue), name_key(aim.topic)
        names = () if catalogue is None else catalogue.items.names
        return list(islice((name for name in names if typed in name_key(name)), NAMES_SUGGESTED))

    async def events(self, turn: PageTurn, client: fastapi.Request) -> AsyncGenerator[str | Answer, None]:
        targets = await run_in_threadpool(self.targets, turn)
        fields = {"targets": targets, "conversation": turn.messages, "return_candidates": True}
        request, catalogue = check(TurnRequest, fields, "request"), self.catalogue(turn.catalogue)
        async with aclosing(self.service.events(request, client, True, catalogue)) as events:
            async for event in events:
                if isinstance(event, Answer) and event.turn:
                    graph = await run_in_threadpool(layout, event.turn, event.result)
                    event = replace(event, result=event.result | {"graph": graph})
                yield event


def add_page(app: fastapi.FastAPI, service: Service) -> None:
    """The endpoints are under /v1/, so they need the key as all others there do, and the page then asks for it."""
    add_documents(app, {"/": "customer.html" if service.is_public else "operator.html"})
    if service.is_public:
        return  # a customer's page needs only chat completions
    page, routes = Page(service), fastapi.APIRouter(prefix="/v1/page", include_in_schema=False)
    app.add_exception_handler(Forgotten, lambda _, error: error_response(410, str(error)))

    @routes.get("/catalogues")
    def catalogues() -> dict[str, Any]:
        own = [page.describe(OWN, "The server's")] if service.targets or service.catalogue else []
        return {"catalogues": [*own, page.describe(EXAMPLE, "Board games")], "max_bytes": MAX_REQUEST_BYTES}

    # Any web site can make a browser POST here, but none can make it PUT.
    @routes.put("/catalogues")
    async def upload(how: Annotated[HowToRead, fastapi.Query()], client: fastapi.Request) -> dict[str, Any]:
        return await run_in_threadpool(page.upload, await client.body(), how)

    @routes.get("/names")
    def names(aim: Annotated[Aim, fastapi.Query()]) -> list[str]:
        return page.names(aim)

    @routes.get("/targets")
    def targets(aim: Annotated[Aim, fastapi.Query()]) -> list[Any]:
        return page.targets(aim)

    @routes.post("/turn")
    async def turn(sent: PageTurn, client: fastapi.Request) -> fastapi.Response:
        return await streamed(page.events(sent, client))

    app.include_router(routes)
