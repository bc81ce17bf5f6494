import logging
import os
from importlib.util import find_spec
from typing import Annotated, Any

import typer

from .. import starter
from ..planning import PlanOptions
from ..remote import ServerOptions
from ..replies import ReplySettings
from .flags import (
    Device,
    Encoding,
    GeneratorName,
    Host,
    KnowledgeEncoding,
    KnowledgeFile,
    ModelName,
    Port,
    TargetStep,
    set_options,
    with_flags,
)
from .loading import load_bot, read_catalogue, require_extra

KEY_VARIABLE = "TRIP_SERVER_KEY"
logger = logging.getLogger(__name__)


@with_flags(search=PlanOptions, reply=ReplySettings, server=ServerOptions)
def serve(
    target: TargetStep = None,
    knowledge: KnowledgeFile = None,
    knowledge_encoding: KnowledgeEncoding = None,
    model: ModelName = starter.NAME,
    generator: GeneratorName = None,
    host: Host = "127.0.0.1",
    port: Port = 8000,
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
    require_extra("serve", "fastapi", "uvicorn")
    from ..pipelines.batching import Batcher
    from ..pipelines.server import Service, create_app, listen

    catalogue, options = read_catalogue(knowledge, knowledge_encoding, encoding), set_options(search, reply)
    bot = load_bot(model, target, generator=generator, device=device, **server, **options)
    if bot.model.planner.config.chat_model:
        bot.require_writer()  # or the first client would wait for the download
    service, key = Service(Batcher(bot, batch_size, queue_size), target, catalogue), os.environ.get(KEY_VARIABLE)
    app = create_app(service, key)
    if page and find_spec("gradio"):
        from ..pipelines.page import add_page

        add_page(app, service, key)
    elif page:
        logger.info("There is no web page: for that, install this package with its `page` extra.")
    listen(app, host, port, has_key=bool(key))
