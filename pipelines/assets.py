"""The pages' static files, and the policy that keeps a browser to them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import fastapi
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles

STATIC = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
# With no-cache, a browser asks whether a file has changed, so an upgrade never mixes old scripts with new.
HEADERS = {"Content-Security-Policy": POLICY, "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}


class Assets(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers.update(HEADERS)
        return response


def add_documents(app: fastapi.FastAPI, documents: dict[str, str]) -> None:
    """Serves each HTML file at its path, with the styles and scripts that it needs."""
    app.mount("/static", Assets(directory=STATIC))
    for path, name in documents.items():
        app.add_route(path, _document(name), include_in_schema=False)


def _document(name: str) -> Callable[[fastapi.Request], Response]:
    return lambda _: FileResponse(STATIC / name, headers=HEADERS)
