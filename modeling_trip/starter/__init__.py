"""The planner that ships with the package. Its frozen encoder and its chat model come from the Hub."""

import hashlib
import json
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import cached_assets_path
from safetensors.torch import load_file, save
from transformers import AutoModel, AutoTokenizer

from ..checkpoint.loading import load_checkpoint, loading
from ..configuration import TripPlannerConfig
from ..data.files import write_folder
from ..options import STARTER
from ..planner.model import TripPlanner
from ..processing import TripPlannerProcessor

WEIGHTS, SETTINGS = Path(__file__).with_name("planner.safetensors"), Path(__file__).with_name("planner.json")
CATALOGUE, TARGET = Path(__file__).with_name("games.csv"), ("Recommend a board game", "Harbour Lights")
ENCODER_PREFIX = "encoder.sentences."


def resolve(model: str | Path) -> str | Path:
    """ "starter" is the starter, unless a folder here has that name."""
    return folder() if model == STARTER and not Path(STARTER).is_dir() else model


def folder() -> Path:
    """An ordinary checkpoint of the starter, put together in the Hugging Face cache on first use."""
    version = hashlib.sha256(WEIGHTS.read_bytes() + SETTINGS.read_bytes()).hexdigest()[:16]
    path = cached_assets_path("trip-dialogue", STARTER) / version
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            with write_folder(path) as unfinished:
                _assemble().save_pretrained(unfinished)
    return path


def _assemble() -> TripPlanner:
    settings = json.loads(SETTINGS.read_bytes())
    with loading(settings["encoder"]):
        encoder = AutoModel.from_pretrained(settings["encoder"])
        tokenizer = AutoTokenizer.from_pretrained(settings["encoder"])
    model = TripPlanner(TripPlannerConfig(**settings["config"]))
    frozen = {f"{ENCODER_PREFIX}model.{name}": weight for name, weight in encoder.state_dict().items()}
    model.load_state_dict(load_file(WEIGHTS) | frozen)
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
