"""Training: one Accelerate loop, and a recipe for each model."""

from .generator import train_generator
from .planner import train_planner
from .recipe import GeneratorRecipe, PlannerRecipe

__all__ = ["GeneratorRecipe", "PlannerRecipe", "train_generator", "train_planner"]
