"""The systems that are compared, and the scales at which they are run."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from ..errors import InputError, check
from ..options import STARTER
from ..training.recipe import read_yaml

SCALES = Path(__file__).with_name("scales")
PLANNERS = ["grounded", "paper", "tcp", "bert", "mgcg", "kers"]
# The rows of the TRIP paper's Table 6, and one more: what changes in training, and what in the search.
ABLATIONS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "no-forward": ({"forward_decoder": False}, {"constrain": False}),
    "no-backward": ({"backward_decoder": False}, {"constrain": False}),
    "no-gap": ({"gap_weight": 0}, {}),
    "no-contrastive": ({"contrastive_weight": 0}, {}),
    "no-constraint": ({}, {"constrain": False}),
    "no-agreement": ({}, {"agreement_weight": 0}),
    "rank-forward": ({}, {"rank": "forward"}),
}
# A bot is saved with some planner, even where its generator never sees a plan.
GUIDED_BY = dict.fromkeys(["gpt2", "dialogpt", "bart", "transformer"], STARTER)
GUIDED_BY |= {"mgcg-g": "mgcg", "kers-reply": "kers", "tcp-dial": "tcp"}
REPLIES = ["prompt", "controlled", *GUIDED_BY]
LAMBDAS, ALPHAS = [0, 0.5, 1, 1.5, 2], [0, 0.001, 0.003, 0.01, 0.1, 0.3, 1]  # Figure 7


@dataclass(frozen=True)
class Model:
    """What is trained. A generator is saved with a `planner`; that and `init_from` name other models."""

    recipe: str
    changes: dict[str, Any]
    planner: str | None = None
    init_from: str | None = None


@dataclass(frozen=True)
class System:
    """A row of a table: a model, and how it decodes."""

    name: str
    group: Literal["planners", "ablations", "replies", "control", "lambda", "alpha", "added"]
    model: str
    options: dict[str, Any] = field(default_factory=dict)
    dialogues: int | None = None  # of each split; unset, all

    @property
    def is_sweep(self) -> bool:
        return self.group in ("lambda", "alpha")


class Scale(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    ablates: Literal["grounded", "paper"] = "grounded"  # it also guides `prompt` and `controlled`
    # By model: its recipe's fields, or `recipe` for another one. An ablation has those of the planner that it ablates.
    changes: dict[Literal[tuple(PLANNERS + REPLIES)], dict[str, Any]] = {}  # type: ignore[valid-type]
    # By system or group: how many dialogues of each split it is scored on.
    dialogues: dict[
        Literal[(*PLANNERS, *ABLATIONS, *REPLIES, "planners", "ablations", "replies", "lambda", "alpha", "added")],  # type: ignore[valid-type]
        int,
    ] = {}
    leave_out: list[Literal[(*ABLATIONS, *GUIDED_BY)]] = []  # type: ignore[valid-type]
    batch_size: int = Field(64, ge=1)  # in predicting

    @classmethod
    def load(cls, source: str) -> Self:
        built_in = {path.stem: path for path in sorted(SCALES.glob("*.yaml"))}
        if not (path := built_in.get(source, Path(source))).is_file():
            raise InputError(f"scale {source}: neither a file nor one of {', '.join(built_in)}")
        scale = check(cls, {"name": path.stem} | read_yaml(path), str(path))
        if small := [name for name, count in scale.dialogues.items() if count < 1]:
            raise InputError(f"{path}: field 'dialogues.{small[0]}' must be at least 1")
        return scale

    def models(self) -> dict[str, Model]:
        def model(name: str, planner: str | None = None, **more: Any) -> Model:
            changes = self.changes.get(name, {}) | more
            return Model(changes.pop("recipe", name), changes, planner, changes.pop("init_from", None))

        return {
            **{name: model(name) for name in PLANNERS},
            **{name: model(self.ablates, **changes) for name, (changes, _) in ABLATIONS.items() if changes},
            **{name: model(name, GUIDED_BY.get(name, self.ablates)) for name in REPLIES},
        }

    def system(self, name: str, group: Any, model: str, **options: Any) -> System:
        return System(name, group, model, options, self.dialogues.get(name, self.dialogues.get(group)))

    def systems(self) -> list[System]:
        controlled = self.system("controlled", "replies", "controlled")
        systems = [
            *(self.system(name, "planners", name) for name in PLANNERS),
            *(
                self.system(name, "ablations", name if changes else self.ablates, **options)
                for name, (changes, options) in ABLATIONS.items()
            ),
            *(self.system(name, "replies", name) for name in REPLIES),
            # Beside `prompt`, the weights differ too. Here only the control does.
            System("no-control", "control", "controlled", {"control_step_size": 0}, controlled.dialogues),
            *(self.system(f"lambda-{value}", "lambda", self.ablates, agreement_weight=value) for value in LAMBDAS),
            *(self.system(f"alpha-{value}", "alpha", "controlled", control_step_size=value) for value in ALPHAS),
        ]
        return [system for system in systems if system.name not in self.leave_out]
