"""The papers' experiments: which systems there are, running them, and the report."""

from .experiment import Experiment
from .report import write_report
from .systems import Scale

__all__ = ["Experiment", "Scale", "write_report"]
