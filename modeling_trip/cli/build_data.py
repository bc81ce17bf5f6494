import logging
from pathlib import Path
from typing import Annotated, Literal

import typer

from ..errors import InputError
from .flags import command
from .shared_flags import (
    Inputs,
)

logger = logging.getLogger(__name__)


@command
def build_data(
    corpus: Annotated[Literal["durecdial", "durecdial2", "dialogues"], typer.Argument(help="dialogues: your logs.")],
    out: Annotated[Path, typer.Option(help="A new folder for the splits and their card.")],
    source: Annotated[
        str | None, typer.Argument(help="A file, folder, archive or URL. Default: the corpus's official address.")
    ] = None,
    language: Annotated[Literal["en", "zh"] | None, typer.Option(help="For durecdial2. Default: en.")] = None,
    dev_share: Annotated[float, typer.Option(help="The share of the dialogues for dev.")] = 0.1,
    test_share: Annotated[float, typer.Option(help="The share of the dialogues for testing.")] = 0.2,
    single_test: Annotated[bool, typer.Option("--single-test", help="One test split, as in the TCP paper.")] = False,
    keep_reviews: Annotated[bool, typer.Option("--keep-reviews", help="Keep reviews, as in the TCP paper.")] = False,
    seed: Annotated[int, typer.Option(help="Decides the splits and the added knowledge.")] = 0,
    *,
    inputs: Inputs,
) -> None:
    """Build a corpus for `trip train` from raw DuRecDial files, or from your own chat logs."""
    import datasets

    from ..dataset_scripts.dialogues import Dialogues
    from ..dataset_scripts.durecdial import DuRecDial
    from ..dataset_scripts.durecdial2 import DuRecDial2

    if inputs.knowledge and corpus != "dialogues":
        raise InputError(f"--knowledge is for your own dialogues; {corpus} brings its own")
    if keep_reviews and corpus == "dialogues":
        raise InputError("--keep-reviews is for the DuRecDial corpora; your own knowledge is always kept")
    datasets.disable_progress_bars()
    sizes = {"durecdial": DuRecDial, "durecdial2": DuRecDial2, "dialogues": Dialogues}[corpus].write(
        out,
        source=source,
        language=language,
        knowledge=inputs.knowledge and str(inputs.knowledge),
        knowledge_encoding=inputs.knowledge_encoding,
        **inputs.chosen,
        dev_share=dev_share,
        test_share=test_share,
        single_test=single_test,
        keep_reviews=keep_reviews,
        seed=seed,
        encoding=inputs.encoding,
    )
    logger.info(
        "Dialogues: %s. See %s.", ", ".join(f"{size} {name}" for name, size in sizes.items()), out / "README.md"
    )
