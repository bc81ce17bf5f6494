"""The automatic metrics of the TRIP paper, and scoring a file of predictions with them."""

from .scoring import metric_path, perplexity, score, score_files

__all__ = ["metric_path", "perplexity", "score", "score_files"]
