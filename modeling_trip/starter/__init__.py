"""The planner that ships with the package. Its frozen encoder and its writer's backbone come from the Hub."""

import atexit
import hashlib
import json
import shutil
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from filelock import FileLock
from huggingface_hub import cached_assets_path
from safetensors.torch import load_file, save
from transformers import AutoModel

from ..checkpoint.loading import REVISIONS, load_checkpoint, load_pretrained, load_tokenizer
from ..checkpoint.saving import SHIPPED_WRITER
from ..configuration import TripPlannerConfig
from ..data.failures import NO_ROOM
from ..data.files import write_folder
from ..options import STARTER, is_starter
from ..planner.model import TripPlanner
from ..processing import TripPlannerProcessor

WEIGHTS, SETTINGS = Path(__file__).with_name("planner.safetensors"), Path(__file__).with_name("planner.json")
CATALOGUE, TARGET = Path(__file__).with_name("games.csv"), ("Recommend a board game", "Harbour Lights")
ENCODER_PREFIX = "encoder.sentences."


def resolve(model: str | Path) -> str | Path:
    return folder() if is_starter(model) else model


def folder() -> Path:
    """An ordinary checkpoint of the starter, put together in the Hugging Face cache on first use."""
    revision = REVISIONS[json.loads(SETTINGS.read_bytes())["encoder"]]
    parts = (path.read_bytes() for path in (WEIGHTS, SETTINGS, SHIPPED_WRITER))
    version = hashlib.sha256(b"".join(parts) + revision.encode()).hexdigest()[:16]
    try:
        return _saved(cached_assets_path("trip-dialogue", STARTER) / version)
    except OSError as error:
        if error.errno in NO_ROOM:
            raise
        return _saved(_scratch() / version)  # a read-only cache may hold the encoder, and not yet this checkpoint


def _saved(path: Path) -> Path:
    if not path.exists():  # even a lock cannot be taken in a read-only cache
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                with write_folder(path) as unfinished:
                    _assemble().save_pretrained(unfinished)
    return path


@cache
def _scratch() -> Path:
    atexit.register(shutil.rmtree, path := mkdtemp(prefix="trip-"), ignore_errors=True)
    return Path(path)


def _assemble() -> TripPlanner:
    settings = json.loads(SETTINGS.read_bytes())
    encoder, tokenizer = load_pretrained(AutoModel, settings["encoder"]), load_tokenizer(settings["encoder"])
    model = TripPlanner(TripPlannerConfig(**settings["config"]))
    frozen = {f"{ENCODER_PREFIX}model.{name}": weight for name, weight in encoder.state_dict().items()}
    trained = load_file(WEIGHTS) | frozen
    model.load_state_dict({name: trained[name] for name in model.state_dict()})
    model.processor = TripPlannerProcessor(tokenizer, settings["planning"])
    return model


def pack(checkpoint: str | Path, actions: list[str]) -> None:
    """Make a trained planner the starter. Its other actions were only ever targets, which samples bring themselves."""
    model, processor = load_checkpoint(checkpoint)
    trained = {name: weight.half() for name, weight in model.state_dict().items() if ENCODER_PREFIX not in name}
    WEIGHTS.write_bytes(save(trained))
    settings = {
        "encoder": model.config.history[0]["recipe"]["encoder"],
        "planning": processor.planning | {"actions": actions},
        "config": model.config.to_diff_dict(),
    }
    SETTINGS.write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")


class DefaultModel(dict):
    """The task's default, looked up only when `pipeline` is given no model."""

    def __getitem__(self, key: str) -> Any:
        return str(folder()), None
