"""The planners that the papers compare with. Importing this registers them. Their checkpoints need the package."""

from .base import PLANNERS, Baseline, PathWriter, StepClassifier, register_planner
from .bert import BertPlanner
from .kers import KersPlanner
from .mgcg import MgcgPlanner
from .tcp import TcpPlanner

__all__ = [
    "PLANNERS",
    "Baseline",
    "BertPlanner",
    "KersPlanner",
    "MgcgPlanner",
    "PathWriter",
    "StepClassifier",
    "TcpPlanner",
    "register_planner",
]
