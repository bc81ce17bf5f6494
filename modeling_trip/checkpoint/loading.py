"""Loading a model by folder or Hub id: whole, or with one line that says why not."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from transformers import (
    AutoConfig,
    AutoModel,
    AutoProcessor,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
    ProcessorMixin,
)

from ..data.failures import disk_failure, first_line, hub_failure
from ..errors import InputError, NoSuchModel

LOADING_OPTIONS = {"revision", "token", "cache_dir", "local_files_only", "subfolder"}
# The models that the starter and the listener name. A later commit to one of them must not change what they do.
REVISIONS = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
}


def pinned(name: str | Path, **options: Any) -> dict[str, Any]:
    """The options of `from_pretrained`, with the model's pinned revision unless they name another."""
    return {"revision": REVISIONS.get(str(name))} | options


@contextmanager
def loading(name: str | Path, part: str = "the model") -> Iterator[None]:
    """Any failure becomes an `InputError` of one line that gives its cause."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # a damaged file raises anything, down to the bare Exception of tokenizers
        is_local = Path(name).exists()
        if not is_local and (disk := disk_failure(error)):
            raise InputError(f"{name}: could not be kept in the cache: {disk.strerror}; HF_HOME moves it") from error
        if not is_local and (cause := hub_failure(error)):
            raise NoSuchModel(f"{name}: no such model folder, and {cause}") from error
        raise InputError(f"{name}: {part} could not be loaded: {first_line(error)}") from error


def read_into_memory(model: PreTrainedModel) -> PreTrainedModel:
    """Loaded weights are mapped from their file, and torch cannot tell when memory that it does not own is edited."""
    for tensor in (*model.parameters(), *model.buffers()):
        if not tensor.untyped_storage().resizable():
            tensor.data = tensor.data.clone()
    return model


def load_config(name: str | Path, **hub_options: Any) -> PreTrainedConfig:
    if Path(name).exists() and not Path(name, "config.json").is_file():
        raise InputError(f"{name}: not a model, since it has no config.json")
    with loading(name, "config.json"):
        return AutoConfig.from_pretrained(name, trust_remote_code=False, **pinned(name, **hub_options))


def load_checkpoint(name: str | Path, **hub_options: Any) -> tuple[PreTrainedModel, ProcessorMixin]:
    """A planner or a bot, with its processor."""
    model_type = load_config(name, **hub_options).model_type
    if not model_type.startswith(("trip_planner", "trip_bot")):
        raise InputError(f"{name}: expected a model made by `trip train`, but this is a {model_type} model")
    with loading(name):
        return AutoModel.from_pretrained(name, **hub_options), AutoProcessor.from_pretrained(name, **hub_options)


def load_pretrained(auto_class: Any, name: str | Path, **options: Any) -> PreTrainedModel:
    """An encoder or a language model of others'. It may have heads to spare, and lack a pooler, which is never used."""
    model, report = load_weights(auto_class.from_pretrained, name, **pinned(name, trust_remote_code=False, **options))
    missing = [key for key in report["missing_keys"] if "pooler." not in key]
    require_weights(name, report | {"missing_keys": missing, "unexpected_keys": []})
    return model


def load_tokenizer(name: str | Path, **hub_options: Any) -> PreTrainedTokenizerBase:
    with loading(name, "the tokenizer"):
        tokenizer = AutoTokenizer.from_pretrained(name, **pinned(name, trust_remote_code=False, **hub_options))
    # Without its files, a tokenizer loads with little but its special tokens, and every text is then the same to it.
    if len(tokenizer) - len(tokenizer.added_tokens_decoder) < 3:
        raise InputError(f"{name}: its tokenizer has no vocabulary; tokenizer.json is missing")
    return tokenizer


def load_weights(load: Callable[..., Any], name: str | Path, *args: Any, **options: Any) -> tuple[Any, dict[str, Any]]:
    """The model, and what `from_pretrained` found amiss, in place of the table that it would log."""

    def is_not_report(record: logging.LogRecord) -> bool:
        return not any(mark in str(record.msg) for mark in ("LOAD REPORT", "seem corrupted"))

    logger = logging.getLogger("transformers.modeling_utils")
    logger.addFilter(is_not_report)
    try:
        with loading(name, "the weights"):
            return load(name, *args, **options | {"output_loading_info": True, "ignore_mismatched_sizes": True})
    finally:
        logger.removeFilter(is_not_report)


def require_weights(name: str | Path, report: dict[str, Any]) -> None:
    """transformers fills in at random what is missing or has another shape."""
    misshapen = [key for key, *_ in report["mismatched_keys"]]
    faults = {"missing": report["missing_keys"], "of another shape": misshapen, "left over": report["unexpected_keys"]}
    for fault, keys in faults.items():
        if keys:
            raise InputError(f"{name}: the weights do not fit config.json: {len(keys)} {fault}, such as {min(keys)}")
