"""Loading a model by folder or Hub id, with one clear message when that fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from transformers import AutoConfig, AutoModel, AutoProcessor, PreTrainedConfig, PreTrainedModel, ProcessorMixin

from ..errors import InputError, NoSuchModel


@contextmanager
def loading(name: str | Path) -> Iterator[None]:
    folder = Path(name)
    if folder.exists() and not (folder / "config.json").is_file():
        raise InputError(f"{name}: not a model, since it has no config.json")
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, SafetensorError) as error:
        if not folder.exists():
            raise NoSuchModel(f"{name}: no such model folder, and no Hub model by that name could be loaded") from error
        reason = str(error).strip().partition("\n")[0]
        raise InputError(f"{name}: the model could not be loaded: {reason}") from error


def read_into_memory(model: PreTrainedModel) -> PreTrainedModel:
    """Loaded weights are mapped from their file, and torch cannot tell when memory that it does not own is edited."""
    for tensor in (*model.parameters(), *model.buffers()):
        if not tensor.untyped_storage().resizable():
            tensor.data = tensor.data.clone()
    return model


def load_config(name: str | Path, **hub_options: Any) -> PreTrainedConfig:
    with loading(name):
        return AutoConfig.from_pretrained(name, trust_remote_code=False, **hub_options)


def load_checkpoint(name: str | Path, **hub_options: Any) -> tuple[PreTrainedModel, ProcessorMixin]:
    """A planner or a bot, with its processor."""
    model_type = load_config(name, **hub_options).model_type
    if not model_type.startswith(("trip_planner", "trip_bot")):
        raise InputError(f"{name}: expected a model made by `trip train`, but this is a {model_type} model")
    with loading(name):
        return AutoModel.from_pretrained(name, **hub_options), AutoProcessor.from_pretrained(name, **hub_options)
