"""What a run writes down as it goes: its best weights, and the state to resume from."""

import json
import logging
import math
import shutil
from dataclasses import asdict, dataclass, field
from pathlib import Path

from accelerate import Accelerator

from .weights import KeptWeights

logger = logging.getLogger(__name__)


@dataclass
class Progress:
    step: int = 0
    best_step: int = 0
    best_score: float = -math.inf
    history: list[dict[str, float]] = field(default_factory=list)
    seconds: float = 0.0
    core_seconds: float = 0.0


class Checkpoints:
    def __init__(self, folder: Path, accelerator: Accelerator, weights: KeptWeights) -> None:
        self.folder, self.accelerator, self.weights = folder, accelerator, weights
        self.best = folder / "best.safetensors"
        folder.mkdir(exist_ok=True)

    def keep_if_best(self, progress: Progress, scores: dict[str, float]) -> None:
        progress.history.append({"step": progress.step, **scores})
        if scores["score"] >= progress.best_score:
            progress.best_step, progress.best_score = progress.step, scores["score"]
            if self.accelerator.is_main_process:
                self.weights.save(self.best)

    def save(self, progress: Progress) -> None:
        """A state gets its name only when it is whole, so a kill at any moment leaves one to resume from."""
        partial = self.folder / "partial"
        self.accelerator.save_state(partial)
        self.accelerator.wait_for_everyone()
        if self.accelerator.is_main_process:
            if self.weights.decay:
                self.weights.save(partial / "average.safetensors")
            (partial / "progress.json").write_text(json.dumps(asdict(progress)), encoding="utf-8")
            partial.rename(self.folder / f"step-{progress.step}")
            for older in self._states()[:-1]:
                shutil.rmtree(older)
        self.accelerator.wait_for_everyone()

    def resume(self) -> Progress:
        if not (states := self._states()):
            return Progress()
        self.accelerator.load_state(states[-1])
        if self.weights.decay:
            self.weights.load_average(states[-1] / "average.safetensors")
        progress = Progress(**json.loads((states[-1] / "progress.json").read_text(encoding="utf-8")))
        if self.accelerator.is_main_process:
            logger.info("Resuming the %s from step %d", self.folder.name, progress.step)
        return progress

    def _states(self) -> list[Path]:
        return sorted(self.folder.glob("step-*"), key=lambda path: int(path.name.removeprefix("step-")))
