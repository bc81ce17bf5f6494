"""A model that is loaded, saved and pushed whole, with its processor, its code and its card."""

import json
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

from huggingface_hub import HfApi
from transformers import AutoProcessor, PreTrainedModel
from transformers.utils import cached_file

from ..configuration import IS_REMOTE_CODE, PACKAGE_ROOT, has_remote_code
from ..data.failures import hub_failure, writing
from ..errors import InputError
from ..options import STARTER
from .destination import CARD, CONFIG, Destination, file_names
from .export import ENTRY, flat_code
from .loading import LOADING_OPTIONS, load_weights, read_into_memory, require_weights
from .parts import VOCABULARIES, vocabulary_digests

SHIPPED_LISTENER = PACKAGE_ROOT / "listening" / "listener.safetensors"
SHIPPED_WRITER = PACKAGE_ROOT / "starter" / "writer.safetensors"
PUSHING_OPTIONS = {"private", "token", "commit_message", "create_pr"}


class CheckpointModel(PreTrainedModel):
    """A planner or a bot. It keeps `processor` for saving; if that is unset, the one beside its weights is used.

    Its weights must be just those that its configuration asks for, so a part that older checkpoints lack needs a field
    there that is off by default.
    """

    _keys_to_ignore_on_load_unexpected = [r"(^|\.)reactions\."]  # early planners had a listener of their own
    processor: Any = None
    _loaded_from: tuple[str, dict[str, Any]] | None = None

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Any:
        name = pretrained_model_name_or_path
        try:
            model, report = load_weights(super().from_pretrained, name, *args, **kwargs)
            require_weights(name, report | ({"mismatched_keys": []} if kwargs.get("ignore_mismatched_sizes") else {}))
        except InputError as error:
            if _is_called_by_pipeline():
                return _Unloaded(error)
            raise
        read_into_memory(model)
        source = str(Path(name).resolve() if Path(name).is_dir() else name)
        model._loaded_from = source, {option: kwargs[option] for option in kwargs.keys() & LOADING_OPTIONS}
        return (model, report) if kwargs.get("output_loading_info") else model

    @property
    def hub_options(self) -> dict[str, Any]:
        """How this model was fetched, for fetching others alike."""
        options = self._loaded_from[1] if self._loaded_from else {}
        return {name: options[name] for name in options.keys() - {"revision", "subfolder"}}

    def listener_file(self) -> Path:
        return self.shipped_file(SHIPPED_LISTENER)

    def shipped_file(self, path: Path) -> Path:
        """Some weights go with the code: the package has its own, and a checkpoint's lie beside its copy."""
        if not (IS_REMOTE_CODE and self._loaded_from):
            return path
        source, options = self._loaded_from
        return Path(cached_file(source, path.name, **options))

    def save_pretrained(self, save_directory: str | Path, repo_id: str | None = None, **kwargs: Any) -> None:
        """An earlier checkpoint in the folder stays as it is until all of the new one is written."""
        folder = Path(save_directory)
        if folder.is_file():
            raise InputError(f"{folder}: this is a file, and a model is saved in a folder")
        pushing = {name: kwargs.pop(name) for name in kwargs.keys() & PUSHING_OPTIONS}
        should_push = kwargs.pop("push_to_hub", False)
        if not kwargs.get("is_main_process", True):
            super().save_pretrained(folder, **kwargs)
            return
        folder.mkdir(parents=True, exist_ok=True)
        with writing(folder), TemporaryDirectory(".partial", ".", folder) as scratch:
            self._write(staged := Path(scratch), **kwargs)
            stale = Destination.of(folder).prepare(staged, repo_id, self._source_folder())
            for name in sorted(file_names(staged), key=CONFIG.__eq__):  # last: it makes the folder a model
                (folder / name).parent.mkdir(exist_ok=True)
                (staged / name).replace(folder / name)
        for name in stale:
            (folder / name).unlink()
        if should_push:
            self._push(repo_id or folder.resolve().name, folder, **pushing)

    def push_to_hub(self, repo_id: str, **options: Any) -> Any:
        """As the stock method, which would replace the card. Options that it lacks go to `HfApi.upload_folder`."""
        return self._push(repo_id, self._source_folder(), **options)

    def _push(
        self,
        repo_id: str,
        source: Path | None,
        *,
        private: bool | None = None,
        token: str | bool | None = None,
        revision: str | None = None,
        max_shard_size: int | str = "50GB",
        **commit: Any,
    ) -> Any:
        api = HfApi(token=token)
        with TemporaryDirectory() as scratch, writing(Path(scratch)):
            self._write(staged := Path(scratch, "new"), max_shard_size=max_shard_size)
            try:
                repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
                if revision and not revision.startswith("refs/pr"):
                    api.create_branch(repo_id, branch=revision, exist_ok=True)
                head = api.model_info(repo_id, revision=revision)
                names, earlier = {file.rfilename for file in head.siblings or ()}, Path(scratch, "earlier")
                for name in names & {CARD, CONFIG}:
                    api.hf_hub_download(repo_id, name, revision=head.sha, local_dir=earlier)
                stale = Destination(repo_id, earlier, names - {CARD}).prepare(staged, repo_id, source)
                # With its parent named, the commit fails if someone has edited the card meanwhile.
                commit = {"parent_commit": head.sha, "delete_patterns": stale or None} | commit
                return api.upload_folder(repo_id=repo_id, folder_path=staged, revision=revision, **commit)
            except Exception as error:
                if cause := hub_failure(error):
                    raise InputError(f"{repo_id}: not pushed, since {cause}") from error
                raise

    def _write(self, folder: Path, **options: Any) -> None:
        """All but the card."""
        processor = self._own_processor()
        self.config.__dict__.pop(VOCABULARIES, None)  # those of the checkpoint that it came from
        super().save_pretrained(folder, **options)
        if processor is not None:
            processor.save_pretrained(folder)
            _update(folder / CONFIG, **{VOCABULARIES: vocabulary_digests(processor)})
        if has_remote_code(self.config):
            self._add_code(folder, processor)

    def _add_code(self, folder: Path, processor: Any) -> None:
        if processor is not None:
            # AutoProcessor looks in the second if the first is lost, and our class can then say that it is.
            for name in ("processor_config.json", "tokenizer_config.json"):
                _update(folder / name, auto_map=_auto_map({"AutoProcessor": processor}))
        classes = {"AutoConfig": self.config, "AutoModel": self}
        task = {"impl": f"{ENTRY}.TargetDialoguePipeline", "pt": ["AutoModel"], "type": "text"}
        _update(folder / CONFIG, auto_map=_auto_map(classes), custom_pipelines={"target-dialogue": task})
        for name, text in flat_code().items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
        (folder / SHIPPED_LISTENER.name).write_bytes(self.listener_file().read_bytes())
        _update(folder / CONFIG, listener=SHIPPED_LISTENER.name)
        if getattr(self.config, "chat_model", None) == STARTER:
            (folder / SHIPPED_WRITER.name).write_bytes(self.shipped_file(SHIPPED_WRITER).read_bytes())

    def _source_folder(self) -> Path | None:
        return Path(self._loaded_from[0]) if self._loaded_from and Path(self._loaded_from[0]).is_dir() else None

    def _own_processor(self) -> Any:
        if self.processor is not None or self._loaded_from is None:
            return self.processor
        source, options = self._loaded_from
        return AutoProcessor.from_pretrained(source, trust_remote_code=IS_REMOTE_CODE, **options)


class _Unloaded:
    """`pipeline` buries an error of loading in pages of tracebacks. This raises it just after, on first use."""

    def __init__(self, error: InputError) -> None:
        self.error = error

    def __getattr__(self, name: str) -> NoReturn:
        raise self.error


def _is_called_by_pipeline() -> bool:
    """AutoModel takes `_from_pipeline` out of the options, so only the stack tells."""
    callers = ((frame.f_globals.get("__name__"), frame.f_code.co_name) for frame, _ in traceback.walk_stack(None))
    return ("transformers.pipelines.base", "load_model") in callers


def _auto_map(objects: dict[str, Any]) -> dict[str, str]:
    return {auto: f"{ENTRY}.{type(each).__name__}" for auto, each in objects.items()}


def _update(path: Path, **fields: Any) -> None:
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields, indent=2, sort_keys=True), encoding="utf-8")
