import logging
import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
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
PUBLIC_TURNS_A_MINUTE = 60
PUBLIC = "Clients are customers: they set only their messages, and see no plan. Default: beyond loopback with no key."
RATE_LIMIT = f"Turns a minute for each address; 0 is no limit. Default: {PUBLIC_TURNS_A_MINUTE} if public, or else 0."
logger = logging.getLogger(__name__)


def _listed(values: list[str] | None) -> list[str]:
    return [each.strip().rstrip("/") for value in values or () for each in value.split(",") if each.strip()]


@dataclass
class Access:
    public: Annotated[bool | None, typer.Option(help=PUBLIC, show_default=False)] = None
    rate_limit: Annotated[int | None, typer.Option(min=0, help=RATE_LIMIT)] = None
    allowed_hosts: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Host names to answer to, besides loopback's.")
    ] = None
    cors_origins: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Sites whose pages may call it, as https://shop.example.")
    ] = None
    proxies: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Addresses of proxies whose X-Forwarded-For is believed.")
    ] = None

    def __post_init__(self) -> None:
        for origin in _listed(self.cors_origins):
            if origin != "*" and origin.count("/") != 2:
                raise InputError(f"--cors-origins {origin}: expected a scheme and a host, as https://shop.example")


@command
def serve(
    host: Host = "127.0.0.1",
    port: Port = 8000,
    page: Annotated[bool, typer.Option(help="Serve the web page too.")] = True,
    batch_size: Annotated[int, typer.Option(min=1, help="Requests answered together.")] = 16,
    queue_size: Annotated[int, typer.Option(min=1, help="Requests that may wait; more are told 503.")] = 64,
    access_log: Annotated[bool, typer.Option(help="Print a line for each request.")] = True,
    log_turns: Annotated[Path | None, typer.Option(help="Add each turn to this .jsonl file, for build-data.")] = None,
    *,
    access: Access,
    aim: TargetFlags,
    inputs: Inputs,
    flags: BotFlags,
) -> None:
    """Serve a bot over HTTP, with an OpenAI-compatible endpoint. Set TRIP_SERVER_KEY to demand that API key."""

    require_extra("serve", "fastapi", "uvicorn", "prometheus_client")
    from ..pipelines.batching import Batcher
    from ..pipelines.guards import is_loopback
    from ..pipelines.page import add_page
    from ..pipelines.rate_limit import RateLimit
    from ..pipelines.reloading import Reloader, versions
    from ..pipelines.server import create_app, listen
    from ..pipelines.service import Service
    from ..pipelines.turn_log import TurnLog

    key, files = os.environ.get(KEY_VARIABLE), [file for file in (inputs.knowledge, aim.targets) if file]
    is_public = not (key or is_loopback(host)) if access.public is None else access.public
    served, targets = versions(files), aim.steps(inputs)
    if is_public and not targets:
        raise InputError(
            "a public server needs --target, --targets or --knowledge, since its clients cannot give one; "
            f"if they are your own programs, set {KEY_VARIABLE} or give --no-public"
        )
    turn_log, bot = log_turns and TurnLog(log_turns), flags.load()
    if is_public or bot.model.planner.config.chat_model:
        bot.require_writer()  # or the first client would wait for the download
    rate = PUBLIC_TURNS_A_MINUTE * is_public if access.rate_limit is None else access.rate_limit
    batcher = Batcher(bot, batch_size, queue_size)
    service = Service(batcher, targets, inputs.catalogue, is_public, RateLimit(rate) if rate else None, turn_log)
    if targets:
        service.warm_up(service.catalogue, targets)
    if files:
        Reloader(
            service, files, lambda: (replace(inputs).catalogue, aim.steps(inputs, may_be_unknown=True)), served
        ).start()
    app = create_app(service, key, _listed(access.cors_origins))
    if page:
        add_page(app, service)
    logger.info(
        "Public: clients see no plan." if is_public else "Not public: clients see the plan and can set the target."
    )
    listen(app, host, port, bool(key), _listed(access.allowed_hosts), _listed(access.proxies), access_log)
