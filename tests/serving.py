import socket
import threading
from contextlib import contextmanager

import httpx
from modeling_trip.pipelines.batching import Batcher
from modeling_trip.pipelines.server import create_app
from modeling_trip.pipelines.service import Service
from uvicorn import Config, Server

from modeling_trip import Catalogue
from support import FILM


@contextmanager
def serving(bot, key=None, batch_size=16, queue_size=64, **settings):
    """A real server in this process, so that a test can watch its queue and its model."""
    batcher = Batcher(bot, batch_size, queue_size)
    service = Service(batcher, [FILM["target"]], Catalogue.of(FILM["knowledge"]), **settings)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = Server(Config(create_app(service, key), log_level="critical"))
        thread = threading.Thread(target=server.run, args=[[listening]])
        thread.start()
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{listening.getsockname()[1]}", timeout=60) as client:
                yield client, service
        finally:
            server.should_exit = True
            thread.join()
