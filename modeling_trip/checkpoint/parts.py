"""Checking that a checkpoint's processor is all there, and is the one that its model was saved with."""

import hashlib
import json
import posixpath
from pathlib import Path
from typing import Any

from transformers import PreTrainedTokenizerBase, ProcessorMixin
from transformers.utils import cached_file

from ..errors import InputError
from .loading import LOADING_OPTIONS, loading

VOCABULARIES = "vocabulary_digests"  # the key in config.json
TOKENS_IN_DIGEST = 1000


class CheckpointProcessor(ProcessorMixin):
    """The stock class loads an empty tokenizer where a file is missing, and any tokenizer beside any model."""

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Any:
        files = _Files(pretrained_model_name_or_path, kwargs)
        files.read("processor_config.json")
        for attribute in cls.get_attributes():
            if files.read(_file(attribute, "tokenizer_config.json")).get("backend") == "tokenizers":
                files.require(_file(attribute, "tokenizer.json"))
        with loading(files.name, "processor_config.json"):
            processor = super().from_pretrained(files.name, *args, **kwargs)
        if files.find("config.json"):  # a processor may be saved alone
            config = files.read("config.json")
            with loading(files.name, "config.json"):
                stranger = _stranger(processor, config)
            if stranger:
                raise InputError(f"{files.name}: {stranger} belongs to another model than config.json does")
        return processor

    @classmethod
    def _load_tokenizer_from_pretrained(
        cls, attribute: str, name: str, subfolder: str = "", **kwargs: Any
    ) -> PreTrainedTokenizerBase:
        # If the reply tokenizer's folder fails to load, the stock method takes the planner's tokenizer instead.
        if attribute != "tokenizer":
            subfolder = posixpath.join(subfolder, attribute)
        with loading(name, _file(attribute, "tokenizer.json")):
            return super()._load_tokenizer_from_pretrained("tokenizer", name, subfolder, **kwargs)


def vocabulary_digests(processor: ProcessorMixin) -> dict[str, str]:
    """For each tokenizer, of tokens from all over its vocabulary. Reading every one would slow each load."""
    digests = {}
    for attribute in processor.get_attributes():
        size = (tokenizer := getattr(processor, attribute)).vocab_size
        tokens = tokenizer.convert_ids_to_tokens(list(range(0, size, size // TOKENS_IN_DIGEST + 1)))
        digests[attribute] = hashlib.sha256(json.dumps([size, tokens]).encode()).hexdigest()[:16]
    return digests


class _Files:
    def __init__(self, name: str | Path, options: dict[str, Any]) -> None:
        self.name, self.options = name, {key: options[key] for key in options.keys() & LOADING_OPTIONS}

    def find(self, file: str) -> str | None:
        return cached_file(self.name, file, _raise_exceptions_for_missing_entries=False, **self.options)

    def require(self, file: str) -> Path:
        with loading(self.name, file):
            if not (path := self.find(file)):
                raise InputError(f"{self.name}: {file} is missing; copy or download the whole model again")
        return Path(path)

    def read(self, file: str) -> dict[str, Any]:
        with loading(self.name, file):
            return dict(json.loads(self.require(file).read_bytes()))


def _file(attribute: str, name: str) -> str:
    return name if attribute == "tokenizer" else f"{attribute}/{name}"


def _stranger(processor: Any, config: dict[str, Any]) -> str | None:
    """The file that does not go with the model."""
    planner, own = config.get("planner", config), vocabulary_digests(processor)
    readers = {"tokenizer": planner["encoder"]}
    if "generator" in config:
        readers["reply_tokenizer"] = config["generator"]["language_model"]
    is_grounded = processor.planning["spelling"] == "grounded"
    if readers.keys() != own.keys() or is_grounded != (planner["spelling"] == "grounded"):
        return "processor_config.json"
    for attribute, reader in readers.items():
        # The first checkpoints have no digests, so the size must tell. An embedding table may have rows to spare.
        size = getattr(processor, attribute).vocab_size
        rows = reader.get("vocab_size", size)
        if own[attribute] != config.get(VOCABULARIES, own)[attribute] or not rows / 2 < size <= rows:
            return _file(attribute, "tokenizer.json")
    return None
