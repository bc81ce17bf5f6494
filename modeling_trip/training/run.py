"""A training run, its processes and its trackers."""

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
from transformers import PreTrainedModel, ProcessorMixin

from ..data.failures import writing
from ..data.splits import Split, licence_of
from ..errors import InputError
from .recipe import Recipe
from .run_folder import LOGS, UNFINISHED, claim, clear, has_learned, publish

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
            publish(staged, self.out)
            clear(self.out)
        self.accelerator.wait_for_everyone()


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
        refusal = None
        try:
            if accelerator.is_main_process:
                held.enter_context(claim(out, settings))
        except InputError as error:
            refusal = str(error)
        # Every process must stop, or the others would wait for the first for ever.
        if refusal := broadcast_object_list([refusal])[0]:
            raise InputError(refusal)
        flat = {name: str(value) for name, value in settings.items()}
        accelerator.init_trackers(f"trip-{recipe.kind}", config=flat)
        set_seed(recipe.seed)
        try:
            with writing(out):
                yield run
        except InputError:
            if accelerator.is_main_process and not has_learned(out):
                clear(out)  # nothing was learned, so corrected settings may use the folder
            raise
    accelerator.end_training()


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
        cpu=torch.backends.mps.is_available(),  # Apple's GPU is untried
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
