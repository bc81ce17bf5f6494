"""The `trip` command."""

import logging
import sys

import typer

from ..errors import InputError, ServerError
from . import build_data, catalogue, chat, demo, evaluate, predict, rate, reproduce, serve, simulate, train

app = typer.Typer(
    help="Plan a conversation's path to a target, and write the next reply.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # loading rich would be two fifths of the time of a help
)
app.command()(catalogue.catalogue)
app.command()(build_data.build_data)
app.add_typer(train.app, name="train")
app.command()(predict.predict)
app.command()(evaluate.evaluate)
app.command()(demo.demo)
app.command()(chat.chat)
app.command()(serve.serve)
app.command()(simulate.simulate)
app.command()(rate.rate)
app.command()(reproduce.reproduce)


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time: a progress bar replaces sys.stderr, to print above itself.
        print(self.format(record), file=sys.stderr, flush=True)


def main() -> None:
    # On each save it reports that tied weights are stored once, which is as it should be.
    logging.getLogger("accelerate.utils.other").setLevel(logging.ERROR)
    notes = logging.getLogger("modeling_trip")
    notes.setLevel(logging.INFO)
    notes.handlers = [_Notes()]
    try:
        app(prog_name="trip")
    except (InputError, ServerError, OSError) as error:
        print(f"trip: {error}", file=sys.stderr)
        sys.exit(1)
