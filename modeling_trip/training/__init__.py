"""Training: one Accelerate loop, and a recipe for each model."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .recipe import GeneratorRecipe, PlannerRecipe

if TYPE_CHECKING:
    from .generator import train_generator
    from .planner import train_planner

__all__ = ["GeneratorRecipe", "PlannerRecipe", "train_generator", "train_planner"]


def __getattr__(name: str) -> Any:
    """The trainers import torch, and `trip --help` needs only the recipes."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{name.removeprefix('train_')}", __name__), name)
