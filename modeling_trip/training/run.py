"""A training run's folder, its processes and its trackers."""

import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.state import AcceleratorState
from accelerate.tracking import get_available_trackers
from accelerate.utils import broadcast_object_list, set_seed
from filelock import FileLock, Timeout
from transformers import PreTrainedModel, ProcessorMixin

from ..data.files import require_empty, write_whole
from ..data.splits import Split, licence_of
from ..errors import InputError
from .recipe import Recipe

UNFINISHED, LOGS = "unfinished", "logs"
FREE_TO_CHANGE = {"save_steps", "report_to", "gradient_accumulation_steps"}
MODEL_FIELDS = {"encoder", "backbone", "init_from", "chat_model"}


class Run:
    """Works in `out`/unfinished, where the same command resumes. The model appears in `out` at the end."""

    def __init__(self, out: Path, accelerator: Accelerator) -> None:
        self.out = out
        self.work = out / UNFINISHED
        self.accelerator = accelerator
        self.report: dict[str, Any] = {}

    def stage(self, task: str, data: str | Path) -> dict[str, Any]:
        """What a model card says of this run. It names a local folder only by its last part."""

        def public(name: Any) -> Any:
            return Path(name).resolve().name if isinstance(name, str | Path) and Path(name).exists() else name

        recipe, report = self.report["recipe"], self.report[task]
        best = next(scores for scores in report["dev"] if scores["step"] == report["best_step"])
        return {
            "data": public(data),
            "licence": licence_of(data),
            "turns": self.report["train_turns"],
            "scores": {name: value for name, value in best.items() if name not in ("step", "score")},
            "recipe": {
                name: public(value) if name in MODEL_FIELDS else value
                for name, value in recipe.items()
                if name not in ("encoders", "backbones")
            },
        }

    def publish(self, model: PreTrainedModel, processor: ProcessorMixin) -> None:
        self.accelerator.wait_for_everyone()  # the others may still be reading the best weights
        if self.accelerator.is_main_process:
            staged = self.work / "model"
            shutil.rmtree(staged, ignore_errors=True)  # a killed run may have left part of it
            model.processor = processor
            model.save_pretrained(staged)
            (staged / "training.json").write_text(json.dumps(self.report, indent=2), encoding="utf-8")
            # config.json goes last: until it is there, nothing takes the folder for a model.
            for path in sorted(staged.iterdir(), key=lambda path: path.name == "config.json"):
                shutil.rmtree(self.out / path.name, ignore_errors=True)
                path.replace(self.out / path.name)
            shutil.rmtree(self.work)
        self.accelerator.wait_for_everyone()


def require_free(out: Path) -> None:
    if (out / "config.json").exists() or not (out / UNFINISHED).is_dir():
        require_empty(out, but_for={LOGS})


@contextmanager
def open_run(out: Path, recipe: Recipe, train: Split, dev: Split) -> Iterator[Run]:
    accelerator = _accelerator(recipe, out)
    run = Run(out, accelerator)
    settings = {**recipe.model_dump(mode="json"), "data": train.fingerprint() + dev.fingerprint()}
    run.report = {
        "recipe": recipe.model_dump(mode="json"),
        "train_turns": len(train),
        "dev_turns": len(dev),
        "processes": accelerator.num_processes,
    }
    with ExitStack() as held:
        refusal = _claim(run, settings, held) if accelerator.is_main_process else None
        # Every process must stop, or the others would wait for the first for ever.
        if refusal := broadcast_object_list([refusal])[0]:
            raise InputError(refusal)
        flat = {name: str(value) for name, value in settings.items()}
        accelerator.init_trackers(f"trip-{recipe.kind}", config=flat)
        set_seed(recipe.seed)
        try:
            yield run
        except InputError:
            if accelerator.is_main_process and not any(run.work.glob("*/step-*")):
                shutil.rmtree(run.work)  # nothing was learned, so corrected settings may use the folder
            raise
    accelerator.end_training()


def _claim(run: Run, settings: dict[str, Any], held: ExitStack) -> str | None:
    """Take the folder for this run, or say why it cannot be had."""
    run.work.mkdir(parents=True, exist_ok=True)
    try:
        held.enter_context(FileLock(run.work / "lock", timeout=0))
    except Timeout:
        return f"{run.out}: another process is training into this folder"
    record = run.work / "settings.json"
    if any(run.work.glob("*/step-*")):
        earlier = json.loads(record.read_text(encoding="utf-8"))
        changed = [name for name in settings if settings[name] != earlier.get(name) and name not in FREE_TO_CHANGE]
        if changed:
            return (
                f"{run.out}: holds an unfinished run with other settings ({', '.join(changed)}); "
                f"repeat its command to resume it, or remove {run.work} to start again"
            )
    with write_whole(record) as file:
        json.dump(settings, file, indent=2)
    return None


def _accelerator(recipe: Recipe, out: Path) -> Accelerator:
    trackers = [name.strip() for name in recipe.report_to.split(",")] if recipe.report_to else []
    if absent := set(trackers) - set(map(str, get_available_trackers())):
        raise InputError(f"report_to: '{min(absent)}' is not an installed Accelerate tracker")
    precision = recipe.mixed_precision
    if precision == "auto":
        precision = "bf16" if _has_fast_bfloat16() else "no"
    # Accelerate keeps the first run's precision for the whole process; its Trainer resets it this way too.
    AcceleratorState._reset_state()
    return Accelerator(
        mixed_precision=precision,
        log_with=trackers or None,
        project_dir=out / LOGS if trackers else None,
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )


def _has_fast_bfloat16() -> bool:
    if torch.cuda.is_available():
        return torch.cuda.is_bf16_supported(including_emulation=False)
    abilities = torch.cpu.get_capabilities()
    return bool(abilities.get("avx512_bf16") or abilities.get("amx_bf16"))
