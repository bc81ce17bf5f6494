"""The one training loop.

The batches and all randomness are a function of the seed and the step. So a resumed run equals an unbroken
one, and a batch gives the same gradient however it is split over processes and passes.
"""

import logging
import math
import random
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import gather_object, send_to_device
from torch import nn

from ..acceleration.training_kernels import TrainingKernels
from ..errors import InputError
from .checkpoints import Checkpoints
from .progress import progress_bar
from .recipe import Recipe
from .run import Run
from .weights import KeptWeights

BATCHES_SORTED_TOGETHER = 16
LOG_STEPS = 10
logger = logging.getLogger(__name__)


class Task(ABC):
    """What the loop needs in order to train a model. `model(**batch).loss` is a mean over the batch."""

    name: str
    model: Any
    lengths: Sequence[int]  # of each training example, so that a batch needs little padding
    weights: Sequence[int]  # how many terms each example gives to the mean
    dev_size: int

    def rate_factor(self, parameter: nn.Parameter) -> float:
        """This weight's share of the learning rate."""
        return 1.0

    @abstractmethod
    def batch(self, indices: Sequence[int], rngs: Sequence[random.Random]) -> Mapping[str, Any]: ...

    @abstractmethod
    def dev_totals(self, indices: Sequence[int], device: torch.device) -> Mapping[str, float]:
        """Counts over some dev examples, which the loop adds up."""

    @abstractmethod
    def dev_scores(self, totals: Mapping[str, float]) -> dict[str, float]:
        """Figures from those counts. The checkpoint with the highest "score" is kept."""


def schedule(lengths: Sequence[int], recipe: Recipe) -> list[list[int]]:
    """Every batch of the run, in order."""
    rng, size = random.Random(recipe.seed), recipe.batch_size
    batches: list[list[int]] = []
    for _ in range(recipe.epochs_for(len(lengths))):
        order = rng.sample(range(len(lengths)), len(lengths))
        span = size * BATCHES_SORTED_TOGETHER
        for start in range(0, len(order), span):
            order[start : start + span] = sorted(order[start : start + span], key=lengths.__getitem__)
        epoch = [order[start : start + size] for start in range(0, len(order), size)]
        batches += rng.sample(epoch, len(epoch))
    return batches[: recipe.max_steps]


def learning_rate(step: int, steps: int, recipe: Recipe) -> float:
    warmup = min(recipe.warmup_steps, steps // 2)
    return recipe.learning_rate * ((step + 1) / warmup if step < warmup else (steps - step) / (steps - warmup))


def fit(task: Task, recipe: Recipe, run: Run) -> None:
    """Train `task.model`, and leave it with the weights that scored best on dev."""
    accelerator = run.accelerator
    model, optimizer = accelerator.prepare(task.model, _optimizer(task, recipe))
    batches = schedule(task.lengths, recipe)
    eval_steps = recipe.eval_steps or math.ceil(len(task.lengths) / recipe.batch_size)
    weights = KeptWeights(task.model, recipe.average_decay)
    checkpoints = Checkpoints(run.work / task.name, accelerator, weights)
    progress = checkpoints.resume()
    began, core_began = time.monotonic() - progress.seconds, time.process_time() - progress.core_seconds

    with progress_bar(f"Training the {task.name}", len(batches), progress.step, accelerator.is_main_process) as tick:
        for step in range(progress.step, len(batches)):
            rate = learning_rate(step, len(batches), recipe)
            for group in optimizer.param_groups:
                group["lr"] = rate * group["rate_factor"]
            loss = _backward(task, model, batches[step], step, recipe, accelerator)
            if not math.isfinite(loss):
                raise InputError(
                    f"the loss is {loss} at step {step + 1}: lower learning_rate, or use mixed_precision no"
                )
            accelerator.clip_grad_norm_(model.parameters(), recipe.max_grad_norm)
            optimizer.step()
            optimizer.zero_grad()
            weights.update(step)

            progress.step += 1
            is_last = progress.step == len(batches)
            tick(f"loss {loss:.3f}")
            if progress.step % LOG_STEPS == 0:
                accelerator.log({f"{task.name}/loss": loss, f"{task.name}/learning_rate": rate}, progress.step)
            if is_last or progress.step % eval_steps == 0:
                with weights.in_model():
                    scores = _dev_scores(task, recipe, accelerator)
                _report(task.name, scores, progress.step, len(batches), accelerator)
                checkpoints.keep_if_best(progress, scores)
            if is_last or progress.step % recipe.save_steps == 0:
                progress.seconds, progress.core_seconds = time.monotonic() - began, time.process_time() - core_began
                checkpoints.save(progress)

    accelerator.unwrap_model(model, keep_fp32_wrapper=False)
    accelerator.free_memory()
    weights.load_into_model(checkpoints.best)
    task.model.eval()
    run.report[task.name] = {
        "best_step": progress.best_step,
        "dev": progress.history,
        "epochs": sum(map(len, batches)) / len(task.lengths),
        "seconds": progress.seconds,
        "core_seconds": progress.core_seconds,
    }


def _optimizer(task: Task, recipe: Recipe) -> torch.optim.Optimizer:
    alike = defaultdict(list)
    for parameter in task.model.parameters():
        if parameter.requires_grad:
            alike[recipe.weight_decay if parameter.ndim > 1 else 0.0, task.rate_factor(parameter)].append(parameter)
    groups = [{"params": own, "weight_decay": decay, "rate_factor": factor} for (decay, factor), own in alike.items()]
    return torch.optim.AdamW(groups, lr=recipe.learning_rate, fused=True)


def _backward(
    task: Task, model: nn.Module, batch: Sequence[int], step: int, recipe: Recipe, accelerator: Accelerator
) -> float:
    """Accumulate the gradient of the whole batch's mean loss, and return that loss."""
    model.train()
    torch.manual_seed(random.Random(f"{recipe.seed} {step} {accelerator.process_index}").getrandbits(63))
    own = batch[accelerator.process_index :: accelerator.num_processes]
    passes = min(recipe.gradient_accumulation_steps, len(own))
    # A process with no share of a short batch must still join the others in averaging the gradient.
    parts = [own[at::passes] for at in range(passes)] or [batch[:1]]
    scale = accelerator.num_processes / sum(task.weights[index] for index in batch) if own else 0.0
    total = torch.zeros((), device=accelerator.device)
    is_cpu_bfloat16 = accelerator.device.type == "cpu" and accelerator.mixed_precision == "bf16"
    for part in parts:
        rngs = [random.Random(f"{recipe.seed} {step} sample {index}") for index in part]
        inputs = send_to_device(dict(task.batch(part, rngs)), accelerator.device, skip_keys=["texts", "lexicons"])
        with nullcontext() if part is parts[-1] else accelerator.no_sync(model):
            with TrainingKernels() if is_cpu_bfloat16 else nullcontext():
                loss = model(**inputs).loss * scale * sum(task.weights[index] for index in part)
            accelerator.backward(loss)
        total += loss.detach()
    return accelerator.reduce(total, "mean").item()


def _dev_scores(task: Task, recipe: Recipe, accelerator: Accelerator) -> dict[str, float]:
    task.model.eval()
    own = range(task.dev_size)[accelerator.process_index :: accelerator.num_processes]
    size = math.ceil(recipe.batch_size / recipe.gradient_accumulation_steps / accelerator.num_processes)
    with torch.no_grad():
        counts = [dict(task.dev_totals(own[at : at + size], accelerator.device)) for at in range(0, len(own), size)]
    totals: Counter[str] = Counter()
    for count in gather_object(counts):
        totals.update(count)
    return task.dev_scores(totals)


def _report(name: str, scores: Mapping[str, float], step: int, steps: int, accelerator: Accelerator) -> None:
    accelerator.log({f"{name}/dev_{metric}": value for metric, value in scores.items()}, step)
    if accelerator.is_main_process:
        figures = ", ".join(f"{metric} {value:.2f}" for metric, value in scores.items() if metric != "score")
        logger.info("%s, step %d of %d, dev: %s", name, step, steps, figures)
