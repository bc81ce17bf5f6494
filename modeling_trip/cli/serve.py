import logging
import os
from importlib.util import find_spec
from typing import Annotated, Any

import typer

from .. import starter
from ..errors import InputError, check
from ..pipeline import load_pipeline
from ..planning import PlanOptions
from ..remote import ServerOptions
from ..replies import ReplySettings
from ..sample import Sample
from .flags import (
    Device,
    Encoding,
    GeneratorName,
    KnowledgeEncoding,
    KnowledgeFile,
    ModelName,
    TargetStep,
    read_catalogue,
    set_options,
    with_flags,
)

KEY_VARIABLE = "TRIP_SERVER_KEY"
LOOPBACK = ["127.0.0.1", "localhost", "::1", "[::1]"]
logger = logging.getLogger(__name__)


@with_flags(search=PlanOptions, reply=ReplySettings, server=ServerOptions)
def serve(
    target: TargetStep = None,
    knowledge: KnowledgeFile = None,
    knowledge_encoding: KnowledgeEncoding = None,
    model: ModelName = starter.NAME,
    generator: GeneratorName = None,
    host: Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    page: Annotated[bool, typer.Option(help="Serve the web page too, if Gradio is installed.")] = True,
    batch_size: Annotated[int, typer.Option(min=1, help="Requests answered together.")] = 16,
    queue_size: Annotated[int, typer.Option(min=1, help="Requests that may wait; more are told 503.")] = 64,
    device: Device = None,
    encoding: Encoding = "utf-8",
    *,
    search: dict[str, Any],
    reply: dict[str, Any],
    server: dict[str, Any],
) -> None:
    """Serve a bot over HTTP, with an OpenAI-compatible endpoint. Set TRIP_SERVER_KEY to demand that API key."""
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise InputError("serving needs fastapi and uvicorn: install this package with its `serve` extra")
    import uvicorn
    from starlette.middleware.trustedhost import TrustedHostMiddleware

    from ..pipelines.batching import Batcher
    from ..pipelines.server import Service, create_app

    if target is not None:
        check(Sample, {"target": target, "conversation": []}, "--target")
    catalogue, options = read_catalogue(knowledge, knowledge_encoding, encoding), set_options(search, reply)
    bot = load_pipeline(starter.resolve(model), generator=generator, device=device, **server, **options)
    if bot.model.planner.config.chat_model:
        bot.require_writer()  # or the first client would wait for the download
    service, key = Service(Batcher(bot, batch_size, queue_size), target, catalogue), os.environ.get(KEY_VARIABLE)
    app = create_app(service, key)
    if page and find_spec("gradio"):
        from ..pipelines.page import add_page

        add_page(app, service, key)
    elif page:
        logger.info("There is no web page: for that, install this package with its `page` extra.")
    if host in LOOPBACK and not key:  # or a web site could reach it by pointing its own name at this machine
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=LOOPBACK)
    uvicorn.run(app, host=host, port=port, access_log=False)
