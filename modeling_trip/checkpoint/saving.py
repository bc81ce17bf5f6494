"""Saving a model whole, with its processor, its code and its card, and pushing it to the Hub."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import HfApi
from transformers import AutoProcessor, PreTrainedModel

from ..configuration import IS_REMOTE_CODE, has_remote_code
from ..errors import InputError
from .card import model_card
from .export import ENTRY, flat_code
from .loading import read_into_memory

OTHER_FILES = {"README.md", "model.safetensors", "processor_config.json", "tokenizer.json", "tokenizer_config.json"}
LOADING_OPTIONS = {"revision", "token", "cache_dir", "local_files_only", "subfolder"}
PUSHING_OPTIONS = {"private", "token", "commit_message", "create_pr"}


class CheckpointModel(PreTrainedModel):
    """A planner or a bot. It keeps `processor` for saving; if that is unset, the one beside its weights is used."""

    processor: Any = None
    _loaded_from: tuple[str, dict[str, Any]] | None = None

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Any:
        loaded = super().from_pretrained(pretrained_model_name_or_path, *args, **kwargs)
        folder = Path(pretrained_model_name_or_path)
        source = str(folder.resolve() if folder.is_dir() else pretrained_model_name_or_path)
        model = read_into_memory(loaded[0] if isinstance(loaded, tuple) else loaded)
        model._loaded_from = source, {name: kwargs[name] for name in kwargs.keys() & LOADING_OPTIONS}
        return loaded

    @property
    def hub_options(self) -> dict[str, Any]:
        """How this model was fetched, for fetching others alike."""
        options = self._loaded_from[1] if self._loaded_from else {}
        return {name: options[name] for name in options.keys() - {"revision", "subfolder"}}

    def save_pretrained(self, save_directory: str | Path, repo_id: str | None = None, **kwargs: Any) -> None:
        folder, processor = Path(save_directory), self._own_processor()
        code = flat_code() if has_remote_code(self.config) else {}
        _require_room(folder, {*OTHER_FILES, *code})
        pushing = {name: kwargs.pop(name) for name in kwargs.keys() & PUSHING_OPTIONS}
        should_push = kwargs.pop("push_to_hub", False)
        super().save_pretrained(folder, **kwargs)
        if not kwargs.get("is_main_process", True):
            return
        if processor is not None:
            processor.save_pretrained(folder)
        if code:
            self._add_code(folder, code, processor)
        card, written = folder / "README.md", model_card(self.config, repo_id)
        # A card that still tells of this training may have been added to.
        if not card.exists() or not set(written.splitlines()) <= set(card.read_text("utf-8").splitlines()):
            card.write_text(written, encoding="utf-8")
        if should_push:
            self.push_to_hub(repo_id or folder.resolve().name, **pushing)

    def _add_code(self, folder: Path, code: dict[str, str], processor: Any) -> None:
        if processor is not None:
            _update(folder / "processor_config.json", auto_map=_auto_map({"AutoProcessor": processor}))
        classes = {"AutoConfig": self.config, "AutoModel": self}
        task = {"impl": f"{ENTRY}.TargetDialoguePipeline", "pt": ["AutoModel"], "type": "text"}
        _update(folder / "config.json", auto_map=_auto_map(classes), custom_pipelines={"target-dialogue": task})
        for name, text in code.items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")

    def push_to_hub(
        self,
        repo_id: str,
        *,
        private: bool | None = None,
        token: str | bool | None = None,
        revision: str | None = None,
        max_shard_size: int | str = "50GB",
        **commit: Any,
    ) -> Any:
        """As the stock method, which would replace the card. `commit` goes to `HfApi.upload_folder`."""
        api = HfApi(token=token)
        repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
        if revision and not revision.startswith("refs/pr"):
            api.create_branch(repo_id, branch=revision, exist_ok=True)
        with TemporaryDirectory() as folder:
            self.save_pretrained(folder, repo_id, max_shard_size=max_shard_size)
            return api.upload_folder(repo_id=repo_id, folder_path=folder, revision=revision, **commit)

    def _own_processor(self) -> Any:
        if self.processor is not None or self._loaded_from is None:
            return self.processor
        source, options = self._loaded_from
        return AutoProcessor.from_pretrained(source, trust_remote_code=IS_REMOTE_CODE, **options)


def _require_room(folder: Path, names: set[str]) -> None:
    """Only an earlier checkpoint's files may be replaced: a project may have a README or a pipeline.py of its own."""
    config = folder / "config.json"
    if folder.is_file():
        raise InputError(f"{folder}: this is a file, and a model is saved in a folder")
    if config.is_file() and b'"model_type": "trip_' in config.read_bytes():
        return
    if taken := sorted(name for name in {*names, config.name} if (folder / name).exists()):
        raise InputError(f"{folder}: saving would replace its {taken[0]}; choose an empty folder")


def _auto_map(objects: dict[str, Any]) -> dict[str, str]:
    return {auto: f"{ENTRY}.{type(each).__name__}" for auto, each in objects.items()}


def _update(path: Path, **fields: Any) -> None:
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields, indent=2, sort_keys=True), encoding="utf-8")
