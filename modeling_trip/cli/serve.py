import logging
import os
from importlib.util import find_spec
from typing import Annotated

import typer

from .flags import command
from .shared_flags import (
    BotFlags,
    Host,
    Inputs,
    Port,
    TargetFlags,
    require_extra,
)

KEY_VARIABLE = "TRIP_SERVER_KEY"
logger = logging.getLogger(__name__)


@command
def serve(
    host: Host = "127.0.0.1",
    port: Port = 8000,
    page: Annotated[bool, typer.Option(help="Serve the web page too, if Gradio is installed.")] = True,
    batch_size: Annotated[int, typer.Option(min=1, help="Requests answered together.")] = 16,
    queue_size: Annotated[int, typer.Option(min=1, help="Requests that may wait; more are told 503.")] = 64,
    *,
    aim: TargetFlags,
    inputs: Inputs,
    flags: BotFlags,
) -> None:
    """Serve a bot over HTTP, with an OpenAI-compatible endpoint. Set TRIP_SERVER_KEY to demand that API key."""

    require_extra("serve", "fastapi", "uvicorn")
    from ..pipelines.batching import Batcher
    from ..pipelines.server import Service, create_app, listen

    catalogue, targets, bot = inputs.catalogue, aim.steps(inputs), flags.load()
    if bot.model.planner.config.chat_model:
        bot.require_writer()  # or the first client would wait for the download
    service, key = Service(Batcher(bot, batch_size, queue_size), targets, catalogue), os.environ.get(KEY_VARIABLE)
    app = create_app(service, key)
    if page and find_spec("gradio"):
        from ..pipelines.page import add_page

        add_page(app, service, key)
    elif page:
        logger.info("There is no web page: for that, install this package with its `page` extra.")
    listen(app, host, port, has_key=bool(key))
