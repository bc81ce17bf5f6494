"""From what the flags name to the things themselves."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..catalogue import Catalogue
from ..errors import InputError, check
from ..pipeline import TargetDialoguePipeline, load_pipeline
from ..sample import Sample
from ..starter import resolve


def read_catalogue(path: Path | None, own_encoding: str | None, encoding: str) -> Catalogue | None:
    return None if path is None else Catalogue.of(path, own_encoding or encoding)


def load_bot(model: str, target: tuple[str, str] | None = None, **options: Any) -> TargetDialoguePipeline:
    if target is not None:
        check(Sample, {"target": target, "conversation": []}, "--target")
    return load_pipeline(resolve(model), **options)


def require_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise InputError(f"this needs {', '.join(modules)}: install this package with its `{extra}` extra")
